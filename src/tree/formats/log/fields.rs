//! What logs and exports call the parts of a request. No standard says, so these are the usual names.

use crate::text::is_listed;

pub const REQUEST_LINES: &str = "request requestline message msg";
pub const METHODS: &str =
    "method requestmethod httpmethod verb csmethod clientrequestmethod método";
/// The names of a request's target. The first list has those that are sure to include the query.
pub const TARGETS: [&str; 2] = [
    "requesturi requesturl clientrequesturi originalurl fullurl original full httpurl",
    "url uri path target requestpath rawpath httppath csuristem link href address enlace",
];
pub const QUERIES: &str = "query querystring args rawquerystring csuriquery";
pub const HOSTS: &str = "host httphost requesthost authority clientrequesthost cshost";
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
