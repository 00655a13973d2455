//! As much of PowerShell as tells where a value ends, and whether it is a plain word or table.

use crate::text::strip_prefix_ignore_case;
use crate::tree::shell::{Dialect, Shell, Token, line_break};
use crate::tree::spelling::Spelling;

pub const SPELLING: Spelling = Spelling::Shell(Dialect::PowerShell);

/// `text` without the spaces and the continued lines that start it.
pub fn skip_spaces(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches([' ', '\t', '\u{A0}']);
        let after = text.strip_prefix('`').map(|after| after.trim_start_matches([' ', '\t']));
        match after.filter(|after| line_break(after).is_some()) {
            Some(after) => text = after.trim_start(),
            None => return text,
        }
    }
}

/// The value that starts `text`, with all that its brackets hold, unless a quote or bracket is left open.
pub fn value(text: &str) -> Option<&str> {
    let (mut shell, mut rest, mut depth) = (Shell::new(Dialect::PowerShell), text, 0_usize);
    while !rest.is_empty() {
        let (raw, token) = shell.step(rest);
        match (token, raw) {
            (Token::Break, "(" | "{") => depth += 1,
            (Token::Break, _) if depth == 0 => break,
            (Token::Break, ")" | "}") => depth -= 1,
            _ => {}
        }
        rest = &rest[raw.len()..];
    }
    (depth == 0 && !shell.is_in_quotes()).then(|| &text[..text.len() - rest.len()])
}

/// Whether `value` is one word, with at most variables in it, and no other code.
pub fn is_word(value: &str) -> bool {
    let mut tokens = Shell::new(Dialect::PowerShell).tokens(value);
    !value.is_empty()
        && !value.starts_with('@')
        && tokens.all(|(_, token)| !matches!(token, Token::Break | Token::Intended(_)))
}

/// Whether `value` is a string, a number or a variable. In a table, any other word is a command.
pub fn is_expression_word(value: &str) -> bool {
    is_word(value) && (value.starts_with(['"', '\'', '$']) || value.parse::<u64>().is_ok())
}

pub fn has_variable(word: &str) -> bool {
    Shell::new(Dialect::PowerShell).tokens(word).any(|(_, token)| token == Token::Variable)
}

/// The string of `([System.Text.Encoding]::UTF8.GetBytes("…"))`, or else `value` itself.
pub fn without_utf8_call(value: &str) -> &str {
    let inside = strip_prefix_ignore_case(value, "([System.Text.Encoding]::UTF8.GetBytes(");
    inside.and_then(|inside| inside.strip_suffix("))")).unwrap_or(value)
}

/// The keys, without their quotes, and the values of `table`, if it is all of the form `@{key = value}`.
pub fn entries(table: &str) -> Option<Vec<(&str, &str)>> {
    let (mut entries, mut rest) = (Vec::new(), table.strip_prefix("@{")?.strip_suffix('}')?);
    loop {
        rest = rest.trim_start_matches(|mark: char| mark.is_whitespace() || mark == ';');
        if rest.is_empty() {
            return Some(entries);
        }
        let (key, after) = rest.split_once('=')?;
        let key = key.trim_end().trim_matches(['"', '\'']);
        let after = after.trim_start();
        let value = value(after)?;
        rest = skip_spaces(&after[value.len()..]);
        let is_plain = !key.contains(|mark: char| mark.is_whitespace() || "\"'`$".contains(mark));
        if !is_plain || !(rest.is_empty() || rest.starts_with([';', '\n', '\r'])) {
            return None;
        }
        entries.push((key, value));
    }
}
