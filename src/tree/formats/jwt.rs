//! JSON Web Tokens, and signed texts in the same form.

use super::inflate::inflate;
use crate::json::JsonNode;
use crate::text::{base64, strip_prefix_ignore_case};
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::{Base64, Spelling};

/// The length of the 32 bytes of HS256 in Base64.
const SHORTEST_SIGNATURE: usize = 43;

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let token = strip_prefix_ignore_case(candidate.text, "Bearer ").unwrap_or(candidate.text);
    let is_in_token =
        |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'=' | b'.');
    if !token.contains('.') || !token.bytes().all(is_in_token) {
        return None;
    }
    let (header, payload, signature) = match token.splitn(6, '.').collect::<Vec<_>>()[..] {
        [header, payload, signature] => (header, Some(payload), signature),
        // Of an encrypted token, only the header is readable.
        [header, _, _, _, tag] => (header, None, tag),
        _ => return None,
    };
    let header_text = base64::text(header)?;
    let claims = JsonNode::parse(&header_text).ok()?;
    claims.get("alg")?;
    children.add(Kind::TokenHeader, header, Spelling::Base64(Base64::like(header)));
    // A detached payload is empty.
    let Some(payload) = payload.filter(|payload| !payload.is_empty()) else { return Some(()) };
    if claims.get("zip").is_some() {
        let bytes = inflate(without_container(&base64::bytes(payload)?), candidate.inflation_left);
        children.add(Kind::Payload, payload, Spelling::Sealed).text =
            Some(String::from_utf8(bytes.ok()?).ok()?);
    } else {
        // Any text can be signed, but broken JSON or a short signature shows a damaged token.
        let text = base64::text(payload)?;
        let is_plain_text = !text.starts_with('{') && signature.len() >= SHORTEST_SIGNATURE;
        if !is_plain_text && !matches!(JsonNode::parse(&text), Ok(JsonNode::Object(_))) {
            return None;
        }
        children.add(Kind::Payload, payload, Spelling::Base64(Base64::like(payload)));
    }
    Some(())
}

/// The raw DEFLATE in `bytes`, which libraries put in gzip's or zlib's container, or in none.
fn without_container(bytes: &[u8]) -> &[u8] {
    match bytes {
        [0x1F, 0x8B, 8, 0, _, _, _, _, _, _, data @ ..]
        | [0x78, 0x01 | 0x5E | 0x9C | 0xDA, data @ ..] => data,
        _ => bytes,
    }
}
