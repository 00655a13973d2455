//! The `\x22` that nginx and Apache write for quotes and non-ASCII bytes.

use super::{read_byte_run, replace_at};

pub fn repair(text: &str) -> Option<String> {
    replace_at(text, '\\', |rest| read_byte_run(rest, "\\x"))
}
