//! HTML entities. Only those that end in `;` count, so `&copy=1` stays a parameter.

use encoding_rs::WINDOWS_1252;

use super::shared::{replace_at, without_controls};
use crate::link::{Link, Shape};
use crate::text::{span_in, splice, strip_prefix_ignore_case};

/// The names of U+00A0 to U+00FF, in order.
const LATIN_1: &str = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr \
    deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest \
    Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml \
    ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig \
    agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml \
    eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

/// Each character, followed by its name.
const OTHERS: &str = "&amp <lt >gt \"quot 'apos :colon /sol ?quest =equals #num %percnt .period ,comma \
    @commat +plus (lpar )rpar [lsqb ]rsqb ;semi !excl $dollar *ast _lowbar €euro –ndash —mdash ‘lsquo \
    ’rsquo “ldquo ”rdquo …hellip ™trade •bull";

const LONGEST_NAME: usize = 9;

pub fn repair(line: &str) -> Option<String> {
    let markup = line.trim();
    match only_link_in(markup).and_then(without_entities) {
        Some(link) => Some(splice(line, [(span_in(line, markup), link)])),
        None => without_entities(line),
    }
}

/// The link of `href="…"` or of `<a href="…">text</a>`, if `markup` is that and holds no other.
fn only_link_in(markup: &str) -> Option<&str> {
    let (start, _) = markup.split_once('=')?;
    let is_attribute = start.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
    let is_element =
        markup.starts_with('<') && markup.ends_with('>') && markup.matches('<').count() <= 2;
    if !is_attribute && !is_element {
        return None;
    }
    let mut links = markup.match_indices('=').filter_map(|(at, _)| {
        let quote = markup[at + 1..].chars().next().filter(|first| matches!(first, '"' | '\''))?;
        let (value, after) = markup[at + 2..].split_once(quote)?;
        if after.starts_with('&') {
            return None;
        }
        Link::parse(value).is_some_and(|link| link.shape != Shape::BareQuery).then_some(value)
    });
    let first = links.next()?;
    links.next().is_none().then_some(first)
}

fn without_entities(text: &str) -> Option<String> {
    replace_at(text, '&', |rest| {
        let end = rest.bytes().take(LONGEST_NAME + 2).position(|byte| byte == b';')?;
        let character = character_named(&rest[1..end])?;
        let mut after = &rest[end + 1..];
        // Each further round of escaping adds an `amp;`.
        while let Some(further) =
            strip_prefix_ignore_case(after, "amp;").filter(|_| character == '&')
        {
            after = further;
        }
        Some((rest.len() - after.len(), without_controls(character)))
    })
}

/// The name of the entity for a character of U+00A0 to U+00FF.
pub fn latin_1_name(character: char) -> Option<&'static str> {
    LATIN_1.split(' ').nth(u32::from(character).checked_sub(0xA0)? as usize)
}

fn character_named(name: &str) -> Option<char> {
    if let Some(number) = name.strip_prefix('#') {
        let code = strip_prefix_ignore_case(number, "x")
            .map_or(number.parse(), |hex| u32::from_str_radix(hex, 16));
        return match code.ok()? {
            // HTML reads these numbers as Windows-1252.
            code @ 0x80..=0x9F => {
                WINDOWS_1252.decode_without_bom_handling(&[code as u8]).0.chars().next()
            }
            code => char::from_u32(code),
        };
    }
    let latin_1 = LATIN_1.split(' ').zip('\u{A0}'..).find(|(listed, _)| *listed == name);
    latin_1.map(|(_, character)| character).or_else(|| {
        OTHERS.split(' ').find_map(|entry| {
            let mut characters = entry.chars();
            characters.next().filter(|_| characters.as_str().eq_ignore_ascii_case(name))
        })
    })
}
