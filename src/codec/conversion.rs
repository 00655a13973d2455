use std::sync::Arc;

use super::Decoded;
use super::Options;
use super::decode::{TextDecoder, decode};
use super::encode::encode;
use super::layout::TextLayout;
use crate::charset::Charset;
use crate::percent::Faults;
use crate::text::Span;

/// The plain text or the encoded one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    /// The readable text.
    #[default]
    Plain,
    /// The text with escapes.
    Encoded,
}

impl Side {
    /// The side's stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Encoded => "encoded",
        }
    }
}

/// Which text was made from which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// Plain to encoded.
    #[default]
    Encoding,
    /// Encoded to plain.
    Decoding,
    /// A decoded text is being edited, and the encoded one follows.
    Editing,
}

/// Both texts, with what went wrong between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conversion {
    /// Which text was made from which.
    pub direction: Direction,
    /// The choices that the conversion followed.
    pub options: Options,
    /// The readable text.
    pub plain: Arc<str>,
    /// The text with escapes.
    pub encoded: Arc<str>,
    /// Faults that lie in the plain text.
    pub plain_faults: Faults,
    /// Faults that lie in the encoded text.
    pub encoded_faults: Faults,
    /// How many escapes the plain text still has.
    pub kept_escapes: usize,
    /// The first value of the encoded text whose charset was guessed or declared, with that charset.
    pub first_guess: Option<(Span, Charset)>,
    /// Where the encoded text has a raw `#`, `+` or `&` that was typed into a decoded value.
    pub typed_delimiters: Vec<usize>,
}

impl Conversion {
    /// Encodes `plain`.
    pub fn encoding(plain: Arc<str>, options: Options) -> Self {
        let result = encode(&plain, options);
        let encoded = result.text.into();
        Self { options, plain, encoded, plain_faults: result.faults, ..Self::default() }
    }

    /// Decodes `encoded`.
    pub fn decoding(encoded: Arc<str>, options: Options) -> Self {
        Self::of_decoded(decode(&encoded, options), encoded, options)
    }

    /// Decodes `encoded` with the help of its `layout`. In its requests, only the values are decoded.
    pub(crate) fn decoding_by_layout(
        encoded: Arc<str>,
        options: Options,
        layout: &TextLayout,
    ) -> Self {
        Self::of_decoded(TextDecoder::run(&encoded, options, layout, None), encoded, options)
    }

    fn of_decoded(decoded: Decoded, encoded: Arc<str>, options: Options) -> Self {
        let Decoded { text, faults, kept_escapes, first_guess } = decoded;
        Self {
            direction: Direction::Decoding,
            options,
            plain: text.into(),
            encoded,
            plain_faults: Faults::default(),
            encoded_faults: faults,
            kept_escapes,
            first_guess,
            typed_delimiters: Vec::new(),
        }
    }

    /// The side that the user wrote.
    pub fn source(&self) -> Side {
        if self.direction == Direction::Decoding { Side::Encoded } else { Side::Plain }
    }

    /// The side whose bytes came from the user. An edit leaves those in the encoded text.
    pub fn original(&self) -> Side {
        if self.direction == Direction::Encoding { Side::Plain } else { Side::Encoded }
    }

    /// The text of one side.
    pub fn text(&self, side: Side) -> &Arc<str> {
        match side {
            Side::Plain => &self.plain,
            Side::Encoded => &self.encoded,
        }
    }
}
