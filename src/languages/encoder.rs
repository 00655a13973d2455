use super::Function;
use super::decoder::unescape;
use crate::percent::{EncodeSet, decode_bytes};

/// A function that percent-encodes.
#[derive(Debug, PartialEq, Eq)]
pub struct Encoder {
    /// Its names and its code.
    pub function: Function,
    pub(super) set: EncodeSet,
    /// Whether it writes Latin-1, and `%uXXXX` for each UTF-16 unit beyond, instead of UTF-8.
    pub(super) writes_latin_1: bool,
}

impl Encoder {
    /// What the function returns for `text`.
    ///
    /// ```
    /// let quote = urlens::languages::ENCODERS.iter().find(|found| found.function.id == "python.quote");
    /// assert_eq!(quote.unwrap().encode("a/b c*"), "a/b%20c%2A");
    /// ```
    pub fn encode(&self, text: &str) -> String {
        let mut out = String::with_capacity(text.len());
        self.encode_into(text, &mut out);
        out
    }

    /// Whether some text makes the function return exactly `encoded`.
    pub fn could_have_made(&self, encoded: &str) -> bool {
        if !encoded.bytes().all(|byte| self.set.keeps(byte) || byte == b'%' || byte == b'+') {
            return false;
        }
        let text = match self.writes_latin_1 {
            true => String::from_utf16(&unescape(encoded)).ok(),
            false => String::from_utf8(decode_bytes(encoded, self.set.plus())).ok(),
        };
        text.is_some_and(|text| self.encode(&text) == encoded)
    }

    pub(super) fn encode_into(&self, text: &str, out: &mut String) {
        if !self.writes_latin_1 {
            return self.set.encode_into(text.as_bytes(), out);
        }
        text.encode_utf16().for_each(|unit| match u8::try_from(unit) {
            Ok(byte) => self.set.encode_into(&[byte], out),
            Err(_) => out.push_str(&format!("%u{unit:04X}")),
        });
    }
}
