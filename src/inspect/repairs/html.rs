//! HTML entities. Only those that end in `;` count, so `&copy=1` stays a parameter.

use super::{replace_at, without_controls};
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

pub fn repair(text: &str) -> Option<String> {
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

fn character_named(name: &str) -> Option<char> {
    if let Some(number) = name.strip_prefix('#') {
        let code = strip_prefix_ignore_case(number, "x")
            .map_or(number.parse(), |hex| u32::from_str_radix(hex, 16));
        return char::from_u32(code.ok()?);
    }
    let latin_1 = LATIN_1.split(' ').zip('\u{A0}'..).find(|(listed, _)| *listed == name);
    latin_1.map(|(_, character)| character).or_else(|| {
        OTHERS.split(' ').find_map(|entry| {
            let mut characters = entry.chars();
            characters.next().filter(|_| characters.as_str().eq_ignore_ascii_case(name))
        })
    })
}
