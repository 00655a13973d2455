//! What logs and exports call the parts of a request. No standard says, so these are the usual names.

use super::entry::{LogEntry, LogFormat};
use crate::text::{first_chars, is_listed};
use crate::tree::formats::http::request_line::{RequestLine, is_method, is_target};

/// The length of the longest start of a target, with its slashes escaped.
const LONGEST_START: usize = r"https:\/\/".len();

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
pub const STATUSES: &str = "status statuscode httpstatus scstatus responsestatus responsecode \
    edgeresponsestatus elbstatuscode estado";

/// Whether `word` is an HTTP status, from 100 to 599.
pub fn is_status(word: &str) -> bool {
    matches!(word.as_bytes(), [b'1'..=b'5', b'0'..=b'9', b'0'..=b'9'])
}

/// The status that `value` is. A table of numbers with gaps has it as `404.0`.
pub fn status_in(value: &str) -> Option<&str> {
    Some(value.strip_suffix(".0").unwrap_or(value)).filter(|digits| is_status(digits))
}

/// `name` as the lists of field names write it: `http.request_uri` becomes `requesturi`.
fn simplified(name: &str) -> String {
    name.rsplit('.').next().unwrap_or(name).replace(['_', '-', ' ', '(', ')'], "")
}

/// Whether `name` is in one of `lists`, once simplified.
pub fn is_among(name: &str, lists: &[&str]) -> bool {
    let name = simplified(name);
    lists.iter().any(|list| is_listed(&name, list))
}

/// The request among `fields`, which are values under their names.
pub(super) fn read<'a>(
    fields: &[(impl AsRef<str>, &'a str)],
    format: LogFormat,
) -> Option<LogEntry<'a>> {
    let find = |names: &str, fits: &dyn Fn(&str) -> bool| {
        // Few values fit, and that is quicker to tell than what a name means.
        let member =
            fields.iter().find(|(name, value)| fits(value) && is_among(name.as_ref(), &[names]));
        member.map(|&(_, value)| value)
    };
    let is_link = |value: &str| {
        is_target(value)
            || (value.contains('\\')
                && is_target(&first_chars(value, LONGEST_START).replace('\\', "")))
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
        status: find(STATUSES, &is_status),
        ..entry
    })
}

/// The method and target of a request line whose slashes may be escaped.
fn request_line(raw: &str) -> Option<(&str, &str)> {
    let (method, rest) = raw.split_once(' ')?;
    let unescaped = raw.replace("\\/", "/");
    let line = RequestLine::read(&unescaped)?;
    let target = if line.has_version { rest.trim_end().rsplit_once(' ')?.0 } else { rest };
    Some((method, target.trim()))
}
