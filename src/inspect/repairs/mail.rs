//! Quoted-printable, as in the source of a mail.

use super::{read_byte_run, replace_at};
use crate::link::Link;
use crate::text::{filled_lines, lines, strip_prefix_ignore_case};

pub fn repair(text: &str) -> Option<String> {
    // Quoted-printable leaves no `=` as it is, so one ordinary `name=value` rules it out.
    let is_valid = text
        .match_indices('=')
        .all(|(at, _)| soft_break(&text[at..]).is_some() || is_escape(&text[at..]));
    if !is_valid || !(has_escaped_equals(text) || has_broken_link(text)) {
        return None;
    }
    let joined = replace_at(text, '=', |rest| Some((soft_break(rest)?, String::new())));
    replace_at(joined.as_deref().unwrap_or(text), '=', |rest| read_byte_run(rest, "=")).or(joined)
}

fn is_escape(rest: &str) -> bool {
    matches!(rest.as_bytes(), [_, b'0'..=b'9' | b'A'..=b'F', b'0'..=b'9' | b'A'..=b'F', ..])
        || strip_prefix_ignore_case(rest, "=3D").is_some()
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
        value.len() >= 10
            && !value.contains(['+', ' '])
            && !value.contains("%20")
            && !value.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'F' | b'-'))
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
