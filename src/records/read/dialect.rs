//! Tells a CSV from a list of links that have commas in them, by the start of the file.

use super::csv::{CsvDialect, CsvRows, cells};
use super::line;
use super::list::{ColumnEvidence, is_most, is_usual_status};
use crate::text::lines;
use crate::tree::formats::log::fields::{self, TARGETS};

/// The dialects that are tried. Of two that fit alike, the later wins.
const DIALECTS: [CsvDialect; 5] = [
    CsvDialect { delimiter: b'|', has_quoting: true },
    CsvDialect { delimiter: b'\t', has_quoting: false },
    CsvDialect { delimiter: b'\t', has_quoting: true },
    CsvDialect { delimiter: b';', has_quoting: true },
    CsvDialect { delimiter: b',', has_quoting: true },
];
/// The most rows with a link that may stand above the header.
const MAX_LINKS_ABOVE_HEADER: usize = 4;
/// How many rows as wide as the header make a table, though none has a link yet.
const FEWEST_ROWS_WITHOUT_LINKS: usize = 10;

/// The start of a file, read in one dialect.
pub struct CsvSample {
    pub dialect: CsvDialect,
    /// The widest row above the table, with its number.
    pub header: Option<(usize, Vec<String>)>,
    /// How many links each column has.
    pub links: Vec<usize>,
    /// How many of the rows with a link have a usual status in each column.
    statuses: Vec<usize>,
    /// The width of each row that has a link.
    widths: Vec<usize>,
    /// The width of each other row below the header.
    other_widths: Vec<usize>,
    /// How many rows are not blank.
    filled_rows: usize,
    columns_after_links: ColumnEvidence,
    has_links_above_header: bool,
    has_quotes: bool,
    has_prose_as_header: bool,
}

impl CsvSample {
    /// `head` in the dialect that suits it best, if any makes a table of it.
    pub fn best(head: &str) -> Option<Self> {
        let has = |byte: u8| memchr::memchr(byte, head.as_bytes()).is_some();
        let is_possible = |dialect: &CsvDialect| match dialect.delimiter {
            b',' => has(b',') || has(b'"'),
            b'\t' if dialect.has_quoting => has(b'\t') && has(b'"'),
            delimiter => has(delimiter),
        };
        let samples =
            DIALECTS.into_iter().filter(is_possible).map(|dialect| Self::of(head, dialect));
        let scored = samples.filter_map(|sample| Some((sample.score()?, sample)));
        scored.max_by_key(|&(score, _)| score).map(|(_, sample)| sample)
    }

    fn of(head: &str, dialect: CsvDialect) -> Self {
        let sample = Self::read(head, dialect, MAX_LINKS_ABOVE_HEADER);
        let width = sample.header.as_ref().map_or(0, |(_, names)| names.len());
        // A row that is wider than those below it is a remark, and the links above it count.
        let fitting = sample.widths.iter().filter(|&&row_width| row_width == width).count();
        if sample.has_links_above_header && (fitting == 0 || !is_most(fitting, sample.widths.len()))
        {
            return Self::read(head, dialect, 0);
        }
        sample
    }

    fn read(head: &str, dialect: CsvDialect, most_links_above_header: usize) -> Self {
        let mut sample = Self {
            dialect,
            header: None,
            links: Vec::new(),
            widths: Vec::new(),
            other_widths: Vec::new(),
            filled_rows: 0,
            columns_after_links: ColumnEvidence::default(),
            statuses: Vec::new(),
            has_links_above_header: false,
            has_quotes: false,
            has_prose_as_header: false,
        };
        let (mut rows, mut number, mut most_filled) = (CsvRows::new(dialect), 0, 0);
        for text in lines(head) {
            let Some(row) = rows.add_line(text) else { continue };
            number += 1;
            let cells: Vec<_> = cells(row).collect();
            let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
            sample.filled_rows += usize::from(filled > 0);
            if sample.count_row(&cells) {
                sample.widths.push(cells.len());
                sample.has_quotes |= text.starts_with('"');
                sample.columns_after_links.add(&cells, dialect.delimiter.into());
            } else if filled > most_filled
                && sample.may_be_above(&cells, most_links_above_header)
                && !text.starts_with('#')
            {
                sample.header = Some((number, cells.into_iter().map(str::to_owned).collect()));
                sample.has_prose_as_header = text.contains(", ") || text.contains("; ");
                sample.has_links_above_header |= !sample.widths.is_empty();
                sample.statuses.clear();
                sample.widths.clear();
                sample.other_widths.clear();
                sample.links.fill(0);
                sample.columns_after_links = ColumnEvidence::default();
            } else {
                sample.other_widths.extend((filled > 0).then_some(cells.len()));
                continue;
            }
            most_filled = most_filled.max(filled);
        }
        // A title, a code fence or Excel's `sep=,` is no header.
        let is_header = |names: &[String]| {
            names.iter().filter(|name| !name.is_empty()).count() > 1
                || names.iter().any(|name| fields::is_among(name, &TARGETS))
        };
        let has_url = |names: &[String]| names.iter().any(|name| name.contains("://"));
        sample.header = sample.header.filter(|(_, names)| is_header(names) && !has_url(names));
        sample
    }

