//! Reads one UTF-8 sequence from escapes, and names what is wrong with a bad one.

use crate::percent::{ESCAPE_LENGTH, Fault, leading_escape};

/// Escapes that make no character.
pub(super) struct BadSequence {
    pub fault: Fault,
    pub escapes: usize,
    /// How many U+FFFD the Encoding Standard's decoder puts in their place.
    pub replacements: usize,
}

/// The character that starts with `lead`, given the text `after` the lead's escape.
#[inline]
pub(super) fn read_sequence(lead: u8, after: &[u8]) -> Result<char, BadSequence> {
    let wanted = lead.leading_ones() as usize;
    if !(2..=4).contains(&wanted) {
        return Err(BadSequence { fault: Fault::InvalidBytes, escapes: 1, replacements: 1 });
    }
    let mut code = u32::from(lead & (0x7F >> wanted));
    let mut escapes = 1;
    let mut rest = after;
    while escapes < wanted
        && let Some(byte @ 0x80..=0xBF) = leading_escape(rest)
    {
        code = code << 6 | u32::from(byte & 0x3F);
        escapes += 1;
        rest = &rest[ESCAPE_LENGTH..];
    }
    if escapes == wanted
        && let Some(character) = char::from_u32(code)
        && character.len_utf8() == wanted
    {
        return Ok(character);
    }
    let second = leading_escape(after).filter(|_| escapes > 1);
    let fault = match (lead, second) {
        (0xC0 | 0xC1, Some(_)) | (0xE0, Some(..0xA0)) | (0xF0, Some(..0x90)) => Fault::OverlongUtf8,
        (0xED, Some(0xA0..)) => Fault::Surrogate,
        (0xC0 | 0xC1 | 0xF5.., _) | (0xF4, Some(0x90..)) => Fault::InvalidBytes,
        (0xC2 | 0xC3, _) | (_, Some(_)) => Fault::TruncatedUtf8,
        _ if is_cut_off(rest) => Fault::TruncatedUtf8,
        _ => Fault::InvalidBytes,
    };
    let replacements = if fault == Fault::TruncatedUtf8 { 1 } else { escapes };
    Err(BadSequence { fault, escapes, replacements })
}

/// Whether nothing is left, or only the start of an escape.
fn is_cut_off(rest: &[u8]) -> bool {
    matches!(rest.trim_ascii_end(), [] | [b'%'] | [b'%', _])
}
