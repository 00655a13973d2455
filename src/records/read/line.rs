//! The request in one line or cell, by the readers that the boxes use too.

use std::borrow::Cow;

use crate::json::{self, unquoted};
use crate::link::{Link, Shape};
use crate::records::record::Record;
use crate::records::report::FileFormat;
use crate::tree::formats::http::request_line::RequestLine;
use crate::tree::formats::log::fields::{REFERRERS, is_among};
use crate::tree::formats::log::{self, Columns, LogEntry, json_line, trailing_object};
use crate::tree::{Role, Section, Spelling};

/// The names of a field that may have the link of a crawler's home page.
const USER_AGENTS: &str = "useragent httpuseragent agent ua";

/// Gives the request in `line` to `take`, and says which format that line is in. The record has its
/// target, but not the parts of that.
pub fn read(
    line: &str,
    columns: Option<Columns>,
    take: &mut dyn FnMut(&Record),
) -> Option<FileFormat> {
    if line.starts_with('{') {
        return read_json(line.trim_end_matches(','), take).map(|()| FileFormat::JsonLines);
    }
    if let Some(entry) = log::read(line, columns) {
        take_entry(line, &entry, take);
        return Some(entry.format.into());
    }
    if let Some(RequestLine { method, target, .. }) = RequestLine::read(line) {
        take(&Record { source: line, method, target, ..Record::default() });
        return Some(FileFormat::Links);
    }
    // In a log line with no request, a link is the referrer's or the user agent's.
    if line.contains("] \"") && line.contains(" - ") {
        return None;
    }
    if let Some(object) = object_after_prefix(line) {
        return read_json(object, take).map(|()| FileFormat::JsonLines);
    }
    let link = Link::find(line).or_else(|| Link::parse_declared(line)).filter(is_link)?;
    take(&Record { source: line, target: link.text, ..Record::default() });
    Some(FileFormat::Links)
}

/// The JSON object that ends `line`, if a log's prefix and not a link stands before it.
fn object_after_prefix(line: &str) -> Option<&str> {
    let object = trailing_object(line)?;
    let prefix = &line[..line.len() - object.len()];
    (prefix.ends_with([' ', '\t', '|']) && Link::find(prefix).is_none()).then_some(object)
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

fn take_entry(source: &str, entry: &LogEntry, take: &mut dyn FnMut(&Record)) {
    let target = unescaped(entry, Role::Target, entry.target);
    let query = unescaped(entry, Role::Form(Section::Query), entry.query.unwrap_or_default());
    let (method, host) = (entry.method.unwrap_or_default(), entry.host.unwrap_or_default());
    take(&Record {
        source,
        method,
        target: &target,
        host,
        query: &query,
        status: entry.status.unwrap_or_default(),
        is_cut: entry.is_cut,
        ..Record::default()
    });
}

/// `raw`, the part of `entry` with this role, without the log's own escapes.
fn unescaped<'a>(entry: &LogEntry, role: Role, raw: &'a str) -> Cow<'a, str> {
    let in_json = entry.format.is_json().then(|| Spelling::JsonString.read(raw)).flatten();
    let text = in_json.map_or(Cow::Borrowed(raw), Cow::Owned);
    entry.spelling(role).read(&text).map_or(text, Cow::Owned)
}

fn read_json(line: &str, take: &mut dyn FnMut(&Record)) -> Option<()> {
    if let Some(entry) = json_line::read(line) {
        take_entry(line, &entry, take);
        return Some(());
    }
    // Docker and others wrap each line in an object, and a link may be under any name.
    let json::JsonNode::Object(members) = json::JsonNode::parse(line).ok()? else { return None };
    let strings: Vec<_> = members
        .iter()
        .filter(|(name, value)| {
            value.starts_with('"') && !is_among(name, &[REFERRERS, USER_AGENTS])
        })
        .map(|(_, value)| unquoted(value))
        .collect();
    let texts = || strings.iter().map(|text| text.trim());
    let inner = texts()
        .find(|text| log::read(text, None).is_some())
        .or_else(|| texts().find(|text| is_request(text) && !text.starts_with('{')))
        .or_else(|| texts().find(|text| Link::all_in(text).any(|link| link.authority.is_some())))?;
    read(inner, None, take).map(drop)
}
