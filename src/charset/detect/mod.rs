//! Guesses the charset of a word or two. `docs/damaged-links.md` has the method and its accuracy.

mod candidates;
mod hint;
mod model;
#[rustfmt::skip]
mod tables;
mod unicode;

use encoding_rs::{DecoderResult, Encoding, WINDOWS_1252};
pub(super) use hint::Hint;
pub(crate) use unicode::is_rare;

use super::Charset;
use crate::percent::{Plus, spelled_bytes};
use crate::text::sort_by_key;
use candidates::{CANDIDATES, Candidate};

/// More bytes than this no longer change a verdict.
const ENOUGH_EVIDENCE: usize = 256;
const CUT_OFF_BITS: u32 = 24;
const LONE_LETTER_BITS: u32 = 20;
const DAMAGED_BYTE_BITS: u32 = 60;
/// Legacy text averages less than this for each byte, and honest UTF-8 read as legacy text more.
const PLAUSIBLE_BITS_PER_BYTE: u32 = 8;
/// A short word may be this much less likely than that, and still be a word.
const PLAUSIBLE_SLACK_BITS: u32 = 16;
/// How close a call a hint settles.
const HINT_BITS: u32 = 8;

/// The bytes of one value, for judging.
pub(super) struct Sample(Vec<u8>);

impl Sample {
    pub fn of(value: &str) -> Self {
        // An escape that was cut in half is no part of the text.
        let value = value.trim_end();
        let whole = match value.as_bytes() {
            [.., b'%'] => &value[..value.len() - 1],
            [.., b'%', digit] if digit.is_ascii_hexdigit() => &value[..value.len() - 2],
            _ => value,
        };
        // Raw characters are text already, whatever the escapes around them are.
        let bytes = spelled_bytes(whole, Plus::Space)
            .map(|(byte, length)| if length == 1 && !byte.is_ascii() { b' ' } else { byte });
        Self(bytes.collect())
    }

    /// Whether the value is UTF-8, even if damaged.
    pub fn is_utf8(&self) -> bool {
        unicode::is_utf8(&self.0)
            || unicode::damaged_bits(self.evidence())
                .is_some_and(|bits| self.costs().all(|legacy| bits < legacy))
    }

    /// Whether the value is valid UTF-8 only by chance.
    pub fn is_improbable_utf8(&self) -> bool {
        let is_plausible =
            |bits: u32| bits <= PLAUSIBLE_BITS_PER_BYTE * self.evidence().len() as u32;
        str::from_utf8(&self.0).is_ok_and(unicode::is_improbable) && self.costs().any(is_plausible)
    }

    /// Whether the value is text in `charset`.
    pub fn is_text_in(&self, charset: Charset) -> bool {
        read(charset.0, self.evidence()).is_some()
    }

    /// The stretch around the first non-ASCII byte.
    fn evidence(&self) -> &[u8] {
        let first = self.0.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
        let rest = &self.0[first.saturating_sub(16)..];
        &rest[..rest.len().min(ENOUGH_EVIDENCE)]
    }

    /// For each candidate, its text and what that costs, if it is text.
    fn readings(&self) -> impl Iterator<Item = Option<(String, u32)>> {
        let evidence = self.evidence();
        let is_lone_byte = evidence.iter().filter(|byte| !byte.is_ascii()).count() == 1;
        let has_letters = evidence.iter().any(u8::is_ascii_alphabetic);
        let most = PLAUSIBLE_BITS_PER_BYTE * evidence.len() as u32 + PLAUSIBLE_SLACK_BITS;
        CANDIDATES.iter().map(move |candidate| {
            let (text, damage) = read(candidate.encoding, evidence)?;
            // One accent or symbol is everyday Western text, and in a word it is any Latin language's.
            // One Cyrillic letter or half-width kana is not.
            let is_everyday =
                candidate.encoding == WINDOWS_1252 || (candidate.is_latin() && has_letters);
            let is_odd = is_lone_byte && text.chars().count() == evidence.len() && !is_everyday;
            let bits = candidate.bits(&text) + damage;
            let is_noise = candidate.reads_anything() && (is_odd || bits > most);
            (!is_noise).then_some((text, bits + u32::from(is_odd) * LONE_LETTER_BITS))
        })
    }

