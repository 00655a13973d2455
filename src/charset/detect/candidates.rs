//! The charsets that can be detected, and what in a link speaks for each.

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, KOI8_R, SHIFT_JIS, WINDOWS_874, WINDOWS_1250,
    WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1255, WINDOWS_1256,
};

use super::model::Model;
use super::tables::{
    ARABIC, CYRILLIC, CZECH, GREEK, HEBREW, HUNGARIAN, JAPANESE, KOREAN, POLISH, ROMANIAN,
    SIMPLIFIED_CHINESE, SOUTH_SLAVIC, THAI, TRADITIONAL_CHINESE, TURKISH, WESTERN,
};

/// KOI8-R has Russian's model, but is met far less often than Windows-1251.
const KOI8_BITS: u32 = 3;
/// Its capitals are the bytes of other charsets' small letters.
const KOI8_CAPITALS_BITS: u32 = 5;

pub struct Candidate {
    pub encoding: &'static Encoding,
    /// Its languages, which have the same handicap. The one that fits a text best counts.
    pub models: &'static [&'static Model],
    /// The codes of its languages.
    pub languages: &'static str,
    /// The endings of hosts where it was in use.
    pub endings: &'static str,
}

/// The earlier one wins a tie.
#[rustfmt::skip]
pub static CANDIDATES: [Candidate; 14] = [
    candidate(WINDOWS_1252, &[&WESTERN], "es fr de pt it nl ca sv da no nb fi is", "es fr de pt it nl cat se dk no fi is at ch be br mx ar cl pe"),
    candidate(EUC_KR, &[&KOREAN], "ko", "kr"),
    candidate(SHIFT_JIS, &[&JAPANESE], "ja", "jp"),
    candidate(EUC_JP, &[&JAPANESE], "ja", "jp"),
    candidate(GBK, &[&SIMPLIFIED_CHINESE], "zh zh-cn zh-sg zh-hans", "cn"),
    candidate(BIG5, &[&TRADITIONAL_CHINESE], "zh-tw zh-hk zh-hant", "tw hk mo"),
    candidate(WINDOWS_1251, &[&CYRILLIC], "ru uk bg be sr mk", "ru su ua bg by kz mk"),
    candidate(WINDOWS_1250, &[&POLISH, &CZECH, &HUNGARIAN, &SOUTH_SLAVIC, &ROMANIAN], "pl cs sk hu hr sl bs sr ro", "pl cz sk hu hr si ba rs ro"),
    candidate(WINDOWS_1254, &[&TURKISH], "tr", "tr"),
    candidate(WINDOWS_1253, &[&GREEK], "el", "gr cy"),
    candidate(WINDOWS_1255, &[&HEBREW], "he iw", "il"),
    candidate(WINDOWS_1256, &[&ARABIC], "ar fa", "sa eg ae jo kw qa om iq sy lb ye ir"),
    candidate(WINDOWS_874, &[&THAI], "th", "th"),
    candidate(KOI8_R, &[&CYRILLIC], "ru", "ru su"),
];

const fn candidate(
    encoding: &'static Encoding,
    models: &'static [&'static Model],
    languages: &'static str,
    endings: &'static str,
) -> Candidate {
    Candidate { encoding, models, languages, endings }
}

impl Candidate {
    /// Bits added once, for how seldom our users meet it.
    pub fn handicap(&self) -> u32 {
        self.models[0].handicap + if self.encoding == KOI8_R { KOI8_BITS } else { 0 }
    }

    /// The cost of `text` in its likeliest language.
    pub fn bits(&self, text: &str) -> u32 {
        // Plain letters count only against Western ones, so that they favour no script.
        let has_rival = self.is_latin() && self.encoding != WINDOWS_1252;
        let plain = |model: &Model| if has_rival { model.plain_bits(text) } else { 0 };
        let least = self.models.iter().map(|model| model.bits(text) + plain(model)).min();
        let is_shouted = self.encoding == KOI8_R
            && !text.contains(|own: char| own.is_lowercase() && !own.is_ascii());
        least.unwrap_or(0).saturating_sub(plain(&WESTERN))
            + if is_shouted { KOI8_CAPITALS_BITS } else { 0 }
    }

    pub fn is_latin(&self) -> bool {
        [WINDOWS_1252, WINDOWS_1250, WINDOWS_1254].contains(&self.encoding)
    }

    /// Whether it takes nearly any bytes for letters, so that being readable in it proves nothing.
    pub fn reads_anything(&self) -> bool {
        [WINDOWS_1250, WINDOWS_1254, WINDOWS_1253, WINDOWS_1255, WINDOWS_1256, WINDOWS_874, KOI8_R]
            .contains(&self.encoding)
    }
}
