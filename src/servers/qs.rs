//! npm's `qs`, which Express 4 uses. Where its result depends on its own bookkeeping (repeated
//! clashes between a value and an object, and lists that outgrow its limit as they merge), there is none.

use std::collections::BTreeMap;

use super::flat::add_repeated;
use super::{Loss, Reading, lossy};
use crate::json::Json;
use crate::link::params;
use crate::percent::{Plus, decode_bytes, percent_signs};
use crate::text::sort_by_key;

const MAX_DEPTH: usize = 5;
/// A longer list becomes an object.
const ARRAY_LIMIT: usize = 20;

/// The members of `Object.prototype`.
const RESERVED: &str = "constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf \
    __proto__ __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__";

/// `Json::Null` marks a hole in a list, until the end.
pub fn read(query: &str) -> Option<Reading> {
    let mut by_name = Vec::new();
    for param in params(query) {
        let brackets = |raw: &str| {
            raw.replace("%5B", "[").replace("%5b", "[").replace("%5D", "]").replace("%5d", "]")
        };
        let (name, value) = (brackets(param.name), brackets(param.value.unwrap_or_default()));
        // It would split at that `]=` instead of the first `=`.
        if !name.ends_with(']') && value.contains("]=") {
            return None;
        }
        add_repeated(&mut by_name, decode(&name), Json::Text(decode(&value)));
    }
    // JavaScript visits names that are integers first.
    sort_by_key(&mut by_name, |(name, _)| index_of(&lossy(name)).unwrap_or(usize::MAX));

    let paths: Vec<_> = by_name.iter().map(|(name, _)| lossy(name)).collect();
    let mut names_under = BTreeMap::<_, usize>::new();
    for name in &paths {
        *names_under.entry(split_name(name)?.0).or_default() += 1;
    }
    let (mut root, mut losses) = (Json::Map(Vec::new()), Vec::new());
    for ((_, value), name) in by_name.into_iter().zip(&paths) {
        let (parent, groups, remainder) = split_name(name)?;
        if name.is_empty() {
            losses.push((name.clone(), Loss::Nameless));
        } else if groups
            .iter()
            .chain([&parent])
            .any(|key| RESERVED.split(' ').any(|reserved| reserved == *key))
        {
            losses.push((name.clone(), Loss::Reserved));
        } else {
            let nested = nest(value, &groups, remainder, names_under[parent] == 1)?;
            root = merge(root, Json::Map(vec![(parent.into(), nested)]))?;
        }
    }
    Some(Reading { value: without_holes(root), losses })
}

/// One bad escape leaves all of the text undecoded.
fn decode(raw: &str) -> Vec<u8> {
    let bytes = decode_bytes(raw, Plus::Space);
    let is_valid =
        str::from_utf8(&bytes).is_ok() && percent_signs(raw).all(|(_, byte)| byte.is_some());
    if is_valid { bytes } else { raw.replace('+', " ").into_bytes() }
}

fn index_of(key: &str) -> Option<usize> {
    key.parse::<u32>().ok().filter(|index| index.to_string() == key).map(|index| index as usize)
}

/// `a[b][c]` as `a` with `b` and `c`, and what is left past the depth or an unclosed bracket.
fn split_name(name: &str) -> Option<(&str, Vec<&str>, Option<&str>)> {
    let (parent, mut rest) = name.split_at(name.find('[').unwrap_or(name.len()));
    let mut groups = Vec::new();
    while groups.len() < MAX_DEPTH
        && let Some((group, after)) = rest.strip_prefix('[').and_then(|inner| inner.split_once(']'))
    {
        groups.push(group);
        rest = &after[after.find('[').unwrap_or(after.len())..];
    }
    let is_regular = groups.iter().all(|group| !group.contains('['));
    (is_regular && (!parent.is_empty() || name.is_empty())).then_some((
        parent,
        groups,
        Some(rest).filter(|rest| !rest.is_empty()),
    ))
}

fn nest(value: Json, groups: &[&str], remainder: Option<&str>, is_alone: bool) -> Option<Json> {
    let under = |key: &str, value| Json::Map(vec![(key.into(), value)]);
    let mut is_overflowed = matches!(&value, Json::List(items) if items.len() > ARRAY_LIMIT);
    if is_overflowed && !is_alone {
        return None;
    }
    let mut nested = if is_overflowed { Json::Map(members(value)) } else { value };
    if let Some(key) = remainder {
        (nested, is_overflowed) = (under(key, nested), false);
    }
    for group in groups.iter().rev() {
        let is_huge = group.len() > 9 && group.bytes().all(|byte| byte.is_ascii_digit());
        (nested, is_overflowed) = match index_of(group) {
            _ if group.is_empty() && (is_overflowed || matches!(nested, Json::List(_))) => {
                (nested, is_overflowed)
            }
            _ if group.is_empty() => (Json::List(vec![nested]), false),
            Some(index @ ..ARRAY_LIMIT) => (
                Json::List(std::iter::repeat_n(Json::Null, index).chain([nested]).collect()),
                false,
            ),
            index if index.is_some() || is_huge => (is_alone.then(|| under(group, nested))?, true),
            _ => (under(group, nested), false),
        };
    }
    Some(nested)
}

fn members(value: Json) -> Vec<(Vec<u8>, Json)> {
    match value {
        Json::Map(members) => members,
        Json::List(items) => {
            let numbered = items.into_iter().enumerate().filter(|(_, item)| *item != Json::Null);
            numbered.map(|(index, item)| (index.to_string().into_bytes(), item)).collect()
        }
        Json::Null | Json::Text(_) => Vec::new(),
    }
}

fn merge(target: Json, source: Json) -> Option<Json> {
    let items = match (target, source) {
        (first @ Json::Text(_), second @ (Json::Text(_) | Json::Map(_))) => vec![first, second],
        (first @ Json::Text(_), Json::List(items)) => [vec![first], items].concat(),
        (Json::List(items), last @ Json::Text(_)) => [items, vec![last]].concat(),
        // If the object was once a list, what happens depends on how that list came about.
        (Json::Map(members), Json::Text(_))
            if members.iter().any(|(key, _)| index_of(&lossy(key)).is_some()) =>
        {
            return None;
        }
        (first, second @ Json::Text(_)) => vec![first, second],
        (Json::List(mut items), Json::List(others)) => {
            for (index, other) in
                others.into_iter().enumerate().filter(|(_, other)| *other != Json::Null)
            {
                items.resize(items.len().max(index + 1), Json::Null);
                match (&items[index], &other) {
                    (Json::Null, _) => items[index] = other,
                    (Json::Text(_), _) | (_, Json::Text(_)) => items.push(other),
                    _ => {
                        items[index] =
                            merge(std::mem::replace(&mut items[index], Json::Null), other)?
                    }
                }
            }
            items
        }
        (target, source) => {
            let mut merged = members(target);
            for (key, value) in members(source) {
                match merged.iter_mut().find(|(known, _)| *known == key) {
                    Some((_, known)) => {
                        *known = merge(std::mem::replace(known, Json::Null), value)?
                    }
                    None => merged.push((key, value)),
                }
            }
            return Some(Json::Map(merged));
        }
    };
    (items.len() <= ARRAY_LIMIT).then_some(Json::List(items))
}

fn without_holes(value: Json) -> Json {
    match value {
        Json::List(items) => Json::List(
            items.into_iter().filter(|item| *item != Json::Null).map(without_holes).collect(),
        ),
        Json::Map(members) => {
            Json::Map(members.into_iter().map(|(key, value)| (key, without_holes(value))).collect())
        }
        other => other,
    }
}