    fn costs(&self) -> impl Iterator<Item = u32> {
        self.readings().flatten().map(|(_, bits)| bits)
    }
}

/// The text in `bytes` with the cost of its damage, or `None` if they are no text in `encoding`.
fn read(encoding: &'static Encoding, bytes: &[u8]) -> Option<(String, u32)> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::with_capacity(3 * bytes.len() + 8);
    let (mut rest, mut faults) = (bytes, 0);
    while let (DecoderResult::Malformed(..), read) =
        decoder.decode_to_string_without_replacement(rest, &mut text, false)
    {
        (rest, faults) = (&rest[read..], faults + 1);
    }
    let is_cut_off = decoder.decode_to_string_without_replacement(&[], &mut text, true).0
        != DecoderResult::InputEmpty;
    // A long text may have a fault, but a short one with a fault is more likely something else.
    let sound = text.chars().filter(|found| !found.is_ascii()).count() as u32;
    let is_text = !text.contains(is_binary_control) && sound >= 4 * faults + u32::from(is_cut_off);
    is_text.then_some((text, faults * DAMAGED_BYTE_BITS + u32::from(is_cut_off) * CUT_OFF_BITS))
}

/// A control or private-use character, which no text in a link has.
fn is_binary_control(character: char) -> bool {
    (character.is_control() && !"\t\n\r".contains(character))
        || ('\u{E000}'..='\u{F8FF}').contains(&character)
}

/// One candidate over all samples.
struct Total {
    charset: Charset,
    bits: u32,
    reads_any: bool,
    /// Whether it reads something else than Windows-1252 does, or the link speaks for it.
    is_distinct: bool,
}

/// The charsets in which the samples are text, the likeliest first. They pool their evidence.
pub(super) fn rank(samples: impl Iterator<Item = Sample>, hint: Hint) -> Vec<Charset> {
    let start = |candidate: &Candidate| {
        let is_hinted = hint.speaks_for(candidate);
        Total {
            charset: Charset(candidate.encoding),
            bits: candidate.handicap() + if is_hinted { 0 } else { HINT_BITS },
            reads_any: false,
            is_distinct: is_hinted || candidate.encoding == WINDOWS_1252,
        }
    };
    let mut totals: Vec<_> = CANDIDATES.iter().map(start).collect();
    let mut judged = 0;
    for sample in samples {
        let readings: Vec<_> = sample.readings().collect();
        // Binary data among the values is evidence for nothing.
        let Some(worst) = readings.iter().flatten().map(|(_, bits)| bits).max() else { continue };
        let western = readings[0].as_ref().map(|(text, _)| text);
        for (total, reading) in totals.iter_mut().zip(&readings) {
            total.bits += reading.as_ref().map_or(worst + DAMAGED_BYTE_BITS, |(_, bits)| *bits);
            total.reads_any |= reading.is_some();
            total.is_distinct |= reading.as_ref().map(|(text, _)| text) != western;
        }
        judged += sample.evidence().len();
        if judged >= ENOUGH_EVIDENCE {
            break;
        }
    }
    // `tornádó` is Hungarian, but nothing in it needs another charset than the usual one.
    totals[0].bits = totals
        .iter()
        .filter(|own| !own.is_distinct)
        .map(|own| own.bits)
        .fold(totals[0].bits, u32::min);
    totals.retain(|total| total.reads_any && total.is_distinct);
    sort_by_key(&mut totals, |total| total.bits as usize);
    totals.into_iter().map(|total| total.charset).collect()
}

/// How surprising the ASCII `word` is in a Western language, on average.
pub(crate) fn bits_per_letter(word: &str) -> u32 {
    let steps = word
        .chars()
        .zip(word.chars().skip(1))
        .map(|(before, letter)| tables::WESTERN.step(before, letter).min(12));
    steps.sum::<u32>() / word.len().saturating_sub(1).max(1) as u32
}
