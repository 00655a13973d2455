//! The two encodings in the fragments of AWS's console: `$3F` for a route's `?`, and JSURL with `*20`.

use super::link_parts;
use crate::link::is_dollar_route;
use crate::text::closing_bracket;
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::{Escapes, Spelling};

/// Opens a fragment whose route was percent-encoded, and then had each `%` turned into `$`.
pub(super) fn open_dollar_route(candidate: &Candidate, children: &mut Children) -> Option<()> {
    if candidate.kind != Kind::Fragment || !is_dollar_route(candidate.text) {
        return None;
    }
    children.add(Kind::Route, candidate.text, Spelling::Escapes(Escapes::Dollar));
    Some(())
}

/// Opens a route as a link, once its `$` escapes are decoded.
pub(super) fn open_route(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let is_decoded = candidate.spelling == Spelling::Escapes(Escapes::Dollar);
    is_decoded.then(|| link_parts::add(candidate, &candidate.kind.split(candidate.text), children))
}

/// Opens a JSURL object or array: `~(name~'a*20b)`.
pub(super) fn open_jsurl(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let mut rest = candidate.text.strip_prefix("~(")?.strip_suffix(')')?;
    let is_array = rest.starts_with('~');
    let mut entries = Vec::new();
    while !rest.is_empty() {
        let mut key = None;
        if !is_array {
            let start = if entries.is_empty() { rest } else { rest.strip_prefix('~')? };
            let (name, after) = start.split_at(start.find('~')?);
            (key, rest) = (Some(name), after);
        }
        let value;
        (value, rest) = rest.split_at(value_length(rest)?);
        entries.push((key, value));
    }
    // `~(~)` is an empty array.
    entries.first().filter(|(_, value)| *value != "~")?;
    let in_string = Spelling::Escapes(Escapes::Jsurl);
    children.add_each(entries.into_iter(), |children, (key, value)| {
        if let Some(key) = key {
            children.add(Kind::Name, key, in_string);
        }
        let kind = if is_array { Kind::Item } else { Kind::Member };
        match value.strip_prefix("~'") {
            Some(inside) => children.add(kind, inside, in_string),
            None if value.starts_with("~(") => children.add(kind, value, Spelling::Verbatim),
            None => children.add(kind, &value[1..], Spelling::JsurlWord),
        };
    });
    Some(())
}

/// The length of the value that starts `text`, with its `~`. A string has no raw `~` or bracket.
fn value_length(text: &str) -> Option<usize> {
    let value = text.strip_prefix('~')?;
    if !value.starts_with('(') {
        return Some(1 + value.find('~').unwrap_or(value.len()));
    }
    Some(closing_bracket(text)? + 1)
}
