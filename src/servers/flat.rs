//! The parsers for which a name is only a name.

use super::{Loss, Reading, lossy};
use crate::json::Json;
use crate::link::{Param, params};
use crate::percent::{Plus, decode_bytes, percent_signs};

pub fn url_search_params(query: &str) -> Option<Reading> {
    // As for `url.searchParams`, a second `?` is part of the first name.
    Some(read(query, as_text, |_| None))
}

pub fn python(query: &str) -> Option<Reading> {
    Some(read(query, as_text, |param| param.value.is_none_or(str::is_empty).then_some(Loss::Blank)))
}

pub fn go(query: &str) -> Option<Reading> {
    let loss = |param: &Param| match param.text.contains(';') {
        true => Some(Loss::Semicolon),
        false => {
            percent_signs(param.text).any(|(_, byte)| byte.is_none()).then_some(Loss::BadEscape)
        }
    };
    Some(read(query, |raw| decode_bytes(raw, Plus::Space), loss))
}

fn as_text(raw: &str) -> Vec<u8> {
    lossy(&decode_bytes(raw, Plus::Space)).into_bytes()
}

fn read(query: &str, decode: fn(&str) -> Vec<u8>, loss: fn(&Param) -> Option<Loss>) -> Reading {
    let (mut members, mut losses) = (Vec::new(), Vec::new());
    for param in params(query) {
        let name = decode(param.name);
        match loss(&param) {
            Some(loss) => losses.push((lossy(&name), loss)),
            None => add_repeated(
                &mut members,
                name,
                Json::Text(decode(param.value.unwrap_or_default())),
            ),
        }
    }
    Reading { value: Json::Map(members), losses }
}

/// A name that comes again turns its value into a list.
pub fn add_repeated(members: &mut Vec<(Vec<u8>, Json)>, name: Vec<u8>, value: Json) {
    match members.iter_mut().find(|(known, _)| *known == name) {
        Some((_, Json::List(values))) => values.push(value),
        Some((_, first)) => *first = Json::List(vec![first.clone(), value]),
        None => members.push((name, value)),
    }
}
