//! The copy for sharing. It keeps what is plainly harmless, and hides the rest.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};

use super::free_text::FreeText;
use super::names::SecretKind;
use super::ordinary::is_mixed;
use super::repeats::SHORTEST_REPEAT;
use super::replacements::{self, Redactable};
use super::search;
use super::userinfo::Certainty;
use super::values::{self, Visibility};
use crate::text::{Span, sort_by_key};
use crate::tree::{Kind, Layer, Node, NodeId, REDACTED, Tree};

/// The text of `tree` with `REDACTED` for all that may be a secret. The rest keeps its bytes.
///
/// ```
/// let tree = urlens::tree::Tree::parse("https://ana:pw@example.com/?page=2&api_key=k1", Default::default());
/// assert_eq!(urlens::secrets::redacted(&tree), "https://REDACTED@example.com/?page=2&api_key=REDACTED");
/// ```
pub fn redacted(tree: &Tree) -> String {
    Redaction::of(tree).text()
}

/// A copy for sharing, in which each value can be hidden or brought back.
///
/// ```
/// use urlens::{secrets::Redaction, tree::Tree};
///
/// let mut copy = Redaction::of(&Tree::parse("/?q=tea&order=482913", Default::default()));
/// assert_eq!(copy.text(), "/?q=tea&order=REDACTED");
/// copy.toggle(0);
/// copy.toggle(1);
/// assert_eq!(copy.text(), "/?q=REDACTED&order=482913");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Redaction {
    source: String,
    /// The values that can be hidden, in the order of the source and without overlaps.
    values: Vec<Redactable>,
    /// Where the digits of each `Content-Length` header stand in the source.
    lengths: HashMap<NodeId, Span>,
}

/// One piece of a [`Redaction`]'s text: a value, or what stands between two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RedactedPiece<'a> {
    /// The piece's text in the copy.
    pub text: Cow<'a, str>,
    /// The index for [`Redaction::toggle`] and the present state, if the piece can be hidden.
    pub value: Option<(usize, Visibility)>,
}

impl Redaction {
    /// The copy of `tree`'s text in which only what is plainly harmless stays.
    pub fn of(tree: &Tree) -> Self {
        let (values, lengths) = replacements::in_source(tree, judge(tree));
        Self { source: tree.root().text().to_owned(), values, lengths }
    }

    /// Brings back the value with this index if it is hidden. Otherwise hides it, with its repeats.
    pub fn toggle(&mut self, index: usize) {
        let Some(toggled) = self.values.get_mut(index) else { return };
        if toggled.visibility == Visibility::Hidden {
            toggled.visibility = Visibility::KeptValue;
            return;
        }
        toggled.visibility = Visibility::Hidden;
        let text = &self.source[toggled.span.clone()];
        if text.len() >= SHORTEST_REPEAT {
            for repeat in
                self.values.iter_mut().filter(|value| self.source[value.span.clone()] == *text)
            {
                repeat.visibility = Visibility::Hidden;
            }
        }
    }

    /// How many values are hidden.
    pub fn hidden_count(&self) -> usize {
        self.hidden().count()
    }

    /// The text to copy.
    pub fn text(&self) -> String {
        self.pieces().into_iter().map(|piece| piece.text).collect()
    }

    /// The text to copy, cut at both ends of each value.
    pub fn pieces(&self) -> Vec<RedactedPiece<'_>> {
        let mut changes = self.new_lengths();
        for (index, value) in self.values.iter().enumerate() {
            let is_hidden = value.visibility == Visibility::Hidden;
            let text = if is_hidden { &value.text } else { &self.source[value.span.clone()] };
            let piece = RedactedPiece { text: text.into(), value: Some((index, value.visibility)) };
            changes.push((value.span.clone(), piece));
        }
        sort_by_key(&mut changes, |(span, _)| span.start);
        let (mut pieces, mut done) = (Vec::new(), 0);
        for (span, piece) in changes {
            let Some(between) = self.source.get(done..span.start) else { continue };
            pieces.extend([RedactedPiece { text: between.into(), value: None }, piece]);
            done = span.end;
        }
        pieces.push(RedactedPiece { text: self.source[done..].into(), value: None });
        pieces
    }

    fn hidden(&self) -> impl Iterator<Item = &Redactable> {
        self.values.iter().filter(|value| value.visibility == Visibility::Hidden)
    }

    /// Each `Content-Length`, corrected for its redacted body. A server waits for that many bytes.
    fn new_lengths(&self) -> Vec<(Span, RedactedPiece<'_>)> {
        let mut growth: HashMap<_, _> = self.lengths.keys().map(|&header| (header, 0)).collect();
        for (header, bytes) in self.hidden().filter_map(|value| value.body_growth) {
            *growth.entry(header).or_insert(0) += bytes;
        }
        let new_length = |(header, bytes)| {
            let digits = self.lengths.get(&header)?.clone();
            let length =
                self.source[digits.clone()].parse::<usize>().ok()?.checked_add_signed(bytes)?;
            Some((digits, RedactedPiece { text: length.to_string().into(), value: None }))
        };
        growth.into_iter().filter_map(new_length).collect()
    }
}

/// Each stretch of each node's text that can be hidden, with what becomes of it.
fn judge(tree: &Tree) -> Vec<(NodeId, Redactable)> {
    let mut judged = Vec::new();
    let mut add = |id: NodeId, span: Span, visibility| {
        if !span.is_empty() {
            judged.push((id, Redactable::new(span, REDACTED, visibility)));
        }
    };
    for (id, span) in search::find_with_whole_lines(tree, SecretKind::Any).to_vec() {
        add(id, span, Visibility::Hidden);
    }
    for node in tree.nodes() {
        for span in search::user_info(node, Certainty::Possible) {
            add(node.id(), span, Visibility::Hidden);
        }
        if is_opaque(node) {
            add(node.id(), 0..node.text().len(), Visibility::Hidden);
        } else if node.layer() == Some(Layer::Time) {
            add(node.id(), 0..node.text().len(), Visibility::KeptValue);
        }
    }
    let free_texts: Vec<_> = FreeText::all(tree).collect();
    let mut codes = HashSet::default();
    for free in &free_texts {
        for (part, visibility) in values::judge(free) {
            add(free.node.id(), free.span_of(part), visibility);
            codes.extend((visibility == Visibility::Hidden && is_mixed(part)).then_some(part));
        }
    }
    // A code that is hidden as a value must not stay readable in a path segment.
    for free in free_texts.iter().filter(|free| free.node.kind() == Kind::Segment) {
        let pieces = free.text.split(['-', '_', '.']).chain([&*free.text]);
        for code in pieces.filter(|piece| codes.contains(piece)) {
            add(free.node.id(), free.span_of(code), Visibility::Hidden);
        }
    }
    judged
}

/// Whether `node` was too much to look into, or is Base64 that shows no format and so may be a key.
fn is_opaque(node: Node) -> bool {
    let holds_format = || node.children().any(|content| content.named_layer().is_some());
    node.stopped().is_some() || (node.layer() == Some(Layer::Base64) && !holds_format())
}
