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
        let fields =
            [cells, source, target, method, host, path, query, fragment, form, status, started];
        self.make_room(fields.iter().map(|field| field.len()).sum())?;
        let Some(Block { text, numbers, starts, .. }) = self.blocks.last_mut() else {
            return Ok(());
        };
        starts.try_reserve(1)?;
        numbers.try_reserve(MAX_NUMBER_BYTES)?;
        starts.push(numbers.len() as u32);

        let base = text.len();
        // One bit for each flag, and one for each field that is there.
        let flags = [record.keeps_plus, record.is_multipart, record.is_cut];
        let bits = flags.into_iter().chain(fields.map(|field| !field.is_empty()));
        for number in [base, record.line, bits.rfold(0, |all, bit| all << 1 | usize::from(bit))] {
            push_varint(numbers, number);
        }
        // The first three fields with their offsets from `base`.
        let mut holders = [("", 0); 3];
        for (index, field) in fields.into_iter().enumerate() {
            if field.is_empty() {
                continue;
            }
            let held =
                holders.iter().find_map(|&(holder, start)| Some(start + offset_in(holder, field)?));
            let start = held.unwrap_or(text.len() - base);
            if held.is_none() {
                text.push_str(field);
            }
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
        let (line, mut bits) = (next_varint(&mut numbers), next_varint(&mut numbers));
        let mut next_bit = || {
            let is_set = bits & 1 == 1;
            bits >>= 1;
            is_set
        };
        let (keeps_plus, is_multipart, is_cut) = (next_bit(), next_bit(), next_bit());
        let mut field = || {
            if !next_bit() {
                return "";
            }
            let start = next_varint(&mut numbers);
            &text[start..start + next_varint(&mut numbers)]
        };
        Record {
            line,
            cells: field(),
            source: field(),
            target: field(),
            method: field(),
            host: field(),
            path: field(),
            query: field(),
            fragment: field(),
            form: field(),
            status: field(),
            started: field(),
            keeps_plus,
            is_multipart,
            is_cut,
        }
    }
}

/// Where `field` starts in `holder`, if it is a slice of it.
fn offset_in(holder: &str, field: &str) -> Option<usize> {
    let offset = field.as_ptr().addr().checked_sub(holder.as_ptr().addr())?;
    (offset + field.len() <= holder.len()).then_some(offset)
}

/// Appends `number` as LEB128: seven bits in a byte, whose top bit says that more follow.
fn push_varint(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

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
