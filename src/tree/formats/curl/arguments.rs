//! Pairs options with their values, as curl's own parser does.

use super::options::option_with_value;
use super::words::Word;

/// What one word is among the options.
#[derive(Clone, Copy)]
pub enum Use<'w> {
    /// It is one or more options, and any value is in the next word.
    Options,
    /// It is an option whose value is missing.
    Unfinished,
    /// It is, or ends in, the value of the option with this long name. A bare URL is one of `--url`.
    Value(&'static str, &'w str),
}

/// The words of a command, sorted out.
#[derive(Default)]
pub struct Arguments<'w> {
    /// One for each word.
    pub uses: Vec<Use<'w>>,
    letters: String,
    flags: Vec<&'w str>,
}

impl<'w> Arguments<'w> {
    pub fn of(words: &'w [Word]) -> Self {
        let mut found = Self::default();
        let (mut awaited, mut takes_options) = (None, true);
        for (index, Word { text, .. }) in words.iter().enumerate() {
            let own = match awaited.take() {
                Some(option) => Use::Value(option, text),
                None if !takes_options || text.len() < 2 || !text.starts_with('-') => {
                    Use::Value("--url", text)
                }
                None => match found.read_options(text) {
                    Some((option, Some(value))) => Use::Value(option, value),
                    Some((_, None)) if index + 1 == words.len() => Use::Unfinished,
                    unfinished => {
                        awaited = unfinished.map(|(option, _)| option);
                        takes_options = text != "--";
                        Use::Options
                    }
                },
            };
            found.uses.push(own);
        }
        found
    }

    /// Notes the flags of `word`, and gives its option that takes a value, with the value if it is glued on.
    fn read_options(&mut self, word: &'w str) -> Option<(&'static str, Option<&'w str>)> {
        if word.starts_with("--") {
            let (name, value) = crate::text::split_off(word, b'=');
            self.flags.push(name);
            return Some((option_with_value(&name.replacen("--expand-", "--", 1))?, value));
        }
        for (at, letter) in word.char_indices().skip(1) {
            if let Some(option) = option_with_value(&format!("-{letter}")) {
                return Some((option, Some(&word[at + 1..]).filter(|value| !value.is_empty())));
            }
            self.letters.push(letter);
        }
        None
    }

    /// Whether the flag with this letter or this long name is given.
    pub fn has(&self, letter: char, name: &str) -> bool {
        self.letters.contains(letter) || self.has_long(name)
    }

    /// Whether the flag with this long name is given.
    pub fn has_long(&self, name: &str) -> bool {
        self.flags.contains(&name)
    }

    /// The values of the option with this long name.
    pub fn values(&self, name: &'static str) -> impl DoubleEndedIterator<Item = &'w str> {
        self.uses.iter().filter_map(move |own| match *own {
            Use::Value(option, value) if option == name => Some(value),
            _ => None,
        })
    }
}
