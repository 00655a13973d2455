//! Decodes a value character by character, so that each result keeps its place in the input.

use encoding_rs::{DecoderResult, ISO_2022_JP};

use super::{Charset, utf8};
use crate::percent::{
    ESCAPE_LENGTH, Fault, Plus, decode_faultless, leading_escape, literal_length, spelled_bytes,
};

/// What a stretch of encoded text stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit<'a> {
    /// Text that is not encoded, and stands for itself.
    Literal,
    /// One decoded character, or rarely more where the charset cannot separate them.
    Decoded(&'a str),
    /// A `%` that starts no escape, and stands for itself.
    Stray,
    /// Bytes that are not text in the charset, with their fault and a rendering that has U+FFFD.
    Invalid(Fault, &'a str),
}

impl<'a> Unit<'a> {
    /// The text that this unit, spelled `raw`, decodes to.
    pub fn text(self, raw: &'a str) -> &'a str {
        match self {
            Self::Literal | Self::Stray => raw,
            Self::Decoded(text) | Self::Invalid(_, text) => text,
        }
    }
}

const REPLACEMENTS: &str = "\u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}";
pub(super) const SHIFT: u8 = 0x1B;
const SHIFT_TO_ASCII: &[u8] = b"\x1B(B";

impl Charset {
    /// Calls `visit` with each successive slice of `value` and its meaning.
    pub fn read_units<'a>(self, value: &'a str, plus: Plus, mut visit: impl FnMut(&'a str, Unit)) {
        let mut rest = value;
        while let Some(&first) = rest.as_bytes().first() {
            let mut emit = |length: usize, unit: Unit| {
                visit(&rest[..length], unit);
                length
            };
            let length = match leading_escape(rest.as_bytes()) {
                Some(SHIFT) if self.0 == ISO_2022_JP => read_shifted(rest, plus, emit),
                Some(byte @ ..0x80) => {
                    emit(ESCAPE_LENGTH, Unit::Decoded(char::from(byte).encode_utf8(&mut [0; 4])))
                }
                Some(lead) if self == Self::UTF_8 => read_utf8(lead, rest, emit),
                Some(_) => self.read_legacy(rest, emit),
                None if first == b'%' => emit(1, Unit::Stray),
                None if first == b'+' && plus == Plus::Space => emit(1, Unit::Decoded(" ")),
                None => emit(literal_length(rest.as_bytes(), plus), Unit::Literal),
            };
            rest = &rest[length..];
        }
    }

    /// `value`, decoded once. Bytes that are no text become U+FFFD.
    ///
    /// ```
    /// use urlens::{charset::Charset, percent::Plus};
    /// let shift_jis = Charset::for_label("Shift_JIS").unwrap();
    /// assert_eq!(shift_jis.percent_decode("%83J%83%81%83%89", Plus::Literal), "カメラ");
    /// ```
    pub fn percent_decode(self, value: &str, plus: Plus) -> String {
        if self == Self::UTF_8
            && let Some(text) = decode_faultless(value, plus)
        {
            return text;
        }
        let mut text = String::with_capacity(value.len());
        self.read_units(value, plus, |raw, unit| text.push_str(unit.text(raw)));
        text
    }

    fn read_legacy(self, rest: &str, emit: impl FnOnce(usize, Unit) -> usize) -> usize {
        let bytes = charset_bytes(rest, Plus::Literal);
        let spelling = |count| bytes.clone().take(count).map(|(_, length)| length).sum();
        let mut decoder = self.0.new_decoder_without_bom_handling();
        let mut buffer = [0; 16];
        let mut malformed = 1;
        for (index, (byte, _)) in bytes.clone().enumerate() {
            match decoder.decode_to_utf8_without_replacement(&[byte], &mut buffer, false) {
                (DecoderResult::Malformed(length, _), ..) => {
                    malformed = usize::from(length);
                    break;
                }
                (_, _, 0) => malformed = index + 1,
                (_, _, written) => {
                    let text = str::from_utf8(&buffer[..written]).unwrap_or_default();
                    return emit(spelling(index + 1), Unit::Decoded(text));
                }
            }
        }
        emit(spelling(malformed), Unit::Invalid(Fault::InvalidBytes, "\u{FFFD}"))
    }
}

#[inline]
fn read_utf8(lead: u8, rest: &str, emit: impl FnOnce(usize, Unit) -> usize) -> usize {
    match utf8::read_sequence(lead, &rest.as_bytes()[ESCAPE_LENGTH..]) {
        Ok(character) => emit(
            character.len_utf8() * ESCAPE_LENGTH,
            Unit::Decoded(character.encode_utf8(&mut [0; 4])),
        ),
        Err(bad) => {
            let shown = &REPLACEMENTS[..bad.replacements * char::REPLACEMENT_CHARACTER.len_utf8()];
            emit(bad.escapes * ESCAPE_LENGTH, Unit::Invalid(bad.fault, shown))
        }
    }
}

/// Reads a shifted run of ISO-2022-JP as one unit, since its bytes mean nothing outside the run.
fn read_shifted(rest: &str, plus: Plus, emit: impl FnOnce(usize, Unit) -> usize) -> usize {
    let mut run = Vec::new();
    let mut length = 0;
    for (byte, spelling) in charset_bytes(rest, plus) {
        run.push(byte);
        length += spelling;
        if run.ends_with(SHIFT_TO_ASCII) {
            break;
        }
    }
    match ISO_2022_JP.decode_without_bom_handling(&run) {
        // Decoded, a shift with nothing in it would vanish without a trace.
        (text, _) if text.is_empty() => emit(length, Unit::Literal),
        (text, false) => emit(length, Unit::Decoded(&text)),
        (text, true) => emit(
            length,
            Unit::Invalid(Fault::InvalidBytes, &text.replace(['\r', '\n'], "\u{FFFD}")),
        ),
    }
}

/// The bytes up to the first raw non-ASCII character, which is text already.
fn charset_bytes(text: &str, plus: Plus) -> impl Iterator<Item = (u8, usize)> + Clone {
    spelled_bytes(text, plus).take_while(|&(byte, length)| byte.is_ascii() || length > 1)
}
