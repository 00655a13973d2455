//! A log of `key=value` pairs, also as `key: value` or `"key"=>"value"`.

use super::entry::{LogEntry, LogFormat};
use super::fields;
use crate::tree::formats::pairs::closing_quote;

pub(super) fn read(line: &str) -> Option<LogEntry<'_>> {
    let (mut pairs, mut rest) = (Vec::new(), line);
    while let Some(at) = rest.find(['=', ':']) {
        let before = rest[..at].trim_end_matches(['"', '\'']);
        let (lead, key) = before.split_at(before.trim_end_matches(is_in_key).len());
        let after_separator = &rest[at + 1..];
        let is_spaced = rest[at..].starts_with(": ") || rest[at..].starts_with("=> ");
        let start = after_separator.strip_prefix('>').unwrap_or(after_separator);
        let (value, after_value) =
            leading_value(if is_spaced { start.trim_start() } else { start });
        // The parameters of a link are no fields of the log.
        if !lead.ends_with(['?', '&']) {
            pairs.push((key, value));
        }
        // In `INFO: method=GET` and `INFO: method: GET`, the word after the colon starts a pair itself.
        let has_key = value.ends_with(':') || (value.contains('=') && !value.contains('/'));
        rest = if is_spaced && has_key { after_separator } else { after_value };
    }
    fields::read(&pairs, LogFormat::Other).filter(|entry| entry.method.is_some())
}

fn is_in_key(mark: char) -> bool {
    mark.is_alphanumeric() || "_-.".contains(mark)
}

/// The value that starts `text`, without its quotes, and what follows it.
fn leading_value(text: &str) -> (&str, &str) {
    let end_of_quote = match text.as_bytes().first() {
        Some(b'"') => closing_quote(&text[1..]),
        Some(b'\'') => text[1..].find('\''),
        _ => None,
    };
    if let Some(end) = end_of_quote {
        return (&text[1..=end], &text[end + 2..]);
    }
    let starts_pair = |rest: &str| rest.trim_start_matches(is_in_key).starts_with(['=', ':']);
    let end = text
        .char_indices()
        .find(|&(at, mark)| mark.is_whitespace() || (mark == '|' && starts_pair(&text[at + 1..])));
    let (word, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    // Brackets around all the pairs are no part of the last.
    let has_brackets = word.contains(['(', '[', '{']);
    let word = word.trim_end_matches([',', ';']);
    (if has_brackets { word } else { word.trim_end_matches([')', ']', '}']) }, rest)
}
