//! One value, tried in each charset.

use encoding_rs::{DecoderResult, Encoding, WINDOWS_1252};

use super::candidates::{CANDIDATES, Prevalence};
use super::unicode::{self, is_binary_control};
use crate::charset::Charset;
use crate::percent::{Plus, spelled_bytes};

/// The most bytes that are judged. More would no longer change the result.
pub const ENOUGH_EVIDENCE: usize = 256;
const CUT_OFF_BITS: u32 = 24;
const LONE_LETTER_BITS: u32 = 20;
pub const DAMAGED_BYTE_BITS: u32 = 60;
/// Legacy text averages less than this for each byte, and honest UTF-8 read as legacy text more.
const PLAUSIBLE_BITS_PER_BYTE: u32 = 8;
/// The extra cost that a short word may have, and still count as plausible.
const PLAUSIBLE_SLACK_BITS: u32 = 16;

/// The bytes of one value, for judging.
pub struct Sample(Vec<u8>);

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

    /// Whether the sample is more than one symbol, and `bits` are a plausible cost for it.
    pub(super) fn is_like_words(&self, bits: u32) -> bool {
        let length = self.evidence().len() as u32;
        length > 1 && bits <= PLAUSIBLE_BITS_PER_BYTE * (length + 1)
    }

    /// The stretch around the first non-ASCII byte.
    pub(super) fn evidence(&self) -> &[u8] {
        let first = self.0.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
        let rest = &self.0[first.saturating_sub(16)..];
        &rest[..rest.len().min(ENOUGH_EVIDENCE)]
    }

    /// For each candidate, what it makes of the value, if it can decode it.
    pub(super) fn trials(&self) -> impl Iterator<Item = Option<Trial>> {
        let evidence = self.evidence();
        let is_lone_byte = evidence.iter().filter(|byte| !byte.is_ascii()).count() == 1;
        let has_letters = evidence.iter().any(u8::is_ascii_alphabetic);
        let most = PLAUSIBLE_BITS_PER_BYTE * evidence.len() as u32 + PLAUSIBLE_SLACK_BITS;
        CANDIDATES.iter().map(move |candidate| {
            let (text, damage) = read(candidate.encoding, evidence)?;
            // One accent or symbol is everyday Western text, and in a word it is any Latin language's.
            // One Cyrillic letter or half-width kana is not.
            let is_everyday = candidate.encoding == WINDOWS_1252
                || (candidate.prevalence == Prevalence::RarerLatin && has_letters);
            let is_odd = is_lone_byte && text.chars().count() == evidence.len() && !is_everyday;
            let bits = candidate.bits(&text) + damage;
            let is_text = candidate.prevalence == Prevalence::Common || (!is_odd && bits <= most);
            Some(Trial { text, bits: bits + u32::from(is_odd) * LONE_LETTER_BITS, is_text })
        })
    }

    /// The sample's cost in each charset in which it is text.
    fn costs(&self) -> impl Iterator<Item = u32> {
        self.trials().flatten().filter(|trial| trial.is_text).map(|trial| trial.bits)
    }
}

/// One value in one charset.
pub(super) struct Trial {
    pub text: String,
    pub bits: u32,
    /// Whether `text` is likely enough to count without support from other values.
    pub is_text: bool,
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
    let sound = text.chars().filter(|character| !character.is_ascii()).count() as u32;
    let is_text = !text.contains(is_binary_control) && sound >= 4 * faults + u32::from(is_cut_off);
    is_text.then_some((text, faults * DAMAGED_BYTE_BITS + u32::from(is_cut_off) * CUT_OFF_BITS))
}
