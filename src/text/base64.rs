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
    let standard = text.bytes().filter(|byte| !b"\r\n".contains(byte)).map(|byte| match byte {
        b'-' | b' ' => Some(b'+'),
        b'_' => Some(b'/'),
        _ => (byte.is_ascii_alphanumeric() || b"+/=".contains(&byte)).then_some(byte),
    });
    ENGINE.decode(standard.collect::<Option<Vec<_>>>()?).ok()
}

pub fn text(encoded: &str) -> Option<String> {
    String::from_utf8(bytes(encoded)?).ok()
}
