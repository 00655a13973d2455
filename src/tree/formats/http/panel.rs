//! Headers as a browser's network panel copies them, each name on a line above its value.

use super::headers;
use super::request_line::{is_method, is_target};
use crate::text::{is_listed, lines};

/// Headers of which nearly every request or response has two.
const COMMON: &str = "accept accept-encoding accept-language access-control-allow-origin \
    authorization cache-control connection content-encoding content-length content-type cookie date \
    host origin referer server set-cookie user-agent vary";
/// How many names are looked at to tell headers from a list of words.
const NAMES_TRIED: usize = 12;
const LONGEST_LABEL: usize = 40;

/// Whether `text` starts with headers that have each name on a line above its value.
pub(super) fn starts(text: &str) -> bool {
    let mut lines = lines(text).map(str::trim);
    let mut pairs = std::iter::from_fn(|| Some((name(lines.next()?)?, lines.next()?)));
    let Some(first) = pairs.next() else { return false };
    if is_listed(first.0, ":authority :method") || first.0 == "Request URL" {
        return true;
    }
    let is_common =
        |(name, value): &(&str, &str)| is_listed(name, COMMON) && !is_listed(value, COMMON);
    // The labels of the link and the method are translated.
    if is_target(first.1) && !is_common(&first) {
        return pairs.next().is_some_and(|(_, value)| is_method(value));
    }
    let is_header = |(name, _): &(&str, &str)| headers::is_name(name);
    is_common(&first)
        && pairs
            .take(NAMES_TRIED)
            .take_while(is_header)
            .any(|pair| is_common(&pair) && pair.0 != first.0)
}

/// The name of a header, or the label of a field, that `line` is.
pub(super) fn name(line: &str) -> Option<&str> {
    let name = line.strip_suffix(':').unwrap_or(line);
    let is_label = || name.chars().all(|letter| letter.is_alphabetic() || letter == ' ');
    (!name.is_empty() && name.len() <= LONGEST_LABEL && is_label() || headers::is_name(name))
        .then_some(name)
}
