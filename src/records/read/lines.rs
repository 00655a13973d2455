//! Lines out of text that arrives in pieces. LF, CR LF and a lone CR each end one.

use crate::text::{first_chars, is_longer_than};

/// The most characters in a line, which is what a box takes. A longer one is skipped and counted.
pub const MAX_LINE: usize = 2_000_000;
/// How much is kept of a text that is too long.
pub const KEPT_OF_A_LINE: usize = 8_000;

/// Gathers one line or entry, but only the start of one that is too long.
#[derive(Default)]
pub struct Pending {
    text: String,
    characters: usize,
}

impl Pending {
    pub fn push(&mut self, text: &str) {
        if self.characters <= MAX_LINE {
            self.characters += text.chars().count();
            self.text.push_str(text);
        }
    }

    /// Ends the line with `last`, and gives it to `visit`: whole, or as an error with its start if
    /// it is too long.
    pub fn end(&mut self, last: &str, visit: &mut dyn FnMut(Result<&str, &str>)) {
        let mut whole = last;
        if !self.text.is_empty() {
            self.push(last);
            whole = &self.text;
        }
        visit(if is_longer_than(whole, MAX_LINE) {
            Err(first_chars(whole, KEPT_OF_A_LINE))
        } else {
            Ok(whole)
        });
        self.text.clear();
        self.characters = 0;
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }
}

#[derive(Default)]
pub struct Lines {
    pub pending: Pending,
    follows_cr: bool,
}

impl Lines {
    pub fn split(&mut self, mut text: &str, visit: &mut dyn FnMut(Result<&str, &str>)) {
        while !text.is_empty() {
            if std::mem::take(&mut self.follows_cr) && text.as_bytes()[0] == b'\n' {
                text = &text[1..];
            }
            let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else {
                return self.pending.push(text);
            };
            self.pending.end(&text[..end], visit);
            self.follows_cr = text.as_bytes()[end] == b'\r';
            text = &text[end + 1..];
        }
    }
}
