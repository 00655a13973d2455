use super::alignment::Alignment;
use crate::escapes::json_escape;
use crate::json::{JsonNode, quoted};

/// Calls `visit` with each stretch of `raw`, and with its character if it is an escape.
fn read_stretches(raw: &str, mut visit: impl FnMut(&str, Option<char>)) {
    let mut rest = raw;
    while !rest.is_empty() {
        let (length, character) = match json_escape(rest) {
            Some((length, character)) => {
                (length, Some(character.unwrap_or(char::REPLACEMENT_CHARACTER)))
            }
            None => {
                (memchr::memchr(b'\\', &rest.as_bytes()[1..]).map_or(rest.len(), |at| at + 1), None)
            }
        };
        visit(&rest[..length], character);
        rest = &rest[length..];
    }
}

pub fn read(raw: &str) -> Option<String> {
    if !raw.contains('\\') {
        return None;
    }
    let mut text = String::with_capacity(raw.len());
    read_stretches(raw, |stretch, character| match character {
        Some(character) => text.push(character),
        None => text.push_str(stretch),
    });
    Some(text)
}

pub fn align(raw: &str) -> Alignment {
    let mut alignment = Alignment::default();
    read_stretches(raw, |stretch, character| {
        alignment.push(
            stretch.len(),
            character.map_or(stretch.len(), char::len_utf8),
            character.is_none(),
        );
    });
    alignment
}

/// Which of the optional escapes a string uses.
#[derive(Clone, Copy)]
pub struct JsonStyle {
    escapes_slashes: bool,
    is_all_ascii: bool,
}

impl JsonStyle {
    pub fn of(raw: &str) -> Self {
        Self {
            escapes_slashes: raw.contains("\\/"),
            is_all_ascii: raw.is_ascii() && raw.contains("\\u"),
        }
    }

    pub fn spell(self, text: &str) -> String {
        let (Self { escapes_slashes, is_all_ascii }, quoted) = (self, quoted(text));
        let mut spelled = String::new();
        for character in quoted[1..quoted.len() - 1].chars() {
            if character == '/' && escapes_slashes {
                spelled.push_str("\\/");
            } else if is_all_ascii && !character.is_ascii() {
                spelled.extend(
                    character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")),
                );
            } else {
                spelled.push(character);
            }
        }
        spelled
    }
}

/// A number stays a number. What is no JSON becomes a string.
pub fn write_value(text: &str) -> String {
    match JsonNode::parse(text) {
        Ok(JsonNode::String(_)) | Err(_) => quoted(text),
        Ok(_) if text.trim() != text => quoted(text),
        Ok(_) => text.to_owned(),
    }
}
