//! The syntax of header lines and of their values.

use crate::link::RawParam;
use crate::text::{is_listed, split_off};

/// The headers whose values Urlens parses, and which it recognises even when they stand alone.
const PARSED: &str = "cookie set-cookie authorization proxy-authorization content-disposition \
    referer location content-location";
const COOKIE_ATTRIBUTES: &str =
    "path domain expires max-age secure httponly samesite partitioned priority";
/// The keys that tell a connection string from a list of cookies, which has the same shape.
const CONNECTION_KEYS: &str =
    "server database driver provider dsn uid pwd password host endpoint accountname accountkey";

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

/// The value that starts `text`, without its quotes, and what follows it from the next `;` on.
pub fn leading_value(text: &str) -> (&str, &str) {
    value_before(text, b';')
}

fn value_before(text: &str, separator: u8) -> (&str, &str) {
    let text = text.trim_start();
    let end_in = |rest: &str| rest.bytes().position(|byte| byte == separator).unwrap_or(rest.len());
    match text.strip_prefix('"').and_then(|inner| Some(inner.split_at(closing_quote(inner)?))) {
        Some((value, rest)) if rest[1..end_in(rest)].trim().is_empty() => {
            (value, &rest[end_in(rest)..])
        }
        _ => (text[..end_in(text)].trim_end(), &text[end_in(text)..]),
    }
}

/// The offset of the first `"` that no backslash escapes.
pub fn closing_quote(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'"', text.as_bytes()).find(|&at| {
        let backslashes = text.as_bytes()[..at].iter().rev().take_while(|&&byte| byte == b'\\');
        backslashes.count().is_multiple_of(2)
    })
}

/// The `name=value` pairs of a header, without spaces or quotes.
pub fn pairs(text: &str, separator: u8) -> impl Iterator<Item = RawParam<'_>> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        let is_separator = |character: char| character == char::from(separator);
        let start =
            rest.trim_start_matches(|first: char| is_separator(first) || first.is_whitespace());
        if start.is_empty() {
            return None;
        }
        let end = start
            .find(|character| character == '=' || is_separator(character))
            .unwrap_or(start.len());
        let (name, after) = start.split_at(end);
        let value;
        (value, rest) = match after.strip_prefix('=').map(|value| value_before(value, separator)) {
            Some((value, rest)) => (Some(value), rest),
            None => (None, after),
        };
        Some(RawParam { text: &start[..start.len() - rest.len()], name: name.trim_end(), value })
    })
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
        Some(_) => pair.name == "uid" || !is_listed(pair.name, CONNECTION_KEYS),
        None => is_cookie_attribute(pair.name),
    };
    first.contains('=')
        && !first.contains(' ')
        && line.trim_end().contains("; ")
        && pairs(line, b';').all(is_cookie)
}

#[cfg(test)]
mod tests {
    use super::pairs;

    #[test]
    fn a_separator_in_quotes_does_not_end_a_pair() {
        let pairs: Vec<_> = pairs("inline; name=\"a;b\"", b';').collect();
        assert_eq!((pairs[0].name, pairs[1].value), ("inline", Some("a;b")));
    }
}
