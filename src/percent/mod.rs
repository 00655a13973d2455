//! Bytes to `%XX` escapes and back, with no notion of charsets or links.

mod fault;
pub mod sets;

pub use fault::{Fault, Faults};
pub use sets::EncodeSet;

use crate::text::Span;

/// What a raw `+` stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plus {
    /// A plus sign.
    Literal,
    /// A space, as in form data.
    Space,
}

/// The length of one `%XX` escape.
pub const ESCAPE_LENGTH: usize = 3;

/// The length of one `%uXXXX` escape.
pub const PERCENT_U_LENGTH: usize = 6;

const NOT_HEX: u8 = 0xFF;

static HEX_VALUES: [u8; 256] = {
    let mut values = [NOT_HEX; 256];
    let mut digit = 0;
    while digit < 16 {
        values[b"0123456789ABCDEF"[digit] as usize] = digit as u8;
        values[b"0123456789abcdef"[digit] as usize] = digit as u8;
        digit += 1;
    }
    values
};

/// The byte that the two hex digits at the start of `text` stand for.
#[inline]
pub fn hex_pair(text: &[u8]) -> Option<u8> {
    let &[high, low, ..] = text else { return None };
    let (high, low) = (HEX_VALUES[usize::from(high)], HEX_VALUES[usize::from(low)]);
    (high | low != NOT_HEX).then_some(high << 4 | low)
}

/// The byte that the `%XX` at the start of `text` stands for.
#[inline]
pub fn leading_escape(text: &[u8]) -> Option<u8> {
    hex_pair(text.strip_prefix(b"%")?)
}

/// The UTF-16 unit that the four hex digits at the start of `text` stand for.
pub fn hex_unit(text: &[u8]) -> Option<u16> {
    Some(u16::from_be_bytes([hex_pair(text)?, hex_pair(&text[2..])?]))
}

/// The UTF-16 unit that the `%uXXXX` at the start of `text` stands for.
pub fn leading_percent_u(text: &[u8]) -> Option<u16> {
    if let [b'%', b'u' | b'U', digits @ ..] = text { hex_unit(digits) } else { None }
}

/// The offset of each `%`, with its byte if it starts an escape.
pub fn percent_signs(text: &str) -> impl Iterator<Item = (usize, Option<u8>)> + Clone {
    let text = text.as_bytes();
    memchr::memchr_iter(b'%', text).map(|at| (at, leading_escape(&text[at..])))
}

/// Each `%` that starts neither an escape nor a `%uXXXX`.
pub fn stray_signs(text: &str) -> impl Iterator<Item = Span> {
    let is_stray = |&(at, byte): &(usize, Option<u8>)| {
        byte.is_none() && leading_percent_u(&text.as_bytes()[at..]).is_none()
    };
    percent_signs(text).filter(is_stray).map(|(at, _)| at..at + 1)
}

/// The bytes that `text` stands for, each with the length of its spelling. A stray `%` is itself.
pub fn spelled_bytes(text: &str, plus: Plus) -> impl Iterator<Item = (u8, usize)> + Clone {
    let mut rest = text.as_bytes();
    std::iter::from_fn(move || {
        let (byte, length) = match (leading_escape(rest), *rest.first()?) {
            (Some(byte), _) => (byte, ESCAPE_LENGTH),
            (None, b'+') if plus == Plus::Space => (b' ', 1),
            (None, byte) => (byte, 1),
        };
        rest = &rest[length..];
        Some((byte, length))
    })
}

/// The URL Standard's "percent-decode".
///
/// ```
/// use urlens::percent::{Plus, decode_bytes};
/// assert_eq!(decode_bytes("a%F1o+50%", Plus::Space), b"a\xF1o 50%");
/// ```
pub fn decode_bytes(text: &str, plus: Plus) -> Vec<u8> {
    decode_counting_strays(text, plus).0
}

/// Decodes `text` if it has no fault: no stray `%`, and only valid UTF-8.
pub fn decode_faultless(text: &str, plus: Plus) -> Option<String> {
    let (bytes, strays) = decode_counting_strays(text, plus);
    String::from_utf8(bytes).ok().filter(|_| strays == 0)
}

fn decode_counting_strays(text: &str, plus: Plus) -> (Vec<u8>, usize) {
    let (mut bytes, mut strays) = (Vec::with_capacity(text.len()), 0);
    let mut rest = text.as_bytes();
    loop {
        while let Some(byte) = leading_escape(rest) {
            bytes.push(byte);
            rest = &rest[ESCAPE_LENGTH..];
        }
        let length = match *rest {
            [] => return (bytes, strays),
            [b'+', ..] if plus == Plus::Space => {
                bytes.push(b' ');
                1
            }
            [first, ..] => {
                strays += usize::from(first == b'%');
                let length = 1 + literal_length(&rest[1..], plus);
                bytes.extend_from_slice(&rest[..length]);
                length
            }
        };
        rest = &rest[length..];
    }
}

/// How many bytes at the start of `text` stand for themselves.
#[inline]
pub(crate) fn literal_length(text: &[u8], plus: Plus) -> usize {
    let end = match plus {
        Plus::Literal => memchr::memchr(b'%', text),
        Plus::Space => memchr::memchr2(b'%', b'+', text),
    };
    end.unwrap_or(text.len())
}
