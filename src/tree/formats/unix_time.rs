//! Seconds or milliseconds since 1970. Many ids look the same, so the name must speak of a time.

use crate::text::{is_listed, words};
use crate::tree::builder::{Candidate, Children};
use crate::tree::summaries::{Moment, TimeKind};

/// Recognises a Unix time. It has no children; [`moment`] reads it.
pub(super) fn open(candidate: &Candidate, _: &mut Children) -> Option<()> {
    moment(candidate.name.or((!candidate.is_outer).then_some("")), candidate.text).map(drop)
}

const EXPIRIES: &str = "exp expire expired expires expiry expiration deadline validuntil";
const TIMES: &str =
    "t ts time timestamp date datetime epoch unix iat nbf at created updated modified issued mtime";
/// Names of times that name other things too, such as phone numbers.
const PERHAPS_TIMES: &str = "from to since until start end before after begin when e dt";

const YEAR_2001: i64 = 978_307_200;
const YEAR_2033: i64 = 2_000_000_000;
const YEAR_2100: i64 = 4_102_444_800;

/// Reads `text` as a Unix time, if `name` suggests one. `name` is `None` for a text pasted alone.
pub fn moment(name: Option<&str>, text: &str) -> Option<Moment> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if !matches!(whole.len(), 10 | 13)
        || !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit())
    {
        return None;
    }
    let seconds = whole[..10].parse().ok()?;
    let name = name.unwrap_or("when");
    let has = |list| words(name).any(|word| is_listed(word, list));
    if has("id") {
        return None;
    }
    let ends_in_time = ["time", "timestamp", "date"]
        .iter()
        .any(|ending| name.ends_with(ending) && !name.ends_with("update"));
    let (kind, latest) = if has(EXPIRIES) {
        (TimeKind::Expiry, i64::MAX)
    } else if has(TIMES) || ends_in_time {
        (TimeKind::Other, YEAR_2100)
    } else if has(PERHAPS_TIMES) || name == "_" {
        (TimeKind::Other, YEAR_2033)
    } else {
        return None;
    };
    Moment::at(seconds, kind).filter(|_| (YEAR_2001..latest).contains(&seconds))
}
