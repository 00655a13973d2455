//! As much of JavaScript as tells where an expression ends, and whether it is a plain string or object.

use crate::escapes::json_escape;
use crate::text::first_line;
use crate::tree::spelling::{Escapes, Spelling};

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// The expressions that start `text`, between their commas, and what follows them from the closing
/// bracket on. That is empty if the bracket is missing.
pub fn list(text: &str) -> (Vec<&str>, &str) {
    let (mut items, mut rest) = (Vec::new(), text);
    loop {
        let (item, after) = rest.split_at(expression_length(rest));
        items.extend(Some(item.trim()).filter(|item| !item.is_empty()));
        match after.strip_prefix(',') {
            Some(further) => rest = further,
            None => return (items, after),
        }
    }
}

fn expression_length(text: &str) -> usize {
    let (mut depth, mut at) = (0_usize, 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        match byte {
            b',' | b')' | b']' | b'}' if depth == 0 => break,
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += match byte {
            b'"' | b'\'' | b'`' => string_length(&text[at..]).unwrap_or(text.len() - at),
            b'/' if text[at..].starts_with("//") => first_line(&text[at..]).len(),
            _ => 1,
        };
    }
    at
}

/// The length of the string that starts `text`, with its quotes, unless it is never closed.
fn string_length(text: &str) -> Option<usize> {
    let (quote, mut is_escaped) = (*text.as_bytes().first()?, false);
    let inside = text.bytes().skip(1).position(|byte| {
        let is_end = byte == quote && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    });
    inside.map(|length| length + 2)
}

/// The inside of `expression` with its spelling, if it is one string and holds no code.
pub fn string(expression: &str) -> Option<(&str, Spelling)> {
    let quote = expression.chars().next().filter(|first| QUOTES.contains(first))?;
    let inside =
        expression.get(1..string_length(expression).filter(|&end| end == expression.len())? - 1)?;
    let mut rest = inside;
    while let Some(at) = rest.find(['\\', '$']) {
        let length = match rest.as_bytes()[at..] {
            [b'$', b'{', ..] if quote == '`' => return None,
            [b'$', ..] => 1,
            [_, b'\'' | b'`' | b'$', ..] if quote != '"' => 2,
            _ => json_escape(&rest[at..])?.0,
        };
        rest = &rest[at + length..];
    }
    Some((
        inside,
        if quote == '"' { Spelling::JsonString } else { Spelling::Escapes(Escapes::JavaScript) },
    ))
}

/// The members of `expression`, if it is an object.
pub fn object(expression: &str) -> Option<Vec<&str>> {
    let (members, rest) = list(expression.strip_prefix('{')?);
    (rest == "}").then_some(members)
}

/// The key of `member`, without its quotes, and its value.
pub fn key_and_value(member: &str) -> Option<(&str, &str)> {
    let is_in_name = |mark: char| mark.is_ascii_alphanumeric() || mark == '_';
    let is_quoted = member.starts_with(QUOTES);
    let length =
        if is_quoted { string_length(member) } else { member.find(|mark| !is_in_name(mark)) };
    let (key, rest) = member.split_at(length?);
    let value = rest.trim_start().strip_prefix(':')?.trim_start();
    Some((if is_quoted { &key[1..key.len() - 1] } else { key }, value))
}

/// The lines of comments that start `text`, and what follows them.
pub fn split_comments(text: &str) -> (&str, &str) {
    let mut rest = text;
    while rest.starts_with("//") {
        rest = rest[first_line(rest).len()..].trim_start();
    }
    text.split_at(text.len() - rest.len())
}
