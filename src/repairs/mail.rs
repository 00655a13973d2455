//! Quoted-printable, as in the source of a mail.

use super::shared::{Evidence, replace_at, replace_bytes_at};
use crate::link::Link;
use crate::percent::hex_pair;
use crate::text::{filled_lines, lines};

const BYTE_LENGTH: usize = "=3D".len();

pub fn repair(text: &str, evidence: Evidence) -> Option<String> {
    let is_wanted = match evidence {
        Evidence::Required => is_evident(text),
        // `?page=20` is valid quoted-printable too, but no mail would have written it.
        Evidence::Waived => after_each_equals(text).any(is_telling_escape),
    };
    if !is_wanted {
        return None;
    }
    let joined = replace_at(text, '=', |rest| Some((soft_break(rest)?, String::new())));
    replace_bytes_at(joined.as_deref().unwrap_or(text), '=', read_run).or(joined)
}

fn is_evident(text: &str) -> bool {
    // Quoted-printable leaves no `=` as it is, so one ordinary `name=value` rules it out.
    let is_valid = after_each_equals(text)
        .all(|rest| soft_break(rest).is_some() || leading_byte(rest.as_bytes()).is_some());
    is_valid && (has_escaped_equals(text) || has_broken_link(text))
}

/// The text from each `=` on.
fn after_each_equals(text: &str) -> impl Iterator<Item = &str> {
    memchr::memchr_iter(b'=', text.as_bytes()).map(|at| &text[at..])
}

/// Mail writes its hex digits in upper case, but links get lower-cased as a whole.
fn leading_byte(rest: &[u8]) -> Option<u8> {
    match rest {
        [b'=', b'3', b'd', ..] => Some(b'='),
        [b'=', digits @ ..] if !digits.get(..2)?.iter().any(u8::is_ascii_lowercase) => {
            hex_pair(digits)
        }
        _ => None,
    }
}

fn read_run(rest: &str) -> Option<(usize, Vec<u8>)> {
    let bytes: Vec<_> = rest.as_bytes().chunks(BYTE_LENGTH).map_while(leading_byte).collect();
    (!bytes.is_empty()).then_some((bytes.len() * BYTE_LENGTH, bytes))
}

/// `=3D`, a soft line break, or a letter such as `=C3=B1`.
fn is_telling_escape(rest: &str) -> bool {
    match leading_byte(rest.as_bytes()) {
        Some(b'=') => true,
        Some(0x80..) => leading_byte(&rest.as_bytes()[BYTE_LENGTH..]).is_some(),
        Some(_) => false,
        None => rest.starts_with("=\n") || rest.starts_with("=\r\n"),
    }
}

/// The length of the `=` and line break at the start of `rest`.
fn soft_break(rest: &str) -> Option<usize> {
    let after = rest[1..].trim_start_matches([' ', '\t']);
    let next_line = after.strip_prefix("\r\n").or_else(|| after.strip_prefix('\n'));
    Some(rest.len() - next_line.or(after.is_empty().then_some(after))?.len())
}

/// `?mode=3D` and `?color=3D5AFE` are values, so `=3D` must come twice, or start a long token.
fn has_escaped_equals(text: &str) -> bool {
    let is_telling = |value: &str| {
        // A hex id can start with `3D`, but it would not go on in digits alone.
        let is_hex_id = value.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'F' | b'-'))
            && !value.bytes().all(|byte| byte.is_ascii_digit());
        value.len() >= 10 && !value.contains(['+', ' ']) && !value.contains("%20") && !is_hex_id
    };
    lines(text).any(|line| {
        let values: Vec<_> =
            line.split("=3D").skip(1).filter_map(|rest| rest.split('&').next()).collect();
        let filled = values.iter().filter(|value| {
            !value.is_empty() && !value.starts_with(['+', '%']) && !is_colour(value)
        });
        (values.len() >= 2 && filled.count() > 0)
            || values.iter().any(|value| is_telling(value.trim()))
    })
}

fn is_colour(after_3d: &str) -> bool {
    after_3d.len() == 4 && after_3d.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'F'))
}

fn has_broken_link(text: &str) -> bool {
    filled_lines(text).zip(filled_lines(text).skip(1)).any(|(line, next)| {
        line.trim_end().ends_with('=')
            && (line.contains("=3D") || (line.contains("://") && !line.contains('?')))
            && Link::parse(next).is_none_or(|link| link.scheme.is_none())
    })
}
