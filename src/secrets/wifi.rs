//! The password in the text of a Wi-Fi QR code: `WIFI:S:home;P:secret;;`.

use crate::text::{Span, span_in, strip_prefix_ignore_case, strip_suffix_ignore_case};

/// The passwords of the Wi-Fi codes in `text`.
pub fn passwords(text: &str) -> Vec<Span> {
    let ends_scheme = |&colon: &usize| strip_suffix_ignore_case(&text[..colon], "WIFI").is_some();
    let Some(colon) = memchr::memchr_iter(b':', text.as_bytes()).find(ends_scheme) else {
        return Vec::new();
    };
    let mut is_escaped = false;
    let fields = text[colon + 1..].split(|character| {
        let ends_field = character == ';' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        ends_field
    });
    let passwords = fields.filter_map(|field| strip_prefix_ignore_case(field.trim_start(), "P:"));
    passwords.map(|password| span_in(text, password)).collect()
}
