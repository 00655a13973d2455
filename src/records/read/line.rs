//! The request in one line or cell, by the readers that the boxes use too.

use std::borrow::Cow;

use super::output::RawRecord;
use crate::json::{self, unquoted};
use crate::link::{Link, Shape};
use crate::records::report::FileFormat;
use crate::tree::formats::http::request_line::RequestLine;
use crate::tree::formats::log::{self, Columns, LogEntry, json_line};
use crate::tree::{Role, Section, Spelling};

/// Gives the request in `line` to `take`, and says which format that line is in.
pub fn read(
    line: &str,
    columns: Option<Columns>,
    take: &mut dyn FnMut(&RawRecord),
) -> Option<FileFormat> {
    if line.starts_with('{') {
        return read_json(line.trim_end_matches(','), take).map(|()| FileFormat::JsonLines);
    }
    if let Some(entry) = log::read(line, columns) {
        take_entry(line, &entry, take);
        return Some(entry.format.into());
    }
    let (method, target) = match RequestLine::read(line) {
        Some(request) => (request.method, request.target),
        // In a log line with no request, a link is the referrer's or the user agent's.
        None if line.contains("] \"") && line.contains(" - ") => return None,
        None => ("", Link::find(line).or_else(|| Link::parse_declared(line)).filter(is_link)?.text),
    };
    take(&RawRecord { source: line, method, target, ..RawRecord::default() });
    Some(FileFormat::Links)
}

/// Whether all of `cell` is a link or a request, and not a sentence with one.
pub fn is_request(cell: &str) -> bool {
    Link::parse(cell).is_some_and(|link| is_link(&link))
        || RequestLine::read(cell).is_some()
        || log::read_access_log(cell, None).is_some()
}

fn is_link(link: &Link) -> bool {
    match link.shape {
        Shape::BareQuery => link.is_evident_query() && !link.text.contains(' '),
        _ => !link.text.starts_with("// ") && !link.text.starts_with("/* "),
    }
}

fn take_entry(source: &str, entry: &LogEntry, take: &mut dyn FnMut(&RawRecord)) {
    let target = unescaped(entry, Role::Target, entry.target);
    let query = unescaped(entry, Role::Form(Section::Query), entry.query.unwrap_or_default());
    let (method, host) = (entry.method.unwrap_or_default(), entry.host.unwrap_or_default());
    take(&RawRecord {
        source,
        method,
        target: &target,
        host,
        query: &query,
        form: "",
        is_cut: entry.is_cut,
    });
}

/// `raw`, the part of `entry` with this role, without the log's own escapes.
fn unescaped<'a>(entry: &LogEntry, role: Role, raw: &'a str) -> Cow<'a, str> {
    let in_json = entry.format.is_json().then(|| Spelling::JsonString.read(raw)).flatten();
    let text = in_json.map_or(Cow::Borrowed(raw), Cow::Owned);
    entry.spelling(role).read(&text).map_or(text, Cow::Owned)
}

fn read_json(line: &str, take: &mut dyn FnMut(&RawRecord)) -> Option<()> {
    if let Some(entry) = json_line::read(line) {
        take_entry(line, &entry, take);
        return Some(());
    }
    // Docker and others wrap each line in an object, and a link may be under any name.
    let json::JsonNode::Object(members) = json::JsonNode::parse(line).ok()? else { return None };
    let strings = members
        .iter()
        .filter(|(_, value)| value.starts_with('"'))
        .map(|(_, value)| unquoted(value));
    let inner = strings
        .map(|text| text.trim().to_owned())
        .find(|text| is_request(text) && !text.starts_with('{'))?;
    read(&inner, None, take).map(drop)
}
