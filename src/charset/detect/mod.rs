//! Guesses the charset of a word or two. `docs/charsets.md` has the method.

mod candidates;
mod hint;
mod model;
mod rank;
mod sample;
#[rustfmt::skip]
mod tables;
mod unicode;

use model::Letter;

pub(crate) use hint::Hint;
pub(super) use hint::param_values;
pub(super) use rank::rank;
pub(super) use sample::Sample;
pub(crate) use unicode::is_rare;

/// How surprising the ASCII `word` is in a Western language, on average.
pub(crate) fn bits_per_letter(word: &str) -> u32 {
    let steps = word.chars().zip(word.chars().skip(1)).map(|(before, letter)| {
        tables::WESTERN.step(Letter::of(before), Letter::of(letter)).min(12)
    });
    steps.sum::<u32>() / word.len().saturating_sub(1).max(1) as u32
}
