//! Cuts a table's row into cells, so that a link does not take in the cells after it.

use super::Link;
use crate::text::{Span, has_substring, span_in, split_row};

/// The longest cell that is looked at again for each piece after it. The limit keeps the split linear.
const LONGEST_START: usize = 300;

/// How the lines of a text are cut, if they are the rows of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowFormat {
    /// The ASCII mark between cells.
    pub delimiter: u8,
    /// How many cells the header has, if there is one.
    pub width: Option<usize>,
}

impl RowFormat {
    /// The format of a table that has no header.
    pub fn without_header(delimiter: u8) -> Self {
        Self { delimiter, width: None }
    }

    /// Whether `row` is as wide as the header, so that none of its delimiters lies in a link.
    pub(crate) fn fits(self, row: &str) -> bool {
        self.width.is_some_and(|width| split_row(row, &self.mark()).count() == width)
    }

    pub(crate) fn cells(self, row: &str) -> Vec<&str> {
        if self.fits(row) {
            return split_row(row, &self.mark()).collect();
        }
        cells(row, &self.mark())
    }

    fn mark(self) -> String {
        char::from(self.delimiter).into()
    }
}

/// The cells of `row`, which a tab or `delimiter` ends. A link goes on past a delimiter if more of
/// its parameters follow, as in `?ids=4,5&page=2`.
pub(crate) fn cells<'a>(row: &'a str, delimiter: &str) -> Vec<&'a str> {
    let mut cells = Vec::<Span>::new();
    for column in split_row(row, "\t") {
        // The index of the cell whose query a later piece may continue.
        let mut open_query = None::<usize>;
        for piece in split_row(column, delimiter) {
            let span = span_in(row, piece);
            let closes_bracket = |last: &&mut Span| is_in_brackets(&row[(*last).clone()], piece);
            if let Some(last) = cells.last_mut().filter(closes_bracket) {
                last.end = span.end;
                continue;
            }
            if piece.starts_with('/') || has_substring(piece, "://") {
                open_query = None;
            }
            let follows_tab = span.start == span_in(row, column).start;
            let continued = match cells.last() {
                Some(last) if follows_tab && continues_host(&row[last.clone()], piece) => {
                    Some(cells.len() - 1)
                }
                _ => open_query.filter(|_| continues_query(&row[..span.start], piece)),
            };
            if let Some(index) = continued {
                cells.truncate(index + 1);
                cells[index].end = span.end;
            } else {
                open_query = open_query.or(piece.contains('?').then_some(cells.len()));
                cells.push(span);
            }
        }
    }
    cells.into_iter().map(|span| &row[span]).collect()
}

/// Whether `text` is a link that has nothing after its host.
pub(crate) fn ends_in_host(text: &str) -> bool {
    Link::parse(text).is_some_and(|link| {
        link.authority.is_some() && link.path.is_empty() && link.query.is_none()
    })
}

/// Jira writes a link as `[label|link]`, also in a table with bars.
fn is_in_brackets(cell: &str, piece: &str) -> bool {
    cell.len() <= LONGEST_START
        && piece.trim_end().ends_with(']')
        && cell.trim_start().starts_with('[')
        && !cell.contains(']')
}

/// A browser drops a tab, so one in a host can hide the site that a link leads to.
fn continues_host(cell: &str, piece: &str) -> bool {
    piece.starts_with(['.', '@']) && cell.len() <= LONGEST_START && ends_in_host(cell)
}

fn continues_query(before: &str, piece: &str) -> bool {
    // `a=1&b=2` is a query of its own.
    let after_ampersand =
        piece.split_once('&').filter(|(value, _)| !value.contains('=')).map(|(_, rest)| rest);
    let parameters = if before.ends_with("&amp;") { Some(piece) } else { after_ampersand };
    parameters.is_some_and(|rest| rest.contains('='))
}

#[cfg(test)]
mod tests {
    use super::cells;

    #[test]
    fn a_delimiter_ends_a_cell_unless_more_parameters_follow() {
        let row = "a,/e?f=1,2&g=3,4,/h,i&j=5,/k?l=6\tm&n=7";
        assert_eq!(cells(row, ","), ["a", "/e?f=1,2&g=3", "4", "/h", "i&j=5", "/k?l=6", "m&n=7"]);
    }
}
