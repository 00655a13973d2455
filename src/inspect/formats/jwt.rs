//! JSON Web Tokens. Nothing is verified.

use super::{Candidate, Field, Label, Layer, LayerKind};
use crate::json::Node;
use crate::text::{base64, strip_prefix_ignore_case};

pub fn recognise(candidate: &Candidate) -> Option<Layer> {
    let token = strip_prefix_ignore_case(candidate.text, "Bearer ").unwrap_or(candidate.text);
    let parts: Vec<_> = token.splitn(6, '.').collect();
    let is_url_safe = |part: &&str| {
        part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_=".contains(&byte))
    };
    if !matches!(parts.len(), 3 | 5) || !parts.iter().all(is_url_safe) {
        return None;
    }
    let object =
        |part| base64::text(part).filter(|json| matches!(Node::parse(json), Ok(Node::Object(_))));
    let header = object(parts[0])
        .filter(|json| Node::parse(json).is_ok_and(|header| header.get("alg").is_some()))?;
    // Five parts are an encrypted token, of which only the header is readable.
    let (title, payload) =
        if parts.len() == 5 { ("JWE", None) } else { ("", Some(object(parts[1])?)) };
    Some(Layer::of_fields(
        LayerKind::Jwt,
        title,
        &mut [Field::text(Label::Header, header), Field::text(Label::Payload, payload)],
    ))
}
