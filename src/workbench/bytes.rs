//! The text character by character: code points, bytes and escapes.

use crate::charset::Unit;
use crate::codec::{Conversion, Direction, Side, read_units, spell_each_character};
use crate::percent::decode_bytes;
use crate::text::Span;

/// One character, or a few bytes that decode to no character.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ByteRow {
    /// The row's place among the characters, from 1.
    pub position: usize,
    /// The character, unless the bytes are no text.
    pub text: Option<String>,
    /// The bytes that stand for the character.
    pub bytes: Vec<u8>,
    /// How the encoded text spells the bytes.
    pub spelling: String,
    /// Whether the row is the mask for a whole password, and so tells nothing else.
    pub is_masked: bool,
}

/// Which characters get a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteFilter {
    /// Every character.
    All,
    /// Only characters that are invisible, beyond ASCII, or no text.
    Unusual,
}

/// The size of one text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// The number of code points.
    pub characters: usize,
    /// The number of bytes in UTF-8.
    pub bytes: usize,
}

/// The first characters of a conversion, with its totals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ByteTable {
    /// The first rows.
    pub rows: Vec<ByteRow>,
    /// Whether the text goes on.
    pub has_more: bool,
    /// The size of the plain text.
    pub plain: Size,
    /// The size of the encoded text.
    pub encoded: Size,
}

impl ByteTable {
    /// The first `most_rows` rows for `conversion`. The `secrets` of one side's text are masked.
    pub fn of(
        conversion: &Conversion,
        (side, secrets): (Side, &[Span]),
        filter: ByteFilter,
        most_rows: usize,
    ) -> Self {
        let options = conversion.options;
        let (mut rows, mut position, mut offset) = (Vec::<ByteRow>::new(), 0, 0);
        let mut add = |text: Option<&str>, spelling: &str| {
            let start = offset;
            position += 1;
            offset += if side == Side::Plain { text.unwrap_or("\u{FFFD}") } else { spelling }.len();
            let is_masked = secrets
                .get(secrets.partition_point(|secret| secret.end <= start))
                .is_some_and(|secret| secret.start < offset);
            let is_usual =
                text.is_some_and(|text| text.bytes().all(|byte| matches!(byte, b' '..=b'~')));
            let has_room = rows.len() <= most_rows;
            if !has_room || (filter == ByteFilter::Unusual && is_usual) {
                return has_room;
            }
            if !is_masked {
                let bytes = decode_bytes(spelling, options.rule.plus());
                rows.push(ByteRow {
                    position,
                    text: text.map(str::to_owned),
                    bytes,
                    spelling: spelling.to_owned(),
                    is_masked,
                });
            } else if !rows.last().is_some_and(|last| last.is_masked) {
                rows.push(ByteRow { position, is_masked, ..ByteRow::default() });
            }
            true
        };
        if conversion.direction == Direction::Encoding {
            spell_each_character(
                &conversion.plain,
                options,
                if filter == ByteFilter::All && secrets.is_empty() {
                    most_rows + 1
                } else {
                    usize::MAX
                },
                |character, spelling| {
                    add(Some(character.encode_utf8(&mut [0; 4])), spelling);
                },
            );
        } else {
            read_units(&conversion.encoded, options, &mut |raw, unit| {
                _ = match unit {
                    Unit::Literal | Unit::Stray => raw
                        .split_inclusive(|_| true)
                        .all(|character| add(Some(character), character)),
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
