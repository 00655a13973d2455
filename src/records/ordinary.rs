//! Tells the requests that are too ordinary for any warning, and so need no tree. Most of a log is
//! such. A property test holds this to what the boxes say.

use super::record::{PIECE_BYTES, Record};
use crate::percent::{Plus, decode_faultless};
use crate::repairs::Repair;
use crate::text::is_invisible;

pub fn is_ordinary(record: &Record) -> bool {
    let Record { target, host, path, query, fragment, form, .. } = *record;
    let address = ["https://", "http://"]
        .iter()
        .find_map(|scheme| target.strip_prefix(scheme)?.strip_prefix(host));
    target.len() <= PIECE_BYTES
        && address.unwrap_or(target).starts_with(path)
        && path.starts_with('/')
        && !path.starts_with("//")
        && fragment.is_empty()
        && is_ordinary_host(host)
        && path.split('/').all(|segment| is_ordinary_text(segment, Plus::Literal))
        && [query, form].into_iter().all(has_ordinary_params)
        && needs_no_repair(&record.link())
        && Repair::Mojibake.apply(form).is_none()
}

/// Whether `host` is a name in ASCII, and neither Punycode nor an address.
fn is_ordinary_host(host: &str) -> bool {
    host.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-'))
        && !host.contains("--")
        && !host.starts_with(|first: char| first.is_ascii_digit())
}

fn needs_no_repair(link: &str) -> bool {
    Repair::ALL.iter().all(|repair| repair.apply(link).is_none())
}

fn has_ordinary_params(list: &str) -> bool {
    let is_ordinary = |param: &str| {
        param.split_once('=').is_some_and(|(name, value)| {
            is_ordinary_text(name, Plus::Literal) && is_ordinary_text(value, Plus::Space)
        })
    };
    list.is_empty() || list.split('&').all(is_ordinary)
}

/// Whether `raw` is UTF-8 for words with one space between them. A capital may start Base64, which
/// could hold any link.
fn is_ordinary_text(raw: &str, plus: Plus) -> bool {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(is_ordinary_character);
    if raw.bytes().all(|byte| byte.is_ascii() && is_ordinary_character(byte.into())) {
        return true;
    }
    raw.bytes().all(|byte| byte.is_ascii_graphic())
        && decode_faultless(raw, plus).is_some_and(|text| text.split(' ').all(is_word))
}

fn is_ordinary_character(character: char) -> bool {
    match character {
        'a'..='z' | '0'..='9' | '-' | '.' | '_' | '~' | ',' => true,
        _ => !character.is_ascii() && character.is_alphabetic() && !is_invisible(character),
    }
}
