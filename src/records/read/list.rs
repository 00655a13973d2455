//! A list whose lines start with a link, which other columns may follow.

use super::line;
use super::output::Output;
use crate::link::first_cell;
use crate::records::record::{CELL_SEPARATOR, Record};
use crate::records::report::FileFormat;
use crate::text::{filled_lines, is_listed};
use crate::tree::formats::http::request_line::is_target;
use crate::tree::formats::log::fields::is_status;

/// Whether most links that start a line of `head` have a space and then columns after them.
pub fn has_columns(head: &str) -> bool {
    let (mut links, mut with_columns) = (0, 0);
    for text in filled_lines(head) {
        let words: Vec<_> = text.split_ascii_whitespace().collect();
        links += usize::from(words.first().is_some_and(|first| line::is_request(first)));
        with_columns += usize::from(ends_at_first_cell(&words, ' '));
    }
    with_columns > 1 && is_most(with_columns, links)
}

pub fn is_most(part: usize, whole: usize) -> bool {
    5 * part >= 4 * whole
}

/// Whether the first of `cells` is a link, and the others are not the rest of its last value, as they
/// are in `?ids=1,2,3`, `?fields=id,name` and `?q=red wine`.
pub fn ends_at_first_cell(cells: &[&str], delimiter: char) -> bool {
    let [link, others @ ..] = cells else { return false };
    let Some(&next) = others.first() else { return false };
    let is_number =
        |text: &str| text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit());
    let goes_on_as_link = |cell: &&str| {
        !line::is_request(cell)
            && (cell.contains(['&', '=', '?']) || (cell.contains('/') && !is_number(cell)))
    };
    if !line::is_request(link) || others.iter().any(goes_on_as_link) {
        return false;
    }
    let last_value = link.rsplit(['=', '/', '@']).next().unwrap_or(link);
    if line::is_request(next) || last_value.is_empty() || is_number(next) != is_number(last_value) {
        return true;
    }
    if delimiter == ' ' {
        return !next.contains(char::is_lowercase);
    }
    // A path has `Paris,_Texas` or a list of numbers now and then, but seldom one of plain words.
    let has_plain_words = others.len() > 1 && !others.iter().any(|cell| cell.contains('_'));
    let has_words_in_path = has_plain_words && !link.contains('?') && !is_number(last_value);
    let ends_in_status = others.len() == 1 && is_status(next) && !is_status(last_value);
    has_words_in_path
        || ends_in_status
        || others.iter().any(|cell| is_number(cell) != is_number(last_value))
}

/// Adds the link that starts `text`, if other columns follow it. In a list that is not known to
/// have columns, that takes a tab or several spaces.
pub fn read_row(output: &mut Output, text: &str, has_columns: bool) -> Option<FileFormat> {
    if !has_columns && !is_target(text) {
        return None;
    }
    let link = first_cell(text, has_columns.then_some(' '));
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
