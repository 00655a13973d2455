//! How characters and bytes are written, in any language.

/// The code point of `character`, such as `U+00F1`.
pub fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// `bytes` in hex, such as `C3 B1`.
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ")
}

/// `text` with signs for its spaces and line breaks.
pub fn with_signs(text: &str) -> String {
    text.replace(' ', "␣").replace('\n', "↵")
}
