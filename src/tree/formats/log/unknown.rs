//! A line in a format that no reader knows. A method followed by a path or a link is its request.

use super::entry::{LogEntry, LogFormat};
use super::fields::is_status;
use crate::link::host::looks_like_host;
use crate::link::{Link, is_mentioned_after, link_at};
use crate::text::{is_listed, span_in, split_off};
use crate::tree::formats::http::request_line::{is_method, is_target};

/// What stands between the fields of a line.
const SEPARATORS: &str = " \t\"'`|,;()[]<>";
/// The words that a message puts between a method and its link: `GET request for https://…`.
const FILLERS: &str = "request to for on from url uri -> : =";
const UNITS: &str = "ms s us µs b bytes kb";
/// How many other fields, such as a scheme, a host or a status, may stand between a method and its path.
const MAX_FIELDS_BETWEEN: usize = 3;

pub(super) fn read(line: &str) -> Option<LogEntry<'_>> {
    let mut words = words(line);
    let has_path = words.clone().any(|word| word.starts_with('/'));
    while let Some(word) = words.next() {
        // `get` and `head` are words of English too.
        let method = word.trim_end_matches(':').rsplit(['=', ':']).next().unwrap_or(word);
        if is_method(method)
            && !method.contains(char::is_lowercase)
            && let Some(entry) = after_method(line, method, words.clone(), has_path)
        {
            return Some(entry);
        }
    }
    None
}

/// The request of `method`, if `words`, which follow it in `line`, have its target.
fn after_method<'a>(
    line: &'a str,
    method: &'a str,
    words: impl Iterator<Item = &'a str>,
    line_has_path: bool,
) -> Option<LogEntry<'a>> {
    let (mut host, mut is_adjacent) = (None, true);
    for word in words.take(MAX_FIELDS_BETWEEN + 1) {
        let start = span_in(line, word).start;
        let is_link = is_target(word)
            || Link::parse(word).is_some_and(|link| link.is_complete() && !link.path.is_empty());
        if !is_link {
            let name = word.rsplit_once(':').map_or(word, |(name, _)| name);
            host = Some(word).filter(|_| looks_like_host(name));
            is_adjacent &= is_listed(word.trim_end_matches(':'), FILLERS);
            continue;
        }
        // A whole link that stands further on, or on a line with a path, may be the referrer.
        if !(word.starts_with('/') || (is_adjacent && !line_has_path))
            || is_mentioned_after(&line[..start])
        {
            return None;
        }
        let target = target_at(line, start);
        let entry = LogEntry::new(LogFormat::Other, Some(method), target);
        return Some(LogEntry {
            host: host.filter(|_| target.starts_with('/')),
            status: status_around(line, target),
            ..entry
        });
    }
    None
}

/// The first word after `target` that may be a status and has no unit, or else the last before it.
fn status_around<'a>(line: &'a str, target: &str) -> Option<&'a str> {
    let span = span_in(line, target);
    let mut after = words(&line[span.end..]).peekable();
    while let Some(word) = after.next() {
        if is_status(word) && !after.peek().is_some_and(|next| is_listed(next, UNITS)) {
            return Some(word);
        }
    }
    // In `[412]`, the number is a process's.
    line[..span.start].split([' ', '\t', '|']).rfind(|word| is_status(word))
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|mark| SEPARATORS.contains(mark)).filter(|word| !word.is_empty())
}

/// The target that starts at `start`. A version after it tells its end, whatever it holds.
fn target_at(line: &str, start: usize) -> &str {
    let (before, rest) = line.split_at(start);
    match rest.split_once(" HTTP/").filter(|_| is_target(rest)) {
        Some((target, _)) if target.contains('?') && !target.contains(['"', '(', '[', '\t']) => {
            target
        }
        // Where semicolons separate the fields, they end the target too.
        _ if before.ends_with(';') => split_off(link_at(line, start), b';').0,
        _ => link_at(line, start),
    }
}
