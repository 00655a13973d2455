use std::sync::Arc;

use super::{Decoded, Draft, Options, decode, encode};
use crate::charset::Charset;
use crate::percent::Faults;
use crate::text::Span;

/// One of the two texts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    /// The readable text.
    #[default]
    Plain,
    /// The text with escapes.
    Encoded,
}

impl Side {
    /// Its stable name.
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
    /// The choices that it followed.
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
    /// Where the encoded text has a raw `#` or `&` that was typed into a decoded value.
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
        let Decoded { text, faults, kept_escapes, first_guess } = decode(&encoded, options);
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

    /// Encodes what has changed in `draft`.
    pub fn editing(draft: &Draft, options: Options) -> Self {
        let result = draft.encode();
        Self {
            direction: Direction::Editing,
            plain: draft.plain().into(),
            plain_faults: result.faults,
            typed_delimiters: result.typed_delimiters,
            ..Self::decoding(result.text.into(), options)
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
