use super::error::EditError;
use super::params::ParamList;
use super::patch::Patch;
use super::splices::{Replacement, Splice, difference};
use crate::percent::EncodeSet;
use crate::tree::{Kind, Layer, Node, NodeId, Request, Spelling, Tree, Url};

/// One change to a tree's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Gives any node this text. JSON for a value that is JSON in Base64 goes inside the Base64.
    Set(NodeId, String),
    /// Drops a parameter.
    Remove(NodeId),
    /// Swaps a parameter with its neighbour.
    Move(NodeId, Shift),
    /// Adds a parameter to a node that [`takes_params`].
    Append {
        /// The link, form or fragment that gets the parameter.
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
    /// The node that the edit is made to.
    pub fn node(&self) -> NodeId {
        let (Self::Set(id, _) | Self::Remove(id) | Self::Move(id, _) | Self::Append { to: id, .. }) =
            self;
        *id
    }

    /// The text of `tree` after the edit.
    pub fn apply(&self, tree: &Tree) -> Result<String, EditError> {
        let patch = tree.get(self.node()).and_then(|node| self.patch(node));
        patch.ok_or(EditError::NoSuchPart)?.apply(tree)
    }

    fn patch(&self, node: Node) -> Option<Patch> {
        let mut patch = Patch::default();
        match self {
            Self::Set(_, text) => {
                let is_json = text.trim_start().starts_with(['{', '[']);
                patch.set(if is_json { edited_as(node) } else { node }, text);
            }
            Self::Move(_, shift) if node.is_param() => {
                let (here, there) =
                    (node.span_with_name(), shift.neighbour(node)?.span_with_name());
                let swap = vec![
                    (here.clone(), Replacement::Moved(there.clone())),
                    (there, Replacement::Moved(here)),
                ];
                patch.add(node.parent()?, swap);
            }
            Self::Remove(_) if node.is_param() => {
                let holder = node.parent()?;
                let removed = holder
                    .children()
                    .filter(|child| child.is_param())
                    .position(|param| param.id() == node.id())?;
                patch.edit_params(&ParamList::of(holder)?, &|index, _| index == removed, "");
            }
            Self::Append { name, value, .. } => {
                let list = ParamList::of(node)?;
                patch.edit_params(&list, &|_, _| false, &list.spell(name, value)?);
            }
            Self::Move(..) | Self::Remove(_) => return None,
        }
        Some(patch)
    }
}

impl Patch {
    /// Gives `node` a new `text`. What the two texts share keeps its bytes.
    pub fn set(&mut self, node: Node, text: &str) {
        match (with_delimiter(node, text), node.parent()) {
            (Some(splice), Some(parent)) => self.add(parent, vec![splice]),
            _ if matches!(node.kind(), Kind::Path | Kind::Fragment) && node.is_group() => {
                self.add(node, set_group(node, text))
            }
            _ => self.add(node, difference(node.text(), text)),
        }
    }
}

/// The splice of the parent's text, if the new `text` makes a delimiter beside `node` come or go.
fn with_delimiter(node: Node, text: &str) -> Option<Splice> {
    let span = node.span();
    let (span, raw) = match node.kind() {
        _ if node.is_absent() && !text.is_empty() => {
            (span, format!("={}", node.spelling().write("", text).ok()?))
        }
        // A parameter with no name and no `=` would be no parameter.
        Kind::Name if text.is_empty() && node.sibling(1)?.is_absent() => (span, "=".to_owned()),
        Kind::Port if text.is_empty() && !node.text().is_empty() => {
            (span.start - 1..span.end, String::new())
        }
        _ => return None,
    };
    Some((span, Replacement::Text(raw)))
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

/// The node whose text the user edits for `node`: the JSON inside its Base64, or else the node itself.
pub fn edited_as(node: Node<'_>) -> Node<'_> {
    let content = node.children().next().filter(|_| node.layer() == Some(Layer::Base64));
    content.filter(|content| content.layer() == Some(Layer::Json)).unwrap_or(node)
}

/// Whether parameters can be added to `node`: a link, or a fragment that has some.
pub fn takes_params(node: Node) -> bool {
    ParamList::of(node).is_some()
}

/// Whether every layer around `node` can be written back.
pub fn is_writable(node: Node) -> bool {
    node.ancestors().all(|holder| holder.spelling() != Spelling::Sealed)
}

/// The links of `tree`, at any depth, that are plainly such and can be written back.
pub(crate) fn writable_urls(tree: &Tree) -> impl Iterator<Item = Url<'_>> {
    tree.urls().filter(|url| url.node.named_layer().is_some() && is_writable(url.node))
}

/// Whether a change to `node` could break a signature.
pub fn is_under_signature(node: Node) -> bool {
    let signs = |holder: Node| holder.layer().is_some_and(Layer::is_signed);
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
