//! The columns of a table in free text whose headings name a secret.

use super::free_text::LINK;
use super::line_syntax::{LOOK_AROUND, unquoted};
use super::names::is_never_secret;
use super::next_lines::VALUE_LABELS;
use crate::text::{is_listed, span_in, split_row, words};
use crate::tree::formats::log::fields::{TARGETS, is_among};

const DELIMITERS: [&str; 6] = ["|", "\t", ",", ";", ALIGNED, SPACE];
/// A run of spaces stands between aligned columns.
const ALIGNED: &str = "  ";
/// A chat or a web page leaves one space of each run.
const SPACE: &str = " ";
/// How many lines that are no rows, such as the middle of a quoted cell, may stand between two rows.
const MOST_LINES_BETWEEN_ROWS: usize = 5;
const MOST_WORDS_IN_HEADING: usize = 4;
/// How many secret columns are followed at a time. The limit keeps the search linear.
const MOST_COLUMNS: usize = 16;
const USER_LABELS: &str = "user username login account email usuario";
/// What a table of test results has in a column that `Pass` seems to head.
const RESULTS: &str = "pass passed fail failed ok skip skipped blocked pending n/a";

/// A line with its neighbours, which are empty where it has none.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub above: &'a str,
    pub line: &'a str,
    pub below: &'a str,
}

/// The search through the tables of one text.
pub struct Tables<'a, 'f> {
    /// The cells that have been found under a secret's heading.
    pub secrets: Vec<&'a str>,
    is_name: &'f dyn Fn(&str) -> bool,
    /// Whether any short phrase may be a heading. That suits a copy, but would give false warnings.
    takes_phrases: bool,
    /// The newest come first. A row may look like a header, so no header ends an earlier one's columns.
    columns: Vec<SecretColumn>,
}

impl<'a, 'f> Tables<'a, 'f> {
    pub fn new(is_name: &'f dyn Fn(&str) -> bool, takes_phrases: bool) -> Self {
        Self { secrets: Vec::new(), is_name, takes_phrases, columns: Vec::new() }
    }

    /// Reads the next row, and says whether it can only be a header, and so has no value of its own.
    pub fn read(&mut self, row: Row<'a>) -> bool {
        self.columns.retain_mut(|column| {
            let cell = column.cell_in(row.line);
            self.secrets.extend(cell.filter(|cell| !cell.is_empty()));
            cell.is_some()
        });
        for delimiter in DELIMITERS.into_iter().filter(|delimiter| row.line.contains(delimiter)) {
            let header = Header::new(row, delimiter);
            let columns = self.columns_of(&header);
            if !columns.is_empty() {
                self.columns.retain(|column| !columns.contains(column));
                self.columns.splice(..0, columns);
                self.columns.truncate(MOST_COLUMNS);
                return delimiter != SPACE && header.is_certain();
            }
        }
        false
    }

    fn columns_of(&self, header: &Header) -> Vec<SecretColumn> {
        let Header { row, delimiter, ref headings } = *header;
        let names_secret = |&index: &usize| {
            // A name in quotes after a word is code, as in `set 'password', 'x'`.
            let before_quote = headings[index].split(" '").next().unwrap_or_default();
            (self.is_name)(before_quote) && is_label(headings[index])
        };
        let secrets = (0..headings.len()).filter(names_secret).take(MOST_COLUMNS);
        let column = |before| SecretColumn {
            delimiter,
            before,
            after: headings.len() - before - 1,
            may_be_sentence: is_sentence(row.line, delimiter) && !header.is_certain(),
            may_hold_results: !header.names_user()
                && words(headings[before]).any(|word| word.eq_ignore_ascii_case("pass")),
            lines_since_row: 0,
        };
        secrets.filter(|&index| self.heads_column(header, index)).map(column).collect()
    }

    /// Whether the secret's name in the cell at `index` has its values below it.
    fn heads_column(&self, header: &Header, index: usize) -> bool {
        let Header { row, delimiter, ref headings } = *header;
        // `Password (prod)` is about a password, but `Password changed` is not.
        let name = headings[index].split('(').next().unwrap_or_default();
        let words: Vec<_> = name.split_whitespace().collect();
        if header.is_certain() {
            return self.takes_phrases || words.last().is_some_and(|last| (self.is_name)(last));
        }
        let has_letters = |cell: &&str| cell.contains(char::is_alphabetic);
        let is_table = match delimiter {
            SPACE => self.takes_phrases && header.may_list_users(),
            _ => headings.iter().filter(|cell| !cell.is_empty()).count() > 1,
        };
        // `password    x` is a setting, and `1.  Password` an item of a list.
        let is_setting = delimiter == ALIGNED && !headings[..index].iter().any(has_letters);
        let may_be_phrase =
            self.takes_phrases && !row.line.contains(LINK) && !is_sentence(row.line, delimiter);
        let most_words = if may_be_phrase { MOST_WORDS_IN_HEADING } else { 1 };
        is_table && !is_setting && words.len() <= most_words && !self.follows_values(header)
    }

