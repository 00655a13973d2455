//! Tells a CSV from a list of links that have commas in them, and finds its columns.

use super::csv::{Cells, Rows};
use super::line;
use super::output::Found;
use crate::request::fields::{self, HOSTS, METHODS, QUERIES, REFERRERS, TARGETS};
use crate::text::lines;

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// A column that holds links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Its index.
    pub index: usize,
    /// Its heading, or nothing.
    pub name: String,
    /// Whether it is the one that is read.
    pub is_chosen: bool,
}

pub struct Layout {
    pub delimiter: u8,
    /// The number of the line that ends the header, or 0.
    pub header_line: usize,
    pub columns: Vec<Column>,
    width: usize,
    link: usize,
    method: Option<usize>,
    host: Option<usize>,
    query: Option<usize>,
}

/// The start of a file, cut at one delimiter.
struct Sample {
    delimiter: u8,
    /// The widest row above the first link, with its line.
    header: Option<(usize, Vec<String>)>,
    /// How many links each column has.
    links: Vec<usize>,
    /// The width of each row that has a link.
    widths: Vec<usize>,
    has_quotes: bool,
}

impl Sample {
    fn of(head: &str, delimiter: u8) -> Self {
        let mut sample = Self {
            delimiter,
            header: None,
            links: Vec::new(),
            widths: Vec::new(),
            has_quotes: false,
        };
        let mut rows = Rows::new(delimiter);
        for (index, text) in lines(head).enumerate() {
            let Some(cells) = rows.add_line(text) else { continue };
            sample.links.resize(sample.links.len().max(cells.len()), 0);
            let mut has_link = false;
            for (count, _) in
                sample.links.iter_mut().zip(cells.iter()).filter(|(_, cell)| line::is_request(cell))
            {
                (*count, has_link) = (*count + 1, true);
            }
            let filled = |cells: &mut dyn Iterator<Item = &str>| {
                cells.filter(|cell| !cell.is_empty()).count()
            };
            let widest = sample
                .header
                .as_ref()
                .map_or(0, |(_, names)| filled(&mut names.iter().map(String::as_str)));
            if has_link {
                sample.widths.push(cells.len());
                sample.has_quotes |= text.starts_with('"');
            } else if sample.widths.is_empty()
                && filled(&mut cells.iter()) > widest
                && !text.starts_with('#')
            {
                sample.header = Some((index + 1, cells.iter().map(str::to_owned).collect()));
            }
        }
        sample
    }

    /// How many cells speak for this delimiter, if it makes a table at all.
    fn score(&self) -> Option<usize> {
        let width = self.header.as_ref().map(|(_, names)| names.len()).filter(|&width| width > 1);
        let usual = width.or(self.widths.first().copied())?;
        let fitting = self.widths.iter().filter(|&&own| own == usual).count();
        // In a list, each line starts with its link, and what follows a comma is more of it.
        let has_other_start = self.links[0] < self.widths.len() / 2 + 1;
        let is_table = match usual {
            _ if width.is_some() => 2 * fitting >= self.widths.len() || has_other_start,
            1 => self.has_quotes,
            _ => {
                5 * fitting >= 4 * self.widths.len()
                    && (has_other_start || self.has_quotes || self.delimiter == b'\t')
            }
        };
        (is_table && !self.widths.is_empty()).then_some(usual * fitting.max(1))
    }
}

impl Layout {
    /// The layout of the CSV that starts with `head`, if it is one. `wanted` is the user's column.
    pub fn of(head: &str, wanted: Option<usize>) -> Option<Self> {
        let samples = DELIMITERS.map(|delimiter| Sample::of(head, delimiter));
        let (sample, _) = samples
            .iter()
            .filter_map(|own| Some((own, own.score()?)))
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
            delimiter: sample.delimiter,
            header_line,
            columns: indices
                .into_iter()
                .map(|index| Column { index, name: name(index), is_chosen: index == link })
                .collect(),
            width: names.len(),
            link,
            method: named(&[METHODS]).filter(|_| is_request),
            host: named(&[HOSTS]).filter(|_| is_request),
            query: query.filter(|_| is_request),
        })
    }

    /// Gives the request in `cells` to `take`, and says whether there was one.
    pub fn read(&self, cells: &Cells, take: &mut dyn FnMut(&Found)) -> bool {
        let mut link = cells.get(self.link).to_owned();
        // Cells past the header's can only be the rest of a link that nobody put in quotes.
        if self.link + 1 == self.width && cells.len() > self.width {
            let pieces: Vec<_> =
                (self.link..cells.len()).map(|column| cells.untrimmed(column)).collect();
            link = pieces
                .join(char::from(self.delimiter).encode_utf8(&mut [0; 4]))
                .trim()
                .trim_end_matches(char::from(self.delimiter))
                .to_owned();
        }
        let cell = |column: Option<usize>| {
            column.map(|own| cells.get(own)).filter(|&own| own != "-").unwrap_or_default()
        };
        let query = cell(self.query).trim_start_matches('?');
        if query.contains('=') && !link.contains(['?', '#', ' ']) && !link.is_empty() {
            link.extend(["?", query]);
        }
        let mut complete = |found: &Found| {
            let method = if found.method.is_empty() { cell(self.method) } else { found.method };
            take(&Found { method, host: cell(self.host), ..*found });
        };
        line::read(&link, None, &mut complete).is_some()
    }
}
