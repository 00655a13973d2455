//! The link or value that the panels show, which the caret picks.

use std::sync::Arc;

use super::breakdown::Part;
use crate::codec::{Side, decode};
use crate::document::Document;
use crate::languages::Place;
use crate::query_json::QueryJson;
use crate::servers::conventions::Convention;
use crate::text::{Span, lines, nearest_filled_line, span_in};
use crate::tree::formats::lines::split;
use crate::tree::{Kind, Layer, Masks, Node, NodeId, Request, Section, Spelling, Url};

/// The line that the caret is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caret {
    /// The box that has the caret.
    pub side: Side,
    /// The index of the line in that box.
    pub line: usize,
}

/// What the panels show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// The user's text, or the caret's line alone if the budget did not last for all of it.
    pub document: Arc<Document>,
    /// Where the text of `document` stands in the user's text.
    pub span: Span,
    /// The index of the line, if it is one of several that each stand alone.
    pub line: Option<usize>,
    /// Where the caret's line, or the request that starts on it, stands in the user's text.
    line_span: Span,
    subject: Option<NodeId>,
}

impl Focus {
    /// What is shown of `document` while the caret is at `caret`.
    pub fn new(document: &Arc<Document>, caret: Caret) -> Self {
        let root = document.tree.root();
        let (index, inner_index) = source_line(document, caret);
        let (line_node, whole) = (chosen_line(root, index), 0..root.text().len());
        let is_list = root.children().len() > 1;
        let line_span = match line_node {
            Some(line) if line.kind() != Kind::Unread => line.span(),
            _ => nearest_filled_line(root.text(), index)
                .map_or(0..0, |(_, line)| span_in(root.text(), line)),
        };
        let line = is_list.then(|| lines(&root.text()[..line_span.start]).count() - 1);
        if !is_list || !document.tree.is_cut() {
            let subject =
                line_node.and_then(|line_node| subject(line_node, inner_index)).map(Node::id);
            return Self { document: document.clone(), span: whole, line, line_span, subject };
        }
        let alone = document.of_other_text(&root.text()[line_span.clone()]);
        let line_node = alone.tree.root().children().next();
        let subject = line_node.and_then(|line_node| subject(line_node, inner_index)).map(Node::id);
        Self { document: alone.into(), span: line_span.clone(), line, line_span, subject }
    }

    /// The request, link or recognised value, if there is one.
    pub fn subject(&self) -> Option<Node<'_>> {
        self.node(self.subject?)
    }

    /// The subject as a request, if it is one.
    pub fn request(&self) -> Option<Request<'_>> {
        self.subject()?.request()
    }

    /// The subject as a link, or else the link of its request.
    pub fn url(&self) -> Option<Url<'_>> {
        self.subject()?.main_url()
    }

    /// The subject's parameters as JSON, if it can have any.
    pub fn query_json<'a>(
        &'a self,
        masks: &'a Masks,
        convention: Convention,
    ) -> Option<QueryJson<'a>> {
        QueryJson::of(self.subject()?, masks, convention)
    }

    /// The parameters of `section` as they are sent, with `masks` applied, if there are any.
    pub fn params(&self, section: Section, masks: &Masks) -> Option<String> {
        let params = match (section, self.request()) {
            (Section::Query, Some(request)) => request.query(masks),
            (Section::Query, None) => self.url()?.query(masks),
            (Section::Body, request) => request?.form(masks),
            (Section::Fragment, _) => {
                let url = self.url()?;
                Some(url.masked(url.written.fragment_query()?, masks))
            }
        };
        params.filter(|params| !params.trim_start_matches('&').is_empty())
    }

    /// Where in its link `part` stands, if that is a place for an encoded value.
    pub fn place_of(&self, part: &Part) -> Option<Place> {
        let node = self.node(part.node?)?;
        match (node.kind(), node.spelling()) {
            (Kind::Param(_), Spelling::Percent(percent)) => Some(Place::Value(percent.plus)),
            (Kind::Segment, _) => Some(Place::Segment),
            _ => None,
        }
    }

    /// The node with this id in the tree that is shown.
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        self.document.tree.get(id)
    }

    /// The masks to draw, which are none once passwords are revealed.
    pub fn masks(&self, is_revealed: bool) -> &Masks {
        if is_revealed { Masks::none() } else { &self.document.passwords }
    }

    /// Where a node is spelled in the user's text.
    pub fn span_in_box(&self, id: NodeId) -> Option<Span> {
        let span = self.node(id)?.span_in_source();
        Some(self.span.start + span.start..self.span.start + span.end)
    }

    /// What of `source`, the user's text, is compared with `second`, and its line's index if it is one of several.
    pub fn compared<'a>(&self, source: &'a str, second: &str) -> (&'a str, Option<usize>) {
        match source.get(self.line_span.clone()) {
            Some(line) if self.line.is_some() && split(second).nth(1).is_none() => {
                (line, self.line)
            }
            _ => (source, None),
        }
    }
}

/// The line at `index`. If that has nothing to show, and the text has just one request, it is that.
fn chosen_line(root: Node<'_>, index: usize) -> Option<Node<'_>> {
    let line = nearest_line(root, index)?;
    let mut requests = root.children().filter(|line| line.is_request());
    match (subject(line, 0), requests.next(), requests.next()) {
        (None, Some(only), None) if line.kind() != Kind::Unread => Some(only),
        _ => Some(line),
    }
}

fn subject(line: Node<'_>, inner_index: usize) -> Option<Node<'_>> {
    let mut node = line.subject();
    if node.layer() == Some(Layer::Lines) {
        node = nearest_line(node, inner_index)?.subject();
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
