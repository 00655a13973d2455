//! What is plainly harmless, and so stays in a copy for sharing.

use super::randomness::{is_word, random_tokens};
use crate::charset::Charset;
use crate::link::host::{looks_like_host, poses_as_host};
use crate::text::{base64, is_listed};

const LONGEST_NUMBER: usize = 3;
/// What joins words in ordinary text, unlike the `@` of an address or the `!` in a password.
const JOINERS: &str = "-_.'/:+&=[]()";
const MEDIA_TYPES: &str = "application audio font image message model multipart text video";
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

/// Whether `value` is ordinary words, with at most small numbers, decimals, dates, times, language
/// tags, media types, versions or hosts among them.
pub fn is_ordinary(value: &str) -> bool {
    let words = || {
        value.split(|character: char| {
            character.is_whitespace()
                || character == ','
                || character == '|'
                || is_han_or_kana(character)
        })
    };
    // `Winter 2024` is as likely a password as a search.
    let is_phrase = words().filter(|word| word.contains(char::is_alphabetic)).nth(1).is_some()
        || value.contains(is_han_or_kana);
    is_time(value.trim())
        || (words()
            .all(|word| is_ordinary_word(word) || (is_phrase && is_year(trim_punctuation(word))))
            && !has_grouped_number(value))
}

/// Whether `character` is Chinese or Japanese. Those have no spaces to set off a number or a code.
pub fn is_han_or_kana(character: char) -> bool {
    ('\u{2E80}'..='\u{9FFF}').contains(&character)
}

/// `word` without the punctuation around it.
fn trim_punctuation(word: &str) -> &str {
    word.trim_matches(|character: char| {
        character.is_ascii_punctuation() || "¿¡“”‘’«»€£".contains(character)
    })
}

/// Whether `word`, which has no white space, is ordinary by itself.
pub fn is_ordinary_word(word: &str) -> bool {
    let trimmed = trim_punctuation(word);
    if trimmed.is_empty() {
        return word.chars().count() <= LONGEST_NUMBER;
    }
    if !trimmed.contains(|character: char| character.is_numeric()) {
        return is_made_of_words(trimmed);
    }
    if word.starts_with('/') {
        return trimmed.split('/').all(is_ordinary_word);
    }
    is_number(trimmed, LONGEST_NUMBER)
        || is_decimal(trimmed)
        || is_time(trimmed)
        || is_version(trimmed)
        || is_product(trimmed)
        || is_language_tag(trimmed)
        || is_media_type(trimmed)
        || is_slug(trimmed)
        || (trimmed.contains('-') && Charset::for_label(trimmed).is_some())
        || is_host(trimmed)
}

fn is_made_of_words(text: &str) -> bool {
    let is_allowed = |character: char| {
        if character.is_ascii() {
            character.is_ascii_alphabetic() || JOINERS.contains(character)
        } else {
            !character.is_control() && character != char::REPLACEMENT_CHARACTER
        }
    };
    let mut words = text.split(|character: char| character.is_ascii_punctuation());
    text.chars().all(is_allowed)
        && words.all(|word| !word.is_ascii() || is_word(word))
        && !is_base64_of_code(text)
}

/// Whether `text` mixes letters and digits.
pub fn is_mixed(text: &str) -> bool {
    text.contains(char::is_alphabetic) && text.contains(char::is_numeric)
}

/// Whether `word` is Base64 for letters and digits. It may have no digit itself.
pub fn is_base64_of_code(word: &str) -> bool {
    const SHORTEST: usize = 7;
    let is_code =
        |text: String| text.bytes().all(|byte| byte.is_ascii_graphic()) && is_mixed(&text);
    word.len() >= SHORTEST && base64::text(word).is_some_and(is_code)
}

/// Whether `word` is a mail address.
pub fn is_mail_address(word: &str) -> bool {
    word.rsplit_once('@')
        .is_some_and(|(user, host)| !user.is_empty() && looks_like_host(trim_punctuation(host)))
}

