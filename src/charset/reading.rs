//! Decides which charset each value of a line is read in.

use super::Charset;
use crate::percent::{Plus, decode_bytes};

/// How the values of one line are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// All in this charset.
    Always(Charset),
    /// As UTF-8 where that is valid, and else in this charset.
    Fallback(Charset),
}

impl Reading {
    /// The reading of `line` under the user's choice, where `None` is Automatic.
    pub fn of_line(_line: &str, choice: Option<Charset>) -> Self {
        Self::Always(choice.unwrap_or(Charset::UTF_8))
    }

    /// The reading for parts of a link that browsers always send as UTF-8.
    pub fn outside_query(self) -> Self {
        match self {
            Self::Always(charset) if charset == Charset::UTF_8 => self,
            Self::Always(charset) | Self::Fallback(charset) => Self::Fallback(charset),
        }
    }

    /// The charset to read `value` in.
    pub fn charset_of(self, value: &str) -> Charset {
        match self {
            Self::Fallback(_) if str::from_utf8(&decode_bytes(value, Plus::Literal)).is_ok() => {
                Charset::UTF_8
            }
            Self::Always(charset) | Self::Fallback(charset) => charset,
        }
    }

    /// `value`, decoded once.
    pub fn decode(self, value: &str, plus: Plus) -> String {
        self.charset_of(value).percent_decode(value, plus)
    }
}

/// The stretches of `line` between raw delimiters, which may each have a charset of their own.
pub fn values(line: &str) -> impl Iterator<Item = &str> {
    let mut in_path = true;
    line.split(move |character| {
        in_path &= !matches!(character, '?' | '=');
        matches!(character, '&' | '=' | '?' | '#' | ' ' | '"') || (in_path && character == '/')
    })
}
