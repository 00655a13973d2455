use crate::charset::{Charset, Choice};
use crate::codec::{Conversion, Options, Rule};
use crate::inspect::edit::Step;
use crate::inspect::formats::{Fact, Label, LayerKind, Moment};
use crate::link::Link;
use std::sync::Arc;

/// What a part is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// The scheme.
    Scheme,
    /// The user name.
    User,
    /// The password.
    Password,
    /// One host.
    Host,
    /// One port.
    Port,
    /// The whole path.
    Path,
    /// One segment of the path.
    Segment,
    /// A parameter of the query.
    Param,
    /// The whole fragment.
    Fragment,
    /// A parameter of the fragment.
    FragmentParam,
    /// Where a wrapped link leads.
    Destination,
    /// What the link is as a whole.
    Summary,
    /// A value that was pasted alone, or found in a segment.
    Value,
    /// A member of a JSON object or array.
    Member,
    /// A field of a recognised format.
    Field(Label),
}

impl PartKind {
    /// Its stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Scheme => "scheme",
            Self::User => "user",
            Self::Password => "password",
            Self::Host => "host",
            Self::Port => "port",
            Self::Path => "path",
            Self::Segment => "segment",
            Self::Param => "param",
            Self::Fragment => "fragment",
            Self::FragmentParam => "fragment-param",
            Self::Destination => "destination",
            Self::Summary => "summary",
            Self::Value => "value",
            Self::Member => "member",
            Self::Field(_) => "field",
        }
    }

    /// The rule that a part of this kind is usually written in.
    pub fn usual_rule(self) -> Rule {
        if matches!(self, Self::Param | Self::FragmentParam) { Rule::Form } else { Rule::Value }
    }
}

/// A limit on looking into values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// How deep they lie.
    Depth,
    /// How large they inflate.
    Inflation,
    /// How much text there is in all.
    Size,
}

/// A remark beside a part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tag {
    /// The link has no scheme, so this one is a guess.
    Assumed,
    /// The host's ASCII form.
    Punycode(String),
    /// The parameter has no `=`.
    NoValue,
    /// It holds a `%` that starts no escape.
    StrayPercent,
    /// It is no text; these are its bytes.
    Bytes(Vec<u8>),
    /// It was read in this charset, which the user did not choose.
    Charset(Charset),
    /// It is a link that can be opened.
    Link,
    /// It is this time.
    Time(Moment),
    /// It means this.
    Facts(Vec<Fact>),
    /// It was reached through these wrappers.
    Through(Vec<&'static str>),
    /// There is more in it than is shown.
    Stopped(Bound),
    /// Some of it is hidden.
    Masked,
}

/// One part of a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// What it is.
    pub kind: PartKind,
    /// The decoded name of a parameter.
    pub name: Option<String>,
    /// The decoded text, for copying.
    pub value: Arc<str>,
    /// The decoded text with its secrets masked, for showing.
    pub shown: Arc<str>,
    /// The value as written, for decoding in other ways.
    pub encoded: Arc<str>,
    /// The text as written, with its secrets masked.
    pub raw: Arc<str>,
    /// How many values it lies inside. The outer link's parts have 0.
    pub depth: usize,
    /// The formats that its value is in, from the outside in. Their content follows in deeper rows.
    pub layers: Vec<LayerKind>,
    /// The way to it, if it is a parameter that can be edited.
    pub address: Option<Vec<Step>>,
    /// Remarks.
    pub tags: Vec<Tag>,
    /// The segments of a path.
    pub segments: Vec<Part>,
    /// The same parameter with `+` read as a plus, if it has one.
    pub with_literal_plus: Option<Arc<Part>>,
}

impl Part {
    /// Whether its value is a link or a query, with nothing else around it.
    pub fn holds_link(&self) -> bool {
        matches!(self.layers[..], [LayerKind::Url | LayerKind::Query])
            && Link::parse(&self.value).is_some()
    }

    /// Its value beside its spelling, as if it had been pasted alone.
    pub fn conversion(&self, choice: Choice) -> Conversion {
        let own = self.tags.iter().find_map(|tag| match tag {
            Tag::Charset(charset) => Some(Choice::Fixed(*charset)),
            _ => None,
        });
        let readings = [own.unwrap_or(choice), Choice::Automatic].into_iter().flat_map(|charset| {
            [Rule::Value, Rule::Form].map(|rule| Options { rule, charset, line_by_line: false })
        });
        let mut conversions =
            readings.map(|options| Conversion::decoding(self.encoded.clone(), options));
        // What lay in JSON or Base64 had no escapes of its own.
        conversions
            .find(|conversion| conversion.plain == self.value)
            .unwrap_or_else(|| Conversion::encoding(self.value.clone(), Options::default()))
    }

    /// A part that reads as it is written.
    pub(crate) fn new(kind: PartKind, text: &str) -> Self {
        let text = Arc::<str>::from(text);
        Self {
            kind,
            name: None,
            value: text.clone(),
            shown: text.clone(),
            encoded: text.clone(),
            raw: text,
            depth: 0,
            layers: Vec::new(),
            address: None,
            tags: Vec::new(),
            segments: Vec::new(),
            with_literal_plus: None,
        }
    }
}
