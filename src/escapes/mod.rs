//! The escapes that several formats share, each read in one place. Percent-escapes are in `percent`.
//!
//! Each function reads the start of a text, and gives the length that it read with the meaning.

mod html;

pub use html::{html_entity, latin_1_name};

use crate::percent::{hex_pair, hex_unit};

/// The character that starts `text` as UTF-16 units, each `prefix` and four hex digits. A surrogate
/// without its partner gives no character.
pub fn utf16_escape(text: &str, prefix: &str) -> Option<(usize, Option<char>)> {
    let unit_length = prefix.len() + "00F1".len();
    let units = text.as_bytes().chunks_exact(unit_length).map_while(|unit| {
        let (start, digits) = unit.split_at(prefix.len());
        hex_unit(digits).filter(|_| start == prefix.as_bytes())
    });
    let character = char::decode_utf16(units).next()?.ok();
    Some((character.map_or(1, char::len_utf16) * unit_length, character))
}

/// The character of the escape of a JSON string that starts `text`. A lone surrogate gives none.
pub fn json_escape(text: &str) -> Option<(usize, Option<char>)> {
    let character = match text.strip_prefix('\\')?.bytes().next()? {
        b'u' => return utf16_escape(text, "\\u"),
        b'b' => '\u{8}',
        b'f' => '\u{C}',
        b'n' => '\n',
        b'r' => '\r',
        b't' => '\t',
        itself @ (b'"' | b'/' | b'\\') => char::from(itself),
        _ => return None,
    };
    Some((2, Some(character)))
}

/// The successive bytes that start `text`, each as `prefix` and two hex digits.
pub fn hex_bytes(text: &str, prefix: &str) -> impl Iterator<Item = u8> {
    let escapes = text.as_bytes().chunks_exact(prefix.len() + "F1".len());
    escapes.map_while(|escape| hex_pair(escape.strip_prefix(prefix.as_bytes())?))
}
