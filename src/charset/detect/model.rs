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

/// A character with what every model asks about it. Looking its case up is slow, so it is done once.
#[derive(Clone, Copy)]
pub struct Letter {
    character: char,
    lower: char,
    class: Class,
    pub is_capital: bool,
    pub is_small: bool,
}

impl Letter {
    const SPACE: Self =
        Self { character: ' ', lower: ' ', class: Class::Edge, is_capital: false, is_small: false };

    pub fn of(character: char) -> Self {
        // No script of Chinese, Japanese or Korean has capitals.
        let has_case = !('\u{3000}'..='\u{9FFF}').contains(&character)
            && !('\u{AC00}'..='\u{D7A3}').contains(&character);
        let is_small = has_case && character.is_lowercase();
        let is_capital = has_case && !is_small && character.is_uppercase();
        let lower = if is_capital { character.to_lowercase().next() } else { None };
        Self {
            character,
            lower: lower.unwrap_or(character),
            class: Class::of(character),
            is_capital,
            is_small,
        }
    }

    pub fn is_ascii(self) -> bool {
        self.character.is_ascii()
    }
}

/// Each letter of `text` with the one before it. A space stands before the first and after the last.
fn pairs(text: &[Letter]) -> impl Iterator<Item = (Letter, Letter)> {
    let mut last = Letter::SPACE;
    text.iter()
        .copied()
        .chain([Letter::SPACE])
        .map(move |letter| (std::mem::replace(&mut last, letter), letter))
}

impl Model {
    /// The cost of the letters of `text`, without that of their case.
    pub fn bits(&self, text: &[Letter]) -> u32 {
        let (mut bits, mut state) = (0, self.state(Letter::SPACE));
        for (before, letter) in pairs(text) {
            let states = (state, self.state(letter));
            let is_plain = before.is_ascii() && letter.is_ascii();
            bits += if is_plain { ASCII_BITS } else { self.step_between(states, before, letter) };
            state = states.1;
        }
        bits
    }

    /// The cost of the plain letters beside an accent, which tell one Latin language from another.
    pub fn plain_bits(&self, text: &[Letter]) -> u32 {
        text.split(|letter| letter.is_ascii() && !letter.character.is_ascii_alphabetic())
            .filter(|word| !word.iter().all(|letter| letter.is_ascii()))
            .flat_map(pairs)
            .filter(|(before, letter)| before.is_ascii() && letter.is_ascii())
            .map(|(before, letter)| self.step(before, letter).min(MAX_PLAIN_BITS))
            .sum()
    }

    pub fn step(&self, before: Letter, letter: Letter) -> u32 {
        self.step_between((self.state(before), self.state(letter)), before, letter)
    }

    fn step_between(&self, (from, to): (usize, usize), before: Letter, letter: Letter) -> u32 {
        let within_class = if to < Class::COUNT { self.within_class(letter) } else { 0 };
        let bits = u32::from(self.transitions[from][to] - b'a') + within_class;
        if self.knows_word(before.character, letter.character) {
            bits.saturating_sub(KNOWN_WORD_BITS)
        } else {
            bits
        }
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

    fn state(&self, letter: Letter) -> usize {
        // Most letters of a wrong charset lie past the end of the alphabet.
        let may_be_listed = self.alphabet.last().is_some_and(|&last| letter.lower <= last);
        let index =
            may_be_listed.then(|| self.alphabet.binary_search(&letter.lower).ok()).flatten();
        index.map_or(letter.class as usize, |index| Class::COUNT + index)
    }

    fn within_class(&self, letter: Letter) -> u32 {
        let code = u32::from(letter.character);
        let runs = &self.characters[..self.characters.partition_point(|(start, _)| *start <= code)];
        match runs.last().and_then(|(start, costs)| costs.get((code - start) as usize)) {
            Some(cost @ b'a'..) => u32::from(cost - b'a'),
            _ => letter.class.unlisted_bits(),
        }
    }
}

/// The cost of the capitals in `text`. Words are in lower case, capitalised, or less often all capitals.
pub fn case_bits(text: &[Letter]) -> u32 {
    let bits = |(before, letter): (Letter, Letter)| match (before.is_small, letter.is_capital) {
        (true, true) if !(before.is_ascii() && letter.is_ascii()) => 10,
        (_, true) => 1,
        _ => 0,
    };
    pairs(text).map(bits).sum::<u32>()
        + if has_small_after_capitals(text) { MIXED_CASE_BITS } else { 0 }
}

/// Whether `text` has a word like `ЦОг`, which is how a script without capitals looks when it is
/// misread as one that has them.
fn has_small_after_capitals(text: &[Letter]) -> bool {
    text.windows(3).any(|letters| {
        letters.iter().all(|letter| !letter.is_ascii())
            && letters[0].is_capital
            && letters[1].is_capital
            && letters[2].is_small
    })
}
