//! JSON as it was written: repeated keys, their order and the spelling of numbers all survive.

use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// One level of a JSON text. What lies deeper is left as slices of that text.
#[derive(Debug, PartialEq, Eq)]
pub enum Node<'a> {
    /// An object's members.
    Object(Vec<(String, &'a str)>),
    /// An array's items.
    Array(Vec<&'a str>),
    /// A string, unescaped.
    String(String),
    /// A number, `true`, `false` or `null`, as written.
    Literal(&'a str),
}

impl<'a> Node<'a> {
    /// Checks all of `text`, and reads its top level.
    pub fn parse(text: &'a str) -> serde_json::Result<Self> {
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

/// `text` as a JSON string.
pub fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

struct TopLevel;

impl<'a> Visitor<'a> for TopLevel {
    type Value = Node<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object or an array")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Node<'a>, A::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            members.push((key, value.get()));
        }
        Ok(Node::Object(members))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut sequence: A) -> Result<Node<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element::<&RawValue>()? {
            items.push(item.get());
        }
        Ok(Node::Array(items))
    }
}

/// JSON to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json {
    /// `null`.
    Null,
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Json>),
    /// An object, in this order.
    Map(Vec<(String, Json)>),
}

impl Json {
    /// The JSON text, indented. A short array or object of strings stays on one line.
    ///
    /// ```
    /// use urlens::json::Json;
    /// let list = Json::List(vec![Json::Text("a\"".into()), Json::Null]);
    /// assert_eq!(Json::Map(vec![("k".into(), list)]).pretty(), "{\n  \"k\": [\"a\\\"\", null]\n}");
    /// ```
    pub fn pretty(&self) -> String {
        let mut out = String::new();
        self.write(&mut out, 0);
        out
    }

    fn write(&self, out: &mut String, depth: usize) {
        let (brackets, entries): (_, Vec<_>) = match self {
            Self::Null => return out.push_str("null"),
            Self::Text(text) => return out.push_str(&quoted(text)),
            Self::List(items) => (['[', ']'], items.iter().map(|item| (None, item)).collect()),
            Self::Map(members) => {
                (['{', '}'], members.iter().map(|(key, item)| (Some(key), item)).collect())
            }
        };
        let is_flat = entries.iter().all(|(_, item)| matches!(item, Self::Null | Self::Text(_)));
        let is_one_line = entries.is_empty() || (is_flat && depth > 0 && entries.len() <= 8);
        let new_line =
            |depth| if is_one_line { String::new() } else { format!("\n{}", "  ".repeat(depth)) };
        out.push(brackets[0]);
        for (index, (key, item)) in entries.into_iter().enumerate() {
            if index > 0 {
                out.push_str(if is_one_line { ", " } else { "," });
            }
            out.push_str(&new_line(depth + 1));
            out.extend(key.map(|key| quoted(key) + ": "));
            item.write(out, depth + 1);
        }
        out.push_str(&new_line(depth));
        out.push(brackets[1]);
    }
}
