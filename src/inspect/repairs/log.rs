//! The `\x22` that nginx and Apache write for quotes and non-ASCII bytes.

use super::{read_byte_run, replace_at};

pub fn repair(text: &str) -> Option<String> {
    replace_at(text, '\\', |rest| {
        // No log escapes a letter, so `C:\x64` is a path, and so is `C:\x86`.
        let is_path =
            |read: &str| read.replace("%86", "").bytes().all(|byte| byte.is_ascii_alphanumeric());
        read_byte_run(rest, "\\x").filter(|(_, read)| !is_path(read))
    })
}
