//! A link copied out of JSON, with its escapes and perhaps its quotes.

use super::{replace_at, without_controls};
use crate::link::Link;
use crate::percent::hex_unit;
use crate::text::{span_in, splice};

const UNIT_LENGTH: usize = r"\u0026".len();

pub fn repair(line: &str) -> Option<String> {
    let trimmed = line.trim();
    let quoted =
        trimmed.trim_end_matches(',').strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let quoted = quoted.filter(|inner| inner.matches('"').count() == inner.matches("\\\"").count());
    let inner = quoted.unwrap_or(trimmed);
    let repaired = match has_escapes(inner) {
        true => replace_at(inner, '\\', read_escape)?,
        false => {
            Link::parse(quoted?).filter(Link::is_evident)?;
            replace_at(inner, '\\', read_escape).unwrap_or_else(|| inner.to_owned())
        }
    };
    Some(splice(line, [(span_in(line, trimmed), repaired)]))
}

/// An encoder that escapes slashes escapes all of them.
fn has_escapes(text: &str) -> bool {
    let has_unit = || text.match_indices("\\u").any(|(at, _)| read_units(&text[at..]).is_some());
    let escapes_slashes =
        || text.contains("\\/") && text.matches('/').count() == text.matches("\\/").count();
    text.contains('\\') && (has_unit() || escapes_slashes())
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
