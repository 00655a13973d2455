//! The columns of a table in free text whose headings name a secret.

use super::free_text::LINK;
use super::line_syntax::{LOOK_AROUND, has_content, unquoted};
use crate::text::{span_in, split_row};
use crate::tree::formats::log::fields::{TARGETS, is_among};

const DELIMITERS: [&str; 6] = ["|", "\t", ",", ";", ALIGNED, SPACE];
/// A run of spaces stands between aligned columns.
const ALIGNED: &str = "  ";
/// A chat or a web page leaves one space of each run.
const SPACE: &str = " ";
/// How many lines in a row may have a single cell, as the middle of a quoted cell does.
const MOST_LINES_WITHOUT_CELLS: usize = 5;
const MOST_WORDS_IN_HEADING: usize = 4;
/// How many secret columns are followed at a time. The limit keeps the search linear.
const MOST_COLUMNS: usize = 16;

/// A line with its neighbours, which are empty at the ends of the text.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub above: &'a str,
    pub line: &'a str,
    pub below: &'a str,
}

/// The search through the tables of one text.
#[derive(Default)]
pub struct Tables<'a> {
    /// The cells that have been found under a secret's heading.
    pub secrets: Vec<&'a str>,
    /// The newest come first. A row may look like a header, so no header ends an earlier one's columns.
    columns: Vec<SecretColumn>,
}

impl<'a> Tables<'a> {
    /// Reads the next row, and says whether it can only be a header, and so has no value of its own.
    pub fn read(&mut self, row: Row<'a>, is_name: &dyn Fn(&str) -> bool) -> bool {
        self.columns.retain_mut(|column| {
            let cell = column.cell_in(row.line);
            self.secrets.extend(cell.filter(|cell| !cell.is_empty()));
            cell.is_some()
        });
        let header = DELIMITERS.into_iter().find_map(|mark| Header::read(row, mark, is_name));
        let Some(Header { columns, is_certain }) = header else { return false };
        self.columns.retain(|column| !columns.contains(column));
        self.columns.splice(..0, columns);
        self.columns.truncate(MOST_COLUMNS);
        is_certain
    }
}

/// A line that may head a table, and names secrets.
struct Header {
    columns: Vec<SecretColumn>,
    /// Whether one heading is that of links, and has a link below it.
    is_certain: bool,
}

impl Header {
    fn read(row: Row, delimiter: &'static str, is_name: &dyn Fn(&str) -> bool) -> Option<Self> {
        if !row.line.contains(delimiter) || row.line.contains(LINK) {
            return None;
        }
        let headings: Vec<_> = cells(row.line, delimiter).into_iter().map(without_markup).collect();
        let width = Some(headings.len()).filter(|&width| width > 1)?;
        let names_secret = |&index: &usize| is_name(headings[index]) && is_label(headings[index]);
        let mut secrets = (0..width).filter(names_secret).take(MOST_COLUMNS).peekable();
        secrets.peek()?;

        let heads_link =
            |(heading, cell): (&&str, &str)| cell.contains(LINK) && is_among(heading, &TARGETS);
        let is_certain = headings.iter().zip(cells(row.below, delimiter)).any(heads_link)
            && headings.iter().all(|heading| is_label(heading));
        let is_first_row = cells(row.above, delimiter).len() != width;
        let is_prose = is_sentence(row.line, delimiter);
        let is_heading = |&index: &usize| {
            let starts_row =
                !headings[..index].iter().any(|cell| cell.contains(char::is_alphabetic));
            // `password    x` is a setting, and so is a later row that starts with a secret's name.
            let is_setting = starts_row && (delimiter == ALIGNED || !is_first_row);
            let words = headings[index].split(' ').count();
            let is_short =
                words == 1 || (words <= MOST_WORDS_IN_HEADING && is_first_row && !is_prose);
            is_certain || (delimiter != SPACE && !is_setting && is_short)
        };
        let column = |before| SecretColumn {
            delimiter,
            before,
            after: width - before - 1,
            may_be_sentence: delimiter == SPACE || (is_prose && !is_certain),
            lines_without_cells: 0,
        };
        let columns: Vec<_> = secrets.filter(is_heading).map(column).collect();
        (!columns.is_empty()).then_some(Self { columns, is_certain })
    }
}

/// Where a secret stands in the rows below a header.
#[derive(Clone, Copy, PartialEq)]
struct SecretColumn {
    delimiter: &'static str,
    /// How many columns stand before this one, and how many after it.
    before: usize,
    after: usize,
    /// Whether the heading's line could be a sentence. Then only lines of its width are rows.
    may_be_sentence: bool,
    lines_without_cells: usize,
}

impl SecretColumn {
    /// This column's part of `line`, or `None` once the table has ended. In a row of another width,
    /// that is all from its place counted from the left to its place counted from the right.
    fn cell_in<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let cells = cells(line, self.delimiter);
        let is_doubtful =
            self.may_be_sentence || (is_sentence(line, self.delimiter) && !line.contains(LINK));
        if is_doubtful && cells.len() != self.before + 1 + self.after {
            return None;
        }
        if cells.len() < 2 {
            self.lines_without_cells += 1;
            return (self.lines_without_cells <= MOST_LINES_WITHOUT_CELLS).then_some(&line[..0]);
        }
        self.lines_without_cells = 0;
        let last = cells.len() - 1;
        let (from_left, from_right) = (self.before.min(last), last.saturating_sub(self.after));
        let [start, end] = [from_left.min(from_right), from_left.max(from_right)]
            .map(|index| span_in(line, cells[index]));
        let cell = unquoted(&line[start.start..end.end]);
        // A link is judged part by part.
        Some(if has_content(cell) { cell.trim_start_matches(LINK) } else { &cell[..0] })
    }
}

fn cells<'a>(line: &'a str, delimiter: &str) -> Vec<&'a str> {
    split_row(line, delimiter)
        .filter(|cell| !delimiter.starts_with(SPACE) || !cell.trim().is_empty())
        .collect()
}

/// Whether `line` has commas or semicolons, each with a space after it.
fn is_sentence(line: &str, delimiter: &str) -> bool {
    let mut later = split_row(line, delimiter).skip(1).peekable();
    matches!(delimiter, "," | ";")
        && later.peek().is_some()
        && later.all(|cell| cell.starts_with(' '))
}

fn without_markup(heading: &str) -> &str {
    heading.trim_matches([' ', '"', '\'', '*', '`', ':', '\u{FEFF}'])
}

/// Whether `cell` is only words, and neither a setting nor several cells.
fn is_label(cell: &str) -> bool {
    cell.len() <= LOOK_AROUND
        && !cell.contains(ALIGNED)
        && cell.chars().all(|mark| mark.is_alphanumeric() || " _-.()/#%?".contains(mark))
}
