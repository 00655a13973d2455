//! The quoting of cmd, together with that of the C runtime, which splits what cmd passes on.
//!
//! Browsers double every backslash, and some put carets inside real quotes, where cmd would keep
//! them. Both are read as the browser meant them.

use super::token::{Quote, Token, is_in_name, line_break, literal, name_length};
use crate::percent::hex_pair;

/// The length and meaning of the token that starts `rest`, and the quote that is open after it.
pub fn step(quote: Quote, rest: &str) -> (usize, Token, Quote) {
    let toggled = |opened| if quote == Quote::None { opened } else { Quote::None };
    if let Some((length, character)) = backslash(quote, rest) {
        // To cmd itself, `\"` is a quote like any other.
        let next = match (quote, character) {
            (Quote::Double, '"') => Quote::Caret,
            (Quote::Caret, '"') if !rest[..length].ends_with("^\"") => Quote::Double,
            _ => quote,
        };
        return (length, Token::Escaped(character), next);
    }
    let (length, token) = match (quote, rest.as_bytes()) {
        (Quote::Double, [b'"', b'"', ..]) => (2, Token::Escaped('"')),
        (_, [b'"', ..]) => return (1, Token::Mark, toggled(Quote::Double)),
        (Quote::None | Quote::Caret, [b'^', b'"', ..]) => {
            return (2, Token::Mark, toggled(Quote::Caret));
        }
        // A caret after a `%` keeps cmd from reading a variable.
        (_, [b'^', b'%', b'^', next, ..]) if is_in_name(*next) => (3, Token::Escaped('%')),
        (_, [b'%', b'^', next, ..]) if is_in_name(*next) => (2, Token::Escaped('%')),
        (_, [b'%', ..]) => {
            variable(rest).map_or((1, Token::Literal), |length| (length, Token::Variable))
        }
        (Quote::Double, [b'^', next, ..]) if is_in_name(*next) || *next == b'"' => {
            (1, Token::Literal)
        }
        (_, [b'^', ..]) => caret(&rest[1..]),
        (Quote::None, [b' ' | b'\t' | b'\r' | b'\n' | b'|' | b'&' | b'<' | b'>', ..]) => {
            (1, Token::Break)
        }
        _ => literal(rest, b" \t\r\n|&<>\"\\^%"),
    };
    (length, token, quote)
}

/// The length and meaning of a leading `\"` or `\\`, with or without a caret before each half.
fn backslash(quote: Quote, rest: &str) -> Option<(usize, char)> {
    let after = rest.strip_prefix('^').unwrap_or(rest).strip_prefix('\\')?;
    let escaped = after.strip_prefix('^').unwrap_or(after);
    let is_escaped = |&next: &char| next == '"' || (next == '\\' && quote != Quote::None);
    let character = escaped.chars().next().filter(is_escaped)?;
    Some((rest.len() - escaped.len() + 1, character))
}

fn caret(after: &str) -> (usize, Token) {
    match (line_break(after), after.chars().next()) {
        (Some(first), _) => match line_break(&after[first..]) {
            Some(second) => (1 + first + second, Token::Escaped('\n')),
            None => (1 + first, Token::Mark),
        },
        (None, Some(next)) => (1 + next.len_utf8(), Token::Escaped(next)),
        (None, None) => (1, Token::Literal),
    }
}

/// The length of `%NAME%`, which `%C3%B1` and `%20and%20` are not.
fn variable(rest: &str) -> Option<usize> {
    let length = name_length(&rest[1..]);
    let after = rest[1 + length..].strip_prefix('%')?;
    let may_be_escapes = hex_pair(&rest.as_bytes()[1..]).is_some()
        && (length == 2 || after.starts_with('^') || hex_pair(after.as_bytes()).is_some());
    let is_name = rest[1..].starts_with(|first: char| first.is_ascii_alphabetic());
    (is_name && !may_be_escapes).then_some(length + 2)
}

/// `text` as it is written inside `quote`.
pub fn spell(quote: Quote, text: &str) -> String {
    if quote == Quote::None && text.contains([' ', '\t', '\n', '\\']) {
        return format!("^\"{}^\"", spell(Quote::Caret, text));
    }
    let mut spelled = String::new();
    for (at, character) in text.char_indices() {
        let after = &text.as_bytes()[at + character.len_utf8()..];
        match (quote, character) {
            // Only before a quote does the C runtime take a backslash for an escape.
            (_, '\\') if matches!(after, [] | [b'"' | b'\\' | b'^' | b'%' | b'\n', ..]) => {
                spelled.push_str(r"\\");
            }
            (Quote::Double, '"') => spelled.push_str("\"\""),
            (Quote::Double, '%') if hex_pair(after).is_some() => spelled.push('%'),
            (Quote::Double, '%' | '^') => spelled.extend(['"', '^', character, '"']),
            (Quote::Double, '\n') => spelled.push_str("\"^\n\n\""),
            (Quote::Double, _) => spelled.push(character),
            (_, '"') => spelled.push_str("^\\^\""),
            (_, '\n') => spelled.push_str("^\n\n"),
            (_, '%') if after.first().is_some_and(|&next| is_in_name(next)) => {
                spelled.push_str("^%^");
            }
            (_, '^' | '&' | '|' | '<' | '>' | '%' | '!') => spelled.extend(['^', character]),
            _ => spelled.push(character),
        }
    }
    spelled
}
