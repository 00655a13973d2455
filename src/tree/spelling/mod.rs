//! The ways in which a stretch of one text can stand for another, and how to write each back.

mod alignment;
mod base64;
mod escapes;
mod json;
mod percent;
pub(crate) mod shell;
mod words;

use std::fmt;

pub use alignment::Alignment;
pub use base64::Base64;
pub use escapes::Escapes;
pub use percent::Percent;
pub(super) use words::ends_rison_word;

use crate::link::host::{self, HostNames};
use crate::percent::EncodeSet;
use crate::tree::shell::{Dialect, Shell};

/// How a node's text is written in its parent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// As the text itself.
    Verbatim,
    /// With percent-escapes.
    Percent(Percent),
    /// As what is between the quotes of a JSON string.
    JsonString,
    /// As any other JSON value.
    JsonValue,
    /// As a word or number of Rison. Other text is put in quotes.
    RisonWord,
    /// As a number or constant of JSURL. Other text becomes a string.
    JsurlWord,
    /// In Base64.
    Base64(Base64),
    /// As a scheme.
    Scheme,
    /// As a host, which for some schemes a browser would normalise.
    Host {
        /// Whether the link's scheme is one whose hosts a browser normalises.
        is_special: bool,
    },
    /// As a port.
    Port,
    /// As a link in a sentence, whose last mark would be taken for the sentence's own.
    InProse {
        /// The mark between cells, which is written as an escape, if the link stands in a table.
        delimiter: Option<u8>,
    },
    /// As a word of a command.
    Shell(Dialect),
    /// With a format's own escapes.
    Escapes(Escapes),
    /// Not at all: the rest of a command for this shell implies the method.
    ImpliedMethod(Dialect),
    /// In a way that cannot be written back.
    Sealed,
}

/// Why a text cannot be written in a node's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwritable {
    /// The spelling cannot be written back.
    Sealed,
    /// The text is no scheme.
    Scheme,
    /// The text is no host.
    Host,
    /// The text is no port.
    Port,
    /// The text is no method.
    Method,
}

impl fmt::Display for Unwritable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Sealed => "the value lies in an encoding that cannot be written back",
            Self::Scheme => "expected a scheme of letters, digits, `+`, `-` and `.`",
            Self::Host => "expected a host alone, with no port, path or spaces",
            Self::Port => "expected a port from 0 to 65535",
            Self::Method => "expected a method of one word",
        })
    }
}

impl std::error::Error for Unwritable {}

impl Spelling {
    /// The text that `raw` stands for, or `None` if it stands for itself.
    pub fn read(self, raw: &str) -> Option<String> {
        match self {
            Self::Percent(percent) => percent.read(raw),
            Self::JsonString => json::read(raw),
            Self::Base64(_) => crate::text::base64::text(raw),
            Self::Scheme => {
                Some(raw.replace('\t', "").to_ascii_lowercase()).filter(|name| name != raw)
            }
            Self::Host { is_special } => read_host(raw, is_special),
            Self::Shell(dialect) => Some(Shell::new(dialect).read(raw)).filter(|text| text != raw),
            Self::Escapes(escapes) => escapes.read(raw),
            _ => None,
        }
    }

    pub(super) fn align(self, raw: &str, text: &str) -> Option<Alignment> {
        match self {
            Self::Base64(_) | Self::Sealed => None,
            Self::Shell(dialect) => Some(shell::align(dialect, raw)),
            _ if std::ptr::eq(raw, text) || raw == text => Some(Alignment::identity(raw.len())),
            Self::Percent(percent) => Some(percent.align(raw)),
            Self::JsonString => Some(json::align(raw)),
            Self::Escapes(escapes) => Some(escapes.align(raw)),
            _ => None,
        }
    }

    /// `text` as it would be spelled inside `raw`, if a stretch can be spelled by itself.
    pub fn spell(self, raw: &str, text: &str) -> Option<String> {
        self.speller(raw)(text)
    }

