//! A link copied out of JSON, with its escapes and perhaps its quotes and key.

use super::shared::{Evidence, escapes_all_quotes, quotes_json, replace_at, without_controls};
use crate::link::Link;
use crate::percent::hex_unit;
use crate::text::{span_in, splice};

const UNIT_LENGTH: usize = r"\u0026".len();

pub fn repair(line: &str, evidence: Evidence) -> Option<String> {
    let trimmed = line.trim();
    let string = string_content(trimmed);
    let inner = string.unwrap_or(trimmed);
    let is_quoted_link = string.and_then(Link::parse).is_some_and(|link| link.is_evident());
    if evidence == Evidence::Required && !has_escapes(inner) && !is_quoted_link {
        return None;
    }
    let repaired = replace_at(inner, '\\', read_escape).or(string.map(str::to_owned))?;
    Some(splice(line, [(span_in(line, trimmed), repaired)]))
}

/// What is between the quotes of the value in `"value",` or `"key": "value",`.
fn string_content(text: &str) -> Option<&str> {
    let (first, rest) = leading_string(text)?;
    let (content, rest) = match rest.trim_start().strip_prefix(':') {
        Some(value) => leading_string(value.trim_start())?,
        None => (first, rest),
    };
    matches!(rest.trim_start(), "" | ",").then_some(content)
}

/// The content of the string that starts `text`, and what follows it.
fn leading_string(text: &str) -> Option<(&str, &str)> {
    let inner = text.strip_prefix('"')?;
    let mut is_escaped = false;
    let end = inner.bytes().position(|byte| {
        let ends = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    })?;
    Some((&inner[..end], &inner[end + 1..]))
}

/// An encoder that escapes slashes escapes all of them.
fn has_escapes(text: &str) -> bool {
    let has_unit = || text.match_indices("\\u").any(|(at, _)| read_units(&text[at..]).is_some());
    let escapes_slashes =
        || text.contains("\\/") && text.matches('/').count() == text.matches("\\/").count();
    text.contains('\\')
        && (has_unit() || escapes_slashes() || (escapes_all_quotes(text) && quotes_json(text)))
}

fn read_escape(rest: &str) -> Option<(usize, String)> {
    match rest.as_bytes().get(1)? {
        b'/' | b'"' | b'\\' => Some((2, rest[1..2].to_owned())),
        b'n' => Some((2, without_controls('\n'))),
        b'r' => Some((2, without_controls('\r'))),
        b't' => Some((2, without_controls('\t'))),
        _ => read_units(rest),
    }
}

fn read_units(rest: &str) -> Option<(usize, String)> {
    let spelled = rest.as_bytes().chunks_exact(UNIT_LENGTH);
    let character =
        char::decode_utf16(spelled.map_while(|unit| hex_unit(unit.strip_prefix(b"\\u")?)))
            .next()?
            .ok()?;
    Some((character.len_utf16() * UNIT_LENGTH, without_controls(character)))
}
