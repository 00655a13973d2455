//! A list whose lines start with a link, which other columns may follow.

use super::line;
use super::output::Output;
use crate::link::{cells, ends_in_host};
use crate::records::record::{CELL_SEPARATOR, Record};
use crate::records::report::FileFormat;
use crate::text::{filled_lines, is_listed, split_off};
use crate::trackers::is_tracker_everywhere;
use crate::tree::formats::http::request_line::is_target;
use crate::tree::formats::log::fields::is_status;

const SEVERAL_SPACES: &str = "  ";

/// The evidence that the links which start the lines of `head` have `delimiter` and then columns after them.
pub fn evidence_of_columns(head: &str, delimiter: char) -> ColumnEvidence {
    let mut evidence = ColumnEvidence::default();
    for text in filled_lines(head) {
        let cells = text.split([delimiter, '\t']).filter(|cell| !cell.is_empty());
        evidence.add(&cells.collect::<Vec<_>>(), delimiter);
    }
    evidence
}

/// Whether most lines of `head` that start with a link have several spaces and then more.
pub fn is_aligned(head: &str) -> bool {
    let rows: Vec<_> = filled_lines(head).map(str::trim).filter(|text| is_target(text)).collect();
    let aligned = rows.iter().filter(|text| cells(text, SEVERAL_SPACES).len() > 1).count();
    aligned > 1 && is_most(aligned, rows.len())
}

pub fn is_most(part: usize, whole: usize) -> bool {
    5 * part >= 4 * whole
}

/// Whether what follows a delimiter after each link is other columns, or the rest of the link's last
/// value, as in `?ids=1,2,3`, `?fields=id,name` and `?q=red wine`.
#[derive(Default)]
pub struct ColumnEvidence {
    /// How many rows start with a link.
    rows: usize,
    /// How many of them have more cells, none of which has a link's syntax.
    possible: usize,
    /// How many of those have cells that are unlike the link's last value.
    likely: usize,
    /// Whether plain words follow a link that has no value for them to be part of.
    has_words_after_path: bool,
    /// How many rows have cells that cannot well be the rest of their link.
    unmistakable: usize,
    /// The name of the first row's last parameter, and whether another row ends in another.
    last_name: Option<String>,
    has_other_last_name: bool,
}

impl ColumnEvidence {
    pub fn add(&mut self, cells: &[&str], delimiter: char) {
        let Some((link, others)) = cells.split_first().filter(|(link, _)| line::is_request(link))
        else {
            return;
        };
        self.rows += 1;
        // `mongodb://one:1,two:2/db` lists its hosts.
        let lists_hosts = !is_target(link) && ends_in_host(link);
        let goes_on_as_link = |cell: &&str| {
            (lists_hosts || !line::is_request(cell))
                && (cell.contains(['&', '=', '?']) || (cell.contains('/') && !is_number(cell)))
        };
        if others.is_empty() || others.iter().any(goes_on_as_link) {
            return;
        }
        let last_value = link.rsplit(['=', '/', '@']).next().unwrap_or(link);
        let last_name =
            link.rsplit_once(['?', '&']).map_or("", |(_, param)| split_off(param, b'=').0);
        // A path may have `Paris,_Texas`, `my file.pdf` or a list of numbers.
        let has_plain_words_after_path = !link.contains('?')
            && !is_number(last_value)
            && !others.iter().any(|cell| cell.contains(['_', '.']));
        let has_status = is_usual_status(others[0]) && !is_status(last_value);
        let is_other_field = has_status || line::is_request(others[0]);
        // A tracker's value may be words, and a path may have spaces, but either is hardly a list.
        let is_no_list =
            delimiter != ' ' && (is_tracker_everywhere(last_name) || has_plain_words_after_path);
        self.possible += 1;
        self.likely += usize::from(is_other_field || are_unlike(last_value, others, delimiter));
        self.unmistakable += usize::from(is_other_field || is_no_list);
        self.has_other_last_name |=
            self.last_name.get_or_insert_with(|| last_name.into()) != last_name;
        self.has_words_after_path |= has_plain_words_after_path;
    }

    pub fn is_enough(&self) -> bool {
        let rows_with_columns = if self.has_words_after_path { self.possible } else { self.likely };
        rows_with_columns > 1 && is_most(rows_with_columns, self.rows)
    }

    /// Whether the rows may well have columns, though they are not known for a table.
    pub fn is_possible(&self) -> bool {
        self.is_enough() || (self.unmistakable > 1 && is_most(self.unmistakable, self.rows))
    }

    /// Whether the cells could as well be one parameter's values, as in `?q=iphone 15` on every row.
    pub fn is_doubtful(&self) -> bool {
        !self.has_other_last_name && !is_most(self.unmistakable, self.rows)
    }
}

fn is_number(text: &str) -> bool {
    text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
}

/// Whether `cells`, of which there is at least one, are of another kind than the `value` before them.
fn are_unlike(value: &str, cells: &[&str], delimiter: char) -> bool {
    let next = cells[0];
    let is_capitalised = |text: &str| text.starts_with(char::is_uppercase);
    let differs = value.is_empty()
        || is_number(next) != is_number(value)
        || (is_capitalised(next) && !is_capitalised(value));
    if delimiter == ' ' {
        return differs || !next.contains(char::is_lowercase);
    }
    let is_lone_status = cells.len() == 1 && is_status(next) && !is_status(value);
    differs
        || is_lone_status
        || cells.iter().any(|cell| {
            cell.is_empty() || cell.contains(' ') || is_number(cell) != is_number(value)
        })
}

/// Adds the link that starts `text`, if other columns follow it. In a list that is not known to
/// have columns, that takes a tab or several spaces.
pub fn read_row(output: &mut Output, text: &str, has_columns: bool) -> Option<FileFormat> {
    if !has_columns && !is_target(text) {
        return None;
    }
    let link = cells(text, if has_columns { " " } else { SEVERAL_SPACES })[0];
    let (end, rest) = (link.len(), text[link.len()..].trim_ascii_start());
    // A log may have the path before the method.
    if rest.is_empty() || !line::is_request(link) || rest.contains(" HTTP/") {
        return None;
    }
    let cells = format!("{link}{CELL_SEPARATOR}{rest}");
    let status = rest
        .split_ascii_whitespace()
        .next()
        .filter(|word| is_usual_status(word))
        .unwrap_or_default();
    output.report.headings.resize(2, String::new());
    line::read(&cells[..end], None, &mut |record| {
        output.add(&Record { cells: &cells, status, ..*record })
    })
}

/// Whether `word` is so usual a status that it is one even in a column without a heading.
pub fn is_usual_status(word: &str) -> bool {
    is_listed(
        word,
        "200 201 202 204 206 301 302 303 304 307 308 400 401 403 404 405 408 409 410 422 429 500 502 503 504",
    )
}
