//! UTF-8 that was read as Windows-1252 and encoded again: `Ã±` for `ñ`.

use encoding_rs::WINDOWS_1252;

use super::shared::{Evidence, edited};
use crate::charset::{Charset, Unit, is_rare, values};
use crate::percent::{Plus, decode_bytes, sets};
use crate::text::{Span, span_in};

pub fn repair(line: &str, evidence: Evidence) -> Option<String> {
    if !is_suspect(line) {
        return None;
    }
    let suspects = values(line).filter(|value| is_suspect(value));
    edited(line, suspects.filter_map(|value| edits(line, value, evidence)).flatten())
}

/// A misread lead byte is a letter from Â to ô, which starts with the byte C3. What follows it is no
/// such letter, and starts with one of five others.
fn is_suspect(text: &str) -> bool {
    let bytes = decode_bytes(text, Plus::Literal);
    memchr::memchr_iter(0xC3, &bytes)
        .any(|at| matches!(bytes.get(at + 2), Some(0xC2 | 0xC5 | 0xC6 | 0xCB | 0xE2)))
}

fn edits(line: &str, value: &str, evidence: Evidence) -> Option<Vec<(Span, String)>> {
    let mut runs: Vec<(Span, String)> = Vec::new();
    let mut add = |span: Span, text: &str| match runs.last_mut() {
        _ if text.is_ascii() => {}
        Some((run, so_far)) if run.end == span.start => {
            run.end = span.end;
            so_far.push_str(text);
        }
        _ => runs.push((span, text.to_owned())),
    };
    Charset::UTF_8.read_units(value, Plus::Literal, |raw, unit| match unit {
        Unit::Literal => {
            raw.split(|found: char| found.is_ascii()).for_each(|run| add(span_in(line, run), run))
        }
        _ => add(span_in(line, raw), unit.text(raw)),
    });
    let repairs = runs.into_iter().map(|(span, garbled)| {
        let text = ungarble(&garbled)?;
        let was_escaped = line[span.clone()].contains('%');
        Some((span, if was_escaped { sets::STRICT.encode(text) } else { text }))
    });
    match evidence {
        // Every run of non-ASCII characters must be garbled, or the value is honest text.
        Evidence::Required => repairs.collect(),
        Evidence::Waived => Some(repairs.flatten().collect()),
    }
}

fn ungarble(garbled: &str) -> Option<String> {
    // ISO-8859-1 gives controls where Windows-1252 has punctuation, so both count.
    let byte_of = |character: char| {
        u8::try_from(character).ok().or_else(|| {
            match *WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4])).0 {
                [byte] => Some(byte),
                _ => None,
            }
        })
    };
    let text = String::from_utf8(garbled.chars().map(byte_of).collect::<Option<_>>()?).ok()?;
    // It may have happened more than once. Each round halves the text, so this ends soon.
    ungarble(&text).or_else(|| (!text.contains(is_rare)).then_some(text))
}
