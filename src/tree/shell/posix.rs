//! The quoting of Bash and its kin.

use super::token::{Quote, Token, line_break, literal, name_length};
use crate::escapes::utf16_escape;
use crate::percent::hex_pair;
use crate::text::closing_bracket;

const BREAKS: &[u8] = b" \t\r\n|&;<>()";

/// The length and meaning of the token that starts `rest`, and the quote that is open after it.
pub fn step(quote: Quote, rest: &str) -> (usize, Token, Quote) {
    let (length, token) = match (quote, rest.as_bytes()) {
        (Quote::None, [b'\'', ..]) => return (1, Token::Mark, Quote::Single),
        (Quote::None, [b'"', ..]) => return (1, Token::Mark, Quote::Double),
        (Quote::None, [b'$', b'\'', ..]) => return (2, Token::Mark, Quote::Ansi),
        (Quote::None, [b'$', b'"', ..]) => return (2, Token::Mark, Quote::Double),
        (Quote::Single | Quote::Ansi, [b'\'', ..]) | (Quote::Double, [b'"', ..]) => {
            return (1, Token::Mark, Quote::None);
        }
        (Quote::Single, _) => literal(rest, b"'"),
        (Quote::Ansi, [b'\\', ..]) => ansi_escape(rest).unwrap_or((1, Token::Literal)),
        (Quote::Ansi, _) => literal(rest, b"'\\"),
        (_, [b'\\', ..]) => backslash(quote, &rest[1..]),
        (_, [b'$' | b'`', ..]) => {
            variable(rest).map_or((1, Token::Literal), |length| (length, Token::Variable))
        }
        (Quote::Double, _) => literal(rest, b"\"\\$`"),
        (_, [b'<', ..]) => {
            placeholder(rest).map_or((1, Token::Break), |length| (length, Token::Variable))
        }
        (_, [first, ..]) if BREAKS.contains(first) => (1, Token::Break),
        _ => literal(rest, b" \t\r\n|&;<>()'\"\\$`"),
    };
    (length, token, quote)
}

fn backslash(quote: Quote, after: &str) -> (usize, Token) {
    if let Some(length) = line_break(after) {
        return (1 + length, Token::Mark);
    }
    match after.chars().next() {
        Some(next) if quote == Quote::None || "\"\\$`".contains(next) => {
            (1 + next.len_utf8(), Token::Escaped(next))
        }
        _ => (1, Token::Literal),
    }
}

/// The length of `$NAME`, `${…}`, `$(…)` or a command in backticks. One that is never closed takes
/// the rest, so that no text is searched twice.
fn variable(rest: &str) -> Option<usize> {
    let up_to = |end: char| rest[1..].find(end).map_or(rest.len(), |at| at + 2);
    match rest.as_bytes() {
        [b'`', ..] => Some(up_to('`')),
        [_, b'{', ..] => Some(up_to('}')),
        [_, b'(', ..] => Some(closing_bracket(rest).map_or(rest.len(), |at| at + 1)),
        [_, b'0'..=b'9' | b'@' | b'*' | b'#' | b'?' | b'$' | b'!' | b'-', ..] => Some(2),
        // PowerShell's, whose commands are read as Bash's.
        [_, b'e' | b'E', b'n' | b'N', b'v' | b'V', b':', ..] => Some(5 + name_length(&rest[5..])),
        _ => Some(1 + name_length(&rest[1..])).filter(|&length| length > 1),
    }
}

/// The length of a placeholder such as `<user-id>`, which documentation has its reader fill in.
fn placeholder(rest: &str) -> Option<usize> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
    let length = rest.bytes().skip(1).take_while(is_in_name).count();
    (length > 0 && rest[1 + length..].starts_with('>')).then_some(length + 2)
}

fn ansi_escape(rest: &str) -> Option<(usize, Token)> {
    let character = match *rest.as_bytes().get(1)? {
        b'a' => '\u{7}',
        b'b' => '\u{8}',
        b'e' | b'E' => '\u{1B}',
        b'f' => '\u{C}',
        b'n' => '\n',
        b'r' => '\r',
        b't' => '\t',
        b'v' => '\u{B}',
        byte @ (b'\\' | b'\'' | b'"' | b'?') => char::from(byte),
        b'u' => return surrogate_pair(rest).or_else(|| numeric_escape(rest, 2, 16, 4)),
        b'c' => {
            return rest
                .as_bytes()
                .get(2)
                .filter(|letter| letter.is_ascii_alphabetic())
                .map(|letter| (3, Token::Escaped(char::from(letter & 0x1F))));
        }
        b'U' => return numeric_escape(rest, 2, 16, 8),
        b'x' => return utf8_sequence(rest).or_else(|| numeric_escape(rest, 2, 16, 2).map(as_byte)),
        _ => return numeric_escape(rest, 1, 8, 3).map(as_byte),
    };
    Some((2, Token::Escaped(character)))
}

fn numeric_escape(
    rest: &str,
    start: usize,
    radix: u32,
    most_digits: usize,
) -> Option<(usize, Token)> {
    let digits =
        rest[start..].chars().take(most_digits).take_while(|character| character.is_digit(radix));
    let end = start + digits.count();
    let token = match char::from_u32(u32::from_str_radix(&rest[start..end], radix).ok()?) {
        // No argument can hold a NUL.
        Some('\0') => Token::Intended('\0'),
        Some(character) => Token::Escaped(character),
        None => Token::Intended(char::REPLACEMENT_CHARACTER),
    };
    Some((end, token))
}

/// Marks an escaped byte beyond ASCII as only intended. Firefox and Safari write `é` as `\xe9`, which
/// is that one byte to a shell.
fn as_byte((length, token): (usize, Token)) -> (usize, Token) {
    match token {
        Token::Escaped(character) if !character.is_ascii() => (length, Token::Intended(character)),
        _ => (length, token),
    }
}

fn utf8_sequence(rest: &str) -> Option<(usize, Token)> {
    const LENGTH: usize = r"\xC3".len();
    let spelled = rest.as_bytes().chunks_exact(LENGTH).take(4);
    let bytes: Vec<_> = spelled.map_while(|byte| hex_pair(byte.strip_prefix(b"\\x")?)).collect();
    let character = bytes.utf8_chunks().next()?.valid().chars().next()?;
    (!character.is_ascii()).then(|| (character.len_utf8() * LENGTH, Token::Escaped(character)))
}

fn surrogate_pair(rest: &str) -> Option<(usize, Token)> {
    let (length, character) = utf16_escape(rest, "\\u")?;
    character
        .filter(|character| character.len_utf16() == 2)
        .map(|character| (length, Token::Intended(character)))
}

/// `text` as it is written inside `quote`.
pub fn spell(quote: Quote, text: &str) -> String {
    let is_safe = |character: char| character.is_alphanumeric() || "%+,-./:=@_".contains(character);
    if quote == Quote::None && !text.chars().all(is_safe) {
        return format!("'{}'", spell(Quote::Single, text));
    }
    let mut spelled = String::new();
    for character in text.chars() {
        match (quote, character) {
            (Quote::Single, '\'') => spelled.push_str(r"'\''"),
            // No backslash keeps an interactive shell from expanding its history.
            (Quote::Double, '!') => spelled.push_str("\"'!'\""),
            (Quote::Double, '"' | '\\' | '$' | '`') | (Quote::Ansi, '\'' | '\\') => {
                spelled.extend(['\\', character]);
            }
            (Quote::Ansi, '\n') => spelled.push_str(r"\n"),
            (Quote::Ansi, '\r') => spelled.push_str(r"\r"),
            _ => spelled.push(character),
        }
    }
    spelled
}
