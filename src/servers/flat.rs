//! The parsers that give brackets in a name no meaning.

use super::{Loss, ParsedQuery, lossy};
use crate::charset::{Charset, Unit};
use crate::json::Json;
use crate::link::{RawParam, params};
use crate::percent::{Fault, Plus, decode_bytes, decode_faultless, percent_signs};

pub fn url_search_params(query: &str) -> Option<ParsedQuery> {
    // As for `url.searchParams`, a second `?` is part of the first name.
    Some(read(query, as_text, |_| None))
}

pub fn python(query: &str) -> Option<ParsedQuery> {
    Some(read(query, as_text, |param| param.value.is_none_or(str::is_empty).then_some(Loss::Blank)))
}

pub fn go(query: &str) -> Option<ParsedQuery> {
    let loss = |param: &RawParam| {
        if param.text.contains(';') { Some(Loss::Semicolon) } else { bad_escape(param) }
    };
    Some(read(query, |raw| decode_bytes(raw, Plus::Space), loss))
}

pub fn tomcat(query: &str) -> Option<ParsedQuery> {
    let decode = |raw: &str| {
        with_invalid_bytes(raw, |_, fault| (fault == Fault::Surrogate).then_some("\u{FFFD}"))
    };
    let loss = |param: &RawParam| {
        if param.name.is_empty() { Some(Loss::Nameless) } else { bad_escape(param) }
    };
    Some(read(query, decode, loss))
}

/// The first character of `query` that browsers send raw, and for which Tomcat answers 400.
pub fn refused_by_tomcat(query: &str) -> Option<char> {
    query.chars().find(|&character| r"[\]^`{|}".contains(character))
}

/// ASP.NET Core's parser. Names that differ only in letter case are one, in the spelling that came
/// first.
pub fn asp_net(query: &str) -> Option<ParsedQuery> {
    let decode = |raw: &str| with_invalid_bytes(raw, |escapes, _| Some(escapes));
    let (mut members, mut losses) = (Vec::new(), Vec::new());
    let mut spellings: Vec<(String, String)> = Vec::new();
    for param in params(query) {
        let mut name = lossy(&decode(param.name));
        let folded = name.chars().map(upper_case).collect();
        match spellings.iter().find(|(known, _)| *known == folded) {
            Some((_, first)) if *first != name => {
                losses.push((
                    std::mem::replace(&mut name, first.clone()),
                    Loss::Renamed(first.clone()),
                ));
            }
            Some(_) => {}
            None => spellings.push((folded, name.clone())),
        }
        add_repeated(
            &mut members,
            name.into(),
            Json::Text(decode(param.value.unwrap_or_default())),
        );
    }
    Some(ParsedQuery::new(members, losses))
}

/// Upper-cases as .NET does, which maps one character to one, and none into ASCII.
fn upper_case(character: char) -> char {
    let mut upper = character.to_uppercase();
    match (upper.next(), upper.next()) {
        (Some(only), None) if only.is_ascii() == character.is_ascii() => only,
        _ => character,
    }
}

pub fn querystring(query: &str) -> Option<ParsedQuery> {
    let mut members = Vec::new();
    for RawParam { name, value, .. } in params(query) {
        let value = value.unwrap_or_default();
        // In a value, Node overlooks a `+` in the middle of an escape.
        let value = as_in_node(value, has_escape(&value.replace('+', "")));
        add_repeated(&mut members, as_in_node(name, has_escape(name)), Json::Text(value));
    }
    Some(ParsedQuery::new(members, Vec::new()))
}

/// Decodes `raw` as Node does. After any fault, it keeps only the low byte of each UTF-16 unit that
/// was not escaped.
fn as_in_node(raw: &str, is_decoded: bool) -> Vec<u8> {
    if !is_decoded || decode_faultless(raw, Plus::Space).is_some() {
        return as_text(raw);
    }
    let mut bytes = Vec::new();
    for stretch in raw.split_inclusive(|character: char| !character.is_ascii()) {
        let ascii = stretch.trim_end_matches(|character: char| !character.is_ascii());
        bytes.extend(decode_bytes(ascii, Plus::Space));
        bytes.extend(stretch[ascii.len()..].encode_utf16().map(|unit| unit as u8));
    }
    lossy(&bytes).into_bytes()
}

fn has_escape(raw: &str) -> bool {
    percent_signs(raw).any(|(_, byte)| byte.is_some())
}

fn bad_escape(param: &RawParam) -> Option<Loss> {
    percent_signs(param.text).any(|(_, byte)| byte.is_none()).then_some(Loss::BadEscape)
}

fn as_text(raw: &str) -> Vec<u8> {
    lossy(&decode_bytes(raw, Plus::Space)).into_bytes()
}

/// Decodes `raw` as UTF-8. `substitute` may give the text that stands for invalid escapes.
fn with_invalid_bytes(raw: &str, substitute: fn(&str, Fault) -> Option<&str>) -> Vec<u8> {
    let mut text = String::with_capacity(raw.len());
    Charset::UTF_8.read_units(raw, Plus::Space, |escapes, unit| {
        let replacement =
            if let Unit::Invalid(fault, _) = unit { substitute(escapes, fault) } else { None };
        text += replacement.unwrap_or(unit.text(escapes));
    });
    text.into_bytes()
}

fn read(
    query: &str,
    decode: fn(&str) -> Vec<u8>,
    loss: fn(&RawParam) -> Option<Loss>,
) -> ParsedQuery {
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
    ParsedQuery::new(members, losses)
}

/// Adds a member. A name that comes again turns its value into a list.
pub fn add_repeated(members: &mut Vec<(Vec<u8>, Json)>, name: Vec<u8>, value: Json) {
    match members.iter_mut().find(|(known, _)| *known == name) {
        Some((_, Json::List(values))) => values.push(value),
        Some((_, first)) => *first = Json::List(vec![first.clone(), value]),
        None => members.push((name, value)),
    }
}
