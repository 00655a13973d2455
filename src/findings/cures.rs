//! Flaws of percent-encoding that can be located, and the edits that cure them.

use super::{accents, breaks, requests};
use crate::charset::{Charset, Choice, values};
use crate::codec::{Conversion, Options, Rule, encode};
use crate::document::Document;
use crate::edit::{EditError, Patch, writable_links};
use crate::link::{Component, Link, params};
use crate::percent::{
    ESCAPE_LENGTH, PERCENT_U_LENGTH, Plus, decode_bytes, hex_pair, leading_percent_u,
    percent_signs, sets, stray_signs,
};
use crate::secrets::random_tokens;
use crate::text::{Span, base64, is_padded_base64, lines, span_in, splice};
use crate::tree::{Node, Spelling, Tree};

/// Writes each stray `%` as `%25`.
pub fn escape_percent(tree: &Tree) -> Result<String, EditError> {
    let text = tree.root().text();
    if requests::has_requests(tree) {
        return stray_percents(tree).apply(tree);
    }
    Ok(splice(text, stray_signs(text).map(|span| (span, "%25"))))
}

/// Escapes each stray `%`. In a request, only one in a value that is percent-decoded is stray: not
/// that of `^%^20`, of `-w '%{http_code}'` or of a JSON body.
pub(super) fn stray_percents(tree: &Tree) -> Patch {
    let mut patch = Patch::default();
    for node in tree.nodes() {
        let Some(parent) = node.parent() else { continue };
        let is_decoded_first = || {
            let is_percent = |own: Node| matches!(own.spelling(), Spelling::Percent(_));
            let is_in_link = || {
                parent
                    .ancestors()
                    .find(|own| own.role().is_some())
                    .is_some_and(|part| part.layer().is_some_and(|layer| layer.is_link()))
            };
            is_percent(node)
                && !parent.ancestors().any(is_percent)
                && node.variables().is_empty()
                && is_in_link()
        };
        let is_plain_line = parent.parent().is_none() && !node.is_request();
        if is_plain_line || is_decoded_first() {
            for span in stray_signs(node.raw()) {
                patch.replace(parent, &node.raw()[span], "%25");
            }
        }
    }
    patch
}

/// Rewrites what `escape()` wrote in UTF-8: each `%uXXXX`, and the Latin-1 escapes beside them.
///
/// ```
/// let repaired = urlens::findings::cures::repair_percent_u("a%F1o%20%u20AC");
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

/// Writes each letter and the accents after it as one character.
pub fn compose(conversion: &Conversion) -> String {
    splice(conversion.text(conversion.original()), accents::decomposed(conversion))
}

/// Encodes `plain` in `charset`, also in the parts of a link for which Whole URL would use UTF-8.
pub fn encode_in(charset: Charset, plain: &str, options: Options) -> String {
    let options = Options { charset: Choice::Fixed(charset), ..options };
    if options.rule != Rule::Url {
        return encode(plain, options).text;
    }
    let links =
        lines(plain).map(|line| Link::parse_declared(line).unwrap_or_else(|| Link::relative(line)));
    let parts = links.flat_map(|link| link.components());
    let words = parts
        .filter(|&(component, _)| !matches!(component, Component::Host | Component::Userinfo))
        .flat_map(|(_, part)| part.split(|character: char| character.is_ascii()));
    let escaped = words.map(|word| {
        let mut escapes = String::new();
        charset.percent_encode(word, &sets::COMPONENT, &mut escapes, drop);
        (span_in(plain, word), escapes)
    });
    encode(&splice(plain, escaped), options).text
}

/// Escapes each character that breaks a value.
pub fn escape_breaks(document: &Document) -> Patch {
    breaks::find(document).map(|(_, patch)| patch).unwrap_or_default()
}

/// Writes each `%` of the first value with a guessed charset as `%25`, but for ASCII's escapes.
pub fn keep_percent(conversion: &Conversion) -> String {
    let (encoded, value) =
        (&conversion.encoded, conversion.first_guess.clone().map_or(0..0, |(span, _)| span));
    let signs = percent_signs(&encoded[value.clone()])
        .filter(|(_, byte)| byte.is_none_or(|byte| !byte.is_ascii()));
    splice(encoded, signs.map(|(at, _)| (value.start + at..value.start + at + 1, "%25")))
}

/// Whether `value` may be `%cafe%` or `50%effective`: it has a stray `%`, or one escape that starts a word.
pub(super) fn may_mean_percent(value: &str) -> bool {
    let mut signs =
        percent_signs(value).filter(|(_, byte)| byte.is_none_or(|byte| !byte.is_ascii()));
    let starts_word = |at: usize| {
        value
            .as_bytes()
            .get(at + 1..at + 4)
            .is_some_and(|own| own.iter().all(u8::is_ascii_alphabetic))
    };
    match (signs.next(), signs.clone().next()) {
        (Some((at, _)), None) => starts_word(at),
        (first, _) => first.into_iter().chain(signs).any(|(_, byte)| byte.is_none()),
    }
}

/// Turns each `%25XX` into `%XX`, and touches nothing else.
///
/// ```
/// assert_eq!(urlens::findings::cures::peel("a%2520b%26c%25"), "a%20b%26c%25");
/// ```
pub fn peel(text: &str) -> String {
    splice(text, double_escapes(text).map(|span| (span.start..span.start + ESCAPE_LENGTH, "%")))
}

/// Writes each raw `+` in a parameter that is Base64, where a server would read a space, as `%2B`.
pub fn escape_plus(tree: &Tree) -> Patch {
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
            || (is_whole() && has_few_pluses && is_mixed && random_tokens(&value).next().is_some())
    };
    let mut patch = Patch::default();
    for (node, link) in writable_links(tree)
        .filter(|(_, link)| link.plus_in_params() == Plus::Space && link.text.contains('+'))
    {
        let values = link.params().chain(link.fragment_params()).filter_map(|param| param.value);
        for plus in values
            .filter(|value| value.contains('+'))
            .filter(is_base64)
            .flat_map(|value| value.matches('+'))
        {
            patch.replace(node, plus, "%2B");
        }
    }
    patch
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

/// Encodes each raw URL with a query of its own that has swallowed the parameters after it.
pub fn encode_nested(tree: &Tree) -> Patch {
    let mut patch = Patch::default();
    for (node, link) in
        writable_links(tree).filter(|(node, _)| node.is_outer() && !node.is_in_content())
    {
        if let Some(nested) = link.query.and_then(unencoded_url_in) {
            patch.replace(node, nested, &sets::COMPONENT.encode(nested));
        }
    }
    patch
}

/// That URL, up to the end of `query`.
fn unencoded_url_in(query: &str) -> Option<&str> {
    query.find('?')?;
    let query = query.trim_end_matches('&');
    let has_own_query = |value: &&str| {
        Link::parse(value).is_some_and(|inner| {
            inner.is_evident() && inner.query.is_some_and(|own| own.contains('='))
        })
    };
    let inner = span_in(query, params(query).filter_map(|param| param.value).find(has_own_query)?);
    (inner.end < query.len()).then(|| &query[inner.start..])
}
