//! What the repairs have in common.

use crate::charset::is_improbable_utf8;
use crate::percent::sets;
use crate::text::{Span, lines, span_in, splice};

/// Whether a repair needs signs of its damage.
#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    Required,
    /// The user has asked for the repair.
    Waived,
}

pub fn each_line(text: &str, repair: impl Fn(&str) -> Option<String>) -> Option<String> {
    edited(text, lines(text).filter_map(|line| Some((span_in(text, line), repair(line)?))))
}

/// `text` after `edits`, or `None` if there are none.
pub fn edited(text: &str, edits: impl Iterator<Item = (Span, impl AsRef<str>)>) -> Option<String> {
    let mut edits = edits.peekable();
    edits.peek()?;
    Some(splice(text, edits))
}

/// What `read` recognises at each `marker`. It gives the length read, and what that stands for.
fn read_at<T>(
    text: &str,
    marker: char,
    read: impl Fn(&str) -> Option<(usize, T)>,
) -> impl Iterator<Item = (Span, T)> {
    let mut done = 0;
    text.match_indices(marker).filter_map(move |(at, _)| {
        if at < done {
            return None;
        }
        let (length, meaning) = read(&text[at..])?;
        done = at + length;
        Some((at..done, meaning))
    })
}

/// Replaces what `read` recognises at each `marker` with the text that it gives.
pub fn replace_at(
    text: &str,
    marker: char,
    read: impl Fn(&str) -> Option<(usize, String)>,
) -> Option<String> {
    edited(text, read_at(text, marker, read))
}

/// Replaces what `read` recognises at each `marker` with the bytes that it gives.
///
/// They become text only where all of a value is UTF-8, since a part of a legacy value can be that by
/// chance. Otherwise they become percent-escapes, whose charset is then detected.
pub fn replace_bytes_at(
    text: &str,
    marker: char,
    read: impl Fn(&str) -> Option<(usize, Vec<u8>)>,
) -> Option<String> {
    let values = text.split(['&', '?', '\n']).filter(|value| value.contains(marker));
    let edits = values.filter_map(|value| {
        let runs: Vec<_> = read_at(value, marker, &read).collect();
        let as_escapes = runs.iter().map(|(span, bytes)| (span.clone(), escaped(bytes)));
        let mut repaired = splice(value, as_escapes);
        let texts: Option<Vec<_>> =
            runs.iter().map(|(span, bytes)| Some((span.clone(), as_text(bytes)?))).collect();
        if let Some(texts) = texts
            && !is_improbable_utf8(&repaired)
        {
            repaired = splice(value, texts);
        }
        (repaired != value).then(|| (span_in(text, value), repaired))
    });
    edited(text, edits)
}

fn as_text(bytes: &[u8]) -> Option<String> {
    Some(str::from_utf8(bytes).ok()?.chars().map(without_controls).collect())
}

fn escaped(bytes: &[u8]) -> String {
    let write = |&byte: &u8| match byte {
        b' '..=b'~' => char::from(byte).to_string(),
        _ => sets::STRICT.encode([byte]),
    };
    bytes.iter().map(write).collect()
}

/// A raw control would break the line, or vanish from it.
pub fn without_controls(character: char) -> String {
    if character.is_control() {
        sets::STRICT.encode(character.to_string())
    } else {
        character.to_string()
    }
}

/// Whether `text` has double quotes, and a backslash before each.
pub fn escapes_all_quotes(text: &str) -> bool {
    text.contains("\\\"") && text.matches('"').count() == text.matches("\\\"").count()
}

/// Whether the escaped quotes of `text` are those of JSON: `{\"a\":1}`.
pub fn quotes_json(text: &str) -> bool {
    ["{\\\"", "[\\\"", "\\\":"].iter().any(|mark| text.contains(mark))
}
