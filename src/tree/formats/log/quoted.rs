//! A log that quotes its request line, as Apache, nginx and AWS's load balancers do.

use super::entry::{LogEntry, LogFormat};
use super::fields::is_status;
use crate::text::{span_in, split_off};
use crate::tree::formats::http::request_line::RequestLine;
use crate::tree::formats::pairs::closing_quote;

pub(super) fn read(line: &str) -> Option<LogEntry<'_>> {
    let mut rest = line;
    // Some formats quote the user or the host first.
    for _ in 0..4 {
        let start = &rest[memchr::memchr(b'"', rest.as_bytes())? + 1..];
        let end = end_of_field(start);
        if let Some(request) =
            RequestLine::read(end.map_or_else(|| without_cut_version(start), |end| &start[..end]))
        {
            let entry = LogEntry::new(LogFormat::Quoted, Some(request.method), request.target);
            let referrer = end.and_then(|end| referrer_in(&start[end + 1..]));
            return Some(LogEntry {
                referrer: referrer.filter(|field| is_absolute(field)),
                status: end.and_then(|end| {
                    status_beside(&line[..span_in(line, start).start - 1], &start[end + 1..])
                }),
                is_cut: end.is_none() && !request.has_version,
                ..entry
            });
        }
        rest = &start[end? + 1..];
    }
    None
}

/// The offset of the quote that closes `field`. One that a log failed to escape inside the target
/// has no space after it.
fn end_of_field(field: &str) -> Option<usize> {
    let mut done = 0;
    loop {
        let at = done + closing_quote(&field[done..])?;
        let after = &field[at + 1..];
        if matches!(after.as_bytes(), [] | [b' ' | b'\t' | b',', ..])
            && !after.starts_with(" HTTP/")
        {
            return Some(at);
        }
        done = span_in(field, after).start;
    }
}

/// The status that follows the request. AWS's load balancers write it four fields before.
fn status_beside<'a>(before: &'a str, after: &'a str) -> Option<&'a str> {
    let next = after.split_ascii_whitespace().next()?.trim_matches('"');
    if is_status(next) {
        return Some(next);
    }
    before.split_ascii_whitespace().nth_back(3).filter(|field| is_status(field))
}

fn is_absolute(field: &str) -> bool {
    let (_, rest) = split_off(field, b':');
    rest.is_some_and(|rest| rest.starts_with("//")) && split_off(field, b' ').1.is_none()
}

fn without_cut_version(request: &str) -> &str {
    match request.rsplit_once(' ') {
        Some((before, last)) if "HTTP/".starts_with(last) => before,
        _ => request,
    }
}

/// The next quoted field. nginx's error log labels its fields, and has others first.
fn referrer_in(text: &str) -> Option<&str> {
    let is_labelled = text.starts_with(", ");
    let start = if is_labelled {
        text.split_once("referrer: \"")?.1
    } else {
        &text[memchr::memchr(b'"', text.as_bytes())? + 1..]
    };
    Some(&start[..closing_quote(start).unwrap_or(start.len())])
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn a_combined_log_line_gives_its_target_and_referrer() {
        let line = r#"192.0.2.1 - - [01/Mar/2024:10:00:00 +0000] "GET /a?b=1 HTTP/1.1" 200 5 "https://b.example/""#;
        let entry = read(line).unwrap();
        assert_eq!((entry.target, entry.referrer), ("/a?b=1", Some("https://b.example/")));
    }
}
