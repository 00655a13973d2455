//! Flaws of percent-encoding that can be located, and the edits that cure them.

use crate::charset::Charset;
use crate::link::Link;
use crate::percent::{ESCAPE_LENGTH, Plus, hex_pair, percent_signs, sets};
use crate::text::{Span, lines, span_in, splice};

/// How deep URLs inside values are followed.
const MOST_LAYERS: usize = 16;

/// Writes each stray `%` as `%25`.
pub fn escape_percent(text: &str) -> String {
    let strays = percent_signs(text).filter(|(_, byte)| byte.is_none());
    splice(text, strays.map(|(at, _)| (at..at + 1, "%25")))
}

/// Turns each `%25XX` into `%XX`, and touches nothing else.
///
/// ```
/// assert_eq!(urlens::inspect::rewrite::peel("a%2520b%26c%25"), "a%20b%26c%25");
/// ```
pub fn peel(text: &str) -> String {
    splice(text, double_escapes(text).map(|span| (span.start..span.start + ESCAPE_LENGTH, "%")))
}

/// Encodes each raw URL that has swallowed the parameters after it.
pub fn encode_nested(text: &str) -> String {
    splice(
        text,
        unencoded_nested_urls(text).map(|span| (span.clone(), sets::COMPONENT.encode(&text[span]))),
    )
}

/// Each `%25XX`, with as many `25` as it has. The `%25` of an IPv6 zone is none.
pub(super) fn double_escapes(text: &str) -> impl Iterator<Item = Span> {
    memchr::memmem::find_iter(text.as_bytes(), "%25").filter_map(|start| {
        let mut end = start + ESCAPE_LENGTH;
        while let Some(byte) = hex_pair(&text.as_bytes()[end..]) {
            end += 2;
            if byte != b'%' {
                break;
            }
        }
        (end > start + ESCAPE_LENGTH && !ends_in_ipv6_address(&text[..start])).then_some(start..end)
    })
}

/// How many times the character at a span from [`double_escapes`] was encoded.
pub(super) fn layers(double_escape: &Span) -> usize {
    double_escape.len() / 2
}

fn ends_in_ipv6_address(text: &str) -> bool {
    let before =
        text.trim_end_matches(|last: char| last.is_ascii_hexdigit() || last == ':' || last == '.');
    before.ends_with('[') && text[before.len()..].parse::<std::net::Ipv6Addr>().is_ok()
}

/// Whether each `%25XX` of `text` is the right encoding of a URL inside a value.
pub(super) fn doubles_are_nested(text: &str) -> bool {
    lines(text).all(|line| is_rightly_nested(line, MOST_LAYERS))
}

fn is_rightly_nested(text: &str, layers_left: usize) -> bool {
    let has_doubles = |text| double_escapes(text).next().is_some();
    let holds_url = |value| {
        let inner = Charset::UTF_8.percent_decode(value, Plus::Literal);
        Link::parse(&inner).is_some_and(|link| {
            link.is_evident() || link.path.contains('/') || link.text.contains('?')
        }) && layers_left > 0
            && is_rightly_nested(&inner, layers_left - 1)
    };
    if !has_doubles(text) {
        return true;
    }
    let Some(link) = Link::parse(text) else { return holds_url(text) };
    let before_params =
        link.fragment_query().map_or(link.text.len(), |query| span_in(link.text, query).start);
    let outer = link.components().map(|(_, part)| part);
    let outer = outer.filter(|part| span_in(link.text, part).end <= before_params);
    let in_fragment = link.fragment_params().flat_map(|param| [Some(param.name), param.value]);
    outer.chain(in_fragment.flatten()).filter(|value| has_doubles(value)).all(holds_url)
}

/// Each raw URL with a query of its own that more parameters follow, up to the end of the query.
pub(super) fn unencoded_nested_urls(text: &str) -> impl Iterator<Item = Span> {
    let has_two_queries = |line: &&str| line.contains('&') && line.contains('?');
    lines(text).filter(has_two_queries).filter_map(Link::parse).filter_map(|link| {
        let query_end = span_in(text, link.query?.trim_end_matches('&')).end;
        let has_own_query = |value: &&str| {
            Link::parse(value).is_some_and(|inner| {
                inner.is_evident() && inner.query.is_some_and(|query| query.contains('='))
            })
        };
        let inner =
            span_in(text, link.params().filter_map(|param| param.value).find(has_own_query)?);
        (inner.end < query_end).then_some(inner.start..query_end)
    })
}
