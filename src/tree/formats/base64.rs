//! Text in Base64 or base64url. Nearly any word is valid Base64, so the result must read as text.

use crate::charset::is_rare;
use crate::json::JsonNode;
use crate::link::Link;
use crate::text::base64;
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::{Base64, Spelling};

const SHORTEST: usize = 8;
/// The length from which printable bytes are surely text. Random bytes that long never all are.
const SURELY_TEXT: usize = 18;

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let raw = candidate.text;
    if raw.len() < SHORTEST || raw.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return None;
    }
    let decoded = base64::text(raw)?;
    let is_structured =
        matches!(JsonNode::parse(&decoded), Ok(JsonNode::Object(_) | JsonNode::Array(_)))
            || Link::parse(&decoded).is_some_and(|link| link.scheme.is_some());
    if !is_structured && !reads_as_text(&decoded, raw.ends_with('=')) {
        return None;
    }
    children.add(Kind::Content, raw, Spelling::Base64(Base64::like(raw))).text = Some(decoded);
    Some(())
}

fn reads_as_text(text: &str, is_padded: bool) -> bool {
    let is_odd = |character: char| {
        (character.is_control() && !character.is_ascii_whitespace()) || is_rare(character)
    };
    let length = text.chars().count();
    let in_words =
        text.chars().filter(|&character| character.is_alphanumeric() || character == ' ').count();
    if text.contains(is_odd) || 2 * in_words < length {
        return false;
    }
    let is_noise = |&(first, second): &(char, char)| {
        let changes_script = first.is_alphabetic()
            && second.is_alphabetic()
            && first.is_ascii() != second.is_ascii()
            && first.max(second) > 'ſ';
        (first.is_lowercase() && second.is_uppercase())
            || (first.is_ascii_digit() && second.is_alphabetic())
            || changes_script
            || [first, second].iter().any(|&character| {
                character.is_ascii()
                    && !character.is_alphanumeric()
                    && !" .,:-_/@=&?!'".contains(character)
            })
    };
    let noise = text.chars().zip(text.chars().skip(1)).filter(is_noise).count();
    text.len() >= SURELY_TEXT || noise <= if is_padded { length / 2 } else { length / 10 }
}
