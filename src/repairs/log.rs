//! The `\x22` and `\"` that nginx and Apache write for quotes and non-ASCII bytes.

use super::shared::{Evidence, escapes_all_quotes, quotes_json, replace_bytes_at};
use crate::escapes::hex_bytes;

const BYTE_LENGTH: usize = r"\x22".len();

pub fn repair(line: &str, evidence: Evidence) -> Option<String> {
    if !line.contains('\\') {
        return None;
    }
    let is_waived = evidence == Evidence::Waived;
    let is_from_apache = is_waived
        || (line.contains("\\\"") && line.contains(" HTTP/"))
        || (escapes_all_quotes(line) && !quotes_json(line));
    replace_bytes_at(line, '\\', |rest| {
        if let [_, quoted @ (b'"' | b'\\'), ..] = rest.as_bytes() {
            return is_from_apache.then(|| (2, vec![*quoted]));
        }
        let bytes: Vec<_> = hex_bytes(rest, "\\x").collect();
        let length = bytes.len() * BYTE_LENGTH;
        // No log escapes a letter, so `C:\x64` is a path, and so is `C:\x86`.
        let is_path = bytes.iter().all(|&byte| byte == 0x86 || byte.is_ascii_alphanumeric());
        match length {
            0 => None,
            _ if is_path && !is_waived => Some((length, rest[..length].into())),
            _ => Some((length, bytes)),
        }
    })
}
