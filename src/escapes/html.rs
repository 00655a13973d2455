//! HTML entities. Only those that end in `;` count, so `&copy=1` stays a parameter.

use encoding_rs::WINDOWS_1252;

use crate::text::strip_prefix_ignore_case;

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

/// The length and the character of the entity that starts `text`, however often it was escaped.
pub fn html_entity(text: &str) -> Option<(usize, char)> {
    let name_start = text.strip_prefix('&')?;
    let mut rest = name_start;
    // Each further round of escaping adds an `amp;`.
    while let Some(further) = strip_prefix_ignore_case(rest, "amp;") {
        rest = further;
    }
    if rest.len() < name_start.len() {
        return Some((text.len() - rest.len(), '&'));
    }
    let end = rest.bytes().take(LONGEST_NAME + 1).position(|byte| byte == b';')?;
    Some((end + "&;".len(), character_named(&rest[..end])?))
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
