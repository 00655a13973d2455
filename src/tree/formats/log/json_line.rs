//! A log entry that is a JSON object.

use super::fields::{HOSTS, METHODS, QUERIES, REFERRERS, REQUEST_LINES, TARGETS, simplified};
use super::line::{LogEntry, LogFormat};
use crate::json::JsonNode;
use crate::text::is_listed;
use crate::tree::formats::http::request_line::{RequestLine, is_method, is_target};

/// How many objects deep a request may lie: `{"http": {"request": {"method": …}}}`.
const MAX_DEPTH: usize = 3;

/// The request in the JSON object `text`. Its slices are the insides of strings.
pub fn read(text: &str) -> Option<LogEntry<'_>> {
    let mut strings = Vec::new();
    gather(text, MAX_DEPTH, &mut strings);
    let find = |names: &str, fits: &dyn Fn(&str) -> bool| {
        let member = strings.iter().find(|(name, value)| is_listed(name, names) && fits(value));
        member.map(|&(_, value)| value)
    };
    let is_link = |value: &str| {
        is_target(
            &value.chars().take(12).filter(|&character| character != '\\').collect::<String>(),
        )
    };
    let line = find(REQUEST_LINES, &|value| request_line(value).is_some());
    let entry = match line.and_then(request_line) {
        Some((method, target)) => LogEntry::new(LogFormat::Json, Some(method), target),
        None => {
            let target = TARGETS.into_iter().find_map(|names| find(names, &is_link))?;
            LogEntry::new(LogFormat::Json, find(METHODS, &is_method), target)
        }
    };
    let is_query =
        |value: &str| value.contains('=') && !value.contains(' ') && !entry.target.contains('?');
    let is_host = |value: &str| {
        value.len() > 1 && !value.contains([' ', '/']) && entry.target.starts_with(['/', '\\'])
    };
    Some(LogEntry {
        host: find(HOSTS, &is_host),
        query: find(QUERIES, &is_query).map(|query| query.strip_prefix('?').unwrap_or(query)),
        referrer: find(REFERRERS, &is_link),
        ..entry
    })
}

/// The method and target of a request line whose slashes may be escaped.
fn request_line(raw: &str) -> Option<(&str, &str)> {
    let unescaped = raw.replace("\\/", "/");
    let line = RequestLine::read(&unescaped)?;
    let (method, rest) = raw.split_once(' ')?;
    let target = if line.has_version { rest.trim_end().rsplit_once(' ')?.0 } else { rest };
    Some((method, target.trim()))
}

/// Adds the strings of the object `text`, outer ones first, under their simplified names.
fn gather<'a>(text: &'a str, depth_left: usize, strings: &mut Vec<(String, &'a str)>) {
    if depth_left == 0 || !text.starts_with('{') {
        return;
    }
    let Ok(JsonNode::Object(members)) = JsonNode::parse(text) else { return };
    for (name, value) in &members {
        if let Some(inside) = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            strings.push((simplified(name), inside));
        }
    }
    for (_, value) in members {
        gather(value, depth_left - 1, strings);
    }
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn a_nested_request_keeps_its_json_escapes() {
        let entry = read(r#"{"req": {"method": "GET", "url": "\/a?b=1"}}"#).unwrap();
        assert_eq!((entry.method, entry.target), (Some("GET"), r"\/a?b=1"));
    }
}
