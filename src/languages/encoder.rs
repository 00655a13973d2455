use super::Function;
use super::decoder::unescape;
use crate::percent::{EncodeSet, decode_bytes};

/// A function that percent-encodes.
#[derive(Debug, PartialEq, Eq)]
pub struct Encoder {
    /// The encoder's names and code.
    pub function: Function,
    pub(super) set: EncodeSet,
    pub(super) quirk: Option<Quirk>,
}

/// Behaviour of an encoder that an [`EncodeSet`] cannot express.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quirk {
    /// Writes Latin-1 instead of UTF-8, and `%uXXXX` for each UTF-16 unit beyond it.
    Latin1,
    /// Escapes a `:` before the first `/`, where it could end a scheme.
    FirstColons,
}

impl Encoder {
    /// What the function returns for `text`.
    ///
    /// ```
    /// let quote = urlens::languages::ENCODERS.iter().find(|encoder| encoder.function.id == "python.quote");
    /// assert_eq!(quote.unwrap().encode("a/b c*"), "a/b%20c%2A");
    /// ```
    pub fn encode(&self, text: &str) -> String {
        let mut out = String::with_capacity(text.len());
        self.encode_into(text, false, &mut out);
        out
    }

    /// Whether some text makes the function return exactly `encoded`.
    pub fn could_have_made(&self, encoded: &str) -> bool {
        if !encoded.bytes().all(|byte| self.set.keeps(byte) || byte == b'%' || byte == b'+') {
            return false;
        }
        let text = match self.quirk {
            Some(Quirk::Latin1) => String::from_utf16(&unescape(encoded)).ok(),
            _ => String::from_utf8(decode_bytes(encoded, self.set.plus())).ok(),
        };
        text.is_some_and(|text| self.encode(&text) == encoded)
    }

    /// Appends `text`, encoded, to `out`. `follows_slash` says that `text` continues a text that
    /// had a `/`.
    pub(super) fn encode_into(&self, text: &str, follows_slash: bool, out: &mut String) {
        match self.quirk {
            Some(Quirk::Latin1) => {
                for unit in text.encode_utf16() {
                    match u8::try_from(unit) {
                        Ok(byte) => self.set.encode_into(&[byte], out),
                        Err(_) => out.push_str(&format!("%u{unit:04X}")),
                    }
                }
            }
            Some(Quirk::FirstColons) if !follows_slash => {
                let (first, rest) = text.split_at(text.find('/').unwrap_or(text.len()));
                out.push_str(&self.set.encode(first).replace(':', "%3A"));
                self.set.encode_into(rest.as_bytes(), out);
            }
            _ => self.set.encode_into(text.as_bytes(), out),
        }
    }
}
