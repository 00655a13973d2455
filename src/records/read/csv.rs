//! The rows of a CSV, from its lines. A quoted cell may span several.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder, Terminator};

/// The cells of one row.
#[derive(Default)]
pub struct Cells {
    bytes: Vec<u8>,
    ends: Vec<usize>,
    /// How much of `bytes` is filled.
    length: usize,
    /// How much of `ends` is filled.
    count: usize,
}

impl Cells {
    pub fn len(&self) -> usize {
        self.count
    }

    /// A cell without the spaces around it, which is empty if the row is too short.
    pub fn get(&self, column: usize) -> &str {
        self.untrimmed(column).trim()
    }

    pub fn untrimmed(&self, column: usize) -> &str {
        let Some(&end) = self.ends[..self.count].get(column) else { return "" };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        str::from_utf8(&self.bytes[start..end]).unwrap_or_default()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.count).map(|column| self.get(column))
    }
}

#[derive(Clone, Copy)]
pub struct CsvDialect {
    pub delimiter: u8,
    /// Whether quotes enclose cells. Many programs write tabs with no quoting, so that a quote is
    /// only text.
    pub has_quoting: bool,
}

pub struct CsvRows {
    reader: Box<Reader>,
    cells: Cells,
    is_open: bool,
}

impl CsvRows {
    pub fn new(CsvDialect { delimiter, has_quoting }: CsvDialect) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .quoting(has_quoting)
            .terminator(Terminator::Any(b'\n'))
            .build();
        Self { reader: Box::new(reader), cells: Cells::default(), is_open: false }
    }

    /// How many bytes the row has so far, if a quoted cell of it is still open.
    pub fn open_length(&self) -> Option<usize> {
        self.is_open.then_some(self.cells.length)
    }

    /// The row that `line` ends, unless it is blank or a quoted cell goes on.
    pub fn add_line(&mut self, line: &str) -> Option<&Cells> {
        if !self.is_open && line.trim().is_empty() {
            return None;
        }
        let Cells { bytes, ends, length, count } = &mut self.cells;
        if !self.is_open {
            (*length, *count) = (0, 0);
        }
        // A line adds at most its own bytes and cells, and a line break.
        bytes.resize(bytes.len().max(*length + line.len() + 2), 0);
        ends.resize(ends.len().max(*count + line.len() + 2), 0);
        let mut result = ReadRecordResult::InputEmpty;
        for input in [line, "\n"].into_iter().filter(|input| !input.is_empty()) {
            let (written, ended);
            (result, _, written, ended) = self.reader.read_record(
                input.as_bytes(),
                &mut bytes[*length..],
                &mut ends[*count..],
            );
            (*length, *count) = (*length + written, *count + ended);
        }
        self.is_open = result != ReadRecordResult::Record;
        (!self.is_open).then_some(&self.cells)
    }
}
