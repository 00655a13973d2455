//! What is to be said of a request as a whole.

use super::finding::Finding;
use super::notice::Notice;
use crate::codec::Direction;
use crate::document::Document;
use crate::tree::{Node, Request, Role, Tree};

/// The first remark that is a fault, and the first that is none.
pub(super) fn remarks(
    Document { conversion, tree, .. }: &Document,
) -> impl Iterator<Item = Notice> {
    let remarks = tree.nodes().filter_map(|node| match node.role()? {
        Role::Remark(remark) => Some((remark, node)),
        _ => None,
    });
    // A command that is being encoded is only text, and may be half typed.
    let is_read = conversion.direction != Direction::Encoding;
    [true, false].into_iter().filter(move |_| is_read).filter_map(move |is_fault| {
        let (remark, node) = remarks.clone().find(|(remark, _)| remark.is_fault() == is_fault)?;
        let spans = [node.span_in_source()].into_iter().collect();
        Notice::located(Finding::Request(remark), conversion, conversion.original(), spans)
    })
}

pub(super) fn has_requests(tree: &Tree) -> bool {
    tree.root().children().any(Node::is_request)
}

/// The lines of `tree`, but for a request what `stand_in` gives.
pub(super) fn lines_with<'a>(
    tree: &'a Tree,
    stand_in: fn(Request<'a>) -> Option<Node<'a>>,
) -> String {
    let lines =
        tree.root().children().filter_map(|line| line.request().map_or(Some(line), stand_in));
    lines.map(Node::text).collect::<Vec<_>>().join("\n")
}
