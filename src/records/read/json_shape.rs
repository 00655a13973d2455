//! Tells a log of JSON lines from one JSON document, and where that has its requests.

use serde_json::value::RawValue;

use super::har;
use super::json_stream::{Event, JsonStream, Selector, Visit, outer_items};
use super::line;
use crate::json::{JsonNode, unquoted};
use crate::text::{filled_lines, first_bytes, first_line, has_several_lines};
use crate::tree::formats::log::fields::{TARGETS, is_among};

/// How much of an object is searched for requests inside it.
const LONGEST_SEARCHED: usize = 32 * 1024;

pub enum JsonShape {
    Har,
    /// A document whose requests the selector takes.
    Document(Selector),
    Lines,
}

/// The shape of the file that starts with `json`, which starts with an object.
pub fn shape(json: &str) -> JsonShape {
    let first = serde_json::Deserializer::from_str(json).into_iter::<&RawValue>().next();
    let object = first.as_ref().and_then(|first| first.as_ref().ok()).map(|object| object.get());
    if har::starts(object.unwrap_or(json)) {
        return JsonShape::Har;
    }
    let Some(object) = object else {
        let is_unfinished = matches!(first, Some(Err(error)) if error.is_eof());
        // A damaged document still gives its items, and a log the lines after its first.
        let is_document =
            is_unfinished || first_line(json).trim() == "{" || !has_several_lines(json);
        return if is_document { JsonShape::Document(outer_items) } else { JsonShape::Lines };
    };
    let is_entry =
        |text: &str| text.contains('{') || line::read(text.trim(), None, &mut |_| {}).is_some();
    let is_alone =
        !filled_lines(first_bytes(&json[object.len()..], LONGEST_SEARCHED)).any(is_entry);
    match is_alone.then(|| selector_inside(object)).flatten() {
        Some(selector) => JsonShape::Document(selector),
        None if object.contains(['\n', '\r']) => JsonShape::Document(|_| Visit::Take),
        None => JsonShape::Lines,
    }
}

/// What takes the requests that `object` holds, unless it is one request itself.
fn selector_inside(object: &str) -> Option<Selector> {
    if count_links(object, outer_items, |item| item.starts_with('{')) > 0 {
        return Some(outer_items);
    }
    let mut has_method = false;
    line::read(object, None, &mut |record| has_method |= !record.method.is_empty());
    let Ok(JsonNode::Object(members)) = JsonNode::parse(object) else { return None };
    let has_own_link =
        members.iter().any(|(name, value)| value.starts_with('"') && is_among(name, &TARGETS));
    if has_method || has_own_link {
        return None;
    }
    if count_links(object, outer_items, |_| true) > 0 {
        return Some(outer_items);
    }
    match count_links(object, outer_members, |_| true) {
        0 => Some(outer_items),
        // One member with a link is the object's own, as Docker's `log` is.
        1 => None,
        _ => Some(outer_members),
    }
}

fn outer_members(path: &str) -> Visit {
    if path.is_empty() { Visit::Enter } else { Visit::Take }
}

/// How many of the values that `select` takes from the start of `object` are wanted and have a link.
fn count_links(object: &str, select: Selector, is_wanted: fn(&str) -> bool) -> usize {
    let mut count = 0;
    JsonStream::new(select).split(first_bytes(object, LONGEST_SEARCHED), &mut |event| {
        if let Event::Value(_, Ok(value)) = event {
            count += usize::from(
                is_wanted(value) && line::read(&unquoted(value), None, &mut |_| {}).is_some(),
            );
        }
    });
    count
}
