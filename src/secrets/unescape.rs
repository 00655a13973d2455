//! The escapes that any text may have, whichever program wrote it and however often.

use crate::escapes::{html_entity, utf16_escape};
use crate::percent::hex_pair;
use crate::text::first_chars;

/// Each time that a text is put into a string, its backslashes double.
const MAX_BACKSLASHES: usize = 16;

/// The length and the character of the escape that starts `text`: `%22`, `\x22`, `\"` or `&quot;`.
pub fn leading_escape(text: &str) -> Option<(usize, char)> {
    let (character, rest) = match text.as_bytes().first()? {
        b'&' => entity(text)?,
        _ => escaped_bytes(text).or_else(|| backslash_escape(text))?,
    };
    Some((text.len() - rest.len(), character))
}

/// One character of UTF-8, or else one byte read as Latin-1.
fn escaped_bytes(text: &str) -> Option<(char, &str)> {
    let (first, after_first) = escaped_byte(text)?;
    let (mut bytes, mut rest) = (vec![first], after_first);
    for _ in 1..first.leading_ones().min(4) {
        let Some((byte, after)) = escaped_byte(rest) else { break };
        bytes.push(byte);
        rest = after;
    }
    match str::from_utf8(&bytes) {
        Ok(character) => Some((character.chars().next()?, rest)),
        Err(_) => Some((char::from(first), after_first)),
    }
}

fn escaped_byte(text: &str) -> Option<(u8, &str)> {
    let mut digits = match text.strip_prefix('%') {
        Some(digits) => digits,
        None => after_backslashes(text)?.strip_prefix('x')?,
    };
    // `%2522` was encoded twice.
    while let Some(inner) =
        digits.strip_prefix("25").filter(|rest| hex_pair(rest.as_bytes()).is_some())
    {
        digits = inner;
    }
    Some((hex_pair(digits.as_bytes())?, &digits[2..]))
}

/// `\n` and `\t` are left alone, since a password or a Windows path may have them as they stand.
fn backslash_escape(text: &str) -> Option<(char, &str)> {
    let rest = after_backslashes(text)?;
    match *rest.as_bytes() {
        [quote @ (b'"' | b'\'' | b'/'), ..] => Some((char::from(quote), &rest[1..])),
        [b'u', ..] => {
            let (length, character) = utf16_escape(rest, "u")?;
            Some((character?, &rest[length..]))
        }
        _ => None,
    }
}

fn after_backslashes(text: &str) -> Option<&str> {
    let count = text.bytes().take(MAX_BACKSLASHES).take_while(|&byte| byte == b'\\').count();
    (count > 0).then(|| &text[count..])
}

/// An entity that was escaped again, as `&amp;quot;` is, counts as its character too.
fn entity(text: &str) -> Option<(char, &str)> {
    let (length, character) = html_entity(text)?;
    let rest = &text[length..];
    let inner = (character == '&')
        .then(|| html_entity(&format!("&{}", first_chars(rest, "#x10FFFF;".len()))))
        .flatten();
    Some(inner.map_or((character, rest), |(length, inner)| (inner, &rest[length - 1..])))
}
