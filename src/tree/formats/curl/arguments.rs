//! Pairs options with their values, as curl's own parser does.

use super::options::option_with_value;
use super::words::Word;
use crate::text::split_off;

/// What one word is among the options.
#[derive(Clone, Copy)]
pub enum WordKind<'w> {
    /// One or more options. Any value is in the next word.
    Options,
    /// An option whose value is missing.
    Unfinished,
    /// An option's long name, and its value, which ends the word. A bare URL is a value of `--url`.
    Value(&'static str, &'w str),
}

/// The words of a command, sorted into options and values.
#[derive(Default)]
pub struct Arguments<'w> {
    /// The kind of each word, in order.
    pub kinds: Vec<WordKind<'w>>,
    short_flags: String,
    long_flags: Vec<&'w str>,
}

impl<'w> Arguments<'w> {
    pub fn of(words: &'w [Word]) -> Self {
        let mut arguments = Self::default();
        let (mut awaited, mut takes_options) = (None, true);
        for (index, Word { text, .. }) in words.iter().enumerate() {
            let kind = match awaited.take() {
                Some(option) => WordKind::Value(option, text),
                None if !takes_options || text.len() < 2 || !text.starts_with('-') => {
                    WordKind::Value("--url", text)
                }
                None => match arguments.read_options(text) {
                    Some((option, Some(value))) => WordKind::Value(option, value),
                    Some((_, None)) if index + 1 == words.len() => WordKind::Unfinished,
                    unfinished => {
                        awaited = unfinished.map(|(option, _)| option);
                        takes_options = text != "--";
                        WordKind::Options
                    }
                },
            };
            arguments.kinds.push(kind);
        }
        arguments
    }

    /// Notes the flags of `word`, and gives its option that takes a value, with the value if it is glued on.
    fn read_options(&mut self, word: &'w str) -> Option<(&'static str, Option<&'w str>)> {
        if word.starts_with("--") {
            let (name, value) = split_off(word, b'=');
            self.long_flags.push(name);
            return Some((option_with_value(&name.replacen("--expand-", "--", 1))?, value));
        }
        for (at, letter) in word.char_indices().skip(1) {
            if let Some(option) = option_with_value(&format!("-{letter}")) {
                return Some((option, Some(&word[at + 1..]).filter(|value| !value.is_empty())));
            }
            self.short_flags.push(letter);
        }
        None
    }

    /// Whether the flag with this letter or this long name is given.
    pub fn has(&self, letter: char, name: &str) -> bool {
        self.short_flags.contains(letter) || self.has_long(name)
    }

    /// Whether the flag with this long name is given.
    pub fn has_long(&self, name: &str) -> bool {
        self.long_flags.contains(&name)
    }

    /// The values of the option with this long name.
    pub fn values(&self, name: &'static str) -> impl DoubleEndedIterator<Item = &'w str> {
        self.kinds.iter().filter_map(move |kind| match *kind {
            WordKind::Value(option, value) if option == name => Some(value),
            _ => None,
        })
    }
}
