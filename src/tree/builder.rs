//! What a format is given to recognise a text, and where it puts the children that it finds.

use std::cell::Cell;

use super::budget::Bound;
use super::formats::log::Columns;
use super::kind::Kind;
use super::outline::Outline;
use super::spelling::Spelling;
use crate::charset::{Charset, Reading};
use crate::codec::Options;
use crate::link::{Link, RawParam, RowFormat};
use crate::text::{Span, span_in};

/// A text to be recognised.
pub(super) struct Candidate<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub spelling: Spelling,
    /// The name of the parameter or member whose value the text is.
    pub name: Option<&'a str>,
    /// Whether the text is what the user gave, and lies in no value.
    pub is_outer: bool,
    /// Whether the text is the user's own line, after the rule decoded it.
    pub was_decoded: bool,
    /// The text as a link, if all of it is one.
    pub link: Option<Link<'a>>,
    pub options: Options,
    /// The columns that the last `#Fields` line before the text declared.
    pub log_columns: Option<Columns>,
    /// The charset that the text's forms are declared to be in.
    pub form_charset: Option<Charset>,
    /// How many more bytes may be inflated.
    pub inflation_left: &'a Cell<usize>,
}

impl<'a> Candidate<'a> {
    /// How the text is cut, if it is a line of the user's table.
    pub fn row_format(&self) -> Option<RowFormat> {
        self.options.rows.filter(|_| self.kind == Kind::Line)
    }

    /// The cells of the text, which is one cell unless it is a row of the user's table.
    pub fn cells(&self) -> Vec<&'a str> {
        self.row_format().map_or_else(|| vec![self.text], |format| format.cells(self.text))
    }
}

/// A node that is yet to be placed in the tree.
pub(super) struct Child {
    pub kind: Kind,
    pub span: Span,
    pub spelling: Spelling,
    /// The decoded text, if `spelling` alone cannot give it.
    pub text: Option<String>,
    pub is_outer: bool,
    pub stopped: Option<Bound>,
    pub children: Vec<Child>,
}

/// The children of one text, as many as the budget has room for.
pub(super) struct Children<'a> {
    text: &'a str,
    list: Vec<Child>,
    /// How many more nodes the budget allows.
    room: usize,
    /// The offset in the text at which the budget ran out.
    cut_at: Option<usize>,
    /// What a view of the text needs beyond its children.
    pub outline: Option<Outline>,
    /// How the escapes of the whole text are read, if the format has decided that.
    pub reading: Option<Reading>,
}

impl<'a> Children<'a> {
    pub fn new(text: &'a str, room: usize) -> Self {
        Self { text, list: Vec::new(), room, cut_at: None, outline: None, reading: None }
    }

    /// Says whether `open` recognises the text. If it does not, any children that it added go.
    pub fn try_format(&mut self, open: impl FnOnce(&mut Self) -> Option<()>) -> bool {
        let room = self.room;
        let is_recognised = open(self).is_some();
        if !is_recognised && !self.is_untouched() {
            *self = Self::new(self.text, room);
        }
        is_recognised
    }

    fn is_untouched(&self) -> bool {
        self.list.is_empty()
            && self.cut_at.is_none()
            && self.outline.is_none()
            && self.reading.is_none()
    }

    /// Calls `add` with each of `items`, until the budget runs out.
    pub fn add_each<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        mut add: impl FnMut(&mut Self, T),
    ) {
        for item in items {
            if self.room == 0 {
                self.cut_at.get_or_insert(self.list.last().map_or(0, |last| last.span.end));
                return;
            }
            add(self, item);
        }
    }

    /// Adds a child for `raw`, which is a slice of the text.
    pub fn add(&mut self, kind: Kind, raw: &str, spelling: Spelling) -> &mut Child {
        self.room = self.room.saturating_sub(1);
        let (span, index) = (span_in(self.text, raw), self.list.len());
        self.list.push(Child {
            kind,
            span,
            spelling,
            text: None,
            is_outer: false,
            stopped: None,
            children: Vec::new(),
        });
        &mut self.list[index]
    }

    /// Adds a child that only holds others, which `fill` adds.
    pub fn add_group(
        &mut self,
        kind: Kind,
        raw: &str,
        fill: impl FnOnce(&mut Children),
    ) -> &mut Child {
        self.add_spelled_group(kind, raw, Spelling::Verbatim, raw, fill)
    }

    /// Adds a group whose children, which `fill` adds, are slices of `text`, the meaning of `raw`.
    pub fn add_spelled_group(
        &mut self,
        kind: Kind,
        raw: &str,
        spelling: Spelling,
        text: &str,
        fill: impl FnOnce(&mut Children),
    ) -> &mut Child {
        let mut inner = Children::new(text, self.room);
        fill(&mut inner);
        self.room = inner.room;
        let group = self.add(kind, raw, spelling);
        group.children = inner.finish();
        group
    }

    /// Adds a name and its value, in one spelling. A value that is absent lies at the name's end.
    pub fn add_pair(&mut self, kind: Kind, pair: RawParam, spelling: Spelling) {
        self.add(Kind::Name, pair.name, spelling);
        self.add(kind, pair.value.unwrap_or(&pair.name[pair.name.len()..]), spelling);
    }

    /// The children, with a last [`Kind::Unread`] if the budget ran out.
    pub fn finish(mut self) -> Vec<Child> {
        if let Some(read) = self.cut_at {
            self.add(Kind::Unread, &self.text[read..], Spelling::Verbatim).stopped =
                Some(Bound::Size);
        }
        self.list
    }
}
