//! A link that was copied out of HTML, with its entities and perhaps its element.

use super::shared::{each_line, replace_at, without_controls};
use crate::escapes::html_entity;
use crate::link::{Link, Shape};
use crate::text::filled_lines;

pub fn repair(text: &str) -> Option<String> {
    // Among other markup, a link keeps its element.
    let drops_markup = filled_lines(text).all(|line| only_link_in(line.trim()).is_some());
    each_line(text, |line| {
        let link = only_link_in(line.trim()).filter(|_| drops_markup);
        link.and_then(without_entities).or_else(|| without_entities(line))
    })
}

/// The link of `href="…"` or of `<a href="…">text</a>`, if `markup` is that and holds no other.
fn only_link_in(markup: &str) -> Option<&str> {
    let (start, _) = markup.split_once('=')?;
    let is_attribute = start.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
    if !is_attribute && !is_one_element(markup) {
        return None;
    }
    let mut links = markup.match_indices('=').filter_map(|(at, _)| {
        let quote = markup[at + 1..].chars().next().filter(|first| matches!(first, '"' | '\''))?;
        let (value, after) = markup[at + 2..].split_once(quote)?;
        if after.starts_with('&') {
            return None;
        }
        Link::parse(value).is_some_and(|link| link.shape != Shape::BareQuery).then_some(value)
    });
    let first = links.next()?;
    links.next().is_none().then_some(first)
}

/// `<img …>`, or `<li>…</li>` with whatever lies inside it.
fn is_one_element(markup: &str) -> bool {
    let Some(inside) = markup.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) else {
        return false;
    };
    let name = inside.split([' ', '>']).next().unwrap_or(inside);
    inside.matches('<').count() <= 1
        || inside.rsplit_once("</").is_some_and(|(_, last)| last == name)
}

fn without_entities(text: &str) -> Option<String> {
    replace_at(text, '&', |rest| {
        html_entity(rest).map(|(length, character)| (length, without_controls(character)))
    })
}
