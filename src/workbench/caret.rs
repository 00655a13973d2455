//! Where the caret of either box stands in the user's text.

use crate::codec::{Side, decode};
use crate::document::Document;
use crate::text::{Span, lines, span_in};
use crate::tree::Node;

/// The place of the caret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caret {
    /// The box that has the caret.
    pub side: Side,
    /// The index of the line in that box.
    pub line: usize,
    /// The byte offset in that line.
    pub column: usize,
}

impl Caret {
    /// The caret at the start of `node`, in the user's own text.
    pub(super) fn before(document: &Document, node: Node) -> Self {
        let before = &document.tree.root().text()[..node.span_in_source().start];
        let (line, start) = lines(before).enumerate().last().unwrap_or_default();
        Self { side: document.conversion.original(), line, column: start.len() }
    }

    /// Maps a caret in the decoded box to its line of the user's text, since `%0A` decodes to a line break.
    pub(super) fn on_source_line(self, document: &Document) -> Self {
        let conversion = &document.conversion;
        if self.side == conversion.original() || conversion.options.keeps_lines() {
            return self;
        }
        let mut left = self.line;
        for (index, line) in lines(&conversion.encoded).enumerate() {
            let decoded = if line.contains("%0") {
                decode(line, conversion.options).text
            } else {
                String::new()
            };
            if let Some(own_line) = lines(&decoded).nth(left) {
                let column = span_in(&decoded, own_line).start + self.column;
                return Self { line: index, column, ..self };
            }
            left -= lines(&decoded).count();
        }
        self
    }

    /// The last of several ordered `subjects` that starts before the caret, if the caret is inside it.
    /// `line` is the span of the caret's line in the user's text.
    pub(super) fn pick<'a>(
        self,
        document: &Document,
        line: Span,
        subjects: &[Node<'a>],
    ) -> Option<Node<'a>> {
        let (conversion, text) = (&document.conversion, subjects.get(1)?.tree().root().text());
        let column_of = |offset: usize| {
            let before = &text[line.start..offset.clamp(line.start, line.end)];
            if self.side == conversion.original() {
                before.len()
            } else {
                decode(before, conversion.options).text.len()
            }
        };
        let starts_before = |subject: &Node| {
            let start = subject.span_in_source().start;
            start <= line.end && column_of(start) <= self.column
        };
        let subject = *subjects[..subjects.partition_point(starts_before)].last()?;
        let end = subject.span_in_source().end;
        // A paste leaves the caret at the very end, and that picks nothing.
        let reach = column_of(end) + usize::from(end < text.len());
        (line.start <= end && self.column < reach).then_some(subject)
    }
}