/// Whether `text` is a whole number of up to `most_digits` digits.
pub fn is_number(text: &str, most_digits: usize) -> bool {
    (1..=most_digits).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `value` has digits in groups of three, as the code `482 913` or a phone number does.
fn has_grouped_number(value: &str) -> bool {
    let is_group = |word: &str| word.len() == LONGEST_NUMBER && is_number(word, LONGEST_NUMBER);
    let words = value.split(' ');
    words.clone().zip(words.skip(1)).any(|(first, second)| is_group(first) && is_group(second))
}

fn is_decimal(text: &str) -> bool {
    text.split_once('.').is_some_and(|(whole, part)| is_number(whole, 7) && is_number(part, 17))
}

fn is_year(text: &str) -> bool {
    text.len() == 4 && is_number(text, 4) && (text.starts_with("19") || text.starts_with("20"))
}

/// Whether `text` is a date, a time of day, or both: `2026-01-01T10:00Z`, `01/Mar/2026:10:00:00`.
fn is_time(text: &str) -> bool {
    match text.split_once(['T', ':', ' ']) {
        Some((date, clock)) if is_date(date) => is_clock(clock),
        Some(_) => text.contains(':') && is_clock(text),
        None => is_date(text),
    }
}

/// Whether `text` is a time of day: `10:30`, `103000Z`, `10:30:00.123 +02:00`.
fn is_clock(text: &str) -> bool {
    let (clock, zone) = text.split_at(text.find(['Z', '+', '-', ' ']).unwrap_or(text.len()));
    let (whole, fraction) = clock.split_once(['.', ',']).unwrap_or((clock, "0"));
    let offset = zone.trim_start().strip_prefix(['+', '-']).map(|offset| offset.replace(':', ""));
    let is_zone = matches!(zone, "" | "Z") || offset.is_some_and(|offset| is_number(&offset, 4));
    let is_whole = is_number(whole, 6)
        || (whole.len() <= "00:00:00".len() && whole.split(':').all(|part| is_number(part, 2)));
    is_zone && is_whole && is_number(fraction, 9)
}

fn is_date(text: &str) -> bool {
    let is_up_to = |most: u8, number: &str| {
        is_number(number, 2) && number.parse().is_ok_and(|number| (1..=most).contains(&number))
    };
    let is_day_or_month = |part: &str| is_up_to(31, part) || is_listed(part, MONTHS);
    match text.splitn(4, ['-', '/', '.']).collect::<Vec<_>>()[..] {
        [compact] if compact.len() == 8 && is_number(compact, 8) => {
            is_year(&compact[..4]) && is_up_to(12, &compact[4..6]) && is_up_to(31, &compact[6..])
        }
        [year, month] => is_year(year) && is_up_to(12, month),
        [year, first, second] | [first, second, year] if is_year(year) => {
            is_day_or_month(first) && is_day_or_month(second)
        }
        _ => false,
    }
}

/// Whether `text` is a version: `v2`, `1.20.3`, `2.0.0-rc.1`.
pub fn is_version(text: &str) -> bool {
    let (numbers, stage) = text.split_once('-').unwrap_or((text, "rc"));
    let stage = stage.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
    let digits = numbers.strip_prefix(['v', 'V']).unwrap_or(numbers);
    let count = digits.split('.').count();
    let is_numbered = match count {
        1 => numbers.len() > digits.len() && is_number(digits, 2),
        _ => {
            count <= 4
                && digits.len() <= "000.000.000.000".len()
                && digits.split('.').all(|number| is_number(number, 4))
        }
    };
    is_numbered && is_listed(stage, "alpha beta rc dev preview snapshot")
}

/// Whether `text` is a product with its version, as in a user agent: `curl/8.5.0`, `HTTP/2`.
pub fn is_product(text: &str) -> bool {
    text.split_once('/').is_some_and(|(name, version)| {
        let is_name =
            !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
        is_name
            && random_tokens(name).next().is_none()
            && (is_number(version, 1) || is_version(version))
    })
}

/// Whether `text` is a language tag with digits, such as `es-419`. Other tags pass as words.
fn is_language_tag(text: &str) -> bool {
    text.split_once(['-', '_']).is_some_and(|(language, region)| {
        language.len() == 2
            && language.bytes().all(|byte| byte.is_ascii_lowercase())
            && is_listed(region, "001 150 419")
    })
}

fn is_media_type(text: &str) -> bool {
    let is_in_subtype = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'+' | b'-');
    let essence = text.split(";q=").next().unwrap_or(text);
    essence.split_once('/').is_some_and(|(kind, subtype)| {
        is_listed(kind, MEDIA_TYPES)
            && subtype.bytes().all(is_in_subtype)
            && random_tokens(subtype).next().is_none()
    }) && (essence.len() == text.len() || is_decimal(&text[essence.len() + ";q=".len()..]))
}

/// Whether `text` is a slug such as `top-10-tips`. With a single word, `tiger-77` may be a password.
fn is_slug(text: &str) -> bool {
    let is_lower_case_word = |piece: &str| {
        !piece.is_empty() && piece.chars().all(char::is_lowercase) && is_made_of_words(piece)
    };
    let is_numeral =
        |piece| is_number(piece, LONGEST_NUMBER) || is_year(piece) || is_version(piece);
    let pieces = text.split(['-', '_', '.', '/']);
    let words = pieces.clone().filter(|piece| is_lower_case_word(piece)).count();
    let numerals = pieces.clone().filter(|piece| is_numeral(piece)).count();
    words > numerals && words + numerals == pieces.count()
}

/// Whether `text` is a host such as `db1.example.com:5432`. It needs a familiar top-level domain
/// and no digit in the label before that, unlike `Tiger77.io`.
fn is_host(text: &str) -> bool {
    let (name, port) = text.split_once(':').unwrap_or((text, "80"));
    looks_like_host(name)
        && (poses_as_host(name) || name == "localhost")
        && !name.rsplit('.').nth(1).is_some_and(is_mixed)
        && is_number(port, 5)
        && name.split('.').all(|label| random_tokens(label).next().is_none())
}
