//! Values that needed encoding and did not get it, each found as the patch that cures it.

use crate::charset::Charset;
use crate::edit::{Patch, writable_urls};
use crate::percent::{Plus, percent_signs, sets};
use crate::secrets::random_tokens;
use crate::text::{base64, is_padded_base64, span_in};
use crate::tree::{Param, Tree};

/// Writes each raw `+` in a parameter that is Base64, where a server would read a space, as `%2B`.
pub fn pluses_in_base64(tree: &Tree) -> Patch {
    let mut patch = Patch::default();
    for url in writable_urls(tree).filter(|url| url.written.plus_in_params() == Plus::Space) {
        // The link around an inner one may have read the `+` as a space already.
        let other_mark = if url.node.is_outer() { b'+' } else { b' ' };
        for Param { value, .. } in url.params().chain(url.fragment_params()) {
            let raw = value.raw();
            let mut pluses = memchr::memchr2_iter(b'+', other_mark, raw.as_bytes()).peekable();
            if let Some(holder) = value.parent()
                && pluses.peek().is_some()
                && escapes_only_base64(raw)
                && is_base64(&raw.replace(char::from(other_mark), "+"))
            {
                pluses.for_each(|at| patch.replace(holder, &raw[at..=at], "%2B"));
            }
        }
    }
    patch
}

fn escapes_only_base64(raw: &str) -> bool {
    percent_signs(raw).all(|(_, byte)| matches!(byte, Some(b'+' | b'/' | b'=')))
}

fn is_base64(raw: &str) -> bool {
    let value = Charset::UTF_8.percent_decode(raw, Plus::Literal);
    let has = |class: fn(&u8) -> bool| value.as_bytes().iter().any(class);
    let is_mixed = has(u8::is_ascii_uppercase)
        && has(u8::is_ascii_lowercase)
        && (has(u8::is_ascii_digit) || value.contains('/'));
    let is_whole = || {
        value.len().is_multiple_of(4)
            && !value.contains(['-', '_', ' '])
            && base64::bytes(&value).is_some()
    };
    // Words joined by `+` can have a random one among them, but Base64 has few `+`.
    let has_few_pluses = 10 * value.matches('+').count() <= value.len() + 10;
    (is_padded_base64(&value) && value.len() >= 8 && is_mixed)
        || (is_whole() && has_few_pluses && is_mixed && random_tokens(&value).next().is_some())
}

/// Encodes each raw URL with a query of its own that has lost parameters to the link around it.
pub fn unencoded_urls(tree: &Tree) -> Patch {
    let has_raw_query = |param: &Param| {
        param.value.url().is_some_and(|inner| inner.written.is_evident())
            && param.value.raw().split_once('?').is_some_and(|(_, query)| query.contains('='))
    };
    let mut patch = Patch::default();
    for url in writable_urls(tree) {
        let (Some(query), Some(param)) = (url.written.query, url.params().find(has_raw_query))
        else {
            continue;
        };
        let end = span_in(url.node.text(), query.trim_end_matches('&')).end;
        if param.value.span().end < end {
            let nested = &url.node.text()[param.value.span().start..end];
            patch.replace(url.node, nested, &sets::COMPONENT.encode(nested));
        }
    }
    patch
}
