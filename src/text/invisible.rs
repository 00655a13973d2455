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

/// Whether `character` is the selector that draws the symbol ending `before` as emoji or as text.
pub fn selects_emoji_style(before: &str, character: char) -> bool {
    matches!(character, '\u{FE0E}' | '\u{FE0F}')
        && before.ends_with(|symbol: char| !symbol.is_ascii() && !is_invisible(symbol))
}
