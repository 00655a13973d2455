//! Decides which charset each value of a line is read in.

use encoding_rs::ISO_2022_JP;

use super::Charset;
use super::detect::{Hint, Sample, param_values, rank};
use super::units::SHIFT;
use crate::percent::{Plus, decode_bytes, literal_length, percent_signs};
use crate::text::has_substring;

/// What the user has said about the charset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Choice {
    /// No choice: valid UTF-8 wins, and the charset of the rest is detected.
    #[default]
    Automatic,
    /// The charset to use wherever `Automatic` would have to guess.
    Guess(Charset),
    /// The charset to use for every value.
    Fixed(Charset),
}

impl Choice {
    /// The charset that new text is encoded in.
    pub fn for_encoding(self) -> Charset {
        if let Self::Fixed(charset) = self { charset } else { Charset::UTF_8 }
    }
}

/// How the values of one line are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Every value is read in this charset.
    Always(Charset),
    /// A value is read as UTF-8 if that is valid, and else in this charset.
    Fallback(Charset),
    /// A value is read as UTF-8 if that is valid or merely damaged, and else in this detected
    /// charset if it gives text.
    Detected(Charset),
    /// A value is read as UTF-8 if that is valid, and else in this charset, which the line itself
    /// names.
    Declared(Charset),
    /// A value is read in this charset, unless it is plainly UTF-8.
    Guessed(Charset),
}

impl Reading {
    /// Decides how the values of `line` are read, given the user's `choice`.
    ///
    /// ```
    /// use urlens::charset::{Choice, Reading};
    /// use urlens::percent::Plus;
    ///
    /// let reading = Reading::of_line("a=ni%C3%B1o&b=ni%F1o", Choice::Automatic);
    /// assert_eq!(reading.decode("ni%C3%B1o", Plus::Space), "niño");
    /// assert_eq!(reading.decode("ni%F1o", Plus::Space), "niño");
    /// ```
    pub fn of_line(line: &str, choice: Choice) -> Self {
        match choice {
            Choice::Fixed(charset) => Self::Always(charset),
            Choice::Guess(charset) => Self::Guessed(charset),
            Choice::Automatic if !may_be_legacy(line) => Self::Always(Charset::UTF_8),
            Choice::Automatic => Self::detect(line, hint_of(line)),
        }
    }

    /// The automatic reading of one `part` of a link. `hint` comes from the whole link.
    pub(crate) fn detect(part: &str, hint: Hint) -> Self {
        let detected = || rank_charsets(part, hint).first().map(|&charset| Self::Detected(charset));
        charset_named_in(part)
            .map(Self::Declared)
            .or_else(detected)
            .unwrap_or(Self::Always(Charset::UTF_8))
    }

    /// Replaces a detected charset with the one that a request `declared`, if there is one.
    pub fn or_declared(self, declared: Option<Charset>) -> Self {
        match (self, declared) {
            (Self::Detected(_), Some(charset)) => Self::Declared(charset),
            _ => self,
        }
    }

    /// The reading for parts of a link that browsers always send as UTF-8.
    pub fn outside_query(self) -> Self {
        match self {
            Self::Always(charset) if charset != Charset::UTF_8 => Self::Fallback(charset),
            _ => self,
        }
    }

    /// The charset to read `value` in.
    pub fn charset_of(self, value: &str) -> Charset {
        match self {
            Self::Always(charset) => charset,
            Self::Declared(charset) if may_be_legacy(value) && charset.0 == ISO_2022_JP => charset,
            _ if !has_non_ascii_escape(value) => Charset::UTF_8,
            Self::Fallback(charset) | Self::Declared(charset) if !is_valid_utf8(value) => charset,
            Self::Guessed(charset) if !Sample::of(value).is_utf8() || is_improbable_utf8(value) => {
                charset
            }
            Self::Detected(charset) => match Sample::of(value) {
                sample if sample.is_utf8() => Charset::UTF_8,
                sample if sample.is_text_in(charset) => charset,
                sample => rank([sample].into_iter(), Hint::default())
                    .first()
                    .copied()
                    .unwrap_or(Charset::UTF_8),
            },
            _ => Charset::UTF_8,
        }
    }

    /// The charset of a form's name or value. An all-ASCII one is taken to share the form's
    /// charset.
    pub fn charset_in_form(self, value: &str) -> Charset {
        match self {
            Self::Detected(shared) | Self::Declared(shared) | Self::Guessed(shared)
                if value.is_ascii() && !has_non_ascii_escape(value) =>
            {
                shared
            }
            _ => self.charset_of(value),
        }
    }

