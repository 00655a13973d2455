//! Finds known secrets wherever else they stand. An error message often repeats a password.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::free_text::{FreeText, unescaped};
use super::names::SecretKind;
use super::ordinary::{is_mixed, is_ordinary};
use super::word_set::WordSet;
use crate::tree::{Kind, Role};

/// The fewest bytes of a secret whose repeats are hidden. A shorter one would match by chance.
pub const SHORTEST_REPEAT: usize = 4;
/// The most bytes of a secret whose repeats are hidden. A longer one looks random or is a whole
/// passage, and would only make the search large.
const LONGEST_REPEAT: usize = 200;

/// A searcher for the spellings of known secrets.
pub struct Repeats(WordSet);

impl Repeats {
    /// A searcher for `secrets`, or `None` if there is nothing to look for.
    pub fn of(secrets: &[&str]) -> Option<Self> {
        let mut spellings = Vec::new();
        for &secret in secrets {
            // A parser that chokes on a delimiter in a password quotes what came before it.
            let start = secret.split(['#', '/', '?', '@', '&', '"', '\'', ' ']).next();
            for text in start.into_iter().chain([secret]) {
                if (SHORTEST_REPEAT..=LONGEST_REPEAT).contains(&text.len()) {
                    spellings.push(text.to_owned());
                    spellings.push(text.replace(' ', "+"));
                    spellings.push(unescaped(text));
                    spellings.push(STANDARD_NO_PAD.encode(text));
                }
            }
        }
        (!spellings.is_empty()).then(|| Self(WordSet::new(spellings)))
    }

    /// The slices of `free` that repeat a secret. Its escapes are undone, so they disguise none.
    pub fn find<'t>(&self, free: &'t FreeText) -> Vec<&'t str> {
        let text = &*free.text;
        let is_structure = matches!(
            free.node.kind(),
            Kind::Name | Kind::Host | Kind::Port | Kind::Request(Role::Method | Role::Option)
        );
        let repeats = self.0.find(text).filter(|span| {
            let repeat = &text[span.clone()];
            let is_whole_word = !text[..span.start].ends_with(char::is_alphanumeric)
                && !text[span.end..].starts_with(char::is_alphanumeric);
            if is_ordinary(repeat) {
                // The password `shop` must not take the host `shop.example` with it.
                is_whole_word && !is_structure && !SecretKind::Any.is_name(repeat)
            } else {
                is_whole_word || is_mixed(repeat)
            }
        });
        repeats.map(|span| &text[span]).collect()
    }
}
