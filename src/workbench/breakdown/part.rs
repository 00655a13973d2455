use std::sync::Arc;

use super::kind::RowKind;
use crate::charset::{Charset, Choice};
use crate::codec::{Conversion, Options, Rule};
use crate::secrets::masked;
use crate::text::Span;
use crate::tree::summaries::{Fact, Moment, SummaryKind};
use crate::tree::{Bound, Layer, NodeId};

/// What a part's value was recognised as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A layer of the tree.
    Layer(Layer),
    /// A kind of link.
    Summary(SummaryKind),
}

impl Format {
    /// The format's stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Layer(layer) => layer.id(),
            Self::Summary(kind) => kind.id(),
        }
    }
}

/// A tag beside the value of a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tag {
    /// The link has no scheme, so this one is a guess.
    Assumed,
    /// The host's ASCII form.
    Punycode(String),
    /// The parameter has no `=`.
    NoValue,
    /// The value holds a `%` that starts no escape.
    StrayPercent,
    /// The value is no text; these are its bytes.
    Bytes(Vec<u8>),
    /// The value was read in this charset, which the user did not choose.
    Charset(Charset),
    /// The value is a link that can be opened.
    Link,
    /// The value is this time.
    Time(Moment),
    /// The value means this.
    Facts(Vec<Fact>),
    /// The destination was reached through these wrappers.
    Through(Vec<&'static str>),
    /// The value holds more than is shown.
    Stopped(Bound),
    /// The value has a shell's variable, whose content is not known.
    Variable,
    /// The value is the name of a file, whose content is not known.
    File,
    /// Some of the value is masked.
    Masked,
}

/// One row of the breakdown: a part of a link, a request or a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// What the row shows.
    pub kind: RowKind,
    /// The decoded name of a parameter.
    pub name: Option<String>,
    /// The decoded text, for copying.
    pub value: Arc<str>,
    /// The decoded text with its secrets masked, for showing.
    pub shown: Arc<str>,
    /// The value as written, for decoding in other ways.
    pub encoded: Arc<str>,
    /// The value as written, with its secrets masked.
    pub shown_encoded: Arc<str>,
    /// The text as written, with its name, and with its secrets masked.
    pub raw: Arc<str>,
    /// How many values it lies inside. The outer link's parts have 0.
    pub depth: usize,
    /// The formats that its value is in, from the outside in. Their content follows in deeper rows.
    pub layers: Vec<Format>,
    /// The node that it shows, unless it is only said of a link.
    pub node: Option<NodeId>,
    /// The masked stretches of its value.
    pub secrets: Vec<Span>,
    /// Whether the row has a node that can be written back.
    pub is_editable: bool,
    /// Whether the row has nothing to decode, and so is shown only on request.
    pub is_folded: bool,
    /// The tags beside the value.
    pub tags: Vec<Tag>,
    /// The segments of a path.
    pub segments: Vec<Arc<Part>>,
    /// This parameter with `+` read as a plus, if it has one.
    pub with_literal_plus: Option<Arc<Part>>,
}

impl Part {
    /// Whether the part shares one line with the rest of its address: method, scheme, user, host, port and path.
    pub fn is_in_address(&self) -> bool {
        matches!(self.kind, RowKind::Node(kind) if kind.is_of_address())
    }

    /// Whether `other` is this part, perhaps with another text or another reading of `+`.
    pub fn is_same_row(&self, other: &Self) -> bool {
        (self.node, self.kind) == (other.node, other.kind) && (self.node.is_some() || self == other)
    }

    /// The rule that such a part is usually written in.
    pub fn usual_rule(&self) -> Rule {
        if self.kind.section().is_some() { Rule::Form } else { Rule::Value }
    }

    /// Whether the row masks something that its value, read by itself, would show.
    pub fn is_masked_only_in_context(&self) -> bool {
        !self.secrets.is_empty() && masked(&self.value) != *self.shown
    }

    /// The value beside its spelling, as if it had been pasted alone.
    pub fn conversion(&self, choice: Choice) -> Conversion {
        let guessed = self.tags.iter().find_map(|tag| match tag {
            Tag::Charset(charset) => Some(Choice::Fixed(*charset)),
            _ => None,
        });
        let readings =
            [guessed.unwrap_or(choice), Choice::Automatic].into_iter().flat_map(|charset| {
                [Rule::Value, Rule::Form].map(|rule| Options { charset, ..rule.into() })
            });
        let mut conversions =
            readings.map(|options| Conversion::decoding(self.encoded.clone(), options));
        // What lay in JSON or Base64 had no escapes of its own.
        conversions
            .find(|conversion| conversion.plain == self.value)
            .unwrap_or_else(|| Conversion::encoding(self.value.clone(), Options::default()))
    }

    /// A part that reads as it is written.
    pub(crate) fn new(kind: RowKind, text: &str) -> Self {
        let text = Arc::<str>::from(text);
        Self {
            kind,
            name: None,
            value: text.clone(),
            shown: text.clone(),
            encoded: text.clone(),
            shown_encoded: text.clone(),
            raw: text,
            depth: 0,
            layers: Vec::new(),
            node: None,
            is_editable: false,
            is_folded: false,
            secrets: Vec::new(),
            tags: Vec::new(),
            segments: Vec::new(),
            with_literal_plus: None,
        }
    }
}
