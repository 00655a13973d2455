//! A link that went into HTML unescaped. Browsers take `&times` for `×` even without its `;`, so
//! `?id=42&timestamp=1` comes out as `?id=42×tamp=1`.

use super::shared::edited;
use crate::escapes::latin_1_name;
use crate::percent::{ESCAPE_LENGTH, leading_escape};
use crate::text::{Span, span_in};

pub fn repair(line: &str) -> Option<String> {
    let (_, query) = line.split_once('?')?;
    // The sign is a second raw `=` in one parameter.
    let signs = || memchr::memchr_iter(b'=', query.as_bytes());
    let between = signs().zip(signs().skip(1)).map(|(first, second)| &query[first + 1..second]);
    let pieces =
        between.filter(|piece| memchr::memchr3(b'&', b' ', b'#', piece.as_bytes()).is_none());
    edited(
        line,
        pieces.filter_map(|piece| {
            let (span, name) = eaten_name(piece)?;
            let start = span_in(line, piece).start;
            Some((start + span.start..start + span.end, format!("&{name}")))
        }),
    )
}

/// The symbol near the end of `piece` that was the start of the name which ends it.
fn eaten_name(piece: &str) -> Option<(Span, &'static str)> {
    let is_in_name = |found: char| found.is_ascii_alphanumeric() || "_-[]".contains(found);
    let mut end = piece.trim_end_matches(is_in_name).len();
    let (length, symbol) = if piece[..end].ends_with('%') {
        end += 2;
        escaped_symbol(piece.get(..end)?)?
    } else {
        piece[..end].chars().next_back().map(|symbol| (symbol.len_utf8(), symbol))?
    };
    let rest = &piece[end..];
    let is_name = match symbol {
        // These also stand in formulas: `a×b=c`, `20°C=68°F`.
        '×' | '÷' | '±' | '·' | '°' | 'µ' => {
            rest.is_empty()
                || (rest.len() > 1
                    && rest.starts_with(|first: char| first.is_ascii_lowercase() || first == '_'))
        }
        _ => !symbol.is_alphabetic() && !rest.starts_with(|first: char| first.is_ascii_digit()),
    };
    Some((end - length..end, latin_1_name(symbol).filter(|_| is_name)?))
}

/// The character of Latin-1 whose escapes, in that charset or in UTF-8, end `text`.
fn escaped_symbol(text: &str) -> Option<(usize, char)> {
    let byte_before =
        |length| leading_escape(text.as_bytes().get(text.len().checked_sub(length)?..)?);
    match (byte_before(2 * ESCAPE_LENGTH), byte_before(ESCAPE_LENGTH)?) {
        (Some(lead @ (0xC2 | 0xC3)), last @ 0x80..0xC0) => {
            Some((2 * ESCAPE_LENGTH, char::from((lead << 6) | (last & 0x3F))))
        }
        (Some(0x80..), _) => None,
        (_, only) => Some((ESCAPE_LENGTH, char::from(only))),
    }
}
