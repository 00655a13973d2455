//! What the table's readers can tell the boxes about a pasted text.

use super::sniff::{FileShape, HEAD_LENGTH, shape};
use super::{line, list};
use crate::link::{Link, RowFormat, ends_in_host};
use crate::text::{filled_lines, first_bytes, has_several_lines, span_in};
use crate::tree::formats::log::Columns;

/// Whether `text` starts like a file of several links, and so is worth a table.
pub fn has_several_links(text: &str) -> bool {
    let (start, head) = (first_bytes(text, HEAD_LENGTH), first_lines(text));
    match shape(head, None) {
        FileShape::Binary => false,
        FileShape::Har => true,
        FileShape::Json(_) | FileShape::Sitemap(_) => start.matches("://").nth(1).is_some(),
        FileShape::Csv(csv) => csv.has_links() && filled_lines(head).nth(1).is_some(),
        FileShape::Lines { .. } => {
            let (mut columns, mut links, mut others) = (None, 0, 0);
            for text in filled_lines(head).map(str::trim) {
                columns = Columns::declared(text).or(columns);
                let has_link = line::read(text, columns, &mut |_| {}).is_some();
                links += usize::from(has_link);
                others += usize::from(!has_link && !text.starts_with('#'));
            }
            links > 1 && 3 * links > others
        }
    }
}

/// The marks that separate the cells of a pasted text, if its lines are rows of a table.
#[derive(Clone, Copy, Default)]
pub struct Delimiters {
    /// How the lines are cut. Where they are no table, a tab still ends a link.
    pub sure: Option<RowFormat>,
    /// A mark that may separate cells, or may lie in the last value of each link.
    pub doubtful: Option<u8>,
}

impl Delimiters {
    pub fn of(text: &str) -> Self {
        let sure = |format| Self { sure: Some(format), doubtful: None };
        let by_tabs = RowFormat::without_header(b'\t');
        let doubtful = |mark| Self { sure: Some(by_tabs), doubtful: Some(mark) };
        if !has_several_lines(text) {
            return if has_tab_after_link(text) { sure(by_tabs) } else { Self::default() };
        }
        let head = first_lines(text);
        let evidence = |delimiter| list::evidence_of_columns(head, delimiter);
        let by_spaces = RowFormat::without_header(b' ');
        match shape(head, None) {
            FileShape::Csv(csv) if csv.is_doubtful => doubtful(csv.row_format().delimiter),
            FileShape::Csv(csv) => sure(csv.row_format()),
            FileShape::Lines { .. } if list::is_aligned(head) => sure(by_spaces),
            FileShape::Lines { has_columns: true } if evidence(' ').is_doubtful() => doubtful(b' '),
            FileShape::Lines { has_columns: true } => sure(by_spaces),
            FileShape::Lines { .. } => {
                let may_separate = |&mark: &u8| evidence(mark.into()).is_possible();
                Self {
                    doubtful: [b',', b';', b'|'].into_iter().find(may_separate),
                    ..sure(by_tabs)
                }
            }
            _ => Self::default(),
        }
    }
}

/// Whether `line` has a tab, unless that is in a link's host. A browser drops it there, and so it may be a disguise.
fn has_tab_after_link(line: &str) -> bool {
    line.trim()
        .split_once('\t')
        .is_some_and(|(start, _)| Link::parse(start).is_some() && !ends_in_host(start))
}

/// Enough of `text` to tell its shape, and little enough to look at after every keystroke.
fn first_lines(text: &str) -> &str {
    const LINES: usize = 40;
    let start = first_bytes(text, HEAD_LENGTH);
    filled_lines(start).nth(LINES).map_or(start, |line| &start[..span_in(start, line).start])
}
