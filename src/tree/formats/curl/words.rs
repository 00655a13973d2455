//! Splits one command into its words.

use crate::text::{first_chars, first_line, span_in};
use crate::tree::formats::request::RequestPart;
use crate::tree::shell::{Dialect, Shell, Token, line_break};
use crate::tree::{Remark, Role};

/// One argument of a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    /// The word as it is written, with its quotes.
    pub raw: &'a str,
    /// The word as the program gets it, but with each variable as it is written.
    pub text: String,
    /// Whether the word has a shell variable.
    pub has_variable: bool,
}

/// The words of a command, and what else stands on its lines.
pub struct Words<'a> {
    pub words: Vec<Word<'a>>,
    pub others: Vec<RequestPart<'a>>,
    /// What follows the command's last line.
    pub rest: &'a str,
}

/// Reads the command that starts `text`.
pub fn split(text: &str, dialect: Dialect) -> Words<'_> {
    let mut command = Words { words: Vec::new(), others: Vec::new(), rest: text };
    loop {
        command.skip_separators();
        let rest = command.rest;
        if rest.is_empty() || line_break(rest).is_some() {
            return command;
        }
        if let Some(quote) = rest.chars().next().filter(|first| "“”‘’„–—".contains(*first))
        {
            command.remark(Remark::Typography, &rest[..quote.len_utf8()]);
            command.skip_continued_lines();
            return command;
        }
        let (line, after) =
            rest.split_at(if rest.starts_with('#') { first_line(rest).len() } else { 0 });
        if !line.is_empty() && option_on_next_line(after).is_some() {
            command.others.push(RequestPart::new(Role::Words, line));
            command.rest = after;
            continue;
        }
        if starts_tail(rest, dialect) {
            command.read_tail();
            return command;
        }
        command.read_word(dialect);
    }
}

/// Whether `rest` starts with a comment, a redirection or an operator.
fn starts_tail(rest: &str, dialect: Dialect) -> bool {
    rest.starts_with('#')
        || matches!(rest.as_bytes(), [b'0'..=b'9', b'>', ..])
        || Shell::new(dialect).step(rest).1 == Token::Break
}

fn skip_spaces(text: &str) -> &str {
    // Web pages indent their commands with no-break spaces.
    text.trim_start_matches([' ', '\t', '\u{A0}'])
}

/// What follows the mark that continues a line, if that is all that is left of the line in `text`.
fn after_continuation(text: &str) -> Option<&str> {
    let after = skip_spaces(text.strip_prefix(['\\', '^', '`'])?);
    (after.is_empty() || line_break(after).is_some()).then(|| after.trim_start())
}

fn starts_option(text: &str) -> bool {
    let name = text.strip_prefix("--").or_else(|| text.strip_prefix('-'));
    name.is_some_and(|name| name.starts_with(|first: char| first.is_ascii_alphabetic()))
}

/// The option that starts the next line, if `text` is at the end of one.
fn option_on_next_line(text: &str) -> Option<&str> {
    Some(skip_spaces(&text[line_break(text)?..])).filter(|next| starts_option(next))
}

impl<'a> Words<'a> {
    fn remark(&mut self, remark: Remark, place: &'a str) {
        self.others.push(RequestPart::remark(remark, place));
    }

    fn skip_separators(&mut self) {
        loop {
            let rest = skip_spaces(self.rest);
            self.rest = rest;
            let glued =
                rest.strip_prefix("\\ ").map(skip_spaces).filter(|next| starts_option(next));
            if let Some(next) = after_continuation(rest) {
                if next.is_empty() {
                    self.remark(Remark::CutCommand, &rest[..1]);
                } else if line_break(&rest[1..]).is_none() {
                    self.remark(Remark::SpaceAfterMark, &rest[..1]);
                }
                // A terminal puts its own prompt before each further line.
                let after_prompt = next.strip_prefix("> ").map(skip_spaces);
                let is_word =
                    |word: &&str| word.starts_with(['-', '\'', '"']) || word.starts_with("http");
                self.rest = after_prompt.filter(is_word).unwrap_or(next);
            } else if let Some(next) = option_on_next_line(rest).or(glued) {
                self.remark(Remark::BrokenContinuation, &next[..1]);
                self.rest = next;
            } else {
                return;
            }
        }
    }

