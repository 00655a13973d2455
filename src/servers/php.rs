//! PHP's `parse_str`, which also fills `$_GET`.

use super::{Loss, ParsedQuery, lossy};
use crate::json::Json;
use crate::link::params;
use crate::percent::{Plus, decode_bytes};

/// PHP's default `max_input_nesting_level`.
const MAX_NESTING: usize = 64;

type Array = Vec<(Vec<u8>, Json)>;

pub fn read(query: &str) -> Option<ParsedQuery> {
    let (mut root, mut losses) = (Array::new(), Vec::new());
    for param in params(query.split('\0').next()?) {
        let sent = decode_bytes(param.name, Plus::Space);
        let (name, indices) = split_name(&sent);
        let is_guarded = |key: &[u8]| key.starts_with(b"__Host-") || key.starts_with(b"__Secure-");
        if indices.len() > MAX_NESTING
            || indices.iter().any(|index| is_guarded(index))
            || (is_guarded(&name) && !is_guarded(&sent))
        {
            return None;
        }
        if name.is_empty() {
            losses.push((lossy(&sent), Loss::Nameless));
            continue;
        }
        let kept = indices
            .iter()
            .fold(name.clone(), |path, index| [&path, &b"["[..], index, b"]"].concat());
        if kept != sent {
            losses.push((lossy(&sent), Loss::Renamed(lossy(&kept))));
        }
        let value = Json::Text(decode_bytes(param.value.unwrap_or_default(), Plus::Space));
        if assign(&mut root, &name, &indices, value)? {
            losses.push((lossy(&kept), Loss::Overwritten));
        }
    }
    let members = root.into_iter().map(|(key, value)| (key, value.with_lists()));
    Some(ParsedQuery::new(members.collect(), losses))
}

/// The variable's name, and what is in its brackets.
fn split_name(sent: &[u8]) -> (Vec<u8>, Vec<&[u8]>) {
    let text = sent.split(|&byte| byte == 0).next().unwrap_or(sent);
    let text = &text[text.iter().take_while(|&&byte| byte == b' ').count()..];
    let (name, mut rest) =
        text.split_at(text.iter().position(|&byte| byte == b'[').unwrap_or(text.len()));
    let mut indices = Vec::new();
    while let Some(inner) = rest.strip_prefix(b"[")
        && let Some(end) = inner.iter().position(|&byte| byte == b']')
    {
        let is_blank = matches!(inner[..end], [b' ' | b'\t'..=b'\r']);
        indices.push(&inner[..if is_blank { 0 } else { end }]);
        rest = &inner[end + 1..];
    }
    // A first bracket that never closes is part of the name.
    let name = if indices.is_empty() && !name.is_empty() { text } else { name };
    (name.iter().map(|&byte| if b" .[".contains(&byte) { b'_' } else { byte }).collect(), indices)
}

/// Stores `value` in `array`. Returns whether it overwrote a value, or `None` if an index overflows
/// PHP's integers.
fn assign(array: &mut Array, key: &[u8], indices: &[&[u8]], value: Json) -> Option<bool> {
    let key =
        if key.is_empty() { next_index(array)?.to_string().into_bytes() } else { key.to_vec() };
    let known = array.iter().position(|(known, _)| *known == key);
    let index = known.unwrap_or(array.len());
    if known.is_none() {
        array.push((key, Json::Null));
    }
    let slot = &mut array[index].1;
    let Some((next, deeper)) = indices.split_first() else {
        *slot = value;
        return Some(known.is_some());
    };
    let replaces_text = matches!(slot, Json::Text(_));
    let mut inner = if let Json::Map(inner) = std::mem::replace(slot, Json::Null) {
        inner
    } else {
        Array::new()
    };
    let overwrites = assign(&mut inner, next, deeper, value)?;
    *slot = Json::Map(inner);
    Some(overwrites || replaces_text)
}

fn next_index(array: &Array) -> Option<i64> {
    let integer = |key: &[u8]| {
        let text = str::from_utf8(key).ok()?;
        let is_canonical = !text.starts_with('+')
            && (text == "0" || !text.trim_start_matches('-').starts_with('0'));
        text.parse::<i64>().ok().filter(|_| is_canonical)
    };
    array
        .iter()
        .filter_map(|(key, _)| integer(key))
        .max()
        .map_or(Some(0), |last| last.checked_add(1))
}
