/// Whether a reader could miss `character`: a control, a space other than U+0020, or a code point
/// that draws nothing or reorders its neighbours.
pub fn is_invisible(character: char) -> bool {
    if character.is_ascii() {
        return character.is_ascii_control();
    }
    character.is_control()
        || character.is_whitespace()
        // Unicode's Default_Ignorable_Code_Point, the annotation marks and the blank Braille cell.
        || matches!(u32::from(character),
            0xAD | 0x34F | 0x61C | 0x115F | 0x1160 | 0x17B4 | 0x17B5 | 0x180B..=0x180F
            | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x2800 | 0x3164
            | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFFB | 0x1BCA0..=0x1BCA3
            | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF)
}

/// Whether the invisible `character` is one that an emoji or a script needs after `previous`.
pub fn is_needed_after(previous: char, character: char) -> bool {
    let is_symbol = matches!(u32::from(previous), 0xA9 | 0xAE | 0x203C..=0x205E | 0x2100..=0x2BFF | 0x3030..=0x3299 | 0x1F000..=0x1FAFF);
    // From Arabic to Tibetan and Myanmar, then Khmer and Mongolian.
    let joins_letters = matches!(u32::from(previous), 0x600..=0x109F | 0x1780..=0x18AF);
    match u32::from(character) {
        0x200C | 0x180B..=0x180F => joins_letters,
        0x200D => joins_letters || is_symbol || previous == '\u{FE0F}',
        0xFE0E | 0xFE0F => is_symbol || matches!(previous, '0'..='9' | '#' | '*'),
        0xFE00..=0xFE02 | 0xE0100..=0xE01EF => ('\u{3400}'..='\u{9FFF}').contains(&previous),
        0xE0020..=0xE007F => matches!(u32::from(previous), 0x1F3F4 | 0xE0020..=0xE007E),
        _ => false,
    }
}

/// Whether `character` is invisible and has no plain reason to follow `previous`. Tabs, line breaks
/// and the ideographic space are ordinary text.
#[inline]
pub fn is_suspicious(previous: char, character: char) -> bool {
    !matches!(character, ' '..='~' | '\t' | '\n' | '\r' | '\u{3000}')
        && is_invisible(character)
        && !is_needed_after(previous, character)
}
