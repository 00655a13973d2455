//! A word of a command.

use super::alignment::Alignment;
use crate::text::Span;
use crate::tree::shell::{Dialect, Shell, Token};

/// The quote that ends the word is left out, so that new text at the end goes inside it.
pub(super) fn align(dialect: Dialect, raw: &str) -> Alignment {
    let mut alignment = Alignment::default();
    let mut units = Shell::new(dialect).tokens(raw).peekable();
    while let Some((slice, unit)) = units.next() {
        if unit != Token::Mark || units.peek().is_some() {
            alignment.push(slice.len(), length(slice, unit), unit == Token::Literal);
        }
    }
    alignment
}

/// Where the variables of the word `raw` lie in its text.
pub fn variables(dialect: Dialect, raw: &str) -> Vec<Span> {
    let (mut spans, mut end) = (Vec::new(), 0);
    for (slice, unit) in Shell::new(dialect).tokens(raw) {
        let start = end;
        end += length(slice, unit);
        if unit == Token::Variable {
            spans.push(start..end);
        }
    }
    spans
}

fn length(slice: &str, unit: Token) -> usize {
    match unit {
        Token::Mark => 0,
        Token::Escaped(character) | Token::Intended(character) => character.len_utf8(),
        Token::Literal | Token::Variable | Token::Break => slice.len(),
    }
}

/// The ordered `replacements` of stretches of the word `raw`, each quoted for its place and
/// followed by the marks that the rest of the word relies on.
pub fn quoted_in_place(
    dialect: Dialect,
    raw: &str,
    replacements: Vec<(Span, String)>,
) -> Option<Vec<(Span, String)>> {
    let (mut shell, mut done) = (Shell::new(dialect), 0);
    let quote = |(span, text): (Span, String)| {
        let at_start = shell.after(raw.get(done..span.start)?);
        (shell, done) = (at_start.after(&raw[span.clone()]), span.end);
        Some((span, at_start.spell(&text) + &at_start.marks_to(shell)))
    };
    replacements.into_iter().map(quote).collect()
}
