//! Guesses the charset of a word or two. `docs/damaged-links.md` has the method and its accuracy.

mod model;
#[rustfmt::skip]
mod tables;
mod unicode;

use encoding_rs::{
    BIG5, DecoderResult, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252,
};
pub(crate) use unicode::is_rare;

use super::Charset;
use crate::percent::{Plus, spelled_bytes};
use crate::text::sort_by_key;
use model::Model;

/// Each charset with its language. The earlier one wins a tie.
static CANDIDATES: [(&Encoding, &Model); 7] = [
    (WINDOWS_1252, &tables::WESTERN),
    (EUC_KR, &tables::KOREAN),
    (SHIFT_JIS, &tables::JAPANESE),
    (EUC_JP, &tables::JAPANESE),
    (GBK, &tables::SIMPLIFIED_CHINESE),
    (BIG5, &tables::TRADITIONAL_CHINESE),
    (WINDOWS_1251, &tables::CYRILLIC),
];

/// More bytes than this no longer change a verdict.
const ENOUGH_EVIDENCE: usize = 256;
const CUT_OFF_BITS: u32 = 24;
const LONE_LETTER_BITS: u32 = 20;
const DAMAGED_BYTE_BITS: u32 = 60;
/// Legacy text averages less than this for each byte, and honest UTF-8 read as legacy text more.
const PLAUSIBLE_BITS_PER_BYTE: u32 = 8;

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
                .is_some_and(|bits| self.costs().iter().flatten().all(|&legacy| bits < legacy))
    }

    /// Whether the value is valid UTF-8 only by chance.
    pub fn is_improbable_utf8(&self) -> bool {
        let is_plausible =
            |bits: &u32| *bits <= PLAUSIBLE_BITS_PER_BYTE * self.evidence().len() as u32;
        str::from_utf8(&self.0).is_ok_and(unicode::is_improbable)
            && self.costs().iter().flatten().any(is_plausible)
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

    fn costs(&self) -> [Option<u32>; 7] {
        let is_lone_byte = self.evidence().iter().filter(|byte| !byte.is_ascii()).count() == 1;
        CANDIDATES.map(|(encoding, model)| {
            let (text, damage) = read(encoding, self.evidence())?;
            // One accent or symbol is everyday Western text. One Cyrillic letter or half-width kana is not.
            let is_odd = is_lone_byte
                && text.chars().count() == self.evidence().len()
                && encoding != WINDOWS_1252;
            Some(model.bits(&text) + damage + u32::from(is_odd) * LONE_LETTER_BITS)
        })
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

/// The charsets in which the samples are text, the likeliest first. They pool their evidence.
pub(super) fn rank(samples: impl Iterator<Item = Sample>) -> Vec<Charset> {
    let mut totals =
        CANDIDATES.map(|(encoding, model)| (model.handicap, false, Charset(encoding))).to_vec();
    let mut judged = 0;
    for sample in samples {
        let costs = sample.costs();
        // Binary data among the values is evidence for nothing.
        let Some(worst) = costs.iter().flatten().max() else { continue };
        for ((total, reads_any, _), cost) in totals.iter_mut().zip(costs) {
            *total += cost.unwrap_or(worst + DAMAGED_BYTE_BITS);
            *reads_any |= cost.is_some();
        }
        judged += sample.evidence().len();
        if judged >= ENOUGH_EVIDENCE {
            break;
        }
    }
    sort_by_key(&mut totals, |(total, ..)| *total as usize);
    totals.into_iter().filter_map(|(_, reads_any, charset)| reads_any.then_some(charset)).collect()
}

/// How surprising the ASCII `word` is in a Western language, on average.
pub(crate) fn bits_per_letter(word: &str) -> u32 {
    let steps = word
        .chars()
        .zip(word.chars().skip(1))
        .map(|(before, letter)| tables::WESTERN.step(before, letter).min(12));
    steps.sum::<u32>() / word.len().saturating_sub(1).max(1) as u32
}
