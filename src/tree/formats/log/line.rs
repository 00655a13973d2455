//! A line of an access log.

use crate::text::{is_listed, span_in, split_off, strip_prefix_ignore_case};
use crate::tree::formats::http::headers::closing_quote;
use crate::tree::formats::http::request_line::{RequestLine, is_method, is_target};

/// How a log lays out and escapes its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    /// Apache, nginx and AWS's load balancers quote the request, and escape with backslashes.
    Quoted,
    /// IIS has a column each for the path and the query, and writes `-` for an empty one.
    Iis,
    /// CloudFront has a column each for the path and the query, and encodes each `%` once more.
    CloudFront,
    /// A JSON object.
    Json,
}

/// The request of one line, as slices that still have the log's own escapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogEntry<'a> {
    /// The log's format.
    pub format: LogFormat,
    /// The request's method, if the log has it.
    pub method: Option<&'a str>,
    /// The host, if it has a field of its own.
    pub host: Option<&'a str>,
    /// The link that was asked for.
    pub target: &'a str,
    /// The query, if it has a field of its own.
    pub query: Option<&'a str>,
    /// The link that the request came from.
    pub referrer: Option<&'a str>,
    /// Whether the line ends inside the target.
    pub is_cut: bool,
}

impl<'a> LogEntry<'a> {
    pub(super) fn new(format: LogFormat, method: Option<&'a str>, target: &'a str) -> Self {
        Self { format, method, host: None, target, query: None, referrer: None, is_cut: false }
    }
}

/// Which column of an IIS or CloudFront log holds each part of the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    format: LogFormat,
    method: Option<usize>,
    host: Option<usize>,
    path: usize,
    query: Option<usize>,
    referrer: Option<usize>,
}

impl Columns {
    const CLOUDFRONT: Self = Self {
        format: LogFormat::CloudFront,
        method: Some(5),
        host: Some(6),
        path: 7,
        referrer: Some(9),
        query: Some(11),
    };

    /// The columns that `line` declares, if it is a `#Fields:` line.
    pub fn declared(line: &str) -> Option<Self> {
        let names = strip_prefix_ignore_case(line, "#Fields:")?;
        let find = |wanted| names.split_ascii_whitespace().position(|name| is_listed(name, wanted));
        Some(Self {
            format: if find("x-edge-location x-edge-result-type x-edge-request-id x-host-header")
                .is_some()
            {
                LogFormat::CloudFront
            } else {
                LogFormat::Iis
            },
            method: find("cs-method"),
            host: find("cs-host cs(Host)"),
            path: find("cs-uri-stem cs-uri")?,
            query: find("cs-uri-query"),
            referrer: find("cs(Referer)"),
        })
    }

    /// The format of the log that has these columns.
    pub fn format(self) -> LogFormat {
        self.format
    }

    /// The usual columns of IIS or CloudFront, if `fields` fit them.
    fn guessed(fields: &[&str]) -> Option<Self> {
        let method = fields.iter().position(|field| is_method(field))?;
        let is_number = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
        match fields[method + 1..] {
            [_, path, status, _, _, _, ..]
                if method == 5 && path.starts_with('/') && is_number(status) =>
            {
                Some(Self::CLOUDFRONT)
            }
            [path, query, port, ..]
                if !path.contains('?')
                    && (query == "-" || query.contains('=') || !is_number(query))
                    && is_number(port) =>
            {
                let is_link = |field: &&str| field.contains("://") && is_target(field);
                let referrer = fields[method + 3..].iter().position(is_link);
                Some(Self {
                    format: LogFormat::Iis,
                    method: Some(method),
                    host: None,
                    path: method + 1,
                    query: Some(method + 2),
                    referrer: referrer.map(|index| method + 3 + index),
                })
            }
            _ => None,
        }
    }

    fn read<'a>(self, fields: &[&'a str]) -> Option<LogEntry<'a>> {
        let get = |column: Option<usize>| fields.get(column?).copied();
        let filled = |column| get(column).filter(|&field| field != "-");
        let target = get(Some(self.path)).filter(|path| is_target(path))?;
        Some(LogEntry {
            host: filled(self.host),
            query: get(self.query),
            referrer: filled(self.referrer),
            ..LogEntry::new(self.format, filled(self.method), target)
        })
    }
}

/// The request in `line`, which is no JSON. `columns` are those that the log last declared.
pub fn read(line: &str, columns: Option<Columns>) -> Option<LogEntry<'_>> {
    let starts_with_date =
        matches!(line.as_bytes(), [b'1' | b'2', _, _, _, b'-', _, _, b'-', _, _, b' ' | b'\t', ..]);
    let in_columns = || {
        let fields: Vec<_> = line.split_ascii_whitespace().collect();
        columns
            .and_then(|columns| columns.read(&fields))
            .or_else(|| Columns::guessed(&fields).filter(|_| starts_with_date)?.read(&fields))
    };
    match columns {
        Some(_) => in_columns().or_else(|| quoted(line)),
        None if starts_with_date => quoted(line).or_else(in_columns),
        None => quoted(line),
    }
}

fn quoted(line: &str) -> Option<LogEntry<'_>> {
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
        let entry = read(line, None).unwrap();
        assert_eq!((entry.target, entry.referrer), ("/a?b=1", Some("https://b.example/")));
    }
}
