use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::text::first_bytes;

/// One level of a JSON text. What lies deeper is left as slices of that text.
#[derive(Debug, PartialEq, Eq)]
pub enum JsonNode<'a> {
    /// An object's members.
    Object(Vec<(String, &'a str)>),
    /// An array's items.
    Array(Vec<&'a str>),
    /// A string, unescaped.
    String(String),
    /// A number, `true`, `false` or `null`, as written.
    Literal(&'a str),
}

/// What is wrong with a text that is not JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// The text stops too early.
    Unfinished,
    /// A key in double quotes was expected.
    Key,
    /// A `:` was expected.
    Colon,
    /// A `,` or a closing bracket was expected.
    Comma,
    /// A string has a bad escape or a raw control.
    String,
    /// A value was expected.
    Value,
    /// Something follows the end.
    Trailing,
}

/// Why and where a text is not JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invalid {
    /// What is wrong with the text.
    pub syntax: Syntax,
    /// The byte offset of the error.
    pub offset: usize,
}

impl fmt::Display for Invalid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "invalid JSON at byte {}: {:?}", self.offset, self.syntax)
    }
}

impl std::error::Error for Invalid {}

impl Invalid {
    fn new(text: &str, error: &serde_json::Error) -> Self {
        // `serde_json` tells its causes apart only in English.
        const CAUSES: [(&str, Syntax); 8] = [
            ("EOF", Syntax::Unfinished),
            ("key must", Syntax::Key),
            ("expected `:`", Syntax::Colon),
            ("expected `,`", Syntax::Comma),
            ("escape", Syntax::String),
            ("control character", Syntax::String),
            ("code point", Syntax::String),
            ("trailing characters", Syntax::Trailing),
        ];
        let message = error.to_string();
        let syntax = CAUSES
            .into_iter()
            .find(|(words, _)| message.contains(words))
            .map_or(Syntax::Value, |(_, syntax)| syntax);
        let line_start: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let offset = if syntax == Syntax::Unfinished {
            text.len()
        } else {
            line_start + error.column().saturating_sub(1)
        };
        Self { syntax, offset: first_bytes(text, offset).len() }
    }
}

impl<'a> JsonNode<'a> {
    /// Checks all of `text`, and reads its top level.
    pub fn parse(text: &'a str) -> Result<Self, Invalid> {
        Self::read(text).map_err(|error| Invalid::new(text, &error))
    }

    fn read(text: &'a str) -> serde_json::Result<Self> {
        let text = serde_json::from_str::<&RawValue>(text)?.get();
        let mut reader = serde_json::Deserializer::from_str(text);
        match text.as_bytes().first() {
            Some(b'{') => reader.deserialize_map(TopLevel),
            Some(b'[') => reader.deserialize_seq(TopLevel),
            Some(b'"') => serde_json::from_str(text).map(Self::String),
            _ => Ok(Self::Literal(text)),
        }
    }

    /// The value of an object's first member called `key`.
    pub fn get(&self, key: &str) -> Option<Self> {
        let Self::Object(members) = self else { return None };
        Self::parse(members.iter().find(|(name, _)| name == key)?.1).ok()
    }
}

/// A string's content, or any other value as written.
pub fn unquoted(value: &str) -> String {
    value
        .starts_with('"')
        .then(|| serde_json::from_str(value).ok())
        .flatten()
        .unwrap_or_else(|| value.to_owned())
}

struct TopLevel;

impl<'a> Visitor<'a> for TopLevel {
    type Value = JsonNode<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object or an array")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<JsonNode<'a>, A::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            members.push((key, value.get()));
        }
        Ok(JsonNode::Object(members))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut sequence: A) -> Result<JsonNode<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element::<&RawValue>()? {
            items.push(item.get());
        }
        Ok(JsonNode::Array(items))
    }
}
