//! Tells a CSV from a list of links that have commas in them, and finds its columns.

use super::csv::{Cells, CsvDialect, CsvRows};
use super::line;
use super::output::RawRecord;
use crate::secrets::is_password;
use crate::text::lines;
use crate::tree::MASK;
use crate::tree::formats::log::fields::{self, HOSTS, METHODS, QUERIES, REFERRERS, TARGETS};

/// The dialects that are tried. Of two that fit alike, the later wins.
const DIALECTS: [CsvDialect; 4] = [
    CsvDialect { delimiter: b'\t', has_quoting: false },
    CsvDialect { delimiter: b'\t', has_quoting: true },
    CsvDialect { delimiter: b';', has_quoting: true },
    CsvDialect { delimiter: b',', has_quoting: true },
];
/// The most rows with a link that may stand above the header.
const MAX_LINKS_ABOVE_HEADER: usize = 4;

/// A column that holds links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// The column's index, from 0.
    pub index: usize,
    /// The column's heading, which is empty if it has none.
    pub name: String,
    /// Whether the links are read from this column.
    pub is_chosen: bool,
}

pub struct Layout {
    pub dialect: CsvDialect,
    /// The number of the line that ends the header, or 0.
    pub header_line: usize,
    pub columns: Vec<Column>,
    names: Vec<String>,
    link: usize,
    method: Option<usize>,
    host: Option<usize>,
    query: Option<usize>,
}

/// The start of a file, read in one dialect.
struct CsvSample {
    dialect: CsvDialect,
    /// The widest row above the table, with its line.
    header: Option<(usize, Vec<String>)>,
    /// How many links each column has.
    links: Vec<usize>,
    /// The width of each row that has a link.
    widths: Vec<usize>,
    has_quotes: bool,
}

impl CsvSample {
    fn of(head: &str, dialect: CsvDialect) -> Self {
        let mut sample = Self {
            dialect,
            header: None,
            links: Vec::new(),
            widths: Vec::new(),
            has_quotes: false,
        };
        let (mut rows, mut most_filled) = (CsvRows::new(dialect), 0);
        for (index, text) in lines(head).enumerate() {
            let Some(cells) = rows.add_line(text) else { continue };
            sample.links.resize(sample.links.len().max(cells.len()), 0);
            let mut has_link = false;
            for (count, _) in
                sample.links.iter_mut().zip(cells.iter()).filter(|(_, cell)| line::is_request(cell))
            {
                (*count, has_link) = (*count + 1, true);
            }
            let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
            if has_link {
                sample.widths.push(cells.len());
                sample.has_quotes |= text.starts_with('"');
            } else if filled > most_filled
                && sample.may_be_above_table(cells.len())
                && !text.starts_with('#')
            {
                sample.header = Some((index + 1, cells.iter().map(str::to_owned).collect()));
                sample.widths.clear();
                sample.links.fill(0);
            } else {
                continue;
            }
            most_filled = most_filled.max(filled);
        }
        sample
    }

    /// Whether the rows so far may be a title above a header of this `width`.
    fn may_be_above_table(&self, width: usize) -> bool {
        self.widths.is_empty()
            || (self.widths.len() <= MAX_LINKS_ABOVE_HEADER
                && self.widths.iter().all(|&row_width| row_width < width))
    }

    /// How many cells fit this dialect, if it makes a table at all.
    fn score(&self, head: &str) -> Option<usize> {
        let header = self.header.as_ref().filter(|(_, names)| names.len() > 1);
        let usual = header.map(|(_, names)| names.len()).or(self.widths.first().copied())?;
        let fitting = self.widths.iter().filter(|&&width| width == usual).count();
        let mostly_fits = 5 * fitting >= 4 * self.widths.len();
        // In a list, each line starts with its link, and what follows a comma is more of it.
        let is_no_list = self.links[0] < self.widths.len() / 2 + 1
            || self.has_quotes
            || self.dialect.delimiter == b'\t';
        let is_table = match header {
            Some((_, names)) if is_no_list || fields::is_among(&names[0], &TARGETS) => true,
            Some((line, _)) => mostly_fits && !lines(head).nth(line - 1).is_some_and(is_prose),
            None if usual == 1 => self.has_quotes,
            None => mostly_fits && is_no_list,
        };
        (is_table && !self.widths.is_empty()).then_some(usual * fitting.max(1))
    }
}

