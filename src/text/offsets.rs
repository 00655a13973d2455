//! The one place where byte offsets become character positions and textarea offsets.
//!
//! A textarea counts UTF-16 units, and holds every line break as one LF.

use std::borrow::Cow;

use super::lines;

/// A place in a text as people count it, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line, if the text has several.
    pub line: Option<usize>,
    /// The character (code point) within its line.
    pub character: usize,
}

impl Position {
    /// The position of the byte at `offset`.
    pub fn of(text: &str, offset: usize) -> Self {
        let before = text.get(..offset).unwrap_or(text);
        let (index, line) = lines(before).enumerate().last().unwrap_or_default();
        let has_several_lines = index > 0 || lines(text.trim_end()).nth(1).is_some();
        Self { line: has_several_lines.then_some(index + 1), character: line.chars().count() + 1 }
    }
}

/// The value that a textarea reports after `text` was put into it.
pub fn textarea_value(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// The textarea offset of the byte at `offset`.
pub fn offset_in_textarea(text: &str, offset: usize) -> usize {
    widths(text).take_while(|&(at, _)| at < offset).map(|(_, width)| width).sum()
}

/// The byte offset that a textarea's offset points at.
pub fn offset_from_textarea(text: &str, units: usize) -> usize {
    let mut passed = 0;
    let reached = widths(text).find(|&(_, width)| {
        passed += width;
        passed > units
    });
    reached.map_or(text.len(), |(at, _)| at)
}

/// The index of the line that a textarea's offset lies in, and the byte offset in that line.
pub fn line_at_textarea_offset(text: &str, mut units: usize) -> (usize, usize) {
    let mut place = (0, 0);
    for (index, line) in lines(text).enumerate() {
        let is_ascii = line.is_ascii();
        let length = if is_ascii { line.len() } else { line.encode_utf16().count() };
        if units <= length {
            return (index, if is_ascii { units } else { offset_from_textarea(line, units) });
        }
        (place, units) = ((index, line.len()), units - length - 1);
    }
    place
}

/// The byte offset and the textarea offset of each `character` in `text`.
pub fn textarea_offsets_of(text: &str, character: char) -> impl Iterator<Item = (usize, usize)> {
    let mut passed = 0;
    widths(text).filter_map(move |(at, width)| {
        passed += width;
        text[at..].starts_with(character).then_some((at, passed - width))
    })
}

/// Each character's byte offset, with the room it takes in a textarea.
fn widths(text: &str) -> impl Iterator<Item = (usize, usize)> {
    text.char_indices().map(|(at, character)| {
        let joins_carriage_return = character == '\n' && text[..at].ends_with('\r');
        (at, if joins_carriage_return { 0 } else { character.len_utf16() })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_code_points_within_the_line() {
        assert_eq!(Position::of("ñ😀%\n", 6), Position { line: None, character: 3 });
        assert_eq!(Position::of("a\r\nñ%", 5), Position { line: Some(2), character: 2 });
    }

    #[test]
    fn textarea_offsets_count_utf16_and_one_unit_per_break() {
        let text = "😀\r\nñx";
        for (bytes, units) in [(0, 0), (4, 2), (6, 3), (8, 4), (9, 5)] {
            assert_eq!(offset_in_textarea(text, bytes), units);
            assert_eq!(offset_from_textarea(text, units), bytes);
            assert_eq!(
                line_at_textarea_offset(text, units),
                if units > 2 { (1, bytes - 6) } else { (0, bytes) }
            );
        }
    }
}