    /// Counts the links and statuses among `cells`, and says whether there is a link.
    fn count_row(&mut self, cells: &[&str]) -> bool {
        self.links.resize(self.links.len().max(cells.len()), 0);
        let mut has_link = false;
        for (count, _) in
            self.links.iter_mut().zip(cells).filter(|(_, cell)| line::is_request(cell))
        {
            (*count, has_link) = (*count + 1, true);
        }
        self.statuses.resize(self.links.len(), 0);
        for (count, cell) in self.statuses.iter_mut().zip(cells) {
            *count += usize::from(has_link && is_usual_status(cell));
        }
        has_link
    }

    /// Whether the rows so far may be a title above a header of these `cells`.
    fn may_be_above(&self, cells: &[&str], most_links: usize) -> bool {
        let is_narrower = self.widths.iter().all(|&width| width < cells.len());
        let names_links = || cells.iter().any(|cell| fields::is_among(cell, &TARGETS));
        self.widths.len() <= most_links && (is_narrower || names_links())
    }

    /// The first column that has a usual status in every row with a link.
    pub fn column_of_statuses(&self) -> Option<usize> {
        self.statuses.iter().position(|&count| count > 0 && count == self.widths.len())
    }

    /// How many cells the first row with a link has.
    pub fn width(&self) -> usize {
        self.widths.first().copied().unwrap_or(0)
    }

    /// Whether the rows could as well be a list of links that have the delimiter in their last value.
    pub fn is_doubtful(&self) -> bool {
        self.header.is_none() && self.may_be_list() && self.columns_after_links.is_doubtful()
    }

    /// In a list, each line starts with its link, and what follows a comma is more of it.
    fn may_be_list(&self) -> bool {
        self.links.first().is_some_and(|&count| count > self.widths.len() / 2)
            && !self.has_quotes
            && self.dialect.delimiter != b'\t'
    }

    /// How many cells fit this dialect, if it makes a table at all.
    fn score(&self) -> Option<usize> {
        let names = self.header.as_ref().map(|(_, names)| names).filter(|names| names.len() > 1);
        let usual = names.map(Vec::len).or(self.widths.first().copied())?;
        let count_fitting =
            |widths: &[usize]| widths.iter().filter(|&&width| width == usual).count();
        if self.widths.is_empty() {
            // A log's lines may each have one comma, but they start with their time.
            let has_headings = !names?
                .iter()
                .any(|name| name.starts_with(|first: char| first.is_ascii_digit() || first == '['));
            let fitting = count_fitting(&self.other_widths);
            let is_table =
                fitting >= FEWEST_ROWS_WITHOUT_LINKS && is_most(fitting, self.other_widths.len());
            return (has_headings && is_table && self.dialect.delimiter != b'|').then_some(1);
        }
        let fitting = count_fitting(&self.widths);
        let mostly_fits = is_most(fitting, self.widths.len());
        let is_no_list = !self.may_be_list();
        let is_table = match names {
            // Logs and links have bars too.
            _ if self.dialect.delimiter == b'|' => names.is_some() && mostly_fits,
            Some(names) if is_no_list || fields::is_among(&names[0], &TARGETS) => true,
            Some(_) => mostly_fits && !self.has_prose_as_header,
            None if usual == 1 => self.has_quotes,
            // One setting of many may list its links.
            None if self.widths.len() == 1
                && !self.has_quotes
                && self.filled_rows > 1
                && self.dialect.delimiter != b'\t' =>
            {
                false
            }
            None => mostly_fits && (is_no_list || self.columns_after_links.is_enough()),
        };
        is_table.then_some(usual * fitting.max(1))
    }
}