    /// `value`, decoded once.
    pub fn decode(self, value: &str, plus: Plus) -> String {
        self.charset_of(value).percent_decode(value, plus)
    }
}

/// `value` decoded once, in the charset that Automatic finds for it alone.
pub fn decode_detecting(value: &str, plus: Plus) -> String {
    if literal_length(value.as_bytes(), plus) == value.len() {
        return value.to_owned();
    }
    Reading::of_line(value, Choice::Automatic).decode(value, plus)
}

/// The legacy charset that a parameter of `line` names, unless a value is no text in it.
fn charset_named_in(line: &str) -> Option<Charset> {
    const NAMES: &str = "ie charset _charset_ _input_charset input_charset inputencoding";
    let (_, query) = legacy_link(line)?;
    let charset = param_values(query, NAMES).find_map(Charset::for_label)?;
    let mut legacy = values(line).filter(|value| !is_valid_utf8(value));
    let fits = legacy.all(|value| Sample::of(value).is_text_in(charset) || is_binary(value));
    (charset != Charset::UTF_8 && fits).then_some(charset)
}

/// The first word of `line` that is not UTF-8, with its query. A referrer beside that word, or a
/// raw link in one of its values, says nothing about its charset.
fn legacy_link(line: &str) -> Option<(&str, &str)> {
    let link = line.split([' ', '\t', '"']).find(|word| may_be_legacy(word))?;
    let query = link.split('?').skip(1).find(|query| may_be_legacy(query));
    Some((link, query.or(link.split('?').nth(1)).unwrap_or(link)))
}

fn hint_of(line: &str) -> Hint<'_> {
    legacy_link(line).map(|(link, query)| Hint::of(link, query)).unwrap_or_default()
}

/// Whether `text` is not UTF-8, or has the shift of ISO-2022-JP, whose bytes are all ASCII.
fn may_be_legacy(text: &str) -> bool {
    let mut suspects = percent_signs(text).filter(|(_, byte)| matches!(byte, Some(SHIFT | 0x80..)));
    suspects.next().is_some()
        && (has_substring(text, "%1B") || has_substring(text, "%1b") || !is_valid_utf8(text))
}

/// The legacy charsets that fit the values of `line` that are not UTF-8, the likeliest first.
pub fn likeliest_charsets(line: &str) -> Vec<Charset> {
    rank_charsets(line, hint_of(line))
}

fn rank_charsets(line: &str, hint: Hint) -> Vec<Charset> {
    let samples = values(line).filter(|value| has_non_ascii_escape(value)).map(Sample::of);
    rank(samples.filter(|sample| !sample.is_utf8()), hint)
}

/// The legacy charsets in which `value` is text, the likeliest first, even if it is UTF-8 too.
pub fn possible_charsets(value: &str) -> Vec<Charset> {
    rank([Sample::of(value)].into_iter(), Hint::default())
}

/// Whether `value` is valid UTF-8 that reads far better in a legacy charset.
pub fn is_improbable_utf8(value: &str) -> bool {
    let mut leads = percent_signs(value).filter_map(|(_, byte)| byte).filter(|&byte| byte >= 0xC0);
    leads.clone().all(|lead| lead < 0xE0)
        && leads.nth(1).is_some()
        && Sample::of(value).is_improbable_utf8()
}

/// Whether `value` is text in no charset.
pub fn is_binary(value: &str) -> bool {
    !Sample::of(value).is_utf8() && possible_charsets(value).is_empty()
}

/// Whether `value` has an escape whose meaning depends on the charset.
pub fn has_non_ascii_escape(value: &str) -> bool {
    percent_signs(value).any(|(_, byte)| byte >= Some(0x80))
}

/// Whether the escapes of `text` spell UTF-8.
pub fn is_valid_utf8(text: &str) -> bool {
    !has_non_ascii_escape(text) || str::from_utf8(&decode_bytes(text, Plus::Literal)).is_ok()
}

/// The stretches of `line` between raw delimiters, which may each have a charset of their own.
pub fn values(line: &str) -> impl Iterator<Item = &str> {
    let mut in_path = true;
    line.split(move |character| {
        in_path &= !matches!(character, '?' | '=');
        matches!(character, '&' | '=' | '?' | '#' | ' ' | '"') || (in_path && character == '/')
    })
}
