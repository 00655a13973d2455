//! A log entry that is a JSON object.

use super::entry::{LogEntry, LogFormat};
use super::fields::{self, CLOUDFRONT, is_among, status_in};
use crate::json::JsonNode;

const MAX_BRACES_IN_PREFIX: usize = 2;
/// How many objects deep a request may lie: `{"http": {"request": {"method": …}}}`.
const MAX_DEPTH: usize = 3;

/// The request in the JSON object `text`. Its slices are the insides of strings.
pub fn read(text: &str) -> Option<LogEntry<'_>> {
    let mut strings = Vec::new();
    gather(text, MAX_DEPTH, &mut strings);
    let is_cloudfront =
        strings.iter().any(|(name, _)| name.starts_with('x') && is_among(name, &[CLOUDFRONT]));
    fields::read(&strings, if is_cloudfront { LogFormat::CloudFrontJson } else { LogFormat::Json })
}

/// The JSON object that ends `line`, after any prefix such as a time or a container's name.
pub fn trailing_object(line: &str) -> Option<&str> {
    if !line.ends_with('}') {
        return None;
    }
    let starts = line.match_indices('{').take(MAX_BRACES_IN_PREFIX + 1);
    starts.map(|(at, _)| &line[at..]).find(|rest| {
        matches!(JsonNode::parse(rest), Ok(JsonNode::Object(members)) if !members.is_empty())
    })
}

/// Adds the strings and statuses of the object `text`, outer ones first, under their names.
fn gather<'a>(text: &'a str, depth_left: usize, strings: &mut Vec<(String, &'a str)>) {
    if depth_left == 0 || !text.starts_with('{') {
        return;
    }
    let Ok(JsonNode::Object(members)) = JsonNode::parse(text) else { return };
    let mut objects = Vec::new();
    for (name, value) in members {
        let inside = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        match inside.or(status_in(value)) {
            Some(inside) => strings.push((name, inside)),
            None => objects.push(value),
        }
    }
    for object in objects {
        gather(object, depth_left - 1, strings);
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
