//! Base64 as it turns up in links.

use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use base64::{Engine, alphabet};

static ENGINE: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// Decodes Base64 in either alphabet, padded or not. A space counts as a `+` that a form has
/// decoded.
pub fn bytes(text: &str) -> Option<Vec<u8>> {
    let mut standard = Vec::with_capacity(text.len());
    for byte in text.bytes() {
        match byte {
            b'-' | b' ' => standard.push(b'+'),
            b'_' => standard.push(b'/'),
            b'\r' | b'\n' => {}
            b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9' | b'+' | b'/' | b'=' => standard.push(byte),
            _ => return None,
        }
    }
    ENGINE.decode(standard).ok()
}

pub fn text(encoded: &str) -> Option<String> {
    String::from_utf8(bytes(encoded)?).ok()
}