fn is_prose(line: &str) -> bool {
    line.contains(", ") || line.contains("; ")
}

impl Layout {
    /// The layout of the CSV that starts with `head`, if it is one. `wanted` is the user's column.
    pub fn of(head: &str, wanted: Option<usize>) -> Option<Self> {
        let is_possible = |dialect: &CsvDialect| {
            dialect.delimiter != b'\t' || !dialect.has_quoting || head.contains('"')
        };
        let samples: Vec<_> = DIALECTS
            .into_iter()
            .filter(is_possible)
            .map(|dialect| CsvSample::of(head, dialect))
            .collect();
        let (sample, _) = samples
            .iter()
            .filter_map(|sample| Some((sample, sample.score(head)?)))
            .max_by_key(|&(_, score)| score)?;
        let (header_line, names) = sample.header.clone().unwrap_or_default();
        let named = |lists: &[&str]| names.iter().position(|name| fields::is_among(name, lists));
        let name = |index: usize| names.get(index).cloned().unwrap_or_default();
        let query = named(&[QUERIES]).filter(|&index| sample.links.len() > index);
        let most = sample.links.iter().copied().max()?;
        // A few links in a column of remarks do not make it one of links.
        let holds_links = |&index: &usize| 10 * sample.links[index] >= most && Some(index) != query;
        let indices: Vec<_> = (0..sample.links.len()).filter(holds_links).collect();
        let rank = |&index: &usize| {
            let is_called = |lists| fields::is_among(&name(index), lists);
            (
                Some(index) == wanted,
                is_called(&TARGETS),
                !is_called(&[REFERRERS]),
                sample.links[index],
            )
        };
        let link = indices.iter().copied().rev().max_by_key(rank).or(query)?;
        // The other columns are about the request, and not about the page that it came from.
        let is_request = !fields::is_among(&name(link), &[REFERRERS]);
        Some(Self {
            dialect: sample.dialect,
            header_line,
            columns: indices
                .into_iter()
                .map(|index| Column { index, name: name(index), is_chosen: index == link })
                .collect(),
            link,
            method: named(&[METHODS]).filter(|_| is_request),
            host: named(&HOSTS).filter(|_| is_request),
            query: query.filter(|_| is_request),
            names,
        })
    }

    /// The text of a row, without what stands in a column of passwords.
    pub fn without_passwords(&self, cells: &Cells) -> String {
        let shown = |(column, cell)| match self.names.get::<usize>(column) {
            Some(name) if is_password(name, cell) => MASK,
            _ => cell,
        };
        let shown: Vec<_> = cells.iter().enumerate().map(shown).collect();
        shown.join(char::from(self.dialect.delimiter).encode_utf8(&mut [0; 4]))
    }

    /// Gives the request in `cells` to `take`, and says whether there was one.
    pub fn read(&self, cells: &Cells, take: &mut dyn FnMut(&RawRecord)) -> bool {
        let mut link = cells.get(self.link).to_owned();
        // Cells past the header's can only be the rest of a link that nobody put in quotes.
        if self.link + 1 == self.names.len() && cells.len() > self.names.len() {
            let pieces: Vec<_> =
                (self.link..cells.len()).map(|column| cells.untrimmed(column)).collect();
            link = pieces
                .join(char::from(self.dialect.delimiter).encode_utf8(&mut [0; 4]))
                .trim()
                .trim_end_matches(char::from(self.dialect.delimiter))
                .to_owned();
        }
        let cell = |column: Option<usize>| {
            column.map(|index| cells.get(index)).filter(|&text| text != "-").unwrap_or_default()
        };
        let query = cell(self.query).trim_start_matches('?');
        if query.contains('=') && !link.contains(['?', '#', ' ']) && !link.is_empty() {
            link.extend(["?", query]);
        }
        let mut complete = |record: &RawRecord| {
            let method = if record.method.is_empty() { cell(self.method) } else { record.method };
            take(&RawRecord { method, host: cell(self.host), ..*record });
        };
        line::read(&link, None, &mut complete).is_some()
    }
}
