//! The rows of a CSV, from its lines. A quoted cell may span several.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use crate::records::record::CELL_SEPARATOR;

#[derive(Clone, Copy, PartialEq)]
pub struct CsvDialect {
    pub delimiter: u8,
    /// Whether quotes enclose cells. Many programs write tabs with no quoting, so that a quote is
    /// only text.
    pub has_quoting: bool,
}

/// The cells of a row that [`CsvRows`] gave, without the spaces around them.
pub fn cells(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split(CELL_SEPARATOR).map(str::trim_ascii)
}

pub struct CsvRows {
    reader: Box<Reader>,
    /// The cells of the current row so far, with [`CELL_SEPARATOR`] between them.
    row: String,
    is_open: bool,
}

impl CsvRows {
    pub fn new(CsvDialect { delimiter, has_quoting }: CsvDialect) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .quoting(has_quoting)
            .terminator(Terminator::Any(b'\n'))
            .build();
        Self { reader: Box::new(reader), row: String::new(), is_open: false }
    }

    /// How many bytes the row has so far, if a quoted cell of it is still open.
    pub fn open_length(&self) -> Option<usize> {
        self.is_open.then_some(self.row.len())
    }

    /// The row that `line` ends, unless a quoted cell goes on. That of a blank line is empty.
    pub fn add_line(&mut self, line: &str) -> Option<&str> {
        if !self.is_open {
            self.row.clear();
            if line.trim().is_empty() {
                return Some("");
            }
        }
        self.is_open = true;
        // A line adds at most its own bytes and a line break.
        let mut bytes = vec![0; line.len() + 2];
        let mut length = 0;
        for mut input in [line.as_bytes(), b"\n"] {
            while !input.is_empty() {
                let (result, read, written) = self.reader.read_field(input, &mut bytes[length..]);
                (input, length) = (&input[read..], length + written);
                match result {
                    ReadFieldResult::Field { record_end: true } => self.is_open = false,
                    ReadFieldResult::Field { record_end: false } => {
                        bytes[length] = CELL_SEPARATOR as u8;
                        length += 1;
                    }
                    _ => {}
                }
            }
        }
        self.row.push_str(str::from_utf8(&bytes[..length]).unwrap_or_default());
        (!self.is_open).then_some(&self.row)
    }
}
