use crate::charset::Charset;
use crate::codec::Rule;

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
        }
    }

    /// The rule that a part of this kind is usually written in.
    pub fn usual_rule(self) -> Rule {
        if matches!(self, Self::Param | Self::FragmentParam) { Rule::Form } else { Rule::Value }
    }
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
    /// Its charset is a guess.
    Charset(Charset),
    /// It is a link itself.
    Url,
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
    pub value: String,
    /// The decoded text with its secrets masked, for showing.
    pub shown: String,
    /// The text as written, with its secrets masked.
    pub raw: String,
    /// Remarks.
    pub tags: Vec<Tag>,
    /// The segments of a path.
    pub segments: Vec<Part>,
    /// The same parameter with `+` read as a plus, if it has one.
    pub with_literal_plus: Option<Box<Part>>,
}

impl Part {
    /// A part that reads as it is written.
    pub(super) fn new(kind: PartKind, text: &str) -> Self {
        Self {
            kind,
            name: None,
            value: text.to_owned(),
            shown: text.to_owned(),
            raw: text.to_owned(),
            tags: Vec::new(),
            segments: Vec::new(),
            with_literal_plus: None,
        }
    }
}
