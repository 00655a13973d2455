//! Marks where a function's result differs from a rule's.

use super::Encoder;
use crate::codec::{Options, spell_each_character};
use crate::text::{Span, first_chars};

/// How much of a result a row shows.
pub const SHOWN_CHARACTERS: usize = 4_000;

/// The start of a text, with what a rule writes for each of its characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    characters: Vec<(char, Span)>,
    spellings: String,
    /// What a row shows of the text beyond those characters.
    uncompared: String,
}

/// The start of a result, with the stretches that differ from the baseline.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marked {
    /// At most [`SHOWN_CHARACTERS`] of the result.
    pub text: String,
    /// The stretches that differ, in order.
    pub marks: Vec<Span>,
    /// Whether the result goes on.
    pub is_cut: bool,
}

impl Baseline {
    /// Spells the first `compared` characters of `plain` under `options`.
    pub fn new(plain: &str, options: Options, compared: usize) -> Self {
        let shown = first_chars(plain, SHOWN_CHARACTERS + 1);
        let uncompared = shown[first_chars(shown, compared).len()..].to_owned();
        let mut baseline = Self { uncompared, ..Self::default() };
        spell_each_character(plain, options, compared, |character, spelling| {
            let start = baseline.spellings.len();
            baseline.spellings.push_str(spelling);
            baseline.characters.push((character, start..baseline.spellings.len()));
        });
        baseline
    }

    /// What `encoder` returns for the text, marked.
    pub fn compare(&self, encoder: &Encoder) -> Marked {
        let (mut text, mut marks) = (String::new(), Vec::<Span>::new());
        for (character, spelling) in &self.characters {
            let start = text.len();
            encoder.encode_into(character.encode_utf8(&mut [0; 4]), &mut text);
            let end = text.len().min(SHOWN_CHARACTERS);
            if start < end && text[start..] != self.spellings[spelling.clone()] {
                match marks.last_mut() {
                    Some(last) if last.end == start => last.end = end,
                    _ => marks.push(start..end),
                }
            }
        }
        encoder.encode_into(&self.uncompared, &mut text);
        let is_cut = text.len() > SHOWN_CHARACTERS;
        text.truncate(SHOWN_CHARACTERS);
        Marked { text, marks, is_cut }
    }
}
