//! Rison, in which Kibana keeps its state: `(query:(language:kuery),columns:!('a b',c))`.

use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::{Escapes, Spelling, ends_rison_word};

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let text = candidate.text;
    let is_array = text.starts_with('!');
    let mut rest = text[usize::from(is_array)..].strip_prefix('(')?.strip_suffix(')')?;
    let mut entries = Vec::new();
    loop {
        let key = if is_array { None } else { Some(take_value(&mut rest)?) };
        if key.is_some() {
            rest = rest.strip_prefix(':')?;
        }
        entries.push((key, take_value(&mut rest)?));
        match rest.strip_prefix(',') {
            Some(further) => rest = further,
            None if rest.is_empty() => break,
            None => return None,
        }
    }
    // `(status:500)` and `!(draft)` are searches too.
    let is_evident = entries.len() > 1
        || matches!(candidate.kind, Kind::Member | Kind::Item)
        || candidate.name.is_some_and(|name| name.starts_with('_'))
        || (!is_array && entries[0].1.starts_with(['(', '!']));
    if !is_evident {
        return None;
    }
    children.add_each(entries.into_iter(), |children, (key, value)| {
        if let Some(key) = key {
            add(children, Kind::Name, key);
        }
        add(children, if is_array { Kind::Item } else { Kind::Member }, value);
    });
    Some(())
}

fn add(children: &mut Children, kind: Kind, raw: &str) {
    match raw.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
        Some(inside) => children.add(kind, inside, Spelling::Escapes(Escapes::Rison)),
        None if raw.ends_with(')') => children.add(kind, raw, Spelling::Verbatim),
        None => children.add(kind, raw, Spelling::RisonWord),
    };
}

/// Takes one string, word, object or array off `rest`. What is inside the last two is not checked.
fn take_value<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let length = match rest.as_bytes() {
        [b'!', b't' | b'f' | b'n', ..] => 2,
        [b'\'' | b'(', ..] | [b'!', b'(', ..] => enclosed_length(rest)?,
        _ => rest.find(ends_rison_word).unwrap_or(rest.len()),
    };
    let value;
    (value, *rest) = rest.split_at(length);
    (length > 0).then_some(value)
}

fn enclosed_length(text: &str) -> Option<usize> {
    let (mut depth, mut is_in_string) = (0_usize, false);
    let mut bytes = text.bytes().enumerate().skip(usize::from(text.starts_with('!')));
    while let Some((at, byte)) = bytes.next() {
        match (byte, is_in_string) {
            (b'!', true) => _ = bytes.next(),
            (b'\'', _) => is_in_string = !is_in_string,
            (b'(', false) => depth += 1,
            (b')', false) => depth = depth.checked_sub(1)?,
            _ => {}
        }
        if depth == 0 && !is_in_string {
            return Some(at + 1);
        }
    }
    None
}
