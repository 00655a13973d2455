//! Holds the tree of a newly written text against what was meant.

use super::error::EditError;
use super::write_back::{NodeChange, RefusedNode};
use crate::tree::{Kind, Node, Remark, Role, Spelling, Tree};

/// The changed nodes of `old` that make `new` read otherwise than `changes` say.
pub fn misread_nodes(old: &Tree, new: &Tree, changes: &[Option<NodeChange>]) -> Vec<RefusedNode> {
    let mut read_back = ReadBack { changes, refusals: Vec::new() };
    if read_back.change(old.root()).is_some_and(|change| change.keeps_children) {
        read_back.compare_lists(old.root().children().collect(), new.lines().collect());
    }
    read_back.refusals
}

struct ReadBack<'a> {
    changes: &'a [Option<NodeChange>],
    refusals: Vec<RefusedNode>,
}

impl<'a> ReadBack<'a> {
    fn change(&self, old: Node) -> Option<&'a NodeChange> {
        self.changes[old.id().index()].as_ref()
    }

    /// Whether `new` is what `old` was meant to become. A misreading further down is refused there.
    fn is_as_meant(&mut self, old: Node, new: Node) -> bool {
        if old.kind() != new.kind() && !(is_body(old) && is_body(new)) && new.kind() != Kind::Text {
            return false;
        }
        let Some(change) = self.change(old) else { return old.text() == new.text() };
        // An encoding is only guessed from its looks, and the Base64 of a short text has none.
        let has_lost_encoding =
            old.layer() != new.layer() && old.children().all(|child| child.kind() == Kind::Content);
        let has_new_word = old.children().any(|word| {
            word.kind() == Kind::Argument
                && self.change(word).is_some_and(|change| !change.keeps_children)
        });
        if !change.keeps_children || has_lost_encoding || has_new_word || new.stopped().is_some() {
            return has_text(new, old.spelling(), change);
        }
        let refused_before = self.refusals.len();
        self.compare_lists(children(old), children(new));
        self.refusals.len() > refused_before || remark_count(new) <= remark_count(old)
    }

    /// Refuses the change that is nearest before the first difference between two lists of siblings.
    fn compare_lists(&mut self, old: Vec<Node>, new: Vec<Node>) {
        let mut new = new.into_iter().filter(|node| !may_vanish(node.kind(), node.text()));
        let mut suspect = old.iter().copied().find(|&node| self.change(node).is_some());
        let mut is_same = true;
        for &node in &old {
            let change = self.change(node);
            if change.is_some() {
                suspect = Some(node);
            }
            if may_vanish(node.kind(), change.map_or(node.text(), |change| &change.text)) {
                continue;
            }
            let counterpart = new.next();
            if [Some(node), counterpart].iter().flatten().any(|side| side.kind() == Kind::Unread) {
                return;
            }
            is_same = counterpart.is_some_and(|counterpart| self.is_as_meant(node, counterpart));
            if !is_same {
                break;
            }
        }
        if (!is_same || new.next().is_some())
            && let Some(node) = suspect.or_else(|| old.first()?.parent())
        {
            let is_in_request = node.ancestors().any(Node::is_request);
            let error = if is_in_request { EditError::BreaksRequest } else { EditError::Misread };
            self.refusals.push(RefusedNode { node: node.id(), error });
        }
    }
}

/// The children that are read from `node`'s text. A command's words give way to the parts in them.
fn children(node: Node<'_>) -> Vec<Node<'_>> {
    let mut found = Vec::new();
    for child in node.children() {
        match child.kind() {
            Kind::Argument => found.extend(children(child)),
            Kind::Destination | Kind::Request(Role::Remark(_)) => {}
            _ => found.push(child),
        }
    }
    found
}

fn has_text(new: Node, spelling: Spelling, change: &NodeChange) -> bool {
    match spelling {
        _ if new.text() == change.text => true,
        // Other bytes around it can make a value read in another charset.
        Spelling::Percent(_) => false,
        // A line or a header loses the spaces around it, and a host its capitals.
        _ if new.kind() == Kind::Line => new.raw() == change.raw.trim(),
        _ => new.raw() == change.raw.trim_matches([' ', '\t']),
    }
}

/// Whether a node with this text may be left out of a tree.
fn may_vanish(kind: Kind, text: &str) -> bool {
    text.trim().is_empty() || (kind == Kind::Path && text == "/")
}

/// A body is a form or not by its own text and by its type, either of which may be edited.
fn is_body(node: Node) -> bool {
    matches!(node.role(), Some(Role::Body | Role::Form(_)))
}

/// A body that seems cut does not count, since its `Content-Length` is yet to follow it.
fn remark_count(node: Node) -> usize {
    let is_counted = |part: &&Node| matches!(part.role(), Some(Role::Remark(remark)) if remark != Remark::CutBody);
    node.request().map_or(0, |request| request.parts.iter().filter(is_counted).count())
}