    /// Whether the line above is plainly a row of the same table. The name then has its value beside it.
    fn follows_values(&self, header: &Header) -> bool {
        let above =
            Header::new(Row { line: header.row.above, ..header.row }, header.delimiter).headings;
        let is_of_settings = |cell: &&str| {
            cell.contains(LINK) || is_listed(cell, VALUE_LABELS) || (self.is_name)(cell)
        };
        above.len() == header.headings.len() && above.iter().any(is_of_settings)
    }
}

/// A line, read as the header of a table.
struct Header<'a> {
    row: Row<'a>,
    delimiter: &'static str,
    headings: Vec<&'a str>,
}

impl<'a> Header<'a> {
    fn new(row: Row<'a>, delimiter: &'static str) -> Self {
        let without_markup =
            |cell: &'a str| cell.trim_matches([' ', '"', '\'', '*', '`', ':', '\u{FEFF}']);
        let headings = split(row.line, delimiter).into_iter().map(without_markup).collect();
        Self { row, delimiter, headings }
    }

    /// Whether the next row is as wide, and has a link under a heading such as `URL`.
    fn is_certain(&self) -> bool {
        let is_heading = |cell: &&str| {
            is_label(cell) && (self.delimiter != SPACE || cell.starts_with(char::is_uppercase))
        };
        let below = split(self.row.below, self.delimiter);
        let heads_link =
            |(heading, cell): (&&str, &&str)| cell.contains(LINK) && is_among(heading, &TARGETS);
        below.len() == self.headings.len()
            && self.headings.iter().all(is_heading)
            && self.headings.iter().zip(&below).any(heads_link)
    }

    /// Whether the next row is as wide, and a heading is one such as `user`.
    fn may_list_users(&self) -> bool {
        self.names_user()
            && self.headings.iter().all(|heading| is_label(heading))
            && split(self.row.below, self.delimiter).len() == self.headings.len()
    }

    fn names_user(&self) -> bool {
        self.headings.iter().any(|heading| is_listed(heading, USER_LABELS))
    }
}

/// Where a secret stands in the rows below a header.
#[derive(Clone, Copy, PartialEq)]
struct SecretColumn {
    delimiter: &'static str,
    /// How many columns stand before this one, and how many after it.
    before: usize,
    after: usize,
    /// Whether the heading's line could be a sentence. Then a line of another width ends the table.
    may_be_sentence: bool,
    /// Whether the heading could be `Pass` as opposed to `Fail`.
    may_hold_results: bool,
    lines_since_row: usize,
}

impl SecretColumn {
    /// This column's part of `line`, or `None` once the table has ended. In a row of another width,
    /// that is all from its place counted from the left to its place counted from the right.
    fn cell_in<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let cells = split(line, self.delimiter);
        let fits = cells.len() == self.before + 1 + self.after;
        if self.may_be_sentence && !fits {
            return None;
        }
        let is_prose =
            (self.delimiter == SPACE || is_sentence(line, self.delimiter)) && !line.contains(LINK);
        if cells.len() < 2 || (is_prose && !fits) {
            self.lines_since_row += 1;
            return (self.lines_since_row <= MOST_LINES_BETWEEN_ROWS).then_some(&line[..0]);
        }
        self.lines_since_row = 0;
        let last = cells.len() - 1;
        let (from_left, from_right) = (self.before.min(last), last.saturating_sub(self.after));
        let [start, end] = [from_left.min(from_right), from_left.max(from_right)]
            .map(|index| span_in(line, cells[index]));
        let cell = unquoted(&line[start.start..end.end]);
        let is_rule = cell.chars().all(|mark| "-=:| ".contains(mark));
        let is_harmless =
            is_rule || is_never_secret(cell) || (self.may_hold_results && is_listed(cell, RESULTS));
        // A link is judged part by part.
        Some(if is_harmless { &cell[..0] } else { cell.trim_start_matches(LINK) })
    }
}

/// The cells of `line`. Between spaces, none is empty.
fn split<'a>(line: &'a str, delimiter: &str) -> Vec<&'a str> {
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

/// Whether `cell` is only words, and neither a setting, nor code, nor several cells.
fn is_label(cell: &str) -> bool {
    let has_open_bracket = || cell.matches(['(', '[']).count() > cell.matches([')', ']']).count();
    cell.len() <= LOOK_AROUND
        && !has_open_bracket()
        && !cell.contains(ALIGNED)
        && cell.chars().all(|mark| mark.is_alphanumeric() || " _-.()[]/#%?&+'’".contains(mark))
}
