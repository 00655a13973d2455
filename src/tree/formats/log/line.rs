//! Picks the reader for one line of a log.

use super::columns::{self, Columns};
use super::entry::LogEntry;
use super::json_line::{self, trailing_object};
use super::{key_values, quoted, unknown};
use crate::json::JsonNode;
use crate::tree::formats::http::request_line::is_target;

/// The request in `line`, whatever its format. `declared` are the columns that the log last named.
pub fn read(line: &str, declared: Option<Columns>) -> Option<LogEntry<'_>> {
    let object = trailing_object(line);
    let words = &line[..line.len() - object.map_or(0, str::len)];
    let in_object = || json_line::read(object?).filter(|entry| entry.method.is_some());
    read_access_log(words, declared).or_else(in_object).or_else(|| {
        let is_list = || line.starts_with('[') && JsonNode::parse(line).is_ok();
        if !words.contains('/') || is_target(words) || is_list() {
            return None;
        }
        key_values::read(words).or_else(|| unknown::read(words))
    })
}

/// The request in `line`, if that is in the format of a web server's access log.
pub fn read_access_log(line: &str, declared: Option<Columns>) -> Option<LogEntry<'_>> {
    let in_columns = || columns::read(line, declared);
    match declared {
        Some(_) => in_columns().or_else(|| quoted::read(line)),
        None if is_target(line) => quoted::read(line),
        None => quoted::read(line).or_else(in_columns),
    }
}
