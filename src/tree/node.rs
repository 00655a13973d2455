use std::fmt;
use std::ops::Range;

use super::budget::Bound;
use super::kind::Kind;
use super::layer::Layer;
use super::outline::Outline;
use super::role::Role;
use super::spans::SpansByNode;
use super::spelling::{Alignment, Spelling};
use crate::charset::Reading;
use crate::codec::Options;
use crate::link::RowFormat;
use crate::text::Span;

/// The id of a node in its tree. Siblings have successive ids, and come after their parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) usize);

impl NodeId {
    /// The node's place in a list with one entry for each node of its tree.
    pub(crate) fn index(self) -> usize {
        self.0
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A text, parsed into the lines, requests, links and values that it holds.
#[derive(Debug)]
pub struct Tree {
    /// The source, followed by the text of each node that differs from its spelling.
    pub(super) texts: String,
    pub(super) entries: Vec<NodeData>,
    pub(super) options: Options,
    /// Where a shell's variables stand for text that is not known.
    pub(super) variables: SpansByNode,
    pub(super) guesses: Vec<(Span, Reading)>,
}

#[derive(Debug)]
pub(super) struct NodeData {
    pub kind: Kind,
    pub parent: usize,
    /// Where the node is spelled in its parent's text.
    pub span: Span,
    /// Where the node's own text is in [`Tree::texts`].
    pub text: Span,
    pub children: Range<usize>,
    pub spelling: Spelling,
    pub layer: Option<Layer>,
    pub outline: Option<Box<Outline>>,
    pub stopped: Option<Bound>,
    pub is_outer: bool,
    /// How many values the node lies inside.
    pub depth: u8,
}

impl Tree {
    /// The node of the whole text.
    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    /// The node with this id, unless the id is of a larger tree.
    pub fn get(&self, id: NodeId) -> Option<Node<'_>> {
        (id.0 < self.entries.len()).then_some(Node { tree: self, index: id.0 })
    }

    pub(crate) fn node_count(&self) -> usize {
        self.entries.len()
    }

    /// Every node, each after its parent.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        (0..self.entries.len()).map(|index| Node { tree: self, index })
    }

    /// The lines of the text, each request counting as one. A single short word is its own line.
    pub fn lines(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        let root = self.root();
        root.children().chain((root.layer().is_none() && !root.text().is_empty()).then_some(root))
    }

    /// The outermost parameter or member called `name`.
    pub fn named(&self, name: &str) -> Option<Node<'_>> {
        self.nodes().find(|node| node.name().is_some_and(|candidate| candidate.text() == name))
    }

    /// The choices that the text was read with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Each line whose charset was guessed from all of it, with the result.
    pub(crate) fn guesses(&self) -> &[(Span, Reading)] {
        &self.guesses
    }

    /// Whether some of the text was too much to look into.
    pub fn is_cut(&self) -> bool {
        self.nodes().any(|node| node.stopped() == Some(Bound::Size))
    }
}

