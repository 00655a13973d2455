//! The requests of a file, as spans of its own lines. Nothing is decoded until it is asked for.

use std::collections::TryReserveError;
use std::ops::Range;

/// The size of a block. Blocks never move or grow, so memory follows the file closely, and a closed
/// file's memory is used again.
const BLOCK_BYTES: usize = 1 << 20;

/// One request. Its fields are still percent-encoded, and empty where it has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record<'a> {
    /// The record's line in the file, from 1.
    pub line: usize,
    /// The text that is loaded into the boxes.
    pub source: &'a str,
    pub method: &'a str,
    pub host: &'a str,
    pub path: &'a str,
    pub query: &'a str,
    pub fragment: &'a str,
    pub form: &'a str,
    /// Whether a `+` in the query is a plus, as in `mailto:`.
    pub keeps_plus: bool,
    pub has_fault: bool,
}

struct StoredRecord {
    line: u32,
    /// The spans of the text fields, in the order of [`Record`]'s fields.
    spans: [Range<u32>; 7],
    keeps_plus: bool,
    has_fault: bool,
}

struct Block {
    /// The index of the block's first record.
    first: usize,
    text: String,
    records: Vec<StoredRecord>,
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

    /// Stores `record`. A field that is a slice of its source takes no room of its own.
    pub fn add(&mut self, record: &Record) -> Result<(), TryReserveError> {
        let Record { source, method, host, path, query, fragment, form, .. } = *record;
        let fields = [source, method, host, path, query, fragment, form];
        let mut most_bytes = 0;
        for field in fields {
            most_bytes += field.len();
        }
        self.make_room(most_bytes)?;
        let Some(Block { text, records, .. }) = self.blocks.last_mut() else { return Ok(()) };
        let source_start = text.len();
        text.push_str(source);
        let mut spans = [const { 0..0 }; 7];
        for (span, field) in spans.iter_mut().zip(fields) {
            let offset = field.as_ptr().addr().wrapping_sub(source.as_ptr().addr());
            let mut start = text.len();
            if offset < source.len() {
                start = source_start + offset;
            } else if !field.is_empty() {
                text.push_str(field);
            }
            *span = start as u32..(start + field.len()) as u32;
        }
        records.try_reserve(1)?;
        records.push(StoredRecord {
            line: record.line as u32,
            spans,
            keeps_plus: record.keeps_plus,
            has_fault: record.has_fault,
        });
        self.len += 1;
        Ok(())
    }

    fn make_room(&mut self, bytes: usize) -> Result<(), TryReserveError> {
        match self.blocks.last_mut() {
            Some(last) if last.text.capacity() - last.text.len() >= bytes => return Ok(()),
            // Long lines can leave much of a block unused.
            Some(last) => {
                last.text.shrink_to_fit();
                last.records.shrink_to_fit();
            }
            None => {}
        }
        let mut text = String::new();
        text.try_reserve_exact(bytes.max(BLOCK_BYTES))?;
        self.blocks.push(Block { first: self.len, text, records: Vec::new() });
        Ok(())
    }

    /// The record with this index, which is below [`Store::len`].
    pub fn get(&self, index: usize) -> Record<'_> {
        let block = &self.blocks[self.blocks.partition_point(|block| block.first <= index) - 1];
        let StoredRecord { line, spans, keeps_plus, has_fault } =
            &block.records[index - block.first];
        let field =
            |index: usize| &block.text[spans[index].start as usize..spans[index].end as usize];
        Record {
            line: *line as usize,
            source: field(0),
            method: field(1),
            host: field(2),
            path: field(3),
            query: field(4),
            fragment: field(5),
            form: field(6),
            keeps_plus: *keeps_plus,
            has_fault: *has_fault,
        }
    }
}
