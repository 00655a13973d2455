//! What the user has typed into Build a link, and into the fields for a new parameter.

use std::sync::Arc;

use crate::edit::{EditError, build, build_mail, build_sms, build_whatsapp};

/// The kind of link that is being built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Template {
    /// An address with any parameters.
    #[default]
    Link,
    /// A `mailto:` link.
    Mail,
    /// A WhatsApp message.
    WhatsApp,
    /// A text message.
    Sms,
    /// An address with `utm_` parameters.
    Campaign,
}

impl Template {
    /// Every template, in the order of the page.
    pub const ALL: [Self; 5] = [Self::Link, Self::Mail, Self::WhatsApp, Self::Sms, Self::Campaign];

    /// The stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Mail => "mail",
            Self::WhatsApp => "whatsapp",
            Self::Sms => "sms",
            Self::Campaign => "campaign",
        }
    }

    /// The fields that the template always has. Templates that share a field share its text.
    pub fn fields(self) -> &'static [Field] {
        match self {
            Self::Link => &[Field::Base],
            Self::Mail => &[Field::To, Field::Subject, Field::Message],
            Self::WhatsApp | Self::Sms => &[Field::Number, Field::Message],
            Self::Campaign => &[Field::Base, Field::Source, Field::Medium, Field::Campaign],
        }
    }

    /// Whether the user can add any parameters after the fields.
    pub fn takes_params(self) -> bool {
        matches!(self, Self::Link | Self::Campaign)
    }
}

/// A field in which the user types part of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// The address that gets the parameters.
    Base,
    /// The recipients of a mail.
    To,
    /// The subject of a mail.
    Subject,
    /// The text of a mail or message.
    Message,
    /// A phone number.
    Number,
    /// `utm_source`.
    Source,
    /// `utm_medium`.
    Medium,
    /// `utm_campaign`.
    Campaign,
    /// The name of the parameter with this index.
    Name(usize),
    /// The value of the parameter with this index.
    Value(usize),
    /// The name of a parameter that is being added to the link in the boxes.
    AddedName,
    /// The value of a parameter that is being added to the link in the boxes.
    AddedValue,
}

impl Field {
    /// The stable name, which is the field's `data-edit`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::To => "to",
            Self::Subject => "subject",
            Self::Message => "message",
            Self::Number => "number",
            Self::Source => "utm_source",
            Self::Medium => "utm_medium",
            Self::Campaign => "utm_campaign",
            Self::Name(_) | Self::AddedName => "new-name",
            Self::Value(_) | Self::AddedValue => "new-value",
        }
    }
}

/// The texts of the fields. They outlive the fields, so that a visit to another tab or row loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drafts {
    /// The kind of link that [`Self::link`] builds.
    pub template: Template,
    /// The fields that are not empty.
    texts: Vec<(Field, Arc<str>)>,
}

impl Drafts {
    /// The text of `field`.
    pub fn text(&self, field: Field) -> &str {
        self.texts.iter().find(|(filled, _)| *filled == field).map_or("", |(_, text)| text)
    }

    /// Gives `field` a new text.
    pub fn set(&mut self, field: Field, text: &str) {
        self.texts.retain(|(filled, _)| *filled != field);
        if !text.is_empty() {
            self.texts.push((field, text.into()));
        }
    }

    /// Empties the fields for a parameter of the link in the boxes.
    pub fn forget_added(&mut self) {
        self.texts.retain(|(field, _)| !matches!(field, Field::AddedName | Field::AddedValue));
    }

    /// How many parameters there are, up to the last one that has any text.
    pub fn param_count(&self) -> usize {
        let count = |(field, _): &(Field, _)| match *field {
            Field::Name(index) | Field::Value(index) => index + 1,
            _ => 0,
        };
        self.texts.iter().map(count).max().unwrap_or(0)
    }

    /// The link that the template makes of the fields.
    pub fn link(&self) -> Result<String, EditError> {
        let mut params = Vec::new();
        match self.template {
            Template::Mail => {
                let [to, subject] = [Field::To, Field::Subject].map(|field| self.text(field));
                return build_mail(to, subject, self.text(Field::Message));
            }
            Template::WhatsApp => {
                return build_whatsapp(self.text(Field::Number), self.text(Field::Message));
            }
            Template::Sms => return build_sms(self.text(Field::Number), self.text(Field::Message)),
            Template::Campaign => {
                for field in [Field::Source, Field::Medium, Field::Campaign] {
                    params.push((field.id(), self.text(field).trim()));
                }
                params.retain(|(_, value)| !value.is_empty());
            }
            Template::Link => {}
        }
        for index in 0..self.param_count() {
            let param = (self.text(Field::Name(index)), self.text(Field::Value(index)));
            params.extend((param != ("", "")).then_some(param));
        }
        build(self.text(Field::Base), params)
    }

    pub(super) fn size(&self) -> usize {
        self.texts.iter().map(|(_, text)| text.len()).sum()
    }
}
