//! Seconds or milliseconds since 1970. Many ids look the same, so the name must speak of a time.

use super::{Candidate, Content, Layer, LayerKind, Moment, Role};
use crate::text::{is_listed, words};

const EXPIRIES: &str = "exp expire expired expires expiry expiration deadline validuntil";
const TIMES: &str =
    "t ts time timestamp date datetime epoch unix iat nbf at created updated modified issued mtime";
/// These name other things too, such as phone numbers.
const PERHAPS_TIMES: &str = "from to since until start end before after begin when e dt";

const YEAR_2001: i64 = 978_307_200;
const YEAR_2033: i64 = 2_000_000_000;
const YEAR_2100: i64 = 4_102_444_800;

pub fn recognise(candidate: &Candidate) -> Option<Layer> {
    let (whole, fraction) = candidate.text.split_once('.').unwrap_or((candidate.text, ""));
    if !matches!(whole.len(), 10 | 13)
        || !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit())
    {
        return None;
    }
    let seconds = whole[..10].parse().ok()?;
    let name = candidate.name.unwrap_or("when");
    let has = |list| words(name).any(|word| is_listed(word, list));
    let ends_in_time = ["time", "timestamp", "date"]
        .iter()
        .any(|ending| name.ends_with(ending) && !name.ends_with("update"));
    let (role, latest) = match () {
        () if has("id") => return None,
        () if has(EXPIRIES) => (Role::Expiry, i64::MAX),
        () if has(TIMES) || ends_in_time => (Role::Other, YEAR_2100),
        () if has(PERHAPS_TIMES) || name == "_" => (Role::Other, YEAR_2033),
        () => return None,
    };
    let moment = Moment::at(seconds, role).filter(|_| (YEAR_2001..latest).contains(&seconds))?;
    Some(Layer::new(LayerKind::Time, Content::Time(moment)))
}
