//! The requests of a file, as spans of its own lines. Nothing is decoded until it is asked for.

use std::collections::TryReserveError;

use super::record::Record;

/// The size of the first block's text. A text never moves or grows, so memory follows the file
/// closely, and a closed file's memory is used again.
const FIRST_BLOCK_BYTES: usize = 1 << 17;
/// Blocks grow up to this size, since asking the browser for memory is slow.
const MAX_BLOCK_BYTES: usize = 1 << 22;
/// The most records in a block, so that its lists stay small too.
const BLOCK_RECORDS: usize = 16_384;
/// The most bytes that the numbers of one record take.
const MAX_NUMBER_BYTES: usize = 128;
/// How many text fields a record has.
const FIELDS: usize = 11;
/// How many of the first fields can have later ones as slices.
const HOLDERS: usize = 3;
/// The bits of a record's flags, which follow those of its fields.
const KEEPS_PLUS: usize = 1 << FIELDS;
const IS_MULTIPART: usize = KEEPS_PLUS << 1;
const IS_CUT: usize = KEEPS_PLUS << 2;

struct Block {
    /// The index of the block's first record.
    first: usize,
    text: String,
    /// Each record's line, flags and spans. Most of these numbers are small, so they are varints.
    numbers: Vec<u8>,
    /// Where each record starts in `numbers`.
    starts: Vec<u32>,
}

#[derive(Default)]
pub struct Store {
    blocks: Vec<Block>,
    len: usize,
}

impl Store {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Stores `record`. A field that is a slice of its row, source or target takes no room of its own.
    pub fn add(&mut self, record: &Record) -> Result<(), TryReserveError> {
        let fields = fields_of(record);
        self.make_room(fields.iter().map(|field| field.len()).sum())?;
        let Some(Block { text, numbers, starts, .. }) = self.blocks.last_mut() else {
            return Ok(());
        };
        starts.try_reserve(1)?;
        numbers.try_reserve(MAX_NUMBER_BYTES)?;
        starts.push(numbers.len() as u32);

        let base = text.len();
        // One bit for each flag, and one for each field that is there.
        let mut bits = usize::from(record.keeps_plus) * KEEPS_PLUS
            + usize::from(record.is_multipart) * IS_MULTIPART
            + usize::from(record.is_cut) * IS_CUT;
        for (index, field) in fields.iter().enumerate() {
            bits |= usize::from(!field.is_empty()) << index;
        }
        for number in [base, record.line, bits] {
            push_varint(numbers, number);
        }
        // The first fields, with their offsets from `base`.
        let mut holders = [("", 0); HOLDERS];
        for (index, &field) in fields.iter().enumerate() {
            if field.is_empty() {
                continue;
            }
            let start = offset_among(&holders, field).unwrap_or_else(|| {
                text.push_str(field);
                text.len() - field.len() - base
            });
            push_varint(numbers, start);
            push_varint(numbers, field.len());
            if let Some(holder) = holders.get_mut(index) {
                *holder = (field, start);
            }
        }
        self.len += 1;
        Ok(())
    }

    fn make_room(&mut self, bytes: usize) -> Result<(), TryReserveError> {
        let mut size = FIRST_BLOCK_BYTES;
        if let Some(Block { text, numbers, starts, .. }) = self.blocks.last_mut() {
            if text.capacity() - text.len() >= bytes && starts.len() < BLOCK_RECORDS {
                return Ok(());
            }
            // Room that a block leaves unused is hard to use again, so the next is sized by this one.
            let needed =
                if starts.len() < BLOCK_RECORDS { text.capacity() / 4 * 5 } else { text.len() };
            size = needed.clamp(FIRST_BLOCK_BYTES, MAX_BLOCK_BYTES);
            text.shrink_to_fit();
            numbers.shrink_to_fit();
            starts.shrink_to_fit();
        }
        let mut text = String::new();
        text.try_reserve_exact(bytes.max(size))?;
        self.blocks.push(Block { first: self.len, text, numbers: Vec::new(), starts: Vec::new() });
        Ok(())
    }

    /// The record with this index, which is below [`Store::len`].
    pub fn get(&self, index: usize) -> Record<'_> {
        let block = &self.blocks[self.blocks.partition_point(|block| block.first <= index) - 1];
        let mut numbers = block.numbers[block.starts[index - block.first] as usize..].iter();
        let text = &block.text[next_varint(&mut numbers)..];
        let (line, bits) = (next_varint(&mut numbers), next_varint(&mut numbers));
        let mut fields = [""; FIELDS];
        for (index, field) in fields.iter_mut().enumerate() {
            if bits & 1 << index != 0 {
                let start = next_varint(&mut numbers);
                *field = &text[start..start + next_varint(&mut numbers)];
            }
        }
        let [cells, source, target, method, host, path, query, fragment, form, status, started] =
            fields;
        Record {
            line,
            cells,
            source,
            target,
            method,
            host,
            path,
            query,
            fragment,
            form,
            status,
            started,
            keeps_plus: bits & KEEPS_PLUS != 0,
            is_multipart: bits & IS_MULTIPART != 0,
            is_cut: bits & IS_CUT != 0,
        }
    }
}

fn fields_of<'a>(record: &Record<'a>) -> [&'a str; FIELDS] {
    let Record {
        cells,
        source,
        target,
        method,
        host,
        path,
        query,
        fragment,
        form,
        status,
        started,
        ..
    } = *record;
    [cells, source, target, method, host, path, query, fragment, form, status, started]
}

/// Where `field` is stored, if it is a slice of one of `holders`, which are stored texts with their offsets.
fn offset_among(holders: &[(&str, usize)], field: &str) -> Option<usize> {
    for &(holder, start) in holders {
        if let Some(offset) = field.as_ptr().addr().checked_sub(holder.as_ptr().addr())
            && offset + field.len() <= holder.len()
        {
            return Some(start + offset);
        }
    }
    None
}

/// Appends `number` as LEB128: seven bits in a byte, whose top bit says that more follow.
#[inline]
fn push_varint(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[inline]
fn next_varint(bytes: &mut std::slice::Iter<u8>) -> usize {
    let (mut number, mut shift) = (0, 0);
    for &byte in bytes {
        number |= usize::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            break;
        }
        shift += 7;
    }
    number
}