    fn read_word(&mut self, dialect: Dialect) {
        let (start, mut shell) = (self.rest, Shell::new(dialect));
        let mut word = Word { raw: start, text: String::new(), has_variable: false };
        let (mut last_mark, mut unquoted, mut inexact) = (&start[..0], String::new(), None);
        let mut lost = None;
        while !self.rest.is_empty() && (shell.is_in_quotes() || !ends_word(self.rest)) {
            let (raw, token) = shell.step(self.rest);
            match token {
                Token::Break => break,
                Token::Mark if !raw.contains(['\n', '\r']) => last_mark = raw,
                Token::Variable => word.has_variable = true,
                // Chromium writes this for each character that is not ASCII.
                Token::Escaped(' ') if raw == "^ " && shell.is_in_quotes() => {
                    lost = lost.or(Some(raw))
                }
                Token::Intended(_) => inexact = inexact.or(Some(raw)),
                Token::Literal if !shell.is_in_quotes() => unquoted.push_str(raw),
                _ => {}
            }
            token.push_to(&mut word.text, raw);
            self.rest = &self.rest[raw.len()..];
        }
        word.raw = &start[..start.len() - self.rest.len()];
        if shell.is_in_quotes() {
            self.remark(Remark::OpenQuote, last_mark);
        } else if is_cut_by_operator(self.rest) {
            self.remark(Remark::Unquoted, &self.rest[..1]);
        }
        if let Some(raw) = lost {
            self.remark(Remark::LostCharacter, raw);
        }
        if let Some(raw) = inexact {
            self.remark(Remark::Unmodelled, raw);
        }
        if dialect == Dialect::Posix && has_brace_list(&unquoted) {
            self.remark(Remark::Expansion, word.raw);
        }
        self.words.push(word);
    }

    fn read_tail(&mut self) {
        let tail = first_line(self.rest);
        // Options may still follow a redirection.
        let redirection = tail.split(['|', ';', '#']).next().unwrap_or(tail);
        if redirection.trim_start_matches(['1', '2']).starts_with(['>', '<'])
            && redirection.contains(" -")
        {
            self.remark(Remark::Unmodelled, first_chars(tail, 1));
        }
        self.skip_continued_lines();
    }

    /// Takes the rest of the command as mere words.
    fn skip_continued_lines(&mut self) {
        let start = self.rest;
        let mut line = first_line(start);
        while line.trim_end().ends_with(['\\', '^']) {
            let after = &start[span_in(start, line).end..];
            let Some(length) = line_break(after) else { break };
            line = first_line(&after[length..]);
        }
        let tail;
        (tail, self.rest) = start.split_at(span_in(start, line).end);
        if !matches!(tail.trim_end(), ";" | "&") {
            self.others.push(RequestPart::new(Role::Words, tail));
        }
    }
}

/// Whether `rest` starts with a line continuation that ends a word. It does not if the word goes on
/// at the very start of the next line.
fn ends_word(rest: &str) -> bool {
    let Some(next) = after_continuation(rest) else { return false };
    let between = &rest[1..rest.len() - next.len()];
    // A blank line after cmd's caret is a line break in the word, and a backtick is PowerShell's.
    let is_joined = between.chars().all(|character| matches!(character, '\n' | '\r'));
    next.is_empty() || !is_joined || rest.starts_with('`')
}

/// Whether `rest`, which follows a word, was meant as more of it: `?a=1&b=2`.
fn is_cut_by_operator(rest: &str) -> bool {
    match rest.as_bytes() {
        [b'(', ..] => true,
        [b'&' | b';' | b'|', ..] => {
            let next_word = rest[1..].split(char::is_whitespace).next().unwrap_or_default();
            !next_word.starts_with(['&', '|', '>'])
                && (next_word.contains('=') || (rest.starts_with('&') && !next_word.is_empty()))
        }
        _ => false,
    }
}

/// Whether the shell would expand braces in `unquoted`: `{a,b}` or `{1..3}`.
fn has_brace_list(unquoted: &str) -> bool {
    let inside = unquoted.split_once('{').and_then(|(_, rest)| rest.rsplit_once('}'));
    inside.is_some_and(|(list, _)| list.contains(',') || list.contains(".."))
}
