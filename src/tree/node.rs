use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use super::budget::Bound;
use super::kind::Kind;
use super::layer::Layer;
use super::outline::Outline;
use super::role::Role;
use super::spelling::{Alignment, Spelling};
use crate::codec::Options;
use crate::text::{Span, merged, within};

/// A node of one tree. Siblings have successive ids, and come after their parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) usize);

impl fmt::Display for NodeId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A text with all that it holds.
#[derive(Debug)]
pub struct Tree {
    /// The source, followed by the text of each node that differs from its spelling.
    pub(super) texts: String,
    pub(super) entries: Vec<NodeData>,
    pub(super) options: Options,
    /// Where a shell's variables stand for text that is not known.
    pub(super) variables: Stretches,
}

/// Stretches of nodes' texts.
pub type Stretches = BTreeMap<NodeId, Vec<Span>>;

#[derive(Debug)]
pub(super) struct NodeData {
    pub kind: Kind,
    pub parent: usize,
    /// Where it is spelled in its parent's text.
    pub span: Span,
    /// Where its own text is in [`Tree::texts`].
    pub text: Span,
    pub children: Range<usize>,
    pub spelling: Spelling,
    pub layer: Option<Layer>,
    pub outline: Option<Box<Outline>>,
    pub stopped: Option<Bound>,
    pub is_outer: bool,
    /// How many values it lies inside.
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
        self.nodes().find(|node| node.name().is_some_and(|own| own.text() == name))
    }

    /// The choices that it was read with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Whether some of the text was too much to look into.
    pub fn is_cut(&self) -> bool {
        self.nodes().any(|node| node.stopped() == Some(Bound::Size))
    }

    /// Carries `items` from their nodes up to the root, and returns what arrives there. `lift` turns
    /// all that a node has gathered into its parent's terms.
    pub fn carry_up<T>(
        &self,
        items: Vec<(NodeId, T)>,
        mut lift: impl FnMut(Node, Vec<T>) -> Vec<T>,
    ) -> Vec<T> {
        let mut by_node: Vec<Vec<T>> = Vec::new();
        for (NodeId(index), item) in items {
            by_node.resize_with(by_node.len().max(index + 1), Vec::new);
            by_node[index].push(item);
        }
        while let Some(items) = by_node.pop() {
            let Some(node) = self.get(NodeId(by_node.len())) else { continue };
            match node.parent() {
                None => return items,
                Some(_) if items.is_empty() => {}
                Some(parent) => by_node[parent.index].extend(lift(node, items)),
            }
        }
        Vec::new()
    }

    /// `pending`, with each stretch also marked in the children that it overlaps and that `takes` it.
    pub fn carry_down(&self, mut pending: Stretches, takes: &dyn Fn(Node) -> bool) -> Stretches {
        let mut done = Stretches::new();
        while let Some((id, spans)) = pending.pop_first() {
            let spans = merged(spans);
            for child in
                self.get(id).into_iter().flat_map(Node::children).filter(|&child| takes(child))
            {
                let in_raw = within(&spans, &child.span());
                if in_raw.is_empty() {
                    continue;
                }
                let alignment = child.alignment();
                let in_text = |span| {
                    alignment.as_ref().map_or(0..child.text().len(), |found| found.to_text(span))
                };
                pending.entry(child.id()).or_default().extend(in_raw.iter().map(in_text));
            }
            done.insert(id, spans);
        }
        done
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

    /// Its id.
    pub fn id(self) -> NodeId {
        NodeId(self.index)
    }

    /// What it is to its parent.
    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    /// Its decoded text.
    pub fn text(self) -> &'a str {
        &self.tree.texts[self.entry().text.clone()]
    }

    /// Where it is spelled in its parent's text.
    pub fn span(self) -> Span {
        self.entry().span.clone()
    }

    /// That stretch of its parent's text.
    pub fn raw(self) -> &'a str {
        self.parent().map_or(self.text(), |parent| &parent.text()[self.span()])
    }

    /// How the one stands for the other.
    pub fn spelling(self) -> Spelling {
        self.entry().spelling
    }

    /// The format that its text is in.
    pub fn layer(self) -> Option<Layer> {
        self.entry().layer
    }

    /// The same, unless it is too slight to show.
    pub fn named_layer(self) -> Option<Layer> {
        self.layer().filter(|layer| layer.name().is_some())
    }

    /// Whether it is, or lies in, the content of an encoding such as Base64 or escapes all over.
    pub fn is_in_content(self) -> bool {
        self.ancestors().any(|holder| holder.kind() == Kind::Content)
    }

    /// Why it was not looked into, if there may be more in it.
    pub fn stopped(self) -> Option<Bound> {
        self.entry().stopped
    }

    /// Whether it is what the user gave, and lies in no value: a line, or a link on one.
    pub fn is_outer(self) -> bool {
        self.entry().is_outer
    }

    /// The outer link or value of a line, without the words or escapes around it.
    pub fn subject(self) -> Self {
        let is_plain = self.layer().is_some_and(|layer| layer.name().is_none());
        let mut outer = self.children().filter(|child| child.is_outer());
        match (outer.next(), outer.next()) {
            (Some(only), None) if is_plain => only.subject(),
            _ => self,
        }
    }

    /// Its parent, unless it is the root.
    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| Self { index: self.entry().parent, ..self })
    }

    /// Itself, and then each node that it lies in.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// Its children, in the order of the text.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        self.entry().children.clone().map(move |index| Self { index, ..self })
    }

    /// The sibling that comes `steps` after it, or before it if they are negative.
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

    /// Whether its children are the parts of a request.
    pub fn is_request(self) -> bool {
        self.layer().is_some_and(|layer| layer.is_request())
    }

    /// What it is to its request, if it is a part of one.
    pub fn role(self) -> Option<Role> {
        if let Kind::Request(role) = self.kind() { Some(role) } else { None }
    }

    /// The stretches of its text that are a shell's variables.
    pub fn variables(self) -> &'a [Span] {
        self.tree.variables.get(&self.id()).map_or(&[], Vec::as_slice)
    }

    /// Whether all of it is a shell's variable.
    pub fn is_variable(self) -> bool {
        self.variables().first() == Some(&(0..self.text().len()))
    }

    /// Whether it only holds its children, as a path does, and has their spelling for its text.
    pub fn is_group(self) -> bool {
        self.layer().is_none() && self.children().len() > 0
    }

    /// Whether it is the value of a parameter that has no `=`.
    pub fn is_absent(self) -> bool {
        self.name().is_some_and(|name| name.span().end == self.span().end)
    }

    /// Its span together with its name's, and with their quotes.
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

    /// Which stretch of its text each stretch of its spelling stands for, where that can be said.
    pub fn alignment(self) -> Option<Alignment> {
        self.spelling().align(self.raw(), self.text())
    }

    /// Where `spans` of its text lie in its parent's text. Base64 and the like can only say: all of it.
    pub fn lift(self, spans: impl IntoIterator<Item = Span>) -> Vec<Span> {
        let (alignment, own) = (self.alignment(), self.span());
        let lift = |span: Span| match &alignment {
            Some(alignment) => {
                let raw = alignment.to_raw(&span);
                own.start + raw.start..own.start + raw.end
            }
            None => own.clone(),
        };
        spans.into_iter().map(lift).collect()
    }

    /// Where those of the ordered `offsets` of the source that lie in it are in its text.
    pub fn offsets_in_text(self, offsets: &[usize]) -> Vec<usize> {
        let Some(parent) = self.parent().filter(|_| !offsets.is_empty()) else {
            return offsets.to_vec();
        };
        let (mut own, span) = (parent.offsets_in_text(offsets), self.span());
        own.retain(|at| span.contains(at));
        let Some(alignment) = own.first().and_then(|_| self.alignment()) else { return Vec::new() };
        own.into_iter()
            .map(|at| alignment.to_text(&(at - span.start..at - span.start)).start)
            .collect()
    }

    /// The stretch of the source that spells it, with its name.
    pub fn span_in_source(self) -> Span {
        let holders = self.ancestors().skip(1).filter(|holder| holder.parent().is_some());
        holders.fold(self.span_with_name(), |span, holder| holder.lift([span]).remove(0))
    }
}
