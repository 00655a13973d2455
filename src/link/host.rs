//! Host names: Punycode in both directions, and the host that a browser would contact.

use std::net::{Ipv4Addr, Ipv6Addr};

use idna::AsciiDenyList;

use crate::charset::Charset;
use crate::percent::{EncodeSet, Plus, decode_bytes};
use crate::text::{is_invisible, is_listed, is_longer_than, split_off, strip_prefix_ignore_case};

/// Endings that make `name.ending` a file far more often than a host.
const FILE_EXTENSIONS: &str = "action asp aspx cfm cgi css csv do doc docx exe gif htm html jpeg \
    jpg js json jsp mp3 mp4 pdf php png svg txt webp xls xlsx xml";

/// The longest label that is converted. DNS allows a label 63 characters and a name 253. Punycode
/// takes quadratic time, so anything well past those limits is refused unread.
const LONGEST_LABEL: usize = 80;
const LONGEST_NAME: usize = 400;

/// Endings that make `name.ending@` a host, where `ana.perez@` is a user.
const FAMILIAR_ENDINGS: &str = "com org net edu gov mil int info biz io co app dev ai me tv eu us \
    uk ca au de es fr it nl be ch at se no dk pl pt br mx ar jp kr cn ru in example test bank";

/// Whether `host` needs Punycode and is longer than any name can be.
pub(super) fn is_too_long(host: &str) -> bool {
    if host.len() <= LONGEST_LABEL {
        return false;
    }
    // Browsers drop invisible characters, so padding with those must not hide a host.
    let name = Charset::UTF_8.percent_decode(host, Plus::Literal).replace(is_invisible, "");
    let mut labels = name.split(['.', '。', '．', '｡']);
    (!name.is_ascii() || has_punycode(&name))
        && (is_longer_than(&name, LONGEST_NAME)
            || labels.any(|label| is_longer_than(label, LONGEST_LABEL)))
}

/// The ASCII form of `host` by UTS 46 as browsers apply it.
///
/// ```
/// use urlens::link::host::to_ascii;
/// assert_eq!(to_ascii("Maß.example").as_deref(), Some("xn--ma-hia.example"));
/// assert_eq!(to_ascii("a b.example"), None);
/// ```
pub fn to_ascii(host: &str) -> Option<String> {
    let bytes = decode_bytes(host, Plus::Literal);
    let ascii = match str::from_utf8(&bytes).ok()? {
        // The URL Standard takes an all-ASCII host as it is, even with broken Punycode.
        domain if domain.is_ascii() => {
            static ALLOWED: EncodeSet = EncodeSet::keeping("!\"$&'()*+,-.;=_`{}~");
            domain.bytes().all(|byte| ALLOWED.keeps(byte)).then(|| domain.to_ascii_lowercase())?
        }
        _ if is_too_long(host) => return None,
        _ => idna::domain_to_ascii_cow(&bytes, AsciiDenyList::URL).ok()?.into_owned(),
    };
    (!ascii.is_empty()).then_some(ascii)
}

/// `host` with its `xn--` labels in Unicode, if that is still the same host.
pub fn to_unicode(host: &str) -> Option<String> {
    if !has_punycode(host) || is_too_long(host) {
        return None;
    }
    let labels = host.split('.').map(|label| {
        if has_punycode(label) { idna::domain_to_unicode(label).0 } else { label.to_owned() }
    });
    let unicode = labels.collect::<Vec<_>>().join(".");
    (!unicode.is_ascii() && to_ascii(&unicode)?.eq_ignore_ascii_case(host)).then_some(unicode)
}

/// The host that a browser would contact, in ASCII, or `None` if it would reject `host`.
///
/// ```
/// assert_eq!(urlens::link::host::contacted("0x7F.1").as_deref(), Some("127.0.0.1"));
/// ```
pub fn contacted(host: &str) -> Option<String> {
    let host = host.replace('\t', "");
    if is_too_long(&host) {
        return None;
    }
    match url::Host::parse(&host) {
        Ok(parsed) => Some(parsed.to_string()),
        // `url` still rejects the all-ASCII `xn--` hosts that the standard has come to accept.
        Err(url::ParseError::IdnaError) => to_ascii(&host),
        Err(_) => None,
    }
}

/// A host as people read it and as it travels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostNames {
    /// The readable form.
    pub unicode: String,
    /// The ASCII form, if it differs from `unicode`.
    pub punycode: Option<String>,
}

impl HostNames {
    /// The names of `host`. With `as_browser`, they are the names of the host that a browser would
    /// contact.
    pub fn of(host: &str, as_browser: bool) -> Self {
        let decoded = Charset::UTF_8.percent_decode(host, Plus::Literal);
        let ascii = match as_browser {
            true => contacted(host),
            false => (!decoded.is_ascii()).then(|| to_ascii(host)).flatten(),
        };
        // In `[fe80::1%12]` the `%` starts a zone, not an escape.
        let as_written = if host.starts_with('[') { host.replacen("%25", "%", 1) } else { decoded };
        let ascii = ascii.unwrap_or(as_written);
        match to_unicode(&ascii) {
            Some(unicode) => Self { unicode, punycode: Some(ascii) },
            None => Self { unicode: ascii, punycode: None },
        }
    }
}

pub(super) fn has_punycode(host: &str) -> bool {
    host.split('.').any(|label| strip_prefix_ignore_case(label, "xn--").is_some())
}

/// Whether `name.ending` is a file far more often than a host.
pub(crate) fn is_file_ending(ending: &str) -> bool {
    // The Dominican Republic has hosts too.
    is_listed(ending, FILE_EXTENSIONS) && !ending.eq_ignore_ascii_case("do")
}

/// Whether `text` could be one label of a name, which a number alone is not.
pub(super) fn is_label(text: &str) -> bool {
    has_only_label_characters(text) && !text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` reads as a host without a scheme to say so.
pub fn looks_like_host(text: &str) -> bool {
    if let Some(address) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return split_off(address, b'%').0.parse::<Ipv6Addr>().is_ok();
    }
    let Some((name, ending)) = text.trim_end_matches('.').rsplit_once('.') else {
        return text.eq_ignore_ascii_case("localhost");
    };
    let is_top_level = has_punycode(ending)
        || (ending.chars().count() >= 2
            && ending.chars().all(|letter| letter.is_alphabetic() || !letter.is_ascii())
            && !is_listed(ending, FILE_EXTENSIONS));
    (is_top_level && name.split('.').all(has_only_label_characters))
        || text.parse::<Ipv4Addr>().is_ok()
}

/// Whether the user name `user` would be taken for a host, as in `bank.com@evil.example`.
pub fn poses_as_host(user: &str) -> bool {
    let user = Charset::UTF_8.percent_decode(user, Plus::Literal);
    let name = user.split(['/', '?', '#', '&', ';', '=', ',', '|', ' ']).next().unwrap_or(&user);
    let ending = name.rsplit('.').next().unwrap_or(name);
    looks_like_host(name)
        && (strip_prefix_ignore_case(name, "www.").is_some()
            || name.parse::<Ipv4Addr>().is_ok()
            || is_listed(ending, FAMILIAR_ENDINGS))
}

fn has_only_label_characters(label: &str) -> bool {
    let is_allowed =
        |byte: &u8| !byte.is_ascii() || byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    !label.is_empty() && decode_bytes(label, Plus::Literal).iter().all(is_allowed)
}
