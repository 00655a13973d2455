//! Reads the rows of a CSV, once it is known which column holds what.

use super::csv::{CsvDialect, CsvRows, cells};
use super::dialect::CsvSample;
use super::line;
use super::lines::MAX_LINE;
use super::output::{Output, has_lost_bytes};
use crate::link::RowFormat;
use crate::records::record::{CELL_SEPARATOR, Record};
use crate::records::report::{Column, FileFormat, Report, Skip, Stop};
use crate::secrets::is_password;
use crate::text::first_line;
use crate::tree::MASK;
use crate::tree::formats::http::request_line::is_method;
use crate::tree::formats::log::fields::{
    HOSTS, METHODS, QUERIES, REFERRERS, STATUSES, TARGETS, is_among, status_in,
};

/// Headings that an export gives to the link that matters, where it has others too.
const DESTINATIONS: &str = "destination finalurl destino";

/// A CSV that is being read.
pub struct Csv {
    rows: CsvRows,
    layout: Layout,
    /// Whether the text could as well be a list of links.
    pub is_doubtful: bool,
}

struct Layout {
    dialect: CsvDialect,
    /// The number of the header's row, or 0.
    header_row: usize,
    names: Vec<String>,
    /// The column whose cells are all statuses, which counts if there is no header.
    unnamed_status: Option<usize>,
    /// The column that the user has picked.
    wanted: Option<Column>,
    /// The columns of the request, once a row has had a link.
    columns: Option<RequestColumns>,
}

struct RequestColumns {
    /// All columns that hold links.
    candidates: Vec<usize>,
    link: usize,
    method: Option<usize>,
    host: Option<usize>,
    query: Option<usize>,
    /// A crawler's export has a status both as a number and as a word.
    statuses: Vec<usize>,
}

impl Csv {
    /// The reader for the CSV that starts with `head`, if that is one. `wanted` is the user's column.
    pub fn starting_with(head: &str, wanted: Option<Column>) -> Option<Self> {
        let sample = CsvSample::best(head)?;
        let unnamed_status = sample.column_of_statuses().filter(|_| sample.header.is_none());
        let (width, is_doubtful) = (sample.width(), sample.is_doubtful());
        let CsvSample { dialect, header, links, .. } = sample;
        let (header_row, names) = header.unwrap_or_else(|| (0, vec![String::new(); width]));
        let mut layout =
            Layout { dialect, header_row, names, unnamed_status, wanted, columns: None };
        layout.columns = layout.find_columns(&links);
        Some(Self { rows: CsvRows::new(dialect), layout, is_doubtful })
    }

    pub fn row_format(&self) -> RowFormat {
        let Layout { dialect, header_row, names, .. } = &self.layout;
        RowFormat { delimiter: dialect.delimiter, width: (*header_row > 0).then_some(names.len()) }
    }

    pub fn has_links(&self) -> bool {
        self.layout.columns.is_some()
    }

    /// Whether a quoted cell is not closed yet.
    pub fn has_open_quote(&self) -> bool {
        self.rows.open_length().is_some()
    }

    /// Puts the file's format and columns into `report`.
    pub fn describe(&self, report: &mut Report) {
        let Layout { dialect, names, columns, .. } = &self.layout;
        report.format =
            Some(if dialect.delimiter == b'\t' { FileFormat::Tsv } else { FileFormat::Csv });
        report.has_semicolons = dialect.delimiter == b';';
        report.headings.clone_from(names);
        if let Some(RequestColumns { candidates, link, .. }) = columns {
            let column = |&index: &usize| Column {
                index,
                name: self.layout.name(index).to_owned(),
                is_chosen: index == *link,
            };
            report.columns = candidates.iter().map(column).collect();
        }
    }

    pub fn read_line(&mut self, output: &mut Output, line: Result<&str, &str>) {
        let Ok(line) = line else {
            output.next_line(line);
            return;
        };
        if self.rows.open_length().is_some_and(|length| length > MAX_LINE) {
            output.report.stop.get_or_insert(Stop::OpenQuote);
        }
        if output.report.stop.is_some() {
            return;
        }
        let Some(row) = self.rows.add_line(line) else { return };
        output.report.line += 1;
        let number = output.report.line;
        if cells(row).all(str::is_empty) || number == self.layout.header_row {
            return;
        }
        let had_links = self.layout.columns.is_some();
        if !had_links && number > self.layout.header_row {
            let links: Vec<_> =
                cells(row).map(|cell| usize::from(line::is_request(cell))).collect();
            self.layout.columns = self.layout.find_columns(&links);
        }
        let was_read = number > self.layout.header_row && self.layout.read(row, output);
        if has_lost_bytes(row) {
            output.report.skip(number, Skip::NotText, &self.layout.without_passwords(row));
        } else if !was_read {
            output.report.skip(number, Skip::NoLink, &self.layout.without_passwords(row));
        }
        if !had_links && self.has_links() {
            self.describe(&mut output.report);
        }
    }
}

