//! A log of `key=value` pairs, also as `key: value` or `"key"=>"value"`.

use super::entry::{LogEntry, LogFormat};
use super::fields::{self, simplified};
use crate::tree::formats::pairs::closing_quote;

pub(super) fn read(line: &str) -> Option<LogEntry<'_>> {
    let (mut pairs, mut rest) = (Vec::new(), line);
    while let Some(at) = rest.find(['=', ':']) {
        let before = rest[..at].trim_end_matches(['"', '\'']);
        let (lead, key) = before.split_at(before.trim_end_matches(is_in_key).len());
        let after = &rest[at + 1..];
        let is_spaced = rest[at..].starts_with(": ") || rest[at..].starts_with("=> ");
        let start = after.strip_prefix('>').unwrap_or(after);
        let (value, further) = leading_value(if is_spaced { start.trim_start() } else { start });
        // The parameters of a link are no fields of the log.
        if !lead.ends_with(['?', '&']) {
            pairs.push((simplified(key), value));
        }
        // In `INFO: method=GET`, the word after the colon is a pair of its own.
        let is_pair = is_spaced && value.contains('=') && !value.contains('/');
        rest = if is_pair || (is_spaced && value.ends_with(':')) { after } else { further };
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
