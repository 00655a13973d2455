//! Finds known secrets wherever else they stand. An error message often repeats a password.

use aho_corasick::MatchKind;
use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::noncontiguous::NFA;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use foldhash::HashSet;

use super::free_text::{FreeText, unescaped};
use super::names::SecretKind;
use super::ordinary::{is_mixed, is_ordinary};
use crate::tree::{Kind, Role};

/// The fewest bytes of a secret whose repeats are hidden. A shorter one would match by chance.
pub const SHORTEST_REPEAT: usize = 4;
/// The most bytes of a secret whose repeats are hidden. A longer one looks random or is a whole
/// passage, and would only make the search large.
const LONGEST_REPEAT: usize = 200;

/// A searcher for the spellings of known secrets.
pub struct Repeats(NFA);

impl Repeats {
    /// A searcher for `secrets`, or `None` if there is nothing to look for.
    pub fn of(secrets: &[&str]) -> Option<Self> {
        let mut spellings = HashSet::default();
        for &secret in secrets {
            // A parser that chokes on a delimiter in a password quotes what came before it.
            let start = secret.split(['#', '/', '?', '@', '&', '"', '\'', ' ']).next();
            for text in start.into_iter().chain([secret]) {
                if (SHORTEST_REPEAT..=LONGEST_REPEAT).contains(&text.len()) {
                    spellings.insert(text.to_owned());
                    spellings.insert(text.replace(' ', "+"));
                    spellings.insert(unescaped(text));
                    spellings.insert(STANDARD_NO_PAD.encode(text));
                }
            }
        }
        if spellings.is_empty() {
            return None;
        }
        let mut builder = NFA::builder();
        builder.match_kind(MatchKind::LeftmostLongest).ascii_case_insensitive(true);
        builder.build(spellings).ok().map(Self)
    }

    /// The slices of `free` that repeat a secret. Its escapes are undone, so they disguise none.
    pub fn find<'t>(&self, free: &'t FreeText) -> Vec<&'t str> {
        let text = &*free.text;
        let is_structure = matches!(
            free.node.kind(),
            Kind::Name | Kind::Host | Kind::Port | Kind::Request(Role::Method | Role::Option)
        );
        let matches = self.0.try_find_iter(text.into()).into_iter().flatten();
        let repeats = matches.map(|hit| hit.range()).filter(|span| {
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
