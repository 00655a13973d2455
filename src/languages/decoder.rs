use super::Function;
use crate::charset::{Charset, Unit};
use crate::percent::{
    Fault, PERCENT_U_LENGTH, Plus, decode_bytes, decode_faultless, hex_pair, hex_unit,
    percent_signs,
};

/// The `nil` that Swift returns where other languages raise. It counts as an error.
pub const NIL: &str = "nil";

/// A function that percent-decodes.
#[derive(Debug, PartialEq, Eq)]
pub struct Decoder {
    /// The decoder's names and code.
    pub function: Function,
    pub(super) plus: Plus,
    /// The error that a stray `%` raises. Without an error, the `%` is kept.
    pub(super) stray_error: Option<&'static str>,
    pub(super) bytes: Bytes,
}

/// What a decoder makes of the decoded bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bytes {
    /// Returns the bytes as they are.
    Raw,
    /// Returns the bytes as they are, but stops at a `%` that is too near the end to be an escape.
    RawUntilCutOff,
    /// Reads UTF-8, with U+FFFD as the Encoding Standard places it.
    Replaced,
    /// Reads UTF-8 with U+FFFD, of which an encoded surrogate gets only one.
    ReplacedAsInJava,
    /// Reads UTF-8 with U+FFFD, and `%uXXXX` as a UTF-16 unit.
    ReplacedWithPercentU,
    /// Reads UTF-8, and leaves invalid bytes escaped.
    LeftEscaped,
    /// Reads UTF-8 or raises `URIError`, and leaves the escapes of these characters alone.
    Checked(&'static str),
    /// Reads UTF-8 or raises this error.
    Refused(&'static str),
    /// Reads UTF-8 or gives `nil`, and drops a byte order mark.
    AsInSwift,
    /// Reads UTF-8 or raises, drops a byte order mark, and takes only ASCII input.
    AsInDart,
    /// Reads Latin-1, and `%uXXXX` is a UTF-16 unit.
    Latin1,
}

/// What a decoder does with a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The decoder returns this text.
    Text(String),
    /// The decoder returns invalid text, which is written here with `\xF1` or `\uD83D`, and `\\`.
    Bytes(String),
    /// The decoder raises this error.
    Error(String),
}

/// The kind of an [`Outcome`], without its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is an outcome")]
pub enum OutcomeKind {
    #[default]
    Text,
    Bytes,
    Error,
}

impl OutcomeKind {
    /// The kind's stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Bytes => "bytes",
            Self::Error => "error",
        }
    }
}

impl Outcome {
    /// The outcome of returning `bytes`.
    pub fn of_bytes(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes).map_or_else(
            |error| {
                let mut written = String::with_capacity(error.as_bytes().len() * r"\xF1".len());
                for chunk in error.as_bytes().utf8_chunks() {
                    written += &chunk.valid().replace('\\', "\\\\");
                    written.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
                }
                Self::Bytes(written)
            },
            Self::Text,
        )
    }

    /// The outcome of returning the UTF-16 `units`.
    pub fn of_utf16(units: &[u16]) -> Self {
        let write = |read: Result<char, std::char::DecodeUtf16Error>| match read {
            Ok('\\') => "\\\\".to_owned(),
            Ok(character) => character.to_string(),
            Err(lone) => format!("\\u{:04X}", lone.unpaired_surrogate()),
        };
        String::from_utf16(units).map_or_else(
            |_| Self::Bytes(char::decode_utf16(units.iter().copied()).map(write).collect()),
            Self::Text,
        )
    }

    /// The outcome's kind.
    pub fn kind(&self) -> OutcomeKind {
        match self {
            Self::Text(_) => OutcomeKind::Text,
            Self::Bytes(_) => OutcomeKind::Bytes,
            Self::Error(_) => OutcomeKind::Error,
        }
    }

    /// The result as written, or the error's name.
    pub fn text(&self) -> &str {
        let (Self::Text(text) | Self::Bytes(text) | Self::Error(text)) = self;
        text
    }

    /// The stable name of the outcome's kind, and the outcome's text.
    pub fn parts(&self) -> (&'static str, &str) {
        (self.kind().id(), self.text())
    }
}

