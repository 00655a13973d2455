use super::token::{Quote, Token};
use super::{cmd, posix, powershell};

/// The shell whose quoting a command follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Bash, zsh and the like.
    Posix,
    /// Windows' cmd.
    Cmd,
    /// PowerShell.
    PowerShell,
}

/// A shell at some point of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shell {
    dialect: Dialect,
    quote: Quote,
}

impl Shell {
    /// A shell at the start of a word.
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, quote: Quote::None }
    }

    pub(in crate::tree) fn is_in_quotes(self) -> bool {
        self.quote != Quote::None
    }

    /// Reads the token that starts `rest`, which is not empty.
    pub(in crate::tree) fn step<'a>(&mut self, rest: &'a str) -> (&'a str, Token) {
        let (length, token, quote) = match self.dialect {
            Dialect::Posix => posix::step(self.quote, rest),
            Dialect::Cmd => cmd::step(self.quote, rest),
            Dialect::PowerShell => powershell::step(self.quote, rest),
        };
        self.quote = quote;
        (&rest[..length], token)
    }

    /// Each successive slice of `raw`, with its meaning.
    pub fn tokens(mut self, mut raw: &str) -> impl Iterator<Item = (&str, Token)> {
        std::iter::from_fn(move || {
            if raw.is_empty() {
                return None;
            }
            let (slice, token) = self.step(raw);
            raw = &raw[slice.len()..];
            Some((slice, token))
        })
    }

    /// The text that `raw` stands for.
    pub fn read(self, raw: &str) -> String {
        let mut text = String::with_capacity(raw.len());
        for (slice, token) in self.tokens(raw) {
            token.push_to(&mut text, slice);
        }
        text
    }

    /// The shell once it has read `raw`.
    pub fn after(mut self, mut raw: &str) -> Self {
        while !raw.is_empty() {
            raw = &raw[self.step(raw).0.len()..];
        }
        self
    }

    /// What stands for `text` at this point, and leaves the same quote open.
    pub fn spell(self, text: &str) -> String {
        match self.dialect {
            Dialect::Posix => posix::spell(self.quote, text),
            Dialect::Cmd => cmd::spell(self.quote, text),
            Dialect::PowerShell => powershell::spell(self.quote, text),
        }
    }

    /// A whole word that stands for `text`.
    pub fn word(self, text: &str) -> String {
        if text.is_empty() { "\"\"".to_owned() } else { Self::new(self.dialect).spell(text) }
    }

    /// The marks that close this quote and open that of `other`, if they differ.
    pub fn marks_to(self, other: Self) -> String {
        if self == other {
            return String::new();
        }
        [self.quote.marks()[1], other.quote.marks()[0]].concat()
    }
}
