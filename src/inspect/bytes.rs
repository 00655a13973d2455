//! The text character by character: code points, bytes and escapes.

use crate::charset::Unit;
use crate::codec::{Conversion, Direction, read_units, spell_each_character};
use crate::percent::decode_bytes;

/// One character, or a few bytes that are none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Its place among the characters, from 1.
    pub position: usize,
    /// The character, unless the bytes are no text.
    pub text: Option<String>,
    /// The bytes that stand for it.
    pub bytes: Vec<u8>,
    /// How the encoded text spells them.
    pub spelling: String,
}

/// Which characters get a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// All.
    All,
    /// Those that are invisible, beyond ASCII, or no text.
    Unusual,
}

/// The size of one text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// Its code points.
    pub characters: usize,
    /// Its bytes in UTF-8.
    pub bytes: usize,
}

/// The first characters of a conversion, with its totals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// The first rows.
    pub rows: Vec<Row>,
    /// Whether the text goes on.
    pub has_more: bool,
    /// The size of the plain text.
    pub plain: Size,
    /// The size of the encoded text.
    pub encoded: Size,
}

impl Table {
    /// The first `most_rows` rows for `conversion`.
    pub fn of(conversion: &Conversion, filter: Filter, most_rows: usize) -> Self {
        let options = conversion.options;
        let (mut rows, mut position) = (Vec::new(), 0);
        let mut add = |text: Option<&str>, spelling: &str| {
            position += 1;
            let is_usual =
                text.is_some_and(|text| text.bytes().all(|byte| matches!(byte, b' '..=b'~')));
            let has_room = rows.len() <= most_rows;
            if has_room && (filter == Filter::All || !is_usual) {
                rows.push(Row {
                    position,
                    text: text.map(str::to_owned),
                    bytes: decode_bytes(spelling, options.rule.plus()),
                    spelling: spelling.to_owned(),
                });
            }
            has_room
        };
        if conversion.direction == Direction::Encoding {
            spell_each_character(
                &conversion.plain,
                options,
                if filter == Filter::All { most_rows + 1 } else { usize::MAX },
                |character, spelling| {
                    add(Some(character.encode_utf8(&mut [0; 4])), spelling);
                },
            );
        } else {
            read_units(&conversion.encoded, options, &mut |raw, unit| {
                _ = match unit {
                    Unit::Literal | Unit::Stray => {
                        raw.split_inclusive(|_| true).all(|one| add(Some(one), one))
                    }
                    Unit::Decoded(text) => add(Some(text), raw),
                    Unit::Invalid(..) => add(None, raw),
                };
            });
        }
        let has_more = rows.len() > most_rows;
        rows.truncate(most_rows);
        let size = |text: &str| Size { characters: text.chars().count(), bytes: text.len() };
        Self { rows, has_more, plain: size(&conversion.plain), encoded: size(&conversion.encoded) }
    }
}
