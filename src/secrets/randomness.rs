//! Tells generated tokens from words, names and slugs.

use crate::charset::bits_per_letter;
use crate::text::span_in;

const SHORTEST_TOKEN: usize = 16;
/// The bits per letter below which a text is a word. Latin-script words average about four, and
/// random letters eight.
const MAX_BITS_PER_LETTER: u32 = 6;
const LONGEST_SHORT_WORD: usize = 12;
/// The most characters in an abbreviation such as `hdmi`, `nginx` or `html5`.
const LONGEST_ABBREVIATION: usize = 5;

/// The stretches of 16 or more characters in `text` that look generated.
pub fn random_tokens(text: &str) -> impl Iterator<Item = &str> {
    let in_token =
        |character: char| character.is_ascii_alphanumeric() || "-_.~+/".contains(character);
    let tokens = text.split(move |character| !in_token(character));
    let random = tokens
        .filter(|token| token.len() >= SHORTEST_TOKEN && (is_noisy(token) || is_grouped(token)));
    // A `=` after a token is its padding, but one before it ends its name.
    random.map(|token| {
        let span = span_in(text, token);
        let is_padded = matches!(&text[span.end..], "=" | "==");
        if is_padded { &text[span.start..] } else { token }
    })
}

/// Whether `piece` changes between letters and digits as often as a generated id does: `k3JdP9xQ`.
pub fn is_short_id(piece: &str) -> bool {
    let pairs = piece.as_bytes().windows(2);
    let changes = pairs.filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit()).count();
    piece.len() >= 8 && changes >= 4 && piece.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Whether `word` changes its letter case more often than any name in camel case: `xKqPzLmW`.
pub fn has_random_case(word: &str) -> bool {
    word.len() >= 8 && 3 * humps(word) >= word.len()
}

/// How many upper-case letters of `word` follow a lower-case one.
fn humps(word: &str) -> usize {
    let pairs = word.as_bytes().windows(2);
    pairs.filter(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase()).count()
}

/// Whether the ASCII `letters` are a word, an abbreviation or a name in camel case.
pub fn is_word(letters: &str) -> bool {
    is_abbreviation(letters, 0) || is_pronounceable(letters) || reads_as_word(letters)
}

fn pieces(token: &str) -> impl Iterator<Item = &str> {
    token.split(|character: char| !character.is_ascii_alphanumeric())
}

fn is_noisy(token: &str) -> bool {
    let noise: usize = pieces(token).filter(|piece| !is_harmless(piece)).map(str::len).sum();
    noise >= 12 || 5 * noise >= 2 * token.len()
}

/// Whether `token` is a key in groups that are each too short to judge: `kxc0-4qtq-7j9y-xfns-39kk`.
fn is_grouped(token: &str) -> bool {
    let pieces: Vec<_> = pieces(token).collect();
    pieces.chunk_by(|left, right| left.len() == right.len()).any(|groups| {
        let is_number = |group: &&str| group.bytes().all(|byte| byte.is_ascii_digit());
        let is_word = |group: &&str| {
            group.bytes().all(|byte| byte.is_ascii_alphabetic()) && reads_as_word(group)
        };
        let odd = groups.iter().filter(|group| !is_number(group) && !is_word(group)).count();
        let numbers = groups.iter().copied().filter(is_number).count();
        let is_all_of_it = groups.len() == pieces.len();
        groups.len() >= 3
            && groups[0].len() >= 4
            && (odd >= 2 || numbers >= 3 || (odd == 1 && is_all_of_it && has_inner_digit(groups)))
    })
}

fn has_inner_digit(groups: &[&str]) -> bool {
    groups.iter().any(|group| {
        group.contains(|character: char| character.is_ascii_digit())
            && group.contains(char::is_alphabetic)
    })
}

/// Whether `piece` is a word, a number or a date: `utf8`, `NewArrivals`, `1920x1080`, `20260101T233000Z`.
fn is_harmless(piece: &str) -> bool {
    let word = piece.trim_matches(|character: char| character.is_ascii_digit());
    let digits = piece.len() - word.len();
    let is_date = |text: &str| text.starts_with("19") || text.starts_with("20");
    match word {
        "" => digits <= 8 || (digits == 14 && is_date(piece)),
        "x" => digits <= 8,
        _ if word.starts_with('T')
            && is_date(piece)
            && piece.trim_end_matches('Z').replace('T', "").parse::<u64>().is_ok() =>
        {
            true
        }
        _ if digits == 0 && is_word_with_number(word) => true,
        _ if digits > 4 || !word.bytes().all(|byte| byte.is_ascii_alphabetic()) => false,
        _ => is_abbreviation(word, digits) || is_pronounceable(piece) || reads_as_word(word),
    }
}

/// Whether `piece` is words around a small number: `scale11x`, `route66east`.
fn is_word_with_number(piece: &str) -> bool {
    let after_word = piece.trim_start_matches(|first: char| first.is_ascii_lowercase());
    let suffix = after_word.trim_start_matches(|first: char| first.is_ascii_digit());
    let word = &piece[..piece.len() - after_word.len()];
    word.len() >= 4
        && (1..=2).contains(&(after_word.len() - suffix.len()))
        && suffix.bytes().all(|byte| byte.is_ascii_lowercase())
        && reads_as_word(word)
        && reads_as_word(suffix)
}

fn is_abbreviation(word: &str, digits: usize) -> bool {
    let has_one_case = word.bytes().all(|byte| byte.is_ascii_lowercase())
        || word.bytes().all(|byte| byte.is_ascii_uppercase());
    has_one_case && word.len() <= LONGEST_ABBREVIATION.saturating_sub(digits).max(3)
}

/// Whether `word` is short and has enough vowels. This saves `download`, which is too short for its
/// one rare pair of letters to even out.
fn is_pronounceable(word: &str) -> bool {
    let is_lower_case = word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    is_lower_case
        && word.len() <= LONGEST_SHORT_WORD
        && word.split(['a', 'e', 'i', 'o', 'u', 'y']).all(|consonants| consonants.len() <= 3)
}

fn reads_as_word(word: &str) -> bool {
    5 * humps(word) <= word.len()
        && (word.len() <= 3 || bits_per_letter(word) < MAX_BITS_PER_LETTER)
}
