//! What a recogniser gives back.

use super::{Fact, Moment};

/// A format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerKind {
    /// A link.
    Url,
    /// A query string.
    Query,
    /// A JSON object or array.
    Json,
    /// Text in Base64.
    Base64,
    /// A JSON Web Token.
    Jwt,
    /// A SAML message.
    Saml,
    /// A Unix time.
    Time,
    /// A signed URL.
    Signed,
    /// An OAuth 2 authorisation request.
    OAuth,
    /// A `data:` URL.
    Data,
    /// A `mailto:` link.
    Mailto,
    /// A link to a passage of text.
    TextFragment,
}

impl LayerKind {
    /// Its stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Url => "url",
            Self::Query => "query",
            Self::Json => "json",
            Self::Base64 => "base64",
            Self::Jwt => "jwt",
            Self::Saml => "saml",
            Self::Time => "time",
            Self::Signed => "signed",
            Self::OAuth => "oauth",
            Self::Data => "data",
            Self::Mailto => "mailto",
            Self::TextFragment => "text-fragment",
        }
    }
}

/// A recognised format with what it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    /// The format.
    pub kind: LayerKind,
    /// Its variant by proper name, such as `AWS SigV4`. It may be empty.
    pub title: String,
    /// What it holds.
    pub content: Content,
}

impl Layer {
    pub(super) fn new(kind: LayerKind, content: Content) -> Self {
        Self { kind, title: String::new(), content }
    }

    /// The texts of its fields.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let fields =
            if let Content::Fields(fields) = &self.content { fields.as_slice() } else { &[] };
        fields.iter().map(|field| field.text.as_str())
    }

    /// A layer of those `fields` that are present.
    pub(super) fn of_fields(kind: LayerKind, title: &str, fields: &mut [Option<Field>]) -> Self {
        let fields = fields.iter_mut().filter_map(Option::take).collect();
        Self { kind, title: title.to_owned(), content: Content::Fields(fields) }
    }
}

/// What a layer holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// The text itself is a link, to be split.
    Link,
    /// Another text, to be recognised in its turn.
    Text(String),
    /// Named values.
    Fields(Vec<Field>),
    /// A time.
    Time(Moment),
    /// More than may be inflated.
    TooLarge,
}

/// A named value inside a layer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// What it is called.
    pub name: Name,
    /// Its text.
    pub text: String,
    /// The time that it is, in place of a text.
    pub moment: Option<Moment>,
    /// What the text means.
    pub facts: Vec<Fact>,
}

impl Field {
    pub(crate) fn new(name: Name, text: String) -> Self {
        Self { name, text, moment: None, facts: Vec::new() }
    }

    pub(super) fn text(label: Label, text: impl Into<Option<String>>) -> Option<Self> {
        let text = text.into().filter(|text| !text.is_empty())?;
        Some(Self::new(Name::Label(label), text))
    }

    /// A field of which the link holds no text.
    pub(super) fn remark(label: Label, fact: Fact) -> Self {
        Self::new(Name::Label(label), String::new()).with([fact])
    }

    pub(super) fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.facts.extend(facts);
        self
    }

    pub(super) fn time(label: Label, moment: Option<Moment>) -> Option<Self> {
        Some(Self { moment, ..Self::text(label, moment?.to_string())? })
    }
}

/// What a field is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    /// By the user's own text.
    Key(String),
    /// By the page.
    Label(Label),
}

/// A field that the page names in the user's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own wording")]
pub enum Label {
    Content,
    MediaType,
    Header,
    Payload,
    Recipient,
    Prefix,
    Start,
    End,
    Suffix,
    Signer,
    Service,
    Resource,
    Permissions,
    Policy,
    Method,
    AllowedAddress,
    Lifetime,
    ValidFrom,
    ValidUntil,
    Client,
    AsksFor,
    Scope,
    ReturnsTo,
}

impl Label {
    /// Whether its text is looked into. A summary only repeats what the link's own rows open.
    pub fn opens(self) -> bool {
        matches!(self, Self::Content | Self::Header | Self::Payload)
    }
}
