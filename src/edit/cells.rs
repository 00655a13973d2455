//! The cells of a pasted table's row, which the tree takes for more of the link that starts it.

use crate::link::first_cell;
use crate::text::last_chars;
use crate::tree::{Kind, Node};

/// How far before a link its opening quote is looked for.
const LONGEST_ROW: usize = 1_000;

/// The cells in the text of `link`, if `delimiter` or tabs separate those of its line. In quotes or in
/// a request, all of it is one cell.
pub(crate) fn cells(link: Node<'_>, delimiter: Option<char>) -> Vec<&str> {
    let before = link
        .parent()
        .filter(|_| link.kind() == Kind::Link)
        .map_or("", |line| &line.text()[..link.span().start]);
    let is_quoted = last_chars(before, LONGEST_ROW).matches('"').count() % 2 == 1;
    if !matches!(link.kind(), Kind::Line | Kind::Link) || is_quoted {
        return vec![link.text()];
    }
    link.text().split('\t').map(|cell| first_cell(cell, delimiter)).collect()
}
