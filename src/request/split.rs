//! Cuts a text into what stands alone in it.

use super::curl::Command;
use super::{headers, json_log, log, message};
use crate::text::{filled_lines, first_line, span_in};

/// Each line of `text` that is not blank, but with all the lines of one command or message together.
///
/// ```
/// let text = "# note\ncurl /a \\\n  -v\n\n/b";
/// assert!(urlens::request::split(text).eq(["# note", "curl /a \\\n  -v", "/b"]));
/// ```
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    // Lines that looked like headers, and were none, are not tried again.
    let mut plain_until = 0;
    std::iter::from_fn(move || {
        let line = filled_lines(rest).next()?;
        rest = &rest[span_in(rest, line).start..];
        let start = span_in(text, rest).start;
        let mut whole = line;
        if let Some(command) = Command::read(rest) {
            whole = command.text;
        } else if start >= plain_until
            && let Some(message) = message::read(rest)
        {
            plain_until = start + message.text.len();
            whole = if message.is_evident { message.text } else { line };
        }
        rest = &rest[whole.len().max(line.len())..];
        Some(whole)
    })
}

/// Whether `text`, as [`split`] gives it, is a request, a response, headers or a log line.
pub fn is_request(text: &str) -> bool {
    let text = text.trim();
    let line = first_line(text);
    if text.starts_with('{') {
        return json_log::read(text).is_some_and(|entry| entry.method.is_some());
    }
    Command::read(text).is_some()
        || message::read(text).is_some_and(|message| message.is_evident)
        || headers::is_cookie_list(line)
        || log::Columns::declared(line).is_some()
        || log::read(line, None).is_some()
}
