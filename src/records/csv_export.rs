//! The matching rows, or the counts of their values, as a CSV that is safe to open in Excel.

use super::row;
use super::survey::Facet;
use super::table::{Counted, Table};
use crate::secrets::Passwords;

/// Without a byte order mark, Excel reads the file in the system's legacy charset.
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const BYTES_PER_PIECE: usize = 16_000;

/// The headings of the columns, in the user's language.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is its own wording")]
pub struct Titles {
    pub line: &'static str,
    pub method: &'static str,
    pub host: &'static str,
    pub path: &'static str,
    pub others: &'static str,
    pub requests: &'static str,
}

/// A CSV that is written piece by piece.
pub struct CsvExport {
    passwords: Passwords,
    /// The counts to export, or `None` when rows are exported.
    counts: Option<Vec<Counted>>,
    pending: String,
    written: usize,
}

impl CsvExport {
    /// Starts an export of the rows that pass the filter.
    pub fn of_rows(table: &Table, titles: Titles, passwords: Passwords) -> Self {
        let chosen = chosen_name(table, passwords);
        let titles = [titles.line, titles.method, titles.host, titles.path]
            .into_iter()
            .chain(chosen.as_deref())
            .chain([titles.others]);
        Self::new(&titles.collect::<Vec<_>>(), None, passwords)
    }

    /// Starts an export of the chosen facet's values with their counts, the commonest first.
    pub fn of_counts(table: &Table, titles: Titles, passwords: Passwords) -> Self {
        let name = chosen_name(table, passwords);
        let title = name.as_deref().unwrap_or(if table.facet() == Some(&Facet::Host) {
            titles.host
        } else {
            titles.path
        });
        // The values are masked later, piece by piece, since masking takes longer than counting.
        Self::new(
            &[title, titles.requests],
            Some(table.values(usize::MAX, Passwords::Revealed)),
            passwords,
        )
    }

    fn new(titles: &[&str], counts: Option<Vec<Counted>>, passwords: Passwords) -> Self {
        let mut pending = String::from(BYTE_ORDER_MARK);
        write_line(&mut pending, titles);
        Self { passwords, counts, pending, written: 0 }
    }

    /// The next lines, or `None` after the last. `table` must stay as it was.
    pub fn next_piece(&mut self, table: &Table) -> Option<String> {
        while self.pending.len() < BYTES_PER_PIECE && self.write_next(table).is_some() {
            self.written += 1;
        }
        Some(std::mem::take(&mut self.pending)).filter(|piece| !piece.is_empty())
    }

    fn write_next(&mut self, table: &Table) -> Option<()> {
        if let Some(counts) = &self.counts {
            let Counted { text, count, .. } = counts.get(self.written)?;
            write_line(
                &mut self.pending,
                &[&row::shown(table.facet()?, text, self.passwords.in_copy()), &count.to_string()],
            );
            return Some(());
        }
        let row = table.start_of_row(self.written, self.passwords.in_copy(), usize::MAX)?;
        let (line, chosen, others) =
            (row.line.to_string(), row.chosen.join(" | "), row.others.join(" & "));
        let mut cells = vec![&*line, &row.method, &row.host, &row.path];
        cells.extend(matches!(table.facet(), Some(Facet::Param(_))).then_some(&*chosen));
        cells.push(&others);
        write_line(&mut self.pending, &cells);
        Some(())
    }
}

fn chosen_name(table: &Table, passwords: Passwords) -> Option<String> {
    if let Facet::Param(name) = table.facet()? {
        Some(passwords.in_copy().apply(name))
    } else {
        None
    }
}

fn write_line(csv: &mut String, cells: &[&str]) {
    for (index, cell) in cells.iter().enumerate() {
        let cell = as_text(cell);
        csv.push_str(if index > 0 { "," } else { "" });
        if cell.contains([',', ';', '"', '\t', '\r', '\n']) {
            csv.extend(["\"", &cell.replace('"', "\"\""), "\""]);
        } else {
            csv.push_str(&cell);
        }
    }
    csv.push_str("\r\n");
}

/// `cell` with a `'` wherever a spreadsheet could start a formula. A spreadsheet that is set to
/// semicolons or tabs starts a new cell after those, quotes or no quotes.
///
/// ```
/// assert_eq!(urlens::records::as_text("=1+1;@a"), "'=1+1;'@a");
/// ```
pub fn as_text(cell: &str) -> String {
    let mut text = String::with_capacity(cell.len());
    for piece in cell.split_inclusive([';', '\t', '\r', '\n']) {
        if piece
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        {
            text.push('\'');
        }
        text.push_str(piece);
    }
    text
}