    /// Like [`Self::spell`] for many texts, with one look at the style of `raw`.
    pub(crate) fn speller(self, raw: &str) -> impl Fn(&str) -> Option<String> + use<> {
        let set =
            if let Self::Percent(percent) = self { Some(percent.encode_set(raw)) } else { None };
        let json_style = (self == Self::JsonString).then(|| json::JsonStyle::of(raw));
        move |text| match self {
            Self::Percent(percent) => percent.spell(set.as_ref()?, text),
            Self::JsonString => Some(json_style?.spell(text)),
            Self::Escapes(escapes) => Some(escapes.spell(text)),
            Self::Base64(_) | Self::Shell(_) | Self::Sealed => None,
            _ => Some(text.to_owned()),
        }
    }

    /// What takes the place of all of `raw`, so that it stands for `text`.
    pub fn write(self, raw: &str, text: &str) -> Result<String, Unwritable> {
        let checked =
            |is_valid: bool, error| if is_valid { Ok(text.to_owned()) } else { Err(error) };
        match self {
            Self::Verbatim => Ok(text.to_owned()),
            Self::Percent(percent) => Ok(percent.write(raw, text)),
            Self::JsonString => Ok(json::JsonStyle::of(raw).spell(text)),
            Self::JsonValue => Ok(json::write_value(text)),
            Self::RisonWord => Ok(words::write_rison(text)),
            Self::JsurlWord => Ok(words::write_jsurl(text)),
            Self::Base64(style) => Ok(style.write(text)),
            Self::Scheme => checked(is_scheme(text), Unwritable::Scheme),
            Self::Host { .. } => write_host(raw, text).ok_or(Unwritable::Host),
            Self::Port => {
                checked(!text.starts_with('+') && text.parse::<u16>().is_ok(), Unwritable::Port)
            }
            Self::InProse { delimiter } => Ok(without_last_mark(&within_cell(text, delimiter))),
            Self::Shell(dialect) => Ok(Shell::new(dialect).word(text)),
            Self::Escapes(escapes) => Ok(escapes.write(text)),
            Self::ImpliedMethod(_) if !could_be_method(text) => Err(Unwritable::Method),
            Self::ImpliedMethod(Dialect::PowerShell) => Ok(format!(" -Method {text}")),
            Self::ImpliedMethod(_) => Ok(format!(" -X {text}")),
            Self::Sealed => Err(Unwritable::Sealed),
        }
    }
}

fn is_scheme(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+-.:".contains(&byte))
        && !text.ends_with(':')
}

fn could_be_method(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-')
}

fn read_host(raw: &str, is_special: bool) -> Option<String> {
    // Most hosts are in lower case, and can be neither Punycode nor a number. A variable keeps its case.
    if raw.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'.') || raw.contains('$') {
        return None;
    }
    Some(HostNames::of(raw, is_special).unicode)
}

/// In Punycode, unless the old host was in Unicode.
fn write_host(raw: &str, text: &str) -> Option<String> {
    if text.starts_with('[') {
        return host::looks_like_host(text).then(|| text.to_owned());
    }
    let ascii = host::to_ascii(text).filter(|_| !text.contains([',', '\'', '"', '&', ';']))?;
    Some(if raw.is_ascii() && !text.is_ascii() { ascii } else { text.to_owned() })
}

/// The link `text` with an escape for each `delimiter` that would end its cell. One that more
/// parameters follow does not.
fn within_cell(text: &str, delimiter: Option<u8>) -> String {
    let Some(mark) = delimiter else { return text.to_owned() };
    let escape =
        |part: &str| part.replace(char::from(mark), &EncodeSet::keeping("").encode([mark]));
    let start = text.find('?').unwrap_or(text.len());
    let end = text.rfind('&').map_or(start, |last| last.max(start));
    [&escape(&text[..start]), &text[start..end], &escape(&text[end..])].concat()
}

fn without_last_mark(text: &str) -> String {
    match text.as_bytes().last() {
        Some(&mark) if b".,;:!*'".contains(&mark) => {
            text[..text.len() - 1].to_owned() + &EncodeSet::keeping("").encode([mark])
        }
        _ => text.to_owned(),
    }
}
