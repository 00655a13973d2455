//! npm's `qs` as Express 4 calls it: each name becomes a nested value, and those are merged.

mod value;

use self::value::QsValue;
use super::flat::add_repeated;
use super::{Loss, ParsedQuery, lossy};
use crate::json::Json;
use crate::link::params;
use crate::percent::{Plus, decode_faultless};
use crate::text::{sort_by_key, split_off};

const MAX_DEPTH: usize = 5;
/// From this index on, brackets make an object with numbered keys. Express raises it from 20.
const ARRAY_LIMIT: u64 = 1_000;
/// The longest index that is modelled. JavaScript rounds a longer number, and from 22 digits on
/// takes it for a name again.
const MAX_DIGITS: usize = 15;

/// The one key that is dropped. Express allows the other members of `Object.prototype`, such as
/// `constructor`.
const RESERVED: &str = "__proto__";

pub fn read(query: &str) -> Option<ParsedQuery> {
    let mut by_name = Vec::new();
    for param in params(query) {
        let (name, value) = name_and_value(param.text);
        add_repeated(&mut by_name, name.into(), Json::text(&value));
    }
    // JavaScript visits names that are integers first.
    sort_by_key(&mut by_name, |(name, _)| {
        let index = value::index_of(&lossy(name)).and_then(|index| u32::try_from(index).ok());
        index.unwrap_or(u32::MAX) as usize
    });

    let (mut root, mut losses) = (QsValue::object([]), Vec::new());
    for (name, values) in by_name {
        let name = lossy(&name);
        let (parent, groups) = split_name(&name);
        let is_rounded =
            |key: &&str| key.len() > MAX_DIGITS && key.bytes().all(|byte| byte.is_ascii_digit());
        if groups.iter().any(is_rounded) {
            return None;
        }
        if name.is_empty() {
            losses.push((name, Loss::Nameless));
            continue;
        }
        let nested = groups
            .iter()
            .rev()
            .fold(QsValue::of(values), |value, group| nest_in_group(group, value));
        root = root.merged(if parent.is_empty() { nested } else { nest_in_object(parent, nested) });
        if parent == RESERVED || groups.contains(&RESERVED) {
            losses.push((name, Loss::Reserved));
        }
    }
    Some(ParsedQuery { value: root.into_json(), losses, error: None })
}

/// Splits and decodes a parameter. A `]=` can end the name even after another `=`, as in `a[>=]=1`.
fn name_and_value(raw: &str) -> (String, String) {
    let text = raw.replace("%5B", "[").replace("%5b", "[").replace("%5D", "]").replace("%5d", "]");
    let (first, rest) = split_off(&text, b'=');
    let (name, value) = match text.find("]=") {
        Some(at) if first.contains('[') || raw.contains("]=") => (&text[..=at], &text[at + 2..]),
        _ => (first, rest.unwrap_or_default()),
    };
    // One bad escape leaves all of a text undecoded.
    let decode =
        |raw: &str| decode_faultless(raw, Plus::Space).unwrap_or_else(|| raw.replace('+', " "));
    (decode(name), decode(value))
}

/// Splits `a[b][c]` into `a` and the groups `b` and `c`. What is left past the depth limit or an
/// unclosed bracket is one more group.
fn split_name(name: &str) -> (&str, Vec<&str>) {
    let from_bracket = |text: &str| text.find('[').unwrap_or(text.len());
    let (parent, mut rest) = name.split_at(from_bracket(name));
    let mut groups = Vec::new();
    while groups.len() < MAX_DEPTH
        && let Some(end) = closing_bracket(rest)
    {
        groups.push(&rest[1..end]);
        rest = &rest[end + from_bracket(&rest[end..])..];
    }
    groups.extend(Some(rest).filter(|rest| !rest.is_empty()));
    (parent, groups)
}

fn closing_bracket(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.bytes().position(|byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0
    })
}

/// Nests `value` in the list or object that one pair of brackets around `group` stands for.
fn nest_in_group(group: &str, value: QsValue) -> QsValue {
    match value::index_of(group) {
        _ if group.is_empty() && value.is_list_like() => value,
        _ if group.is_empty() => QsValue::list(vec![(0, value)]),
        Some(index) if index < ARRAY_LIMIT => QsValue::list(vec![(index, value)]),
        Some(index) => QsValue::overflow(vec![(group.into(), value)], index),
        None => nest_in_object(group, value),
    }
}

/// An object with `value` under `key`. The reserved key loses its value, but the object around it
/// stays.
fn nest_in_object(key: &str, value: QsValue) -> QsValue {
    if key == RESERVED { QsValue::object([]) } else { QsValue::object([(key.into(), value)]) }
}
