//! Marks where a function's result differs from a rule's.

use super::Encoder;
use crate::codec::{Options, spell_each_character};
use crate::text::Span;

/// How much of a result a row shows.
pub const SHOWN_CHARACTERS: usize = 4_000;

/// The start of a text, with what a rule writes for each of its characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    characters: Vec<(char, Span)>,
    spellings: String,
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
    /// Spells `plain` under `options`.
    pub fn new(plain: &str, options: Options) -> Self {
        let mut baseline = Self::default();
        spell_each_character(plain, options, SHOWN_CHARACTERS + 1, |character, spelling| {
            let start = baseline.spellings.len();
            baseline.spellings.push_str(spelling);
            baseline.characters.push((character, start..baseline.spellings.len()));
        });
        baseline
    }

    /// What `encoder` returns for the text, marked.
    pub fn compare(&self, encoder: &Encoder) -> Marked {
        let mut marked = Marked::default();
        for (character, spelling) in &self.characters {
            let start = marked.text.len();
            encoder.encode_into(character.encode_utf8(&mut [0; 4]), &mut marked.text);
            let end = marked.text.len().min(SHOWN_CHARACTERS);
            if start < end && marked.text[start..] != self.spellings[spelling.clone()] {
                match marked.marks.last_mut() {
                    Some(last) if last.end == start => last.end = end,
                    _ => marked.marks.push(start..end),
                }
            }
            if marked.text.len() > end {
                marked.text.truncate(end);
                marked.is_cut = true;
                break;
            }
        }
        marked
    }
}
