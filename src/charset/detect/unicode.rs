//! Judges bytes that are UTF-8, or nearly so.

use super::model::ASCII_BITS;

/// Whether `bytes` are UTF-8 that is whole, or merely cut off.
pub fn is_utf8(bytes: &[u8]) -> bool {
    let Err(error) = str::from_utf8(bytes) else { return true };
    let (valid, rest) = bytes.split_at(error.valid_up_to());
    // Czech `áš`, `áž`, `íš` and `íž` also start a character of UTF-8.
    if valid.is_ascii()
        && valid.last().is_some_and(u8::is_ascii_alphabetic)
        && matches!(rest, [0xE1 | 0xED, 0x9A | 0x9E, ..])
    {
        return false;
    }
    match error.error_len() {
        None => matches!(rest, [0xC2 | 0xC3] | [_, _, ..]) || !valid.is_ascii(),
        // Something was appended after the cut, such as `...`. Inside a word, it may be Polish `ęż`.
        Some(unfinished) => {
            let after = &rest[unfinished..];
            let is_in_word = valid.is_ascii() && after.first().is_some_and(u8::is_ascii_alphabetic);
            unfinished > 1 && after.is_ascii() && !is_in_word
        }
    }
}

/// The cost of reading `bytes` as damaged UTF-8, on the scale of the language models. `None` if
/// nothing in them looks like UTF-8.
pub fn damaged_bits(bytes: &[u8]) -> Option<u32> {
    let (mut bits, mut has_evidence) = (ASCII_BITS, false);
    for chunk in bytes.utf8_chunks() {
        if chunk.valid().contains(is_binary_control) {
            return None;
        }
        bits += chunk.valid().chars().map(character_bits).sum::<u32>();
        bits += match chunk.invalid() {
            [] => 0,
            [_, _, ..] => 14,
            [0xC2 | 0xC3] => 20,
            [_] => 24,
        };
        has_evidence |=
            !chunk.valid().is_ascii() || matches!(chunk.invalid(), [0xC2 | 0xC3] | [_, _, ..]);
    }
    has_evidence.then_some(bits)
}

fn character_bits(character: char) -> u32 {
    match character {
        '\0'..='\x7F' => ASCII_BITS,
        '\u{A0}'..='\u{FF}' | 'А'..='я' => 9,
        _ if is_rare(character) => 24,
        _ => 16,
    }
}

/// Whether `character` has a two-byte form that legacy text hits by chance far more often than
/// anyone writes it.
pub fn is_rare(character: char) -> bool {
    let is_in_common_use = "ơưƠƯșțȘȚəƏʻґҐ".contains(character);
    !is_in_common_use
        && matches!(u32::from(character), 0x80..=0x9F | 0x180..=0x385 | 0x3CF..=0x3FF | 0x460..=0x48F | 0x4FA..=0x530 | 0x700..=0x77F | 0x7B2..=0x7FF)
}

/// Whether the valid UTF-8 `text` is unlikely to be a word in any language: `ġŲ`, `ģʽ`.
pub fn is_improbable(text: &str) -> bool {
    let letters: Vec<_> = text.chars().filter(|character| !character.is_ascii()).collect();
    let touches_ascii_letter = || {
        text.split(|character: char| character.is_ascii() && !character.is_ascii_alphabetic())
            .any(|word| !word.is_ascii() && word.contains(|character: char| character.is_ascii()))
    };
    if letters.len() < 2
        || letters.iter().any(|letter| letter.len_utf8() != 2)
        || touches_ascii_letter()
    {
        return false;
    }
    let script = |letter: char| {
        [0x370, 0x400, 0x530, 0x590, 0x600].partition_point(|&start| start <= u32::from(letter))
    };
    let mut neighbours = text.chars().zip(text.chars().skip(1));
    letters.iter().any(|&letter| is_rare(letter) && !('\u{300}'..='\u{30C}').contains(&letter))
        || neighbours.any(|(first, second)| {
            let are_letters = first.is_alphabetic() && second.is_alphabetic();
            are_letters
                && (script(first) != script(second)
                    || (first.is_lowercase() && second.is_uppercase()))
        })
}

/// A control or private-use character, which no text in a link has.
pub fn is_binary_control(character: char) -> bool {
    (character.is_control() && !"\t\n\r".contains(character))
        || ('\u{E000}'..='\u{F8FF}').contains(&character)
}
