//! A JSON object or array that is not empty.

use crate::json::JsonNode;
use crate::text::span_in;
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::Spelling;

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let text = candidate.text;
    if !text.trim_start().starts_with(['{', '[']) {
        return None;
    }
    match JsonNode::parse(text).ok()? {
        JsonNode::Object(members) if !members.is_empty() => {
            add_members(children, text, &members, &mut |children, value| {
                add_value(children, Kind::Member, value)
            });
        }
        JsonNode::Array(items) if !items.is_empty() => {
            children.add_each(items.iter(), |children, item| add_value(children, Kind::Item, item));
        }
        _ => return None,
    }
    Some(())
}

/// Adds the name of each of the `members` of `text`, and has `add` add its value.
pub(super) fn add_members(
    children: &mut Children,
    text: &str,
    members: &[(String, &str)],
    add: &mut dyn FnMut(&mut Children, &str),
) {
    let mut done = 0;
    children.add_each(members.iter(), |children, (_, value)| {
        let span = span_in(text, value);
        children.add(Kind::Name, between_quotes(&text[done..span.start]), Spelling::JsonString);
        add(children, value);
        done = span.end;
    });
}

pub(super) fn add_value(children: &mut Children, kind: Kind, value: &str) {
    if value.starts_with('"') {
        children.add(kind, between_quotes(value), Spelling::JsonString);
    } else {
        children.add(kind, value, Spelling::JsonValue);
    }
}

fn between_quotes(text: &str) -> &str {
    let inner = text.split_once('"').and_then(|(_, rest)| rest.rsplit_once('"'));
    inner.map_or(text, |(inner, _)| inner)
}
