//! The usual ways in which a wrapper carries its target.

use crate::charset::{Charset, decode_detecting};
use crate::link::Link;
use crate::percent::Plus;
use crate::text::base64;

/// The slice of a link that carries a target, and that target.
pub type Carried<'a> = (&'a str, String);

/// The value of the parameter `name`. Of two that differ, only the server knows which counts.
pub fn raw_param<'a>(link: &Link<'a>, name: &str) -> Option<&'a str> {
    let mut namesakes = link.params().filter(|param| {
        Charset::UTF_8.percent_decode(param.name, Plus::Literal).eq_ignore_ascii_case(name)
    });
    let first = namesakes.next()?;
    if first.name != name || namesakes.any(|other| other.value != first.value) {
        return None;
    }
    first.value
}

/// The target in the parameter `name`, percent-decoded.
pub fn param<'a>(link: &Link<'a>, name: &str) -> Option<Carried<'a>> {
    raw_param(link, name).map(decoded)
}

/// The target in the parameter `u`, which has `prefix` and then Base64.
pub fn in_base64<'a>(link: &Link<'a>, prefix: &str) -> Option<Carried<'a>> {
    let (carrier, value) = param(link, "u")?;
    Some((carrier, base64::text(value.strip_prefix(prefix)?)?))
}

pub fn decoded(raw: &str) -> Carried<'_> {
    (raw, decode_detecting(raw, Plus::Literal))
}
