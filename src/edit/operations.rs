use super::error::EditError;
use super::params::{append, removals, spans_to_remove, spell_like_siblings};
use super::patch::Patch;
use super::splices::{Replacement, Splice, difference, shifted};
use crate::link::{Family, Link};
use crate::percent::EncodeSet;
use crate::text::span_in;
use crate::tree::{Kind, Node, NodeId, Request, Spelling, Tree};

/// One change to a tree's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Gives any node this text.
    Set(NodeId, String),
    /// Drops a parameter.
    Remove(NodeId),
    /// Swaps a parameter with its neighbour.
    Move(NodeId, Shift),
    /// Adds a parameter to a node that [`takes_params`].
    Append {
        /// That node.
        to: NodeId,
        /// The decoded name.
        name: String,
        /// The decoded value.
        value: String,
    },
}

/// Which way a parameter moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// Towards the start.
    Up,
    /// Towards the end.
    Down,
}

impl Shift {
    /// The parameter that `param` would change places with.
    pub fn neighbour(self, param: Node) -> Option<Node> {
        // A name stands between two values.
        param.sibling(if self == Self::Up { -2 } else { 2 }).filter(|other| other.is_param())
    }
}

impl Edit {
    /// The node that it is made to.
    pub fn node(&self) -> NodeId {
        let (Self::Set(id, _) | Self::Remove(id) | Self::Move(id, _) | Self::Append { to: id, .. }) =
            self;
        *id
    }

    /// The text of `tree` after the edit.
    pub fn apply(&self, tree: &Tree) -> Result<String, EditError> {
        let (changed, splices) = tree
            .get(self.node())
            .and_then(|node| self.splices(tree, node))
            .ok_or(EditError::NoSuchPart)?;
        let mut patch = Patch::default();
        patch.add(changed, splices);
        patch.apply(tree)
    }

    /// The node whose text changes, and how.
    fn splices<'a>(&self, tree: &Tree, node: Node<'a>) -> Option<(Node<'a>, Vec<Splice>)> {
        match self {
            Self::Set(_, text) => set(node, text),
            Self::Move(_, shift) if node.is_param() => {
                let (own, other) = (node.span_with_name(), shift.neighbour(node)?.span_with_name());
                Some((
                    node.parent()?,
                    vec![
                        (own.clone(), Replacement::Moved(other.clone())),
                        (other, Replacement::Moved(own)),
                    ],
                ))
            }
            Self::Remove(_) if node.is_param() => {
                let (owner, link, query) = query_of(node.parent()?)?;
                let before = node.parent()?.children().take_while(|other| other.id() < node.id());
                let own = before.filter(|other| other.is_param()).count();
                let spans = spans_to_remove(&link, query?, &|index, _| index == own);
                Some((owner, in_owner(owner, &link, removals(spans))))
            }
            Self::Append { name, value, .. } if takes_params(node) => {
                let (owner, link, query) = query_of(node)?;
                let [name, value] = [name, value]
                    .map(|text| spell_like_siblings(node, &link, tree.options().charset, text));
                Some((
                    owner,
                    in_owner(owner, &link, vec![append(&link, query, &format!("{name}={value}"))]),
                ))
            }
            _ => None,
        }
    }
}

pub(super) fn set<'a>(node: Node<'a>, text: &str) -> Option<(Node<'a>, Vec<Splice>)> {
    let with_equals = |raw: String| {
        Some((node.parent()?, vec![(node.span(), Replacement::Text(format!("={raw}")))]))
    };
    if node.is_absent() && !text.is_empty() {
        return with_equals(node.spelling().write("", text).ok()?);
    }
    // A parameter with no name and no `=` would be no parameter.
    if node.kind() == Kind::Name && text.is_empty() && node.sibling(1)?.is_absent() {
        return with_equals(String::new());
    }
    if node.kind() == Kind::Port && text.is_empty() && !node.text().is_empty() {
        let with_colon = node.span().start - 1..node.span().end;
        return Some((node.parent()?, removals(vec![with_colon])));
    }
    if node.is_group() {
        return Some((node, set_group(node, text)));
    }
    Some((node, difference(node.text(), text)))
}

/// A group is edited as it is written, but what is typed must not end it, or a quote around it.
fn set_group(group: Node, text: &str) -> Vec<Splice> {
    let set = EncodeSet::keeping(if group.kind() == Kind::Path { "-._~%/" } else { "-._~%/?&=" });
    let lost_root =
        group.text().starts_with('/') && !text.starts_with('/') && group.kind() == Kind::Path;
    let mut splices =
        difference(group.text(), &if lost_root { format!("/{text}") } else { text.to_owned() });
    for (_, replacement) in &mut splices {
        if let Replacement::Text(typed) = replacement {
            *typed = set.encode(&typed);
        }
    }
    splices
}

/// The node of the link that has `holder`'s parameters, that link, and the query that they are in.
fn query_of(holder: Node<'_>) -> Option<(Node<'_>, Link<'_>, Option<&str>)> {
    if let Some(link) = holder.url().map(|url| url.written) {
        return Some((holder, link, link.query));
    }
    let owner = holder.parent()?;
    let link = owner.url()?.written;
    Some((owner, link, link.fragment_query()))
}

/// A value may have spaces before its link.
pub(super) fn in_owner(owner: Node, link: &Link, splices: Vec<Splice>) -> Vec<Splice> {
    shifted(splices, span_in(owner.text(), link.text).start)
}

/// Whether parameters can be added to `node`: a link, or a fragment that has some.
pub fn takes_params(node: Node) -> bool {
    match node.url() {
        Some(url) => url.written.family != Family::Data,
        None => node.kind() == Kind::Fragment && node.is_group(),
    }
}

/// Whether every layer around `node` can be written back.
pub fn is_writable(node: Node) -> bool {
    node.ancestors().all(|holder| holder.spelling() != Spelling::Sealed)
}

/// The links of `tree`, at any depth, that are plainly such and can be written back.
pub fn writable_links(tree: &Tree) -> impl Iterator<Item = (Node<'_>, Link<'_>)> {
    let nodes =
        tree.nodes().filter(|&node| node.named_layer().is_some_and(|layer| layer.is_link()));
    nodes.filter(|&node| is_writable(node)).filter_map(|node| Some((node, node.url()?.written)))
}

/// Whether a change to `node` could break a signature.
pub fn is_under_signature(node: Node) -> bool {
    let signs = |holder: Node| holder.layer().is_some_and(|layer| layer.is_signed());
    node.ancestors().skip(1).any(signs)
        || node.ancestors().filter_map(Node::url).any(|url| url.is_signed())
        || node.ancestors().filter_map(Node::request).any(|request| has_signature(&request))
}

fn has_signature(request: &Request) -> bool {
    let is_signature = |header: Node| {
        header.children().any(|attribute| attribute.is_named(&["Signature", "oauth_signature"]))
    };
    request.header("Authorization").is_some_and(is_signature)
}