impl Layout {
    fn name(&self, index: usize) -> &str {
        self.names.get(index).map_or("", String::as_str)
    }

    /// The columns of the request, given how many `links` each column has.
    fn find_columns(&self, links: &[usize]) -> Option<RequestColumns> {
        let is_called = |index: usize, lists: &[&str]| is_among(self.name(index), lists);
        let most = links.iter().copied().max().filter(|&most| most > 0)?;
        let named = |lists: &[&str]| (0..self.names.len()).find(|&index| is_called(index, lists));
        let query = named(&[QUERIES]).filter(|&index| index < links.len());
        // A few links in a column of remarks do not make it one of links.
        let candidates: Vec<_> = (0..links.len())
            .filter(|&index| 10 * links[index] >= most && Some(index) != query)
            .collect();
        let is_wanted = |index: usize| {
            self.wanted.as_ref().is_some_and(|wanted| {
                wanted.name == self.name(index)
                    && (wanted.index == index || !wanted.name.is_empty())
            })
        };
        let rank = |&index: &usize| {
            let by_name = [
                is_called(index, &TARGETS),
                is_called(index, &[DESTINATIONS]),
                !is_called(index, &[REFERRERS]),
            ];
            (is_wanted(index), by_name, links[index])
        };
        let link = candidates.iter().copied().rev().max_by_key(rank).or(query)?;
        // The other columns are about the request, and not about the page that it came from.
        let is_request = !is_called(link, &[REFERRERS]);
        Some(RequestColumns {
            candidates,
            link,
            method: named(&[METHODS]).filter(|_| is_request),
            host: named(&HOSTS).filter(|_| is_request),
            query: query.filter(|_| is_request),
            statuses: (0..self.names.len())
                .filter(|&index| is_request && is_called(index, &[STATUSES]))
                .chain(self.unnamed_status)
                .collect(),
        })
    }

    fn delimiter(&self) -> String {
        char::from(self.dialect.delimiter).to_string()
    }

    /// The text of `row`, without what stands in a column of passwords.
    fn without_passwords(&self, row: &str) -> String {
        let shown = |(index, cell)| if is_password(self.name(index), cell) { MASK } else { cell };
        cells(row).enumerate().map(shown).collect::<Vec<_>>().join(&self.delimiter())
    }

    /// Adds the request in `row`, and says whether there was one.
    fn read(&self, row: &str, output: &mut Output) -> bool {
        let Some(columns) = &self.columns else { return false };
        let rejoined = self.with_link_rejoined(row, columns.link);
        let row = rejoined.as_deref().unwrap_or(row);
        let all: Vec<_> = cells(row).collect();
        let cell = |column: Option<usize>| {
            column
                .and_then(|index| all.get(index).copied())
                .filter(|&text| text != "-")
                .unwrap_or_default()
        };

        let (link, query) = (cell(Some(columns.link)), cell(columns.query).trim_start_matches('?'));
        // Of several links in one cell, the first counts.
        let link = first_line(link).trim_ascii_end();
        let method = match columns.method {
            None if self.header_row == 0 => all
                .iter()
                .copied()
                .find(|cell| is_method(cell) && !cell.contains(char::is_lowercase))
                .unwrap_or_default(),
            column => cell(column),
        };
        let takes_query =
            query.contains('=') && !link.contains(['?', '#', ' ']) && !link.is_empty();
        let with_query = takes_query.then(|| [link, "?", query].concat());
        let status = columns.statuses.iter().map(|&index| cell(Some(index))).find_map(status_in);
        let mut complete = |record: &Record| {
            let method = if record.method.is_empty() { method } else { record.method };
            let status = status.unwrap_or(record.status);
            output.add(&Record { cells: row, method, host: cell(columns.host), status, ..*record });
        };
        let has_link =
            line::read(with_query.as_deref().unwrap_or(link), None, &mut complete).is_some();
        // One more column takes the cells of a row that is wider than the header.
        if has_link && all.len() > self.names.len() {
            output.report.headings.resize(self.names.len() + 1, String::new());
        }
        has_link
    }

    /// `row` with one last cell, if it has cells past the header's. Those can only be the rest of a
    /// link that nobody put in quotes.
    fn with_link_rejoined(&self, row: &str, link_column: usize) -> Option<String> {
        let is_last = link_column + 1 == self.names.len();
        let rest = row
            .splitn(link_column + 1, CELL_SEPARATOR)
            .last()
            .filter(|rest| is_last && rest.contains(CELL_SEPARATOR))?;
        let link = rest.trim_end().replace(CELL_SEPARATOR, &self.delimiter());
        Some([&row[..row.len() - rest.len()], &link].concat())
    }
}
