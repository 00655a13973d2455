//! What a recogniser gives back.

use super::fact::Fact;
use super::moment::Moment;
use crate::charset::decode_detecting;
use crate::link::Link;
use crate::text::has_substring;

/// What a link can be as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SummaryKind {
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

impl SummaryKind {
    /// A stable name for the kind, which is never translated.
    pub fn id(self) -> &'static str {
        match self {
            Self::Signed => "signed",
            Self::OAuth => "oauth",
            Self::Data => "data",
            Self::Mailto => "mailto",
            Self::TextFragment => "text-fragment",
        }
    }
}

/// What a link is, with its main facts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// What the link is.
    pub kind: SummaryKind,
    /// The proper name of the variant, such as `AWS SigV4`. It may be empty.
    pub title: String,
    /// The lines of the summary.
    pub fields: Vec<SummaryField>,
}

impl Summary {
    /// A summary of those `fields` that are present.
    pub(super) fn new(kind: SummaryKind, title: &str, fields: &mut [Option<SummaryField>]) -> Self {
        let mut fields: Vec<_> = fields.iter_mut().filter_map(Option::take).collect();
        mark_end_before_start(&mut fields);
        Self { kind, title: title.to_owned(), fields }
    }
}

/// Marks a link that ends before it starts. It is never valid, so it has no time left to count down.
fn mark_end_before_start(fields: &mut [SummaryField]) {
    let start = fields.iter().find(|field| field.label == Label::ValidFrom);
    let Some(start) = start.and_then(|field| field.moment) else { return };
    for field in fields.iter_mut().filter(|field| field.label == Label::ValidUntil) {
        if field.moment.take_if(|end| end.seconds() <= start.seconds()).is_some() {
            field.facts.push(Fact::EndsBeforeStart);
        }
    }
}

/// One line of a summary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SummaryField {
    /// What the field is called.
    pub label: Label,
    /// The field's value. It is empty if the link does not hold it.
    pub text: String,
    /// The value as a time, if it is one.
    pub moment: Option<Moment>,
    /// What the text means.
    pub facts: Vec<Fact>,
}

impl SummaryField {
    pub(super) fn text(label: Label, text: impl Into<Option<String>>) -> Option<Self> {
        let text = text.into().filter(|text| !text.is_empty())?;
        Some(Self { label, text, moment: None, facts: Vec::new() })
    }

    /// A field of which the link holds no text.
    pub(super) fn fact_only(label: Label, fact: Fact) -> Self {
        Self { label, text: String::new(), moment: None, facts: vec![fact] }
    }

    pub(super) fn time(label: Label, moment: Option<Moment>) -> Option<Self> {
        Some(Self { moment, ..Self::text(label, moment?.to_string())? })
    }

    pub(super) fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.facts.extend(facts);
        self
    }
}

/// A field that the page names in the user's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own wording")]
pub enum Label {
    MediaType,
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

/// The decoded value of `link`'s parameter `name`. Letter case counts, since an application's own
/// `expires` is not a signature's `Expires`. Of two values, neither can be vouched for.
pub(super) fn param(link: &Link, name: &str) -> Option<String> {
    if !has_substring(link.query?, name) {
        return None;
    }
    let mut values = link.params().filter(|param| param.name == name).map(|param| param.value);
    let value = values.next()??;
    if values.any(|other| other != Some(value)) {
        return None;
    }
    Some(decode_detecting(value, link.plus_in_params()))
}
