//! A link copied out of JSON, with its escapes and perhaps its quotes and key.

use super::shared::{
    Evidence, each_line, escapes_all_quotes, quotes_json, replace_at, without_controls,
};
use crate::escapes::{json_escape, utf16_escape};
use crate::link::Link;
use crate::text::{filled_lines, has_several_lines, span_in, splice};

pub fn repair(text: &str, evidence: Evidence) -> Option<String> {
    // Among other members of an object, a link keeps its key and its quotes.
    let is_alone = !has_several_lines(text);
    let drops_quotes = is_alone
        || filled_lines(text).all(|line| !line.contains("\":") || is_quoted_link(line.trim()));
    each_line(text, |line| {
        let trimmed = line.trim();
        let string = string_content(trimmed).filter(|_| drops_quotes);
        let inner = string.unwrap_or(trimmed);
        let is_link = string.is_some() && is_quoted_link(trimmed);
        if evidence == Evidence::Required && !has_escapes(inner) && !is_link {
            return None;
        }
        let repaired = replace_at(inner, '\\', read_escape).or(string.map(str::to_owned))?;
        Some(splice(line, [(span_in(line, trimmed), repaired)]))
    })
}

fn is_quoted_link(line: &str) -> bool {
    let Some(content) = string_content(line) else { return false };
    let unescaped = replace_at(content, '\\', read_escape);
    Link::parse(unescaped.as_deref().unwrap_or(content)).is_some_and(|link| link.is_evident())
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
    let has_unit = || {
        text.match_indices("\\u")
            .any(|(at, _)| matches!(utf16_escape(&text[at..], "\\u"), Some((_, Some(_)))))
    };
    let escapes_slashes =
        || text.contains("\\/") && text.matches('/').count() == text.matches("\\/").count();
    text.contains('\\')
        && (has_unit() || escapes_slashes() || (escapes_all_quotes(text) && quotes_json(text)))
}

fn read_escape(rest: &str) -> Option<(usize, String)> {
    let (length, character) = json_escape(rest)?;
    // No link has these two controls, but a Windows path has `\b` and `\f`.
    let character = character.filter(|_| !rest.starts_with("\\b") && !rest.starts_with("\\f"))?;
    Some((length, without_controls(character)))
}
