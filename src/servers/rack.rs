//! Rack's `parse_nested_query`, behind Rails and Sinatra. Its versions 2 and 3 cut a name differently.

use super::{Loss, ParsedQuery, lossy};
use crate::json::Json;
use crate::percent::{Plus, decode_bytes, percent_signs};
use crate::text::split_off;

const INVALID: &str = "InvalidParameterError";
const CLASH: &str = "ParameterTypeError";
const TOO_DEEP: &str = "QueryLimitError";

type RubyHash = Vec<(Vec<u8>, Json)>;
type Raises<T> = Result<T, &'static str>;

struct Rack {
    is_version_2: bool,
    /// What became of the parameter that is being added.
    loss: Option<Loss>,
}

pub fn read_2(query: &str) -> Option<ParsedQuery> {
    // Rack 2 also splits at `;`, and the `.` of its patterns stops at a line break.
    let is_modelled = query.split(['&', ';']).nth(super::MAX_PARAMS).is_none()
        && query
            .split(['&', ';'])
            .all(|param| !decode_bytes(split_off(param, b'=').0, Plus::Space).contains(&b'\n'));
    is_modelled.then(|| Rack { is_version_2: true, loss: None }.read(query))
}

pub fn read_3(query: &str) -> Option<ParsedQuery> {
    Some(Rack { is_version_2: false, loss: None }.read(query))
}

impl Rack {
    fn read(mut self, query: &str) -> ParsedQuery {
        let (mut root, mut losses) = (RubyHash::new(), Vec::new());
        let separators: &[char] = if self.is_version_2 { &['&', ';'] } else { &['&'] };
        for (index, param) in query.split(separators).enumerate() {
            let param = if index > 0 { param.trim_start_matches(' ') } else { param };
            match self.add(&mut root, param) {
                Ok(name) => losses.extend(self.loss.take().map(|loss| (lossy(&name), loss))),
                Err(error) => {
                    return ParsedQuery {
                        error: Some(error),
                        ..ParsedQuery::new(RubyHash::new(), Vec::new())
                    };
                }
            }
        }
        ParsedQuery::new(root, losses)
    }

    /// Adds `param` to `root`, and returns its decoded name.
    fn add(&mut self, root: &mut RubyHash, param: &str) -> Raises<Vec<u8>> {
        let (name, value) = split_off(param, b'=');
        let name = decode_bytes(name, Plus::Space);
        if percent_signs(param).any(|(_, byte)| byte.is_none())
            || (self.is_version_2 && str::from_utf8(&name).is_err())
        {
            return Err(INVALID);
        }
        let value = value.map_or(Json::Null, |raw| Json::Text(decode_bytes(raw, Plus::Space)));
        if !param.is_empty() && self.store(root, &name, value, 0)?.is_some() {
            self.loss = Some(Loss::Nameless);
        }
        Ok(name)
    }

    /// Puts `value` into `hash`. If `name` has no key in it, returns the value that replaces the
    /// hash.
    fn store(
        &mut self,
        hash: &mut RubyHash,
        name: &[u8],
        value: Json,
        depth: usize,
    ) -> Raises<Option<Json>> {
        if depth >= if self.is_version_2 { 100 } else { 32 } {
            return Err(TOO_DEEP);
        }
        let (key, rest) =
            if self.is_version_2 { first_key_2(name) } else { first_key_3(name, depth) };
        let is_bare_list =
            name == b"[]" && if self.is_version_2 { value != Json::Null } else { depth > 0 };
        match rest {
            _ if is_bare_list => return Ok(Some(Json::List(vec![value]))),
            _ if key.is_empty() => return Ok(Some(Json::Null)),
            b"" | b"[" => {
                let key = if rest.is_empty() { key } else { name };
                if hash.iter().any(|(known, _)| known == key) {
                    self.loss = Some(Loss::Overwritten);
                }
                *slot(hash, key, Json::Null) = value;
            }
            [b'[', b']', inner @ ..] => {
                let Json::List(items) = slot(hash, key, Json::List(Vec::new())) else {
                    return Err(CLASH);
                };
                self.append(items, inner, value, depth + 1)?;
            }
            _ => {
                let slot = slot(hash, key, Json::Map(RubyHash::new()));
                let Json::Map(inner) = slot else { return Err(CLASH) };
                if let Some(instead) = self.store(inner, rest, value, depth + 1)? {
                    *slot = instead;
                }
            }
        }
        Ok(None)
    }

    /// Adds `value` to a list. `name` is what follows `[]`. The last item takes any key that it
    /// does not have yet.
    fn append(
        &mut self,
        items: &mut Vec<Json>,
        name: &[u8],
        value: Json,
        depth: usize,
    ) -> Raises<()> {
        let name = match name {
            [] => {
                items.push(value);
                return Ok(());
            }
            [b'[', key @ .., b']'] if !key.is_empty() && !key.iter().any(is_bracket) => key,
            _ => name,
        };
        if let Some(Json::Map(last)) = items.last_mut()
            && !has_path(last, name)?
        {
            return self.store(last, name, value, depth).map(drop);
        }
        let mut item = RubyHash::new();
        let instead = self.store(&mut item, name, value, depth)?;
        items.push(instead.unwrap_or(Json::Map(item)));
        Ok(())
    }
}

fn is_bracket(byte: &u8) -> bool {
    matches!(byte, b'[' | b']')
}

/// Rack 2's first key of `name`, which is its first stretch without brackets, and the rest after
/// the closing brackets.
fn first_key_2(name: &[u8]) -> (&[u8], &[u8]) {
    let name = &name[name.iter().take_while(|byte| is_bracket(byte)).count()..];
    let (key, rest) = name.split_at(name.iter().position(is_bracket).unwrap_or(name.len()));
    (key, &rest[rest.iter().take_while(|&&byte| byte == b']').count()..])
}

fn first_key_3(name: &[u8], depth: usize) -> (&[u8], &[u8]) {
    let find = |wanted| name.iter().skip(1).position(|&byte| byte == wanted).map(|at| at + 1);
    match (name, find(b']')) {
        _ if depth == 0 => name.split_at(find(b'[').unwrap_or(name.len())),
        ([b'[', b']', ..], _) => name.split_at(2),
        ([b'[', ..], Some(end)) => (&name[1..end], &name[end + 1..]),
        _ => (name, &[]),
    }
}

/// The value of `key`, which becomes `empty` if it is missing or null.
fn slot<'a>(hash: &'a mut RubyHash, key: &[u8], empty: Json) -> &'a mut Json {
    let index = hash.iter().position(|(known, _)| known == key).unwrap_or(hash.len());
    if index == hash.len() {
        hash.push((key.to_vec(), Json::Null));
    }
    if hash[index].1 == Json::Null {
        hash[index].1 = empty;
    }
    &mut hash[index].1
}

fn has_path(mut hash: &[(Vec<u8>, Json)], name: &[u8]) -> Raises<bool> {
    if str::from_utf8(name).map_err(|_| INVALID)?.contains("[]") {
        return Ok(false);
    }
    for key in name.split(is_bracket).filter(|key| !key.is_empty()) {
        let Some((_, value)) = hash.iter().find(|(known, _)| known == key) else {
            return Ok(false);
        };
        hash = if let Json::Map(inner) = value { inner } else { &[] };
    }
    Ok(true)
}
