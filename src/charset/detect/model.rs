//! How surprising a text is in one language, in bits.
//!
//! A character costs its step from the character before, plus its rarity within its class. Being
//! logarithms of probabilities, the costs of different languages can be compared.

/// One language's costs. Each is a letter, from `a` for 0 bits; `.` marks an unlisted character.
pub struct Model {
    /// Bits added once, for how seldom our users meet the language.
    pub handicap: u32,
    /// The lower-case characters that have a state of their own, sorted. Their states follow those
    /// of [`Class`].
    pub alphabet: &'static [char],
    /// The cost of going from one state to another.
    pub transitions: &'static [&'static [u8]],
    /// Runs of code points, with each one's cost within its class.
    pub characters: &'static [(u32, &'static [u8])],
    /// A Bloom filter, in hex, of the two-character words that would otherwise be misread.
    pub short_words: &'static [u8],
}

/// A group of characters that share a state. The tables' generator has the same classes, in the
/// same order.
#[derive(Clone, Copy)]
enum Class {
    Edge,
    Digit,
    AsciiLetter,
    RareAscii,
    Hiragana,
    Katakana,
    HalfWidth,
    Han,
    Hangul,
    Other,
}

impl Class {
    const COUNT: usize = Self::Other as usize + 1;

    fn of(character: char) -> Self {
        match character {
            '0'..='9' => Self::Digit,
            'a'..='z' | 'A'..='Z' => Self::AsciiLetter,
            '@' | '['..='^' | '`' | '{'..='~' => Self::RareAscii,
            '\0'..='\x7F' => Self::Edge,
            '\u{3041}'..='\u{309F}' => Self::Hiragana,
            '\u{30A1}'..='\u{30FC}' => Self::Katakana,
            '\u{FF66}'..='\u{FF9F}' => Self::HalfWidth,
            '\u{4E00}'..='\u{9FFF}' => Self::Han,
            '\u{AC00}'..='\u{D7A3}' => Self::Hangul,
            _ => Self::Other,
        }
    }

    /// The cost of a member that the table does not list.
    fn unlisted_bits(self) -> u32 {
        match self {
            Self::Edge => 0,
            Self::Digit | Self::RareAscii => 3,
            Self::AsciiLetter => 5,
            Self::Hiragana | Self::Katakana | Self::HalfWidth => 10,
            Self::Other => 14,
            Self::Han | Self::Hangul => 19,
        }
    }
}

/// ASCII after ASCII says nothing about the script, so it costs the same in every language.
pub const ASCII_BITS: u32 = 4;

/// The most that one plain letter costs, so that a loanword does not rule its language out.
const MAX_PLAIN_BITS: u32 = 9;
const MIXED_CASE_BITS: u32 = 8;
const KNOWN_WORD_BITS: u32 = 6;
const HASHES: usize = 6;

impl Model {
    pub fn bits(&self, text: &str) -> u32 {
        let mut previous = ' ';
        let steps = text.chars().chain([' ']).map(|character| {
            let before = std::mem::replace(&mut previous, character);
            case_bits(before, character)
                + if before.is_ascii() && character.is_ascii() {
                    ASCII_BITS
                } else {
                    self.step(before, character)
                }
        });
        steps.sum::<u32>() + if has_small_after_capitals(text) { MIXED_CASE_BITS } else { 0 }
    }

    /// The cost of the plain letters beside an accent, which tell one Latin language from another.
    pub fn plain_bits(&self, text: &str) -> u32 {
        let words = text
            .split(|character: char| character.is_ascii() && !character.is_ascii_alphabetic())
            .filter(|word| !word.is_ascii());
        let mut bits = 0;
        for word in words {
            let steps = [' '].into_iter().chain(word.chars()).zip(word.chars().chain([' ']));
            for (before, character) in
                steps.filter(|(before, character)| before.is_ascii() && character.is_ascii())
            {
                bits += self.step(before, character).min(MAX_PLAIN_BITS);
            }
        }
        bits
    }

    pub fn step(&self, before: char, character: char) -> u32 {
        let state = self.state(character);
        let within_class = if state < Class::COUNT { self.within_class(character) } else { 0 };
        let bits = u32::from(self.transitions[self.state(before)][state] - b'a') + within_class;
        if self.knows_word(before, character) { bits.saturating_sub(KNOWN_WORD_BITS) } else { bits }
    }

    /// Whether the two characters are in the Bloom filter. The tables' generator hashes the same
    /// way.
    fn knows_word(&self, first: char, second: char) -> bool {
        let size = 4 * self.short_words.len() as u32;
        let mut hash = u32::from(first) << 16 | u32::from(second);
        let is_set = |_| {
            hash = (hash ^ hash >> 15).wrapping_mul(0x2C1B_3C6D);
            let bit = (hash >> 8) % size;
            let digit = char::from(self.short_words[bit as usize / 4]).to_digit(16);
            digit.is_some_and(|digit| digit >> (bit % 4) & 1 == 1)
        };
        size > 0 && first.min(second) >= '\u{4E00}' && (0..HASHES).all(is_set)
    }

    fn state(&self, character: char) -> usize {
        let lower = if character.is_uppercase() { character.to_lowercase().next() } else { None };
        let index = self.alphabet.binary_search(&lower.unwrap_or(character)).ok();
        index.map_or(Class::of(character) as usize, |index| Class::COUNT + index)
    }

    fn within_class(&self, character: char) -> u32 {
        let code = u32::from(character);
        let runs = &self.characters[..self.characters.partition_point(|(start, _)| *start <= code)];
        match runs.last().and_then(|(start, costs)| costs.get((code - start) as usize)) {
            Some(cost @ b'a'..) => u32::from(cost - b'a'),
            _ => Class::of(character).unlisted_bits(),
        }
    }
}

/// The cost of a capital letter. Words are in lower case, capitalised, or less often all capitals.
fn case_bits(before: char, character: char) -> u32 {
    match (before.is_lowercase(), character.is_uppercase()) {
        (true, true) if !(before.is_ascii() && character.is_ascii()) => 10,
        (_, true) => 1,
        _ => 0,
    }
}

/// Whether `text` has a word like `ЦОг`, which is how a script without capitals looks when it is
/// misread as one that has them.
fn has_small_after_capitals(text: &str) -> bool {
    let mut capitals = 0;
    text.chars().any(|character| {
        let is_odd = capitals >= 2 && character.is_lowercase() && !character.is_ascii();
        capitals = if character.is_uppercase() && !character.is_ascii() { capitals + 1 } else { 0 };
        is_odd
    })
}
