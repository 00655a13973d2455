use super::Language;
use crate::percent::EncodeSet;

/// A function that percent-encodes.
#[derive(Debug, PartialEq, Eq)]
pub struct Encoder {
    /// Its stable name, such as `python.quote`.
    pub id: &'static str,
    /// Its language.
    pub language: Language,
    /// What its users call it.
    pub name: &'static str,
    pub(super) set: EncodeSet,
    pub(super) bytes: Bytes,
}

/// How a function turns characters into bytes.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Bytes {
    Utf8,
    /// Latin-1, and `%uXXXX` for each UTF-16 unit beyond it.
    Latin1,
}

impl Encoder {
    /// What the function returns for `text`.
    ///
    /// ```
    /// let quote = urlens::languages::ENCODERS.iter().find(|encoder| encoder.id == "python.quote");
    /// assert_eq!(quote.unwrap().encode("a/b c*"), "a/b%20c%2A");
    /// ```
    pub fn encode(&self, text: &str) -> String {
        let mut out = String::with_capacity(text.len());
        self.encode_into(text, &mut out);
        out
    }

    pub(super) fn encode_into(&self, text: &str, out: &mut String) {
        match self.bytes {
            Bytes::Utf8 => self.set.encode_into(text.as_bytes(), out),
            Bytes::Latin1 => text.encode_utf16().for_each(|unit| match u8::try_from(unit) {
                Ok(byte) => self.set.encode_into(&[byte], out),
                Err(_) => out.push_str(&format!("%u{unit:04X}")),
            }),
        }
    }
}
