//! The link or value that the panels show, which the caret picks.

use std::sync::Arc;

use super::breakdown::Part;
use super::caret::Caret;
use super::subjects::{self, subjects_in};
use crate::codec::Side;
use crate::document::Document;
use crate::languages::Place;
use crate::link::Link;
use crate::query_json::QueryJson;
use crate::servers::conventions::Convention;
use crate::text::{Span, lines, nearest_filled_line, span_in};
use crate::tree::formats::lines::split;
use crate::tree::{Kind, Masks, Node, NodeId, Request, Role, Section, Spelling, Url};

/// Which of the text's links is shown, and how to get to its neighbours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stepper {
    /// The index of the link that is shown.
    pub index: usize,
    /// How many links, requests and recognised values the text has.
    pub count: usize,
    /// The caret that picks the link that is shown.
    pub current: Caret,
    /// The caret that picks the previous link, or the last one from the first.
    pub previous: Caret,
    /// The caret that picks the next link, or the first one from the last.
    pub next: Caret,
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
        let (root, caret) = (document.tree.root(), caret.on_source_line(document));
        let text = root.text();
        let nearest = nearest_filled_line(text, caret.line);
        let caret_span = nearest.map_or(0..0, |(_, line)| span_in(text, line));
        let caret_line = line_at(root, caret_span.end);
        let span_of =
            |line: Node| if line.kind() == Kind::Unread { caret_span.clone() } else { line.span() };
        let is_list = root.children().len() > 1;
        let number = |span: &Span| is_list.then(|| lines(&text[..span.start]).count() - 1);
        if is_list && document.tree.is_cut() {
            let span = span_of(caret_line);
            let alone = Arc::new(document.of_other_text(&text[span.clone()]));
            let subject = subjects::first(&subjects_in(alone.tree.root())).map(Node::id);
            return Self {
                document: alone,
                line: number(&span),
                line_span: span.clone(),
                span,
                subject,
            };
        }
        let on_line = subjects_in(caret_line);
        // A caret on a blank line is in no link of the nearest one.
        let is_on_line = nearest.is_some_and(|(index, _)| index == caret.line);
        let picked = is_on_line.then(|| caret.pick(document, caret_span.clone(), &on_line));
        let subject = picked
            .flatten()
            .or_else(|| subjects::first(&on_line))
            .or_else(|| first_link(root))
            // A line such as `PORT=3000` has its rows too, where the text has nothing better.
            .or(caret_line.named_layer().map(|_| caret_line));
        let holder = subject
            .and_then(|subject| subject.ancestors().filter(|node| node.parent().is_some()).last());
        let line_span = span_of(holder.unwrap_or(caret_line));
        let (line, subject) = (number(&line_span), subject.map(Node::id));
        Self { document: document.clone(), span: 0..text.len(), line, line_span, subject }
    }

    /// The subject's place among those of the text. Of a text that was only partly read, it is not known.
    pub fn stepper(&self) -> Option<Stepper> {
        let (index, all) = self.place_among_subjects()?;
        let count = all.len();
        let caret = |index: usize| Caret::before(&self.document, all[index % count]);
        Some(Stepper {
            index,
            count,
            current: caret(index),
            previous: caret(index + count - 1),
            next: caret(index + 1),
        })
    }

    /// The subject's index, and all subjects of the text.
    fn place_among_subjects(&self) -> Option<(usize, Vec<Node<'_>>)> {
        let root = self.document.tree.root();
        if self.line.is_some() && root.children().len() == 1 {
            return None;
        }
        let all = subjects_in(root);
        Some((all.iter().position(|subject| Some(subject.id()) == self.subject)?, all))
    }

    /// The links and requests of the text that a [`BulkEdit`](crate::edit::BulkEdit) would change.
    pub fn all_links(&self) -> Vec<Node<'_>> {
        subjects::own_links(self.document.tree.root())
    }

    /// Whether `node` is a parameter in the subject's query, and the text has other lines.
    pub fn is_param_in_list(&self, node: Node) -> bool {
        let is_own = node.parent().is_some_and(Node::is_outer)
            && node.ancestors().all(|holder| holder.role() != Some(Role::Header));
        node.kind() == Kind::Param(Section::Query)
            && is_own
            && self.document.tree.root().children().len() > 1
    }

    /// The request, link or recognised value, if there is one.
    pub fn subject(&self) -> Option<Node<'_>> {
        self.node(self.subject?)
    }

    /// Whether the subject is only where a request came from, as the words before it say.
    pub fn is_referrer(&self) -> bool {
        self.subject().is_some_and(subjects::is_referrer)
    }

    /// The subject as a request, if it is one.
    pub fn request(&self) -> Option<Request<'_>> {
        self.subject()?.request()
    }

    /// The subject as a link, or else the link of its request.
    pub fn url(&self) -> Option<Url<'_>> {
        self.subject()?.main_url()
    }

    /// The node of [`Self::url`], if the text is being decoded and has that link among its own escapes.
    pub fn decoded_link(&self) -> Option<Node<'_>> {
        let is_decoded = self.document.conversion.original() == Side::Encoded;
        Some(self.url()?.node).filter(|link| is_decoded && !link.is_in_content())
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

    /// The texts of the subject and the next one, or of the last two, with the index of the first.
    pub fn neighbours(&self) -> Option<(usize, [&str; 2])> {
        let (index, all) = self.place_among_subjects()?;
        let first = index.min(all.len().checked_sub(2)?);
        Some((first, [all[first].text(), all[first + 1].text()]))
    }

    /// What of `source`, the user's text, is compared with `second`, and its line's index if it is one of several.
    pub fn compared<'a>(&'a self, source: &'a str, second: &str) -> (&'a str, Option<usize>) {
        if split(second).nth(1).is_some() {
            return (source, None);
        }
        // One of several links is compared without the words around it, unless the other text has some too.
        let is_alone = || Link::parse(second).is_some() && self.neighbours().is_some();
        match (self.subject(), source.get(self.line_span.clone())) {
            (Some(link), _) if link.kind() != Kind::Line && is_alone() => (link.text(), self.line),
            (_, Some(line)) if self.line.is_some() => (line, self.line),
            _ => (source, None),
        }
    }
}

/// The last line that starts before `offset`, or else all of a text that has no lines.
fn line_at(root: Node<'_>, offset: usize) -> Node<'_> {
    root.children().take_while(|line| line.span().start < offset).last().unwrap_or(root)
}

/// What to show of a text whose caret is on a line without a link: its only request, or its first link.
fn first_link(root: Node<'_>) -> Option<Node<'_>> {
    let mut links = subjects_in(root);
    links.retain(subjects::is_link);
    let mut requests = links.iter().filter(|link| link.is_request());
    match (requests.next(), requests.next()) {
        (Some(&only), None) => Some(only),
        _ => subjects::first(&links),
    }
}
