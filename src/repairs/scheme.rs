//! A web link whose start was mistyped or cut off: `htps://`, `ttps://`, `https//`, `https://https://`.

use super::shared::edited;
use crate::link::host::looks_like_host;
use crate::text::{Span, first_chars, is_listed, span_in};

const LONGEST_SCHEME: usize = "hhttps".len();
/// Real schemes that have only the letters of `https`.
const OTHER_SCHEMES: &str = "shttp htsp pptp sstp ptp";
const LONGEST_HOST: usize = 253;

pub fn repair(text: &str) -> Option<String> {
    edited(text, text.match_indices('/').filter_map(|(slash, _)| mend(text, slash)))
}

/// The span of the damaged start that has its first slash at `slash`, and what it should be.
fn mend(text: &str, slash: usize) -> Option<(Span, &'static str)> {
    let name = text[..slash].trim_end_matches([':', ';']);
    let before = name.trim_end_matches(['h', 't', 'p', 's', 'H', 'T', 'P', 'S']);
    let scheme = &name[before.len()..];
    let starts_word =
        before.is_empty() || before.ends_with([' ', '\t', '\n', '\r', '"', '\'', '(', '<']);
    if !starts_word || !(3..=LONGEST_SCHEME).contains(&scheme.len()) {
        return None;
    }
    let rest = text[slash..].trim_start_matches('/');
    let marks = &text[name.len()..span_in(text, rest).start];
    let is_right = is_listed(scheme, "http https") && marks.starts_with("://");
    if is_right && ["http://", "https://"].iter().any(|again| rest.starts_with(again)) {
        return Some((before.len()..span_in(text, rest).start, ""));
    }
    let has = |letter: char| scheme.contains([letter, letter.to_ascii_uppercase()]);
    let host = first_chars(rest, LONGEST_HOST)
        .split(['/', ':', '?', '#', ' ', '\n', '\r', '"', '\''])
        .next()?;
    // `http/example.com` may be a path.
    let is_damaged = !is_right && marks != "/" && !is_listed(scheme, OTHER_SCHEMES);
    (is_damaged && has('t') && has('p') && looks_like_host(host)).then(|| {
        (before.len()..span_in(text, rest).start, if has('s') { "https://" } else { "http://" })
    })
}
