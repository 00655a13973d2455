//! The listed rows, or the counts of their values, as text for a spreadsheet.

use super::filter::Facet;
use super::row::shown_in;
use super::saved_columns::{SavedColumns, Term, Wording};
use super::spreadsheet::write_row;
use super::table::{Counted, Table};
use crate::secrets::{Concealment, Passwords};

/// Without a byte order mark, Excel reads a file in the system's legacy charset.
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const BYTES_PER_PIECE: usize = 4_000;

/// Where an export goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A CSV file. It has semicolons if the user prefers them, or if a file that was read has them.
    File {
        /// Whether the user's spreadsheet is likely to expect semicolons.
        prefers_semicolons: bool,
    },
    /// The clipboard, from which a spreadsheet takes cells between tabs.
    Clipboard,
}

enum Content {
    Rows(SavedColumns),
    Counts(Facet, Vec<Counted>),
}

/// An export that is written piece by piece.
pub struct Export {
    content: Content,
    wording: Wording,
    concealment: Concealment,
    delimiter: char,
    pending: String,
    written: usize,
}

impl Export {
    /// Starts an export of the rows that pass the filter, with a column for each parameter in `columns`.
    pub fn of_rows(
        table: &Table,
        columns: &[String],
        destination: Destination,
        passwords: Passwords,
        wording: Wording,
    ) -> Self {
        let saved = SavedColumns::new(table, columns);
        let headings = saved.headings(passwords.in_copy(), &wording);
        Self::new(table, Content::Rows(saved), &headings, destination, passwords, wording)
    }

    /// Starts an export of the chosen facet's values with their counts, the commonest first.
    pub fn of_counts(
        table: &Table,
        destination: Destination,
        passwords: Passwords,
        wording: Wording,
    ) -> Self {
        let facet = table.facet().cloned().unwrap_or(Facet::Path);
        let name = match &facet {
            Facet::Host => wording(Term::Host),
            Facet::Path => wording(Term::Path),
            Facet::Status => wording(Term::Status),
            Facet::Param(name) => passwords.in_copy().apply(name),
        };
        // The values are masked later, piece by piece, since masking takes longer than counting.
        let content = Content::Counts(facet, table.values(usize::MAX, Passwords::Revealed));
        Self::new(table, content, &[name, wording(Term::Requests)], destination, passwords, wording)
    }

    fn new(
        table: &Table,
        content: Content,
        headings: &[String],
        destination: Destination,
        passwords: Passwords,
        wording: Wording,
    ) -> Self {
        let (mut pending, delimiter) = match destination {
            Destination::Clipboard => (String::new(), '\t'),
            Destination::File { prefers_semicolons } => {
                let has_semicolons =
                    prefers_semicolons || table.reports().any(|report| report.has_semicolons);
                (BYTE_ORDER_MARK.into(), if has_semicolons { ';' } else { ',' })
            }
        };
        write_row(&mut pending, headings, delimiter);
        Self { content, wording, concealment: passwords.in_copy(), delimiter, pending, written: 0 }
    }

    /// The next lines, or `None` after the last. `table` must stay as it was.
    pub fn next_piece(&mut self, table: &Table) -> Option<String> {
        while self.pending.len() < BYTES_PER_PIECE
            && let Some(cells) = self.next_row(table)
        {
            write_row(&mut self.pending, &cells, self.delimiter);
            self.written += 1;
        }
        Some(std::mem::take(&mut self.pending)).filter(|piece| !piece.is_empty())
    }

    fn next_row(&self, table: &Table) -> Option<Vec<String>> {
        match &self.content {
            Content::Rows(columns) => Some(columns.cells(
                table,
                table.index_at(self.written)?,
                self.concealment,
                &self.wording,
            )),
            Content::Counts(facet, counts) => {
                let Counted { text, count, record, .. } = counts.get(self.written)?;
                Some(vec![
                    shown_in(&table.record(*record), facet, text, self.concealment),
                    count.to_string(),
                ])
            }
        }
    }
}
