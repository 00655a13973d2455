//! The link or value that the panels show, which the caret picks.

use std::sync::Arc;

use crate::codec::{Side, decode};
use crate::document::Document;
use crate::link::Link;
use crate::secrets::Cover;
use crate::text::{Span, has_several_lines, lines, nearest_filled_line, span_in};
use crate::tree::layers::LINES;
use crate::tree::{Node, NodeId};

/// The line that the caret is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caret {
    /// Its box.
    pub side: Side,
    /// The line's index there.
    pub line: usize,
}

/// What the panels show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// The user's text, or the caret's line alone if the budget did not last for all of it.
    pub document: Arc<Document>,
    /// Where that stands in the user's text.
    pub span: Span,
    /// The index of the line, if it is one of several that each stand alone.
    pub line: Option<usize>,
    subject: Option<NodeId>,
}

impl Focus {
    /// What is shown of `document` while the caret is at `caret`.
    pub fn new(document: &Arc<Document>, caret: Caret) -> Self {
        let root = document.tree.root();
        let (index, inner_index) = source_line(document, caret);
        let is_list = root.children().len() > 1;
        let nearest = nearest_filled_line(root.text(), index).filter(|_| is_list);
        let (document, span, index) = match nearest {
            Some((_, line)) if document.tree.is_cut() => {
                (Document::new(document.convert(line)).into(), span_in(root.text(), line), 0)
            }
            _ => (document.clone(), 0..root.text().len(), index),
        };
        let subject = subject(&document, index, inner_index).map(Node::id);
        Self { document, span, line: nearest.map(|(index, _)| index), subject }
    }

    /// The link or recognised value, if there is one.
    pub fn subject(&self) -> Option<Node<'_>> {
        self.node(self.subject?)
    }

    /// The same, if it is a link.
    pub fn link(&self) -> Option<(Node<'_>, Link<'_>)> {
        let subject = self.subject()?;
        Some((subject, subject.link()?))
    }

    /// One of its nodes.
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        self.document.tree.get(id)
    }

    /// What must be masked.
    pub fn cover(&self, is_revealed: bool) -> &Cover {
        if is_revealed { Cover::none() } else { &self.document.passwords }
    }

    /// Where a node is spelled in the user's text.
    pub fn span_in_box(&self, id: NodeId) -> Option<Span> {
        let span = self.node(id)?.span_in_source();
        Some(self.span.start + span.start..self.span.start + span.end)
    }

    /// What of `source`, the user's text, is compared with `second`, and its line's index if it is one of several.
    pub fn compared<'a>(&self, source: &'a str, second: &str) -> (&'a str, Option<usize>) {
        match self.line.and_then(|index| lines(source).nth(index)) {
            Some(line) if !has_several_lines(second) => (line, self.line),
            _ => (source, None),
        }
    }
}

fn subject(document: &Document, line: usize, inner_line: usize) -> Option<Node<'_>> {
    let mut node = nearest_line(document.tree.root(), line)?.subject();
    if node.layer() == Some(&LINES) {
        node = nearest_line(node, inner_line)?.subject();
    }
    node.named_layer().map(|_| node)
}

fn nearest_line(text: Node<'_>, index: usize) -> Option<Node<'_>> {
    let (_, line) = nearest_filled_line(text.text(), index)?;
    let end = span_in(text.text(), line).end;
    text.children().take_while(|child| child.span().start < end).last()
}

/// The index of the source's line that the caret's line came from, and which of the lines that it
/// decodes to that is.
fn source_line(document: &Document, caret: Caret) -> (usize, usize) {
    let conversion = &document.conversion;
    if caret.side == conversion.original() || conversion.options.keeps_lines() {
        return (caret.line, 0);
    }
    let mut left = caret.line;
    for (index, line) in lines(&conversion.encoded).enumerate() {
        let count = if line.contains("%0") {
            lines(&decode(line, conversion.options).text).count()
        } else {
            1
        };
        if left < count {
            return (index, left);
        }
        left -= count;
    }
    (caret.line, 0)
}
