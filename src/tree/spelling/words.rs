//! The values that Rison and JSURL write without quotes. Any other text becomes a string.

use super::escapes::Escapes;
use crate::json::JsonNode;

pub fn ends_rison_word(character: char) -> bool {
    " '!:(),*@$".contains(character)
}

pub fn write_rison(text: &str) -> String {
    let is_word =
        matches!(text, "!t" | "!f" | "!n") || !(text.is_empty() || text.contains(ends_rison_word));
    if is_word { text.to_owned() } else { format!("'{}'", Escapes::Rison.spell(text)) }
}

pub fn write_jsurl(text: &str) -> String {
    let is_word = JsonNode::parse(text) == Ok(JsonNode::Literal(text));
    if is_word { text.to_owned() } else { format!("'{}", Escapes::Jsurl.spell(text)) }
}
