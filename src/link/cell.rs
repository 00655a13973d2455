//! Where a link ends that starts a row of a table.

use crate::text::span_in;

/// The link that starts `row`, without the cells after it. A tab always ends it. A run of spaces or
/// `delimiter` does too, unless more parameters follow, as in `?ids=4,5&page=2`.
pub(crate) fn first_cell(row: &str, delimiter: Option<char>) -> &str {
    let row = row.split('\t').next().unwrap_or(row);
    let mut pieces =
        row.split("  ").flat_map(|piece| piece.split(move |mark| Some(mark) == delimiter));
    let mut end = pieces.next().map_or(0, str::len);
    for piece in pieces.take_while(|piece| !piece.contains("://")) {
        let has_params = piece.split_once('&').is_some_and(|(_, rest)| rest.contains('='));
        if has_params || (row[..end].ends_with("&amp") && piece.contains('=')) {
            end = span_in(row, piece).end;
        }
    }
    &row[..end]
}
