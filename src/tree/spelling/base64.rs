use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD, URL_SAFE, URL_SAFE_NO_PAD};

/// The alphabet and padding of one text in Base64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Base64 {
    is_url_safe: bool,
    is_padded: bool,
}

impl Base64 {
    /// What the Fetch Standard reads.
    pub const STANDARD: Self = Self { is_url_safe: false, is_padded: true };

    /// The style of `raw`. Where that does not show, standard Base64 goes with padding and base64url
    /// without, and base64url is the one that is safe in a link.
    pub fn like(raw: &str) -> Self {
        let has_padding = raw.ends_with('=');
        let is_standard =
            raw.contains(['+', '/', ' ']) || (has_padding && !raw.contains(['-', '_']));
        Self {
            is_url_safe: !is_standard,
            is_padded: has_padding || (is_standard && raw.len().is_multiple_of(4)),
        }
    }

    pub(super) fn write(self, text: &str) -> String {
        let engine = match (self.is_url_safe, self.is_padded) {
            (false, true) => &STANDARD,
            (false, false) => &STANDARD_NO_PAD,
            (true, true) => &URL_SAFE,
            (true, false) => &URL_SAFE_NO_PAD,
        };
        engine.encode(text)
    }
}
