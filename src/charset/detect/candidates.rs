//! The charsets that can be detected, with the languages and domains that favour each.

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, KOI8_R, SHIFT_JIS, WINDOWS_874, WINDOWS_1250,
    WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1255, WINDOWS_1256,
};

use self::Prevalence::{Common, Rarer, RarerLatin};
use super::model::{Letter, Model, case_bits};
use super::tables::{
    ARABIC, CYRILLIC, CZECH, GREEK, HEBREW, HUNGARIAN, JAPANESE, KOREAN, POLISH, ROMANIAN,
    SIMPLIFIED_CHINESE, SOUTH_SLAVIC, THAI, TRADITIONAL_CHINESE, TURKISH, WESTERN,
};

/// The index of Windows-1252 in [`CANDIDATES`]. It stands in for any charset that decodes a text
/// alike.
pub const WESTERN_INDEX: usize = 0;
/// KOI8-R has Russian's model, but is met far less often than Windows-1251.
const KOI8_BITS: u32 = 3;
/// The cost of all-capital text in KOI8-R, whose capitals are the bytes of other charsets' small
/// letters.
const KOI8_CAPITALS_BITS: u32 = 5;

pub struct CharsetCandidate {
    pub encoding: &'static Encoding,
    pub prevalence: Prevalence,
    /// The models of the charset's languages. The one that fits a text best counts.
    models: &'static [&'static Model],
    /// The codes of the charset's languages, separated by spaces.
    pub languages: &'static str,
    /// The top-level domains where the charset was in use, separated by spaces.
    pub top_level_domains: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Prevalence {
    /// A common charset: whatever it can decode counts as text.
    Common,
    /// A rarer charset: only a plausible result counts as text, or binary data would always be text
    /// in one of these.
    Rarer,
    /// A rarer charset that shares its plain letters with Windows-1252.
    RarerLatin,
}

/// Every charset that can be detected. The earlier one wins a tie.
#[rustfmt::skip]
pub static CANDIDATES: &[CharsetCandidate] = &[
    candidate(WINDOWS_1252, Common, &[&WESTERN], "es fr de pt it nl ca sv da no nb fi is", "es fr de pt it nl cat se dk no fi is at ch be br mx ar cl pe"),
    candidate(EUC_KR, Common, &[&KOREAN], "ko", "kr"),
    candidate(SHIFT_JIS, Common, &[&JAPANESE], "ja", "jp"),
    candidate(EUC_JP, Common, &[&JAPANESE], "ja", "jp"),
    candidate(GBK, Common, &[&SIMPLIFIED_CHINESE], "zh zh-cn zh-sg zh-hans", "cn"),
    candidate(BIG5, Common, &[&TRADITIONAL_CHINESE], "zh-tw zh-hk zh-hant", "tw hk mo"),
    candidate(WINDOWS_1251, Common, &[&CYRILLIC], "ru uk bg be sr mk", "ru su ua bg by kz mk"),
    candidate(WINDOWS_1250, RarerLatin, &[&POLISH, &CZECH, &HUNGARIAN, &SOUTH_SLAVIC, &ROMANIAN], "pl cs sk hu hr sl bs sr ro", "pl cz sk hu hr si ba rs ro"),
    candidate(WINDOWS_1254, RarerLatin, &[&TURKISH], "tr", "tr"),
    candidate(WINDOWS_1253, Rarer, &[&GREEK], "el", "gr cy"),
    candidate(WINDOWS_1255, Rarer, &[&HEBREW], "he iw", "il"),
    candidate(WINDOWS_1256, Rarer, &[&ARABIC], "ar fa", "sa eg ae jo kw qa om iq sy lb ye ir"),
    candidate(WINDOWS_874, Rarer, &[&THAI], "th", "th"),
    // On a Russian site, a close call is an abbreviation in Windows-1251.
    candidate(KOI8_R, Rarer, &[&CYRILLIC], "", ""),
];

const fn candidate(
    encoding: &'static Encoding,
    prevalence: Prevalence,
    models: &'static [&'static Model],
    languages: &'static str,
    top_level_domains: &'static str,
) -> CharsetCandidate {
    CharsetCandidate { encoding, prevalence, models, languages, top_level_domains }
}

impl CharsetCandidate {
    /// Bits added once, for how seldom our users meet this charset.
    pub fn handicap(&self) -> u32 {
        let least = self.models.iter().map(|model| model.handicap).min().unwrap_or(0);
        least + if self.encoding == KOI8_R { KOI8_BITS } else { 0 }
    }

    /// The cost of `text` in its likeliest language.
    pub fn bits(&self, text: &str) -> u32 {
        let mut letters = Vec::with_capacity(text.len());
        letters.extend(text.chars().map(Letter::of));
        let text = &letters[..];
        // Plain letters count only against Western ones, so that they favour no script.
        let counts_plain =
            self.prevalence == RarerLatin && text.iter().any(|letter| letter.is_ascii());
        let plain = |model: &Model| if counts_plain { model.plain_bits(text) } else { 0 };
        let least = self.models.iter().map(|model| model.bits(text) + plain(model)).min();
        let is_shouted = self.encoding == KOI8_R
            && !text.iter().any(|letter| letter.is_small && !letter.is_ascii());
        (least.unwrap_or(0) + case_bits(text)).saturating_sub(plain(&WESTERN))
            + if is_shouted { KOI8_CAPITALS_BITS } else { 0 }
    }
}
