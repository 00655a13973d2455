//! The quoting of PowerShell.

use super::token::{Quote, Token, line_break, literal, name_length};
use crate::text::closing_bracket;

const BREAKS: &[u8] = b" \t\r\n|&;,<>(){}";
/// PowerShell takes curly quotes for plain ones.
const SINGLE_QUOTES: &str = "'‘’‚‛";
const DOUBLE_QUOTES: &str = "\"“”„";

/// The length and meaning of the token that starts `rest`, and the quote that is open after it.
pub fn step(quote: Quote, rest: &str) -> (usize, Token, Quote) {
    let first = rest.chars().next().unwrap_or_default();
    let closes = match quote {
        Quote::Single => SINGLE_QUOTES.contains(first),
        Quote::Double => DOUBLE_QUOTES.contains(first),
        _ => false,
    };
    let (length, token) = match (quote, first) {
        _ if closes && rest[first.len_utf8()..].starts_with(first) => {
            (2 * first.len_utf8(), Token::Escaped(first))
        }
        _ if closes => return (first.len_utf8(), Token::Mark, Quote::None),
        (Quote::None, _) if SINGLE_QUOTES.contains(first) => {
            return (first.len_utf8(), Token::Mark, Quote::Single);
        }
        (Quote::None, _) if DOUBLE_QUOTES.contains(first) => {
            return (first.len_utf8(), Token::Mark, Quote::Double);
        }
        // Each curly quote starts with the byte E2.
        (Quote::Single, _) => literal(rest, b"'\xE2"),
        (_, '`') => backtick(quote, &rest[1..]),
        (_, '$') => code_units(rest).or_else(|| variable(rest)).unwrap_or((1, Token::Literal)),
        (Quote::Double, _) => literal(rest, b"\"`$\xE2"),
        _ if BREAKS.contains(&rest.as_bytes()[0]) => (1, Token::Break),
        _ => literal(rest, b" \t\r\n|&;,<>(){}'\"`$\xE2"),
    };
    (length, token, quote)
}

fn backtick(quote: Quote, after: &str) -> (usize, Token) {
    let character = match after.chars().next() {
        _ if quote == Quote::None && line_break(after).is_some() => return (1, Token::Break),
        None => return (1, Token::Break),
        Some('n') => '\n',
        Some('r') => '\r',
        Some('t') => '\t',
        // The rarer escapes, such as `u{E9}, are not modelled.
        Some(letter @ ('0' | 'a' | 'b' | 'e' | 'f' | 'u' | 'v')) => {
            return (2, Token::Intended(letter));
        }
        Some(itself) => return (1 + itself.len_utf8(), Token::Escaped(itself)),
    };
    (2, Token::Escaped(character))
}

/// The character of `$([char]233)`, or of two such that are a surrogate pair.
fn code_units(text: &str) -> Option<(usize, Token)> {
    let mut rest = text;
    let units = std::iter::from_fn(|| {
        let number = rest.strip_prefix("$([char]")?;
        let (digits, after) = number.split_at(name_length(number));
        rest = after.strip_prefix(')')?;
        digits.parse().ok()
    });
    let character = char::decode_utf16(units).next()?.ok()?;
    Some((text.len() - rest.len(), Token::Escaped(character)))
}

/// `$name`, `$env:NAME`, `${…}` or `$(…)`. One that is never closed takes the rest.
fn variable(rest: &str) -> Option<(usize, Token)> {
    let length = match *rest.as_bytes().get(1)? {
        b'{' => rest.find('}').map_or(rest.len(), |at| at + 1),
        b'(' => closing_bracket(rest).map_or(rest.len(), |at| at + 1),
        b'$' | b'?' | b'^' => 2,
        _ => {
            let is_in_name = |mark: char| mark.is_alphanumeric() || "_:".contains(mark);
            rest.len() - rest[1..].trim_start_matches(is_in_name).len()
        }
    };
    (length > 1).then_some((length, Token::Variable))
}

/// `text` as it is written inside `quote`.
pub fn spell(quote: Quote, text: &str) -> String {
    // In a table of headers, a bare word would be run as a command.
    if quote == Quote::None && !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return format!("'{}'", spell(Quote::Single, text));
    }
    let mut spelled = String::new();
    for character in text.chars() {
        match (quote, character) {
            (Quote::Single, _) if SINGLE_QUOTES.contains(character) => {
                spelled.extend([character; 2])
            }
            (Quote::Double, '\n') => spelled.push_str("`n"),
            (Quote::Double, '\r') => spelled.push_str("`r"),
            (Quote::Double, _) if "`$".contains(character) || DOUBLE_QUOTES.contains(character) => {
                spelled.extend(['`', character]);
            }
            _ => spelled.push(character),
        }
    }
    spelled
}
