//! Flaws of percent-encoding that can be located, and the edits that cure them.

use super::randomness::holds_random;
use super::wrappers::MAX_DEPTH;
use crate::charset::{Charset, values};
use crate::link::{Component, Link};
use crate::percent::{
    ESCAPE_LENGTH, PERCENT_U_LENGTH, Plus, decode_bytes, hex_pair, leading_percent_u,
    percent_signs, sets,
};
use crate::text::{Span, base64, is_padded_base64, lines, span_in, splice, split_off};

/// Writes each stray `%` as `%25`.
pub fn escape_percent(text: &str) -> String {
    let strays = percent_signs(text).filter(|&(at, byte)| {
        byte.is_none() && leading_percent_u(&text.as_bytes()[at..]).is_none()
    });
    splice(text, strays.map(|(at, _)| (at..at + 1, "%25")))
}

/// Rewrites what `escape()` wrote in UTF-8: each `%uXXXX`, and the Latin-1 escapes beside them.
///
/// ```
/// let repaired = urlens::inspect::rewrite::repair_percent_u("a%F1o%20%u20AC");
/// assert_eq!(repaired, "a%C3%B1o%20%E2%82%AC");
/// ```
pub fn repair_percent_u(text: &str) -> String {
    let has_percent_u = |line: &&str| {
        percent_signs(line).any(|(at, _)| leading_percent_u(&line.as_bytes()[at..]).is_some())
    };
    let edits = lines(text).filter(has_percent_u).flat_map(values).flat_map(|value| {
        let is_latin_1 = str::from_utf8(&decode_bytes(value, Plus::Literal)).is_err();
        let start = span_in(text, value).start;
        percent_signs(value).filter_map(move |(at, byte)| {
            let (length, character) = match byte {
                Some(byte @ 0x80..) if is_latin_1 => (ESCAPE_LENGTH, char::from(byte)),
                _ => {
                    let units = value.as_bytes()[at..]
                        .chunks_exact(PERCENT_U_LENGTH)
                        .map_while(leading_percent_u);
                    let character =
                        char::decode_utf16(units).next()?.unwrap_or(char::REPLACEMENT_CHARACTER);
                    (character.len_utf16() * PERCENT_U_LENGTH, character)
                }
            };
            Some((start + at..start + at + length, sets::STRICT.encode(character.to_string())))
        })
    });
    splice(text, edits)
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

/// Writes each `+` in a Base64 parameter as `%2B`.
pub fn escape_plus(text: &str) -> String {
    splice(text, pluses_in_base64(text).map(|span| (span, "%2B")))
}

/// Each raw `+` in a parameter that is Base64, where a server would read a space.
pub(super) fn pluses_in_base64(text: &str) -> impl Iterator<Item = Span> {
    let is_base64 = |value: &&str| {
        if !percent_signs(value).all(|(_, byte)| matches!(byte, Some(b'+' | b'/' | b'='))) {
            return false;
        }
        let value = Charset::UTF_8.percent_decode(value, Plus::Literal);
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
            || (is_whole() && has_few_pluses && is_mixed && holds_random(&value))
    };
    let links = lines(text).filter(|line| line.contains('+')).filter_map(Link::find);
    let values = links
        .filter(|link| link.plus_in_params() == Plus::Space)
        .flat_map(|link| link.params().chain(link.fragment_params()));
    let suspects = values
        .filter_map(|param| param.value)
        .filter(|value| value.contains('+'))
        .filter(is_base64);
    suspects.flat_map(|value| value.matches('+')).map(|plus| span_in(text, plus))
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
    lines(text).all(|line| is_rightly_nested(line, MAX_DEPTH))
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
    let Some(link) = Link::find(text) else { return holds_url(text) };
    let mut origin = link
        .components()
        .take_while(|(component, _)| matches!(component, Component::Userinfo | Component::Host));
    !origin.any(|(_, part)| has_doubles(part))
        && link.values().filter(|value| has_doubles(value)).all(holds_url)
}

/// The first `#`, `?` or `&` that a URL inside a value has as an escape. It may be data there, or a
/// delimiter that was encoded once too often.
pub(super) fn doubtful_delimiter(text: &str) -> Option<char> {
    lines(text).filter(|line| line.contains("%25")).find_map(|line| match Link::find(line) {
        Some(link) => link.values().find_map(|value| delimiter_inside(value, MAX_DEPTH)),
        None => delimiter_inside(line, MAX_DEPTH),
    })
}

fn delimiter_inside(value: &str, layers_left: usize) -> Option<char> {
    if layers_left == 0 || !value.contains("%25") {
        return None;
    }
    let decoded = Charset::UTF_8.percent_decode(value, Plus::Literal);
    Link::parse(&decoded)?.values().find_map(|inner| {
        let text = Charset::UTF_8.percent_decode(inner, Plus::Literal);
        if Link::parse(&text).is_some_and(|link| link.is_evident()) {
            return delimiter_inside(inner, layers_left - 1);
        }
        let mut escaped = percent_signs(inner).filter_map(|(_, byte)| byte.map(char::from));
        escaped.find(|&found| "#?&".contains(found))
    })
}

/// Each raw URL with a query of its own that more parameters follow, up to the end of the query.
pub(super) fn unencoded_nested_urls(text: &str) -> impl Iterator<Item = Span> {
    // The inner `?` comes after an outer `=`.
    let may_have_two_queries =
        |line: &&str| split_off(line, b'=').1.is_some_and(|rest| split_off(rest, b'?').1.is_some());
    lines(text).filter(may_have_two_queries).filter_map(Link::find).filter_map(|link| {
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
