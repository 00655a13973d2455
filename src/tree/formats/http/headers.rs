//! The syntax of header lines and of their values.

use crate::link::RawParam;
use crate::text::{is_listed, split_off};
use crate::tree::formats::pairs::pairs;
use crate::tree::formats::properties;

/// The headers whose values Urlens parses, and which it recognises even when they stand alone.
const PARSED: &str = "cookie set-cookie authorization proxy-authorization content-disposition \
    referer location content-location";
const COOKIE_ATTRIBUTES: &str =
    "path domain expires max-age secure httponly samesite partitioned priority";

/// Whether Urlens parses the value of the header called `name`.
pub(super) fn is_parsed(name: &str) -> bool {
    is_listed(name, PARSED)
}

/// Whether the header called `name` is a link to go to, which may be relative.
pub fn is_location(name: &str) -> bool {
    is_listed(name, "location content-location")
}

/// Whether `text` can name a header, a cookie or a method.
pub fn is_token(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"!#$%&'*+-.^_`|~".contains(&byte);
    !text.is_empty() && text.bytes().all(is_allowed)
}

/// Whether `text` can name a header. HTTP/2's own names start with a colon.
pub(super) fn is_name(text: &str) -> bool {
    const DEVTOOLS_NAMES: [&str; 5] =
        ["Request URL", "Request Method", "Status Code", "Remote Address", "Referrer Policy"];
    is_token(text.strip_prefix(':').unwrap_or(text)) || DEVTOOLS_NAMES.contains(&text)
}

/// The name and value of a header line.
pub(super) fn split_line(line: &str) -> Option<(&str, &str)> {
    let colon = 1 + memchr::memchr(b':', line.as_bytes().get(1..)?)?;
    let (name, value) = (&line[..colon], &line[colon + 1..]);
    (!value.starts_with("//") && is_name(name)).then(|| (name, value.trim()))
}

/// Whether `name` is an attribute that follows the cookie in a `Set-Cookie`.
pub fn is_cookie_attribute(name: &str) -> bool {
    is_listed(name, COOKIE_ATTRIBUTES)
}

/// Whether `line` is the value of a `Cookie` or `Set-Cookie` header, without that name.
pub fn is_cookie_list(line: &str) -> bool {
    let (first, Some(_)) = split_off(line, b';') else { return false };
    let is_name = |name: &str| {
        !name.is_empty() && !name.contains([' ', '/', '?', '&', ':', '"', '(', '{', '<', ','])
    };
    let is_cookie = |pair: RawParam| match pair.value {
        _ if !is_name(pair.name) => false,
        Some(_) => pair.name == "uid" || !properties::is_key(pair.name),
        None => is_cookie_attribute(pair.name),
    };
    first.contains('=')
        && !first.contains(' ')
        && line.trim_end().contains("; ")
        && pairs(line, b';').all(is_cookie)
}
