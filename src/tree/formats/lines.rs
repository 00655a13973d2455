//! The lines of the user's text.

use super::commands;
use super::http::{headers, message};
use super::log::{self, Columns};
use crate::json::JsonNode;
use crate::text::{filled_lines, first_line, has_several_lines, span_in};
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::Spelling;

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let text = candidate.text;
    let is_decoded_list =
        candidate.is_outer && candidate.kind == Kind::Content && has_several_lines(text);
    if candidate.kind != Kind::Text && !is_decoded_list {
        return None;
    }
    let add = |children: &mut Children, line: &str| {
        children.add(Kind::Line, line.trim_matches(|end| end <= ' '), Spelling::Verbatim).is_outer =
            true
    };
    let is_json = text.trim_start().starts_with(['{', '[']) && JsonNode::parse(text).is_ok();
    if is_json {
        add(children, text);
    } else {
        children.add_each(split(text), add);
    }
    Some(())
}

/// Each line of `text` that is not blank, but with all the lines of one command or message together.
///
/// ```
/// let text = "# note\ncurl /a \\\n  -v\n\n/b";
/// assert!(urlens::tree::formats::lines::split(text).eq(["# note", "curl /a \\\n  -v", "/b"]));
/// ```
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    // Lines that only looked like headers are not tried again.
    let mut plain_until = 0;
    std::iter::from_fn(move || {
        let line = filled_lines(rest).next()?;
        rest = &rest[span_in(rest, line).start..];
        let start = span_in(text, rest).start;
        let mut whole = line;
        if let Some(command) = commands::read(rest) {
            whole = command;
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
    commands::read(text).is_some()
        || message::read(text).is_some_and(|message| message.is_evident)
        || headers::is_cookie_list(line)
        || Columns::declared(line).is_some()
        || log::read(text, None).is_some()
}
