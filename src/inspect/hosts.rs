//! Hosts that are not what they seem.

use std::net::Ipv4Addr;

use crate::charset::Charset;
use crate::link::host::{self, HostNames};
use crate::link::{Family, Link};
use crate::percent::Plus;
use crate::text::is_listed;

/// How a link hides the host that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disguise {
    /// A label mixes scripts.
    MixedScripts,
    /// A label is made of letters that pass for ASCII.
    ImitatesAscii,
    /// What looks like the host is a user name.
    HostAsUser,
    /// `\@`, which browsers and other software read differently.
    BackslashAt,
    /// An IP address in hex, in octal or as one number.
    OddAddress,
}

const CYRILLIC_LOOKALIKES: &str = "асԁеһіјӏорԛѕԝхуѵьпгк";
const GREEK_LOOKALIKES: &str = "αικνορυχϲϳ";
const ARMENIAN_LOOKALIKES: &str = "օսոհզց";
const LATIN_LOOKALIKES: &str = "ıɑɡɩɪɴʀʏʙʜʟɢĸȷǀᴀᴄᴅᴇᴊᴋᴍᴏᴘᴛᴜᴠᴡᴢꜱ⁄∕";
/// Endings under which such letters are the local alphabet.
const HONEST_ENDINGS: &str = "ru su ua by bg rs mk kz kg mn tj uz gr cy am tr az";
/// Endings that make `name.ending@` a host, where `ana.perez@` is a user.
const FAMILIAR_ENDINGS: &str = "com org net edu gov mil int info biz io co app dev ai me tv eu us uk ca au de es fr it \
    nl be ch at se no dk pl pt br mx ar jp kr cn ru in example test bank";

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Latin,
    Greek,
    Cyrillic,
    Armenian,
    /// Han, kana and Hangul, which are written with Latin as a matter of course.
    EastAsian,
    /// Any other, by its block of 128 code points.
    Other(u32),
}

fn script_of(letter: char) -> Script {
    match u32::from(letter) {
        ..0x300 | 0x1D00..0x1F00 | 0xA720..0xA800 => Script::Latin,
        0x370..0x400 | 0x1F00..0x2000 => Script::Greek,
        0x400..0x530 => Script::Cyrillic,
        0x530..0x590 => Script::Armenian,
        0x1100..0x1200 | 0x2E80..0xA000 | 0xAC00..0xD7B0 | 0x20000.. => Script::EastAsian,
        code => Script::Other(code >> 7),
    }
}

/// The disguise of `link`'s host, with the host that a browser would contact.
pub(super) fn disguise(link: &Link) -> Option<(Disguise, String)> {
    let written = link.endpoints().next().filter(|_| link.family.is_special())?.host;
    let poses_as_host = |user: &str| {
        let user = Charset::UTF_8.percent_decode(user, Plus::Literal);
        let name = user.split(['/', '?', '#']).next().unwrap_or(&user);
        host::looks_like_host(name)
            && (name.starts_with("www.")
                || name.parse::<Ipv4Addr>().is_ok()
                || name
                    .rsplit('.')
                    .next()
                    .is_some_and(|ending| is_listed(ending, FAMILIAR_ENDINGS)))
    };
    let misleading =
        if link.family == Family::Web && link.authority?.user.is_some_and(poses_as_host) {
            Some(Disguise::HostAsUser)
        } else {
            (link.path.starts_with('\\') && link.path.split('/').next()?.contains('@'))
                .then_some(Disguise::BackslashAt)
        };
    let is_ordinary = written.is_ascii()
        && !written.contains("--")
        && !written.contains('%')
        && !written.starts_with(|first: char| first.is_ascii_digit());
    if misleading.is_none() && is_ordinary {
        return None;
    }
    let HostNames { unicode, punycode } = HostNames::of(written, true);
    let is_odd_address =
        unicode.parse::<Ipv4Addr>().is_ok() && written.trim_end_matches('.') != unicode;
    let found = misleading
        .or(is_odd_address.then_some(Disguise::OddAddress))
        .or_else(|| lookalike(&unicode))?;
    Some((found, punycode.unwrap_or(unicode)))
}

fn lookalike(host: &str) -> Option<Disguise> {
    let ending = host.trim_end_matches('.').rsplit('.').next()?;
    let is_local = !ending.is_ascii() || is_listed(ending, HONEST_ENDINGS);
    host.split('.').filter(|label| !label.is_ascii()).find_map(|label| {
        let letters = || label.chars().filter(|letter| letter.is_alphabetic());
        let alphabets = letters().map(script_of);
        let imitates = |script| {
            matches!(script, Script::Latin | Script::Greek | Script::Cyrillic | Script::Armenian)
        };
        let first = alphabets.clone().find(|&script| imitates(script));
        let clashes = |script| {
            Some(script) != first && (script != Script::EastAsian || first != Some(Script::Latin))
        };
        if first.is_some() && alphabets.clone().any(clashes) {
            return Some(Disguise::MixedScripts);
        }
        let is_all_lookalikes =
            [CYRILLIC_LOOKALIKES, GREEK_LOOKALIKES, ARMENIAN_LOOKALIKES].iter().any(|lookalikes| {
                first.is_some() && letters().all(|letter| lookalikes.contains(letter))
            });
        let is_doctored_latin =
            label.chars().all(|letter| letter.is_ascii() || LATIN_LOOKALIKES.contains(letter));
        (!is_local && (is_all_lookalikes || is_doctored_latin)).then_some(Disguise::ImitatesAscii)
    })
}