/// One stretch of a text, at any depth.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    index: usize,
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?} {:?}", self.kind(), self.text())
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a NodeData {
        &self.tree.entries[self.index]
    }

    /// The tree that the node belongs to.
    pub fn tree(self) -> &'a Tree {
        self.tree
    }

    /// Whether the node only marks the place that a [`Remark`](super::Remark) speaks of.
    pub fn is_remark(self) -> bool {
        matches!(self.role(), Some(Role::Remark(_)))
    }

    /// The node's id in its tree.
    pub fn id(self) -> NodeId {
        NodeId(self.index)
    }

    /// What the node is to its parent.
    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    /// The decoded text.
    pub fn text(self) -> &'a str {
        &self.tree.texts[self.entry().text.clone()]
    }

    /// Where the node is spelled in its parent's text.
    pub fn span(self) -> Span {
        self.entry().span.clone()
    }

    /// The node as it is spelled in its parent's text.
    pub fn raw(self) -> &'a str {
        self.parent().map_or(self.text(), |parent| &parent.text()[self.span()])
    }

    /// The encoding between [`Self::raw`] and [`Self::text`].
    pub fn spelling(self) -> Spelling {
        self.entry().spelling
    }

    /// The format that the node's text is in.
    pub fn layer(self) -> Option<Layer> {
        self.entry().layer
    }

    /// The layer, if it has a display name.
    pub fn named_layer(self) -> Option<Layer> {
        self.layer().filter(|layer| layer.name().is_some())
    }

    /// Whether the node is, or lies in, the content of an encoding such as Base64 or escapes all over.
    pub fn is_in_content(self) -> bool {
        self.ancestors().any(|holder| holder.kind() == Kind::Content)
    }

    /// Why the node was not looked into, if there may be more in it.
    pub fn stopped(self) -> Option<Bound> {
        self.entry().stopped
    }

    /// Whether the node is what the user gave, and lies in no value: a line, or a link on one.
    pub fn is_outer(self) -> bool {
        self.entry().is_outer
    }

    /// The parent, unless this is the root.
    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| Self { index: self.entry().parent, ..self })
    }

    /// The node itself, and then each node that it lies in.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// The children, in the order of the text.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        self.entry().children.clone().map(move |index| Self { index, ..self })
    }

    /// The sibling that comes `steps` after the node, or before it if they are negative.
    pub fn sibling(self, steps: isize) -> Option<Self> {
        let index = self.index.checked_add_signed(steps)?;
        self.parent()?.entry().children.contains(&index).then_some(Self { index, ..self })
    }

    /// The name of a parameter, member, header or the like.
    pub fn name(self) -> Option<Self> {
        self.sibling(-1).filter(|before| before.kind() == Kind::Name)
    }

    /// Whether the node's name is one of `names`, in any letter case.
    pub fn is_named(self, names: &[&str]) -> bool {
        self.name()
            .is_some_and(|name| names.iter().any(|wanted| name.text().eq_ignore_ascii_case(wanted)))
    }

    /// Whether the node is the value of a parameter.
    pub fn is_param(self) -> bool {
        matches!(self.kind(), Kind::Param(_))
    }

    /// Whether the node has a [`Request`](super::Request) view.
    pub fn is_request(self) -> bool {
        self.layer().is_some_and(|layer| layer.is_request())
    }

    /// Whether the node is a line that has the delimiter of the user's table, and is not all one link.
    pub(crate) fn is_row(self) -> bool {
        let has_delimiter = |format: RowFormat| self.text().as_bytes().contains(&format.delimiter);
        self.kind() == Kind::Line
            && self.url().is_none()
            && self.tree.options.rows.is_some_and(has_delimiter)
    }

    /// What the node is to its request, if it is a part of one.
    pub fn role(self) -> Option<Role> {
        if let Kind::Request(role) = self.kind() { Some(role) } else { None }
    }

    /// The stretches of the node's text that are a shell's variables.
    pub fn variables(self) -> &'a [Span] {
        self.tree.variables.of(self.id())
    }

    /// Whether all of the node is a shell's variable.
    pub fn is_variable(self) -> bool {
        self.variables().first() == Some(&(0..self.text().len()))
    }

    /// Whether the node only holds its children, as a path does, and has their spelling for its text.
    pub fn is_group(self) -> bool {
        self.layer().is_none() && self.children().len() > 0
    }

    /// Whether the node is the value of a parameter that has no `=`.
    pub fn is_absent(self) -> bool {
        let written_name = self.name().filter(|name| name.spelling() != Spelling::Sealed);
        written_name.is_some_and(|name| name.span().end == self.span().end)
    }

    /// The node's span together with its name's, and with their quotes.
    pub fn span_with_name(self) -> Span {
        let first = self.name().unwrap_or(self);
        first.span_with_quotes().start..self.span_with_quotes().end
    }

    /// The node's span, with the quotes if it is a whole JSON string. A log's link may be part of one.
    fn span_with_quotes(self) -> Span {
        let (Span { start, end }, around) = (self.span(), self.parent().map_or("", Self::text));
        let is_quoted = self.spelling() == Spelling::JsonString
            && around[..start].ends_with('"')
            && around[end..].starts_with('"');
        if is_quoted { start - 1..end + 1 } else { start..end }
    }

    pub(super) fn outline(self) -> Option<&'a Outline> {
        self.entry().outline.as_deref()
    }

    /// The map between offsets of [`Self::raw`] and of [`Self::text`], unless Base64 or the like hides it.
    pub fn alignment(self) -> Option<Alignment> {
        self.spelling().align(self.raw(), self.text())
    }

    /// Where `spans` of the node's text lie in its parent's text. Base64 and the like can only say: all of it.
    pub fn lift(self, spans: impl IntoIterator<Item = Span>) -> Vec<Span> {
        let (alignment, outer) = (self.alignment(), self.span());
        let lift = |span: Span| match &alignment {
            Some(alignment) => {
                let raw = alignment.to_raw(&span);
                outer.start + raw.start..outer.start + raw.end
            }
            None => outer.clone(),
        };
        spans.into_iter().map(lift).collect()
    }

    /// The ordered `offsets` of the source as offsets of the node's text. Any outside the node are left out.
    pub fn offsets_in_text(self, offsets: &[usize]) -> Vec<usize> {
        let Some(parent) = self.parent().filter(|_| !offsets.is_empty()) else {
            return offsets.to_vec();
        };
        let (mut inside, span) = (parent.offsets_in_text(offsets), self.span());
        inside.retain(|at| span.contains(at));
        let Some(alignment) = inside.first().and_then(|_| self.alignment()) else {
            return Vec::new();
        };
        inside
            .into_iter()
            .map(|at| alignment.to_text(&(at - span.start..at - span.start)).start)
            .collect()
    }

    /// The index of the node among its siblings, and then that of each node which it lies in.
    pub fn index_path(self) -> Vec<usize> {
        let index = |node: Self| Some(node.index - node.parent()?.entry().children.start);
        self.ancestors().filter_map(index).collect()
    }

    /// The node at the same place in `other`, the tree of an edited copy of the text.
    pub fn counterpart_in(self, other: &Tree) -> Option<Node<'_>> {
        let Some(parent) = self.parent() else { return Some(other.root()) };
        parent.counterpart_in(other)?.children().nth(self.index - parent.entry().children.start)
    }

    /// The stretch of the source that spells the node, with its name.
    pub fn span_in_source(self) -> Span {
        self.parent().unwrap_or(self).to_source(self.span_with_name())
    }

    /// The stretch of the source that spells `span` of the node's text.
    pub fn to_source(self, span: Span) -> Span {
        let holders = self.ancestors().filter(|holder| holder.parent().is_some());
        holders.fold(span, |span, holder| holder.lift([span]).remove(0))
    }
}
