//! A column of a table in free text, whose heading names a secret.

use super::line_syntax::{LOOK_AROUND, unquoted};
use crate::text::{span_in, split_row};

/// A run of spaces stands between aligned columns.
const DELIMITERS: [&str; 5] = ["|", "\t", ",", ";", ALIGNED];
const ALIGNED: &str = "  ";
/// How many lines in a row may have a single cell, as the middle of a quoted cell does.
const MOST_LINES_WITHOUT_CELLS: usize = 5;

/// Where a secret stands in the rows below a header.
#[derive(Clone, Copy, PartialEq)]
pub struct SecretColumn {
    delimiter: &'static str,
    /// How many columns stand before this one, and how many after it.
    before: usize,
    after: usize,
    /// Whether the heading's line could be a sentence. Then only lines of its width are rows.
    may_be_sentence: bool,
    lines_without_cells: usize,
}

impl SecretColumn {
    /// The column of a name that is a cell of a table's header, between `before` and `after`.
    pub fn between(before: &str, after: &str) -> Option<Self> {
        if before.len() + after.len() > LOOK_AROUND {
            return None;
        }
        let (left, right) =
            (before.trim_end_matches([' ', '"']), after.trim_start_matches([' ', '"']));
        let is_cell = |&delimiter: &&str| match delimiter {
            // `password    x` is a setting, and `1.  Password` an item of a list.
            ALIGNED => {
                left.contains(char::is_alphabetic)
                    && before.ends_with(ALIGNED)
                    && (after.is_empty() || after.starts_with(ALIGNED))
            }
            _ => {
                (left.is_empty() || left.ends_with(delimiter))
                    && (right.is_empty() || right.starts_with(delimiter))
            }
        };
        let delimiter = DELIMITERS.into_iter().find(is_cell)?;
        let count = |side: &str| cells(side, delimiter).len() - usize::from(delimiter != ALIGNED);
        let may_be_sentence = delimiter == ALIGNED
            || [before, after].iter().any(|side| side.contains(", ") || side.contains("; "));
        let column = Self {
            delimiter,
            before: count(left),
            after: count(right),
            may_be_sentence,
            lines_without_cells: 0,
        };
        (column.before + column.after > 0).then_some(column)
    }

    /// This column's part of `line`, or `None` once the table has ended. In a row of another width,
    /// that is all from its place counted from the left to its place counted from the right.
    pub fn cell_in<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let cells = cells(line, self.delimiter);
        let is_sentence = matches!(self.delimiter, "," | ";")
            && cells.len() > 1
            && cells[1..].iter().all(|cell| cell.starts_with(' '));
        if (self.may_be_sentence || is_sentence) && cells.len() != self.before + 1 + self.after {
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
        Some(unquoted(&line[start.start..end.end]))
    }
}

fn cells<'a>(line: &'a str, delimiter: &str) -> Vec<&'a str> {
    split_row(line, delimiter)
        .filter(|cell| delimiter != ALIGNED || !cell.trim().is_empty())
        .collect()
}
