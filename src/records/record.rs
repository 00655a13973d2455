//! One request of a file, and the pieces in which a long one is worked through.

use std::borrow::Cow;

use crate::text::span_in;

/// How many bytes of parameters are decoded at a time. A longer request takes several steps, so that
/// the page can answer between them.
pub const PIECE_BYTES: usize = 8_000;
/// What stands between the cells of a stored row. A cell's own line breaks are all line feeds.
pub const CELL_SEPARATOR: char = '\r';

/// One request. Its fields are still percent-encoded, and empty where it has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record<'a> {
    /// The record's line, row or entry in its file, from 1.
    pub line: usize,
    /// The row of a CSV, with [`CELL_SEPARATOR`] between its cells.
    pub cells: &'a str,
    /// The text that is loaded into the boxes.
    pub source: &'a str,
    /// The link that was asked for. A log may have its host and its query in other fields.
    pub target: &'a str,
    pub method: &'a str,
    pub host: &'a str,
    pub path: &'a str,
    pub query: &'a str,
    pub fragment: &'a str,
    pub form: &'a str,
    pub status: &'a str,
    /// The time of a HAR's entry. Any other record has its time in its text.
    pub started: &'a str,
    /// Whether a `+` in the query is a plus, as in `mailto:`.
    pub keeps_plus: bool,
    /// Whether the form was sent as a multipart body, and so has none of the sender's escapes.
    pub is_multipart: bool,
    /// Whether the record's line ends inside its link.
    pub is_cut: bool,
}

/// A record with some of its parameters, or with all.
pub struct Piece<'a> {
    pub record: Record<'a>,
    pub is_first: bool,
    /// The offset of the next piece, unless this is the last.
    pub next: Option<usize>,
}

impl<'a> Record<'a> {
    /// The link as it is written, with its query.
    pub fn link(&self) -> Cow<'a, str> {
        if self.query.is_empty() || self.target.contains('?') || self.path.is_empty() {
            return self.target.into();
        }
        [self.target, "?", self.query].concat().into()
    }

    /// Whether the status is 4xx or 5xx.
    pub fn has_failed(&self) -> bool {
        self.status.starts_with(['4', '5'])
    }

    /// The piece that starts `offset` bytes into the query, which the form follows.
    pub fn piece(&self, offset: usize) -> Piece<'a> {
        let length = self.query.len() + self.form.len();
        if length <= PIECE_BYTES {
            return Piece { record: *self, is_first: true, next: None };
        }
        let mut record = Self { query: "", form: "", ..*self };
        let taken = match offset.checked_sub(self.query.len()) {
            None => {
                record.query = self.first_params(&self.query[offset..]);
                record.query
            }
            Some(start) => {
                record.form = self.first_params(&self.form[start..]);
                record.form
            }
        };
        let next = Some(offset + taken.len()).filter(|&next| next < length);
        Piece { record, is_first: offset == 0, next }
    }

    /// The parameters that start `list`, up to the one that fills a piece.
    fn first_params(&self, list: &'a str) -> &'a str {
        let [field, _] = Self { query: list, ..*self }.forms();
        let mut ends =
            field.params().map(|param| span_in(list, param.value.unwrap_or(param.text)).end);
        &list[..ends.find(|&end| end >= PIECE_BYTES).unwrap_or(list.len())]
    }
}
