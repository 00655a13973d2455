//! JSON Web Tokens.

use crate::json::JsonNode;
use crate::text::{base64, strip_prefix_ignore_case};
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::{Base64, Spelling};

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let token = strip_prefix_ignore_case(candidate.text, "Bearer ").unwrap_or(candidate.text);
    if !token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_=.".contains(&byte)) {
        return None;
    }
    let (header, payload) = match token.splitn(6, '.').collect::<Vec<_>>()[..] {
        [header, payload, _] => (header, Some(payload)),
        // Of an encrypted token, only the header is readable.
        [header, _, _, _, _] => (header, None),
        _ => return None,
    };
    JsonNode::parse(&base64::text(header)?).ok()?.get("alg")?;
    children.add(Kind::TokenHeader, header, Spelling::Base64(Base64::like(header)));
    if let Some(payload) = payload {
        let Ok(JsonNode::Object(_)) = JsonNode::parse(&base64::text(payload)?) else {
            return None;
        };
        children.add(Kind::Payload, payload, Spelling::Base64(Base64::like(payload)));
    }
    Some(())
}
