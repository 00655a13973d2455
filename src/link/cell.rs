//! Cuts a table's row into cells, so that a link does not take in the cells after it.

use crate::text::{Span, has, span_in};

/// The cells of `row`. A tab always ends one. `delimiter` or a run of spaces does too, unless it
/// stands in quotes or more parameters of a link follow, as in `?ids=4,5&page=2`.
pub(crate) fn cells(row: &str, delimiter: u8) -> Vec<&str> {
    let mut cells = Vec::<Span>::new();
    // The index of the cell whose link a later piece may continue.
    let mut open_link = None::<usize>;
    for piece in pieces(row, delimiter) {
        let span = span_in(row, piece);
        let starts_link = piece.starts_with('/') || has(piece, "://");
        if starts_link || row[..span.start].ends_with('\t') {
            open_link = None;
        }
        match open_link {
            Some(index) if continues_query(&row[cells[index].start..span.start], piece) => {
                cells.truncate(index + 1);
                cells[index].end = span.end;
            }
            _ => {
                open_link =
                    open_link.or((starts_link || piece.contains('?')).then_some(cells.len()));
                cells.push(span);
            }
        }
    }
    cells.into_iter().map(|span| &row[span]).collect()
}

fn continues_query(before: &str, piece: &str) -> bool {
    let parameters = if before.ends_with("&amp;") {
        Some(piece)
    } else {
        piece.split_once('&').map(|(_, rest)| rest)
    };
    parameters.is_some_and(|rest| rest.contains('='))
}

/// The stretches of `row` between the marks that can end a cell.
fn pieces(row: &str, delimiter: u8) -> impl Iterator<Item = &str> {
    let mut remaining = Some(row);
    std::iter::from_fn(move || {
        let rest = remaining.take()?;
        let quoted = rest.strip_prefix('"').and_then(closing_quote).map_or(0, |at| at + 1);
        let is_mark = |&at: &usize| {
            rest[at..].starts_with([delimiter.into(), '\t']) || rest[at..].starts_with("  ")
        };
        let candidates = memchr::memchr3_iter(delimiter, b'\t', b' ', &rest.as_bytes()[quoted..]);
        let Some(end) = candidates.map(|at| quoted + at).find(is_mark) else { return Some(rest) };
        remaining = Some(&rest[end + 1..]);
        Some(&rest[..end])
    })
}

/// The offset of the quote that closes a cell. Two in a row stand for one inside it.
fn closing_quote(text: &str) -> Option<usize> {
    let mut quotes = text.match_indices('"').map(|(at, _)| at);
    while let Some(at) = quotes.next() {
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        quotes.next();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::cells;

    #[test]
    fn a_delimiter_ends_a_cell_outside_quotes_and_queries() {
        let row = concat!(r#"a,"b,""c"",d",/e?f=1,2&g=3,4,/h"#, "\ti&j=5");
        assert_eq!(cells(row, b','), ["a", r#""b,""c"",d""#, "/e?f=1,2&g=3", "4", "/h", "i&j=5"]);
    }
}
