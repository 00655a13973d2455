//! The start of a function's result, marked where it differs from the page's own.

use super::{Decoder, Encoder, OutcomeKind, resync};
use crate::codec::{Options, spell_each_character};
use crate::percent::{Plus, decode_faultless, spelled_bytes};
use crate::text::{Span, first_chars, first_difference};

/// How much of a result a row shows.
pub const SHOWN_CHARACTERS: usize = 4_000;

/// The start of a function's result, with marks where it differs from the page's result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marked {
    /// Whether the result is text, bytes or an error's name.
    pub kind: OutcomeKind,
    /// The result's first [`SHOWN_CHARACTERS`] characters.
    pub text: String,
    /// The offset in `text` of the first difference, if there is one.
    pub first_difference: Option<usize>,
    /// The stretches that differ, in order, as far as was asked for.
    pub marks: Vec<Span>,
    /// Whether the result is longer than `text`.
    pub is_cut: bool,
}

impl Marked {
    fn unmarked(kind: OutcomeKind, result: &str, expected: &str) -> Self {
        let text = first_chars(result, SHOWN_CHARACTERS);
        Self {
            kind,
            text: text.to_owned(),
            first_difference: first_difference(text, first_chars(expected, SHOWN_CHARACTERS)),
            marks: Vec::new(),
            is_cut: text.len() < result.len(),
        }
    }
}

/// The start of a plain text, with what a rule writes for each of its characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    plain: String,
    spellings: String,
    /// Where each character's spelling ends.
    ends: Vec<usize>,
}

impl Baseline {
    /// Spells `plain` under `options`, as far as a row can show it.
    pub fn new(plain: &str, options: Options) -> Self {
        let mut baseline = Self::default();
        // A little more than is shown, so that a cut does not change how a link is split.
        let start = first_chars(plain, 2 * SHOWN_CHARACTERS);
        spell_each_character(start, options, SHOWN_CHARACTERS + 1, |character, spelling| {
            baseline.plain.push(character);
            baseline.spellings.push_str(spelling);
            baseline.ends.push(baseline.spellings.len());
        });
        baseline
    }

    /// What `encoder` returns for the text, marked for `reach` characters from its first difference.
    pub fn compare(&self, encoder: &Encoder, reach: usize) -> Marked {
        let mut marked =
            Marked::unmarked(OutcomeKind::Text, &encoder.encode(&self.plain), &self.spellings);
        let Some(first) = marked.first_difference else { return marked };
        // Up to the character that differs, both spell alike.
        let alike = self.ends.partition_point(|&end| end <= first);
        let mut theirs_start = alike.checked_sub(1).map_or(0, |last| self.ends[last]);
        let mut start = theirs_start;
        let limit = marked.text.len().min(first + reach);
        let mut ours = String::new();
        let slash = self.plain.find('/').unwrap_or(self.plain.len());
        for ((at, character), &theirs_end) in self.plain.char_indices().zip(&self.ends).skip(alike)
        {
            if start >= limit {
                break;
            }
            ours.clear();
            encoder.encode_into(character.encode_utf8(&mut [0; 4]), at > slash, &mut ours);
            let end = marked.text.len().min(start + ours.len());
            if ours != self.spellings[theirs_start..theirs_end] {
                match marked.marks.last_mut() {
                    Some(last) if last.end == start => last.end = end,
                    _ => marked.marks.push(start..end),
                }
            }
            (start, theirs_start) = (end, theirs_end);
        }
        marked
    }
}

/// An encoded text, with the start of what the page reads in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Expectation {
    /// As much of the text as decides what a row shows.
    encoded: String,
    plain: String,
}

impl Expectation {
    /// The expectation for `encoded`, which the page reads as `plain`.
    pub fn new(encoded: &str, plain: &str) -> Self {
        let start = start_of(encoded);
        // A fault anywhere can make a function raise. Without one, only the start matters.
        let is_enough =
            start.len() == encoded.len() || decode_faultless(encoded, Plus::Literal).is_some();
        Self {
            encoded: if is_enough { start } else { encoded }.to_owned(),
            plain: first_chars(plain, SHOWN_CHARACTERS).to_owned(),
        }
    }

    /// What `decoder` does with the text, marked for `reach` characters from its first difference.
    pub fn compare(&self, decoder: &Decoder, reach: usize) -> Marked {
        let outcome = decoder.decode(&self.encoded);
        let mut marked = Marked::unmarked(outcome.kind(), outcome.text(), &self.plain);
        if let (OutcomeKind::Text, Some(first)) = (marked.kind, marked.first_difference) {
            let marks = resync::differences(&marked.text[first..], &self.plain[first..], reach);
            marked.marks =
                marks.into_iter().map(|mark| first + mark.start..first + mark.end).collect();
        }
        marked
    }
}

/// The start of `encoded` that stands for one more character than a row shows.
fn start_of(encoded: &str) -> &str {
    let (mut end, mut characters) = (0, 0);
    for (byte, length) in spelled_bytes(encoded, Plus::Literal) {
        let is_continuation = (0x80..0xC0).contains(&byte);
        if !is_continuation && characters > SHOWN_CHARACTERS {
            break;
        }
        characters += usize::from(!is_continuation);
        end += length;
    }
    &encoded[..end]
}
