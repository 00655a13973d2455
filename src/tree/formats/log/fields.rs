//! What logs and exports call the parts of a request. No standard says, so these are the usual names.

use super::entry::{LogEntry, LogFormat};
use crate::text::is_listed;
use crate::tree::formats::http::request_line::{RequestLine, is_method, is_target};

pub const REQUEST_LINES: &str = "request requestline message msg";
pub const METHODS: &str =
    "method requestmethod httpmethod verb csmethod clientrequestmethod método";
/// The names of a request's target. The first list has those that are sure to include the query.
pub const TARGETS: [&str; 2] = [
    "requesturi requesturl clientrequesturi originalurl fullurl original full httpurl",
    "url uri path target requestpath rawpath httppath csuristem csuri link href address enlace",
];
pub const QUERIES: &str = "query querystring args rawquerystring csuriquery";
/// The names of a request's host. CloudFront has the viewer's in the first, and its own in `cs(Host)`.
pub const HOSTS: [&str; 2] =
    ["xhostheader", "host httphost requesthost authority clientrequesthost cshost"];
/// The fields that only CloudFront's logs have.
pub const CLOUDFRONT: &str = "xedgelocation xedgeresulttype xedgerequestid xhostheader";
pub const REFERRERS: &str =
    "referer referrer httpreferer httpreferrer clientrequestreferer csreferer";

/// `name` as the lists of field names write it: `http.request_uri` becomes `requesturi`.
pub fn simplified(name: &str) -> String {
    name.rsplit('.').next().unwrap_or(name).replace(['_', '-', ' ', '(', ')'], "")
}

/// Whether `name` is in one of `lists`, once simplified.
pub fn is_among(name: &str, lists: &[&str]) -> bool {
    lists.iter().any(|list| is_listed(&simplified(name), list))
}

/// The request among `fields`, which are values under their simplified names.
pub(super) fn read<'a>(fields: &[(String, &'a str)], format: LogFormat) -> Option<LogEntry<'a>> {
    let find = |names: &str, fits: &dyn Fn(&str) -> bool| {
        let member = fields.iter().find(|(name, value)| is_listed(name, names) && fits(value));
        member.map(|&(_, value)| value)
    };
    let is_link = |value: &str| {
        is_target(
            &value.chars().take(12).filter(|&character| character != '\\').collect::<String>(),
        )
    };
    let line = find(REQUEST_LINES, &|value| request_line(value).is_some());
    let entry = match line.and_then(request_line) {
        Some((method, target)) => LogEntry::new(format, Some(method), target),
        None => {
            let target = TARGETS.into_iter().find_map(|names| find(names, &is_link))?;
            LogEntry::new(format, find(METHODS, &is_method), target)
        }
    };
    let has_query = entry.target.contains('?');
    let is_query = |value: &str| value.contains('=') && !value.contains(' ') && !has_query;
    let is_host = |value: &str| {
        value.len() > 1 && !value.contains([' ', '/']) && entry.target.starts_with(['/', '\\'])
    };
    Some(LogEntry {
        host: HOSTS.into_iter().find_map(|names| find(names, &is_host)),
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
