//! The four rules, applied to whole texts in both directions.

mod conversion;
mod decode;
mod draft;
mod encode;
mod kept;
mod layout;
mod piece;
mod plan;
mod scan;

pub use conversion::{Conversion, Direction, Side};
pub use decode::{Decoded, decode};
pub use draft::Draft;
pub(crate) use draft::TypedChange;
pub(crate) use encode::encode_in;
pub use encode::{Encoded, encode, spell_each_character};
pub(crate) use layout::{EncodedValue, TextLayout};
pub use scan::read_units;

use crate::charset::Choice;
use crate::link::RowFormat;
use crate::percent::Plus;

/// A rule for which characters are escaped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// One value, as `encodeURIComponent` writes it.
    #[default]
    Value,
    /// A complete link, as a browser's address bar mends it.
    Url,
    /// Form data, where a space is `+`.
    Form,
    /// RFC 3986's unreserved characters only, as signatures need.
    Strict,
}

impl Rule {
    /// All rules, in the page's order.
    pub const ALL: [Self; 4] = [Self::Value, Self::Url, Self::Form, Self::Strict];

    /// The rule's stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::Url => "url",
            Self::Form => "form",
            Self::Strict => "strict",
        }
    }

    /// How the rule reads a raw `+`.
    pub fn plus(self) -> Plus {
        if self == Self::Form { Plus::Space } else { Plus::Literal }
    }
}

/// The choices that a conversion follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The rule.
    pub rule: Rule,
    /// The charset.
    pub charset: Choice,
    /// Whether each line is a value of its own. [`Rule::Url`] implies it.
    pub line_by_line: bool,
    /// Whether [`Rule::Value`] and [`Rule::Strict`] encode a path, and so leave each `/` as it is.
    pub keeps_slashes: bool,
    /// How the text's lines are cut, if they are rows of a table. A link ends with its cell.
    pub rows: Option<RowFormat>,
}

impl Options {
    /// Whether line breaks separate values.
    pub fn keeps_lines(self) -> bool {
        self.line_by_line || self.rule == Rule::Url
    }
}

impl From<Rule> for Options {
    fn from(rule: Rule) -> Self {
        Self { rule, ..Self::default() }
    }
}
