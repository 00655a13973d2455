//! Tells generated tokens from words, names and slugs.

use crate::charset::bits_per_letter;

const SHORTEST_TOKEN: usize = 16;
/// Words of Latin-script languages average about four bits a letter, and random letters eight.
const MAX_BITS_IN_A_WORD: u32 = 6;

/// Whether `text` holds a stretch of 16 or more characters that looks generated.
pub(super) fn holds_random(text: &str) -> bool {
    let in_token = |found: char| found.is_ascii_alphanumeric() || "-_.~+/=".contains(found);
    text.split(|found| !in_token(found)).any(|token| {
        let pieces = || token.split(|found: char| !found.is_ascii_alphanumeric());
        let noise: usize = pieces().filter(|piece| !is_wordlike(piece)).map(str::len).sum();
        token.len() >= SHORTEST_TOKEN && (noise >= 12 || 5 * noise >= 2 * token.len())
    })
}

/// `report`, `2026`, `utf8`, `NewArrivals`
fn is_wordlike(piece: &str) -> bool {
    let word = piece.trim_matches(|found: char| found.is_ascii_digit());
    if word.is_empty() {
        return piece.len() <= 8;
    }
    let pairs = word.as_bytes().windows(2);
    let humps =
        pairs.filter(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase()).count();
    piece.len() - word.len() <= 4
        && word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && 5 * humps <= word.len()
        && (word.len() <= 3 || bits_per_letter(word) < MAX_BITS_IN_A_WORD)
}
