//! The checks that look inside a link, and at the links inside it.

use super::{Finding, Notice};
use crate::charset::Charset;
use crate::codec::{Conversion, Direction, Rule};
use crate::inspect::wrappers::{self, MAX_DEPTH};
use crate::inspect::{hosts, rewrite};
use crate::link::{Link, host};
use crate::percent::Plus;
use crate::text::lines;

pub(super) fn disguised_host(conversion: &Conversion) -> Option<Notice> {
    let text = conversion.text(conversion.original());
    let (disguise, host) = lines(text).find_map(|line| {
        match Link::find(line).or_else(|| Link::parse_declared(line)) {
            Some(link) => disguise_in_link(&link, 0),
            None => disguise_in_value(line, 0).or_else(|| disguise_in_words(line)),
        }
    })?;
    Some(Finding::DisguisedHost { disguise, host }.into())
}

/// A sentence can name a host with nothing around it.
fn disguise_in_words(line: &str) -> Option<(hosts::Disguise, String)> {
    let words = line.split_whitespace().filter(|word| !word.is_ascii());
    let names = words.map(|word| word.trim_matches(|mark: char| !mark.is_alphanumeric()));
    names
        .filter(|name| host::poses_as_host(name))
        .find_map(|name| hosts::disguise(&Link::parse_declared(name)?))
}

fn disguise_in_link(link: &Link, depth: usize) -> Option<(hosts::Disguise, String)> {
    hosts::disguise(link).or_else(|| match wrappers::unwrap(link) {
        _ if depth == MAX_DEPTH => None,
        Some(wrapper) => disguise_in_link(&Link::parse(&wrapper.target)?, depth + 1),
        None => link.values().find_map(|value| disguise_in_value(value, depth + 1)),
    })
}

fn disguise_in_value(value: &str, depth: usize) -> Option<(hosts::Disguise, String)> {
    // A host has a dot, unless it is an address in disguise, and then it has a scheme.
    if !value.contains('.') && !value.trim_start().starts_with(['h', 'H']) {
        return None;
    }
    let decoded = Charset::UTF_8.percent_decode(value, Plus::Literal);
    disguise_in_link(&Link::parse(&decoded).filter(Link::is_complete)?, depth)
}

pub(super) fn plus_in_base64(conversion: &Conversion) -> Option<Notice> {
    let side = conversion.original();
    let is_link =
        conversion.direction != Direction::Encoding || conversion.options.rule == Rule::Url;
    let spans = is_link.then(|| rewrite::pluses_in_base64(conversion.text(side)).collect())?;
    Notice::located(Finding::PlusInBase64, conversion, side, spans)
}
