use super::param::Param;
use crate::link::Link;
use crate::text::span_in;
use crate::tree::kind::Kind;
use crate::tree::masks::Masks;
use crate::tree::node::{Node, Tree};
use crate::tree::outline::Outline;
use crate::tree::summaries;

/// A node that is a link, a query or a form.
///
/// ```
/// let tree = urlens::tree::Tree::parse("https://xn--espaa-rta.example/?q=a+b", Default::default());
/// let url = tree.urls().next().unwrap();
/// assert_eq!(url.host().unwrap().text(), "españa.example");
/// assert_eq!(url.params().next().unwrap().value.text(), "a b");
/// assert_eq!(url.written.query, Some("q=a+b"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Url<'a> {
    /// The node that is viewed.
    pub node: Node<'a>,
    /// The parts as they are written, as slices of the node's text.
    pub written: Link<'a>,
}

impl<'a> Node<'a> {
    /// The node as a link, if it is one.
    pub fn url(self) -> Option<Url<'a>> {
        let Outline::Link(spans) = self.outline()? else { return None };
        Some(Url { node: self, written: spans.link(self.text()) })
    }
}

impl Tree {
    /// Every link of the text, the outer ones first.
    pub fn urls(&self) -> impl Iterator<Item = Url<'_>> {
        // Few nodes are links, and this test is far cheaper than the call.
        self.nodes().filter(|node| node.outline().is_some()).filter_map(Node::url)
    }
}

impl<'a> Url<'a> {
    /// The first host.
    pub fn host(&self) -> Option<Node<'a>> {
        self.node.children().find(|child| child.kind() == Kind::Host)
    }

    /// The fragment, without its `#`.
    pub fn fragment(&self) -> Option<Node<'a>> {
        self.node.children().rfind(|child| child.kind() == Kind::Fragment)
    }

    /// The parameters of the query or the form, in order.
    pub fn params(&self) -> impl Iterator<Item = Param<'a>> + use<'a> {
        self.node.children().filter_map(Param::of)
    }

    /// The parameters of the fragment, in order.
    pub fn fragment_params(&self) -> impl Iterator<Item = Param<'a>> + use<'a> {
        self.fragment().into_iter().flat_map(Node::children).filter_map(Param::of)
    }

    /// The query as it is written, with `masks` applied.
    pub fn query(&self, masks: &Masks) -> Option<String> {
        Some(self.masked(self.written.query?, masks))
    }

    /// `part`, one of the slices of [`Self::written`], with `masks` applied.
    pub fn masked(&self, part: &str, masks: &Masks) -> String {
        masks.stretch(self.node, span_in(self.node.text(), part)).into_owned()
    }

    /// Whether the link carries a signature, which a change could break.
    pub fn is_signed(&self) -> bool {
        summaries::is_signed(&self.written)
    }
}