impl Decoder {
    /// What the function does with `encoded`.
    ///
    /// ```
    /// use urlens::languages::{DECODERS, Outcome};
    /// let decode = |id| DECODERS.iter().find(|decoder| decoder.function.id == id).unwrap().decode("a%F1o");
    /// assert_eq!(decode("php.urldecode"), Outcome::Bytes(r"a\xF1o".into()));
    /// assert_eq!(decode("js.decodeURIComponent"), Outcome::Error("URIError".into()));
    /// ```
    pub fn decode(&self, encoded: &str) -> Outcome {
        if let Some(error) =
            self.stray_error.filter(|_| percent_signs(encoded).any(|(_, byte)| byte.is_none()))
        {
            return Outcome::Error(error.to_owned());
        }
        match self.bytes {
            Bytes::Raw => Outcome::of_bytes(decode_bytes(encoded, self.plus)),
            Bytes::RawUntilCutOff => {
                let (read, left) =
                    encoded.split_at(encoded.len() - usize::from(encoded.ends_with("%+")));
                Outcome::of_bytes([decode_bytes(read, self.plus), left.into()].concat())
            }
            Bytes::Refused(error) => String::from_utf8(decode_bytes(encoded, self.plus))
                .map_or_else(|_| Outcome::Error(error.to_owned()), Outcome::Text),
            Bytes::AsInDart if !encoded.is_ascii() => Outcome::Error("ArgumentError".to_owned()),
            Bytes::AsInDart => without_byte_order_mark(encoded, self.plus, "FormatException"),
            Bytes::AsInSwift => without_byte_order_mark(encoded, self.plus, NIL),
            Bytes::Latin1 => Outcome::of_utf16(&unescape(encoded)),
            Bytes::ReplacedWithPercentU => {
                let read = |text: &str| {
                    Charset::UTF_8.percent_decode(text, self.plus).encode_utf16().collect()
                };
                Outcome::Text(String::from_utf16_lossy(&with_percent_u(encoded, &read)))
            }
            _ => self
                .read_utf8(encoded)
                .map_or_else(|| Outcome::Error("URIError".to_owned()), Outcome::Text),
        }
    }

    /// The name of an older runtime in wide use and its outcome for `encoded`, if that outcome
    /// differs.
    ///
    /// ```
    /// use urlens::languages::{DECODERS, Outcome};
    /// let java = DECODERS.iter().find(|decoder| decoder.function.id == "java.URLDecoder").unwrap();
    /// assert_eq!(java.in_older_version("20%+discount"), Some(("Java 17", Outcome::Text("20\riscount".into()))));
    /// ```
    pub fn in_older_version(&self, encoded: &str) -> Option<(&'static str, Outcome)> {
        if self.bytes != Bytes::ReplacedAsInJava {
            return None;
        }
        // Java 17 reads an escape's two characters as a number, which may have a sign.
        let unsigned = encoded.replace("%+", "%0").replace("%-0", "%00");
        let outcome = (unsigned != encoded).then(|| self.decode(&unsigned))?;
        (outcome.kind() != OutcomeKind::Error).then_some(("Java 17", outcome))
    }

    fn read_utf8(&self, encoded: &str) -> Option<String> {
        let keeps_some = matches!(self.bytes, Bytes::Checked(kept) if !kept.is_empty());
        if let Some(text) = decode_faultless(encoded, self.plus).filter(|_| !keeps_some) {
            return Some(text);
        }
        let mut text = String::with_capacity(encoded.len());
        let mut is_valid = true;
        Charset::UTF_8.read_units(encoded, self.plus, |raw, unit| {
            is_valid &= !matches!(unit, Unit::Invalid(..));
            text += match (self.bytes, unit) {
                (Bytes::LeftEscaped, Unit::Invalid(..)) => raw,
                (Bytes::Checked(kept), Unit::Decoded(character)) if kept.contains(character) => raw,
                (Bytes::ReplacedAsInJava, Unit::Invalid(Fault::Surrogate, _)) => "\u{FFFD}",
                _ => unit.text(raw),
            };
        });
        (is_valid || !matches!(self.bytes, Bytes::Checked(_))).then_some(text)
    }
}

fn without_byte_order_mark(encoded: &str, plus: Plus, error: &str) -> Outcome {
    match decode_faultless(encoded, plus) {
        Some(text) => Outcome::Text(text.strip_prefix('\u{FEFF}').unwrap_or(&text).to_owned()),
        None => Outcome::Error(error.to_owned()),
    }
}

/// JavaScript's `unescape`.
pub(super) fn unescape(encoded: &str) -> Vec<u16> {
    with_percent_u(encoded, &|text| {
        let mut stretches = text.split('%');
        let mut units = Vec::with_capacity(text.len());
        units.extend(stretches.next().unwrap_or_default().encode_utf16());
        for stretch in stretches {
            let byte = hex_pair(stretch.as_bytes());
            units.push(byte.unwrap_or(b'%').into());
            units.extend(stretch[byte.map_or(0, |_| 2)..].encode_utf16());
        }
        units
    })
}

/// Each `%uXXXX` as its unit, and the text between them through `read`.
fn with_percent_u(encoded: &str, read: &dyn Fn(&str) -> Vec<u16>) -> Vec<u16> {
    let (mut units, mut done) = (Vec::with_capacity(encoded.len()), 0);
    for (at, _) in encoded.match_indices("%u") {
        if let Some(unit) = hex_unit(&encoded.as_bytes()[at + 2..]) {
            units.extend(read(&encoded[done..at]).into_iter().chain([unit]));
            done = at + PERCENT_U_LENGTH;
        }
    }
    units.extend(read(&encoded[done..]));
    units
}
