//! What is to be said of a request as a whole.

use super::finding::Finding;
use super::notice::Notice;
use crate::codec::Direction;
use crate::document::Document;
use crate::tree::{Node, Role, Tree};

/// The notices of the first remark that stops the reading, and of the first that does not.
pub(super) fn remarks(
    Document { conversion, tree, .. }: &Document,
) -> impl Iterator<Item = Notice> {
    let remarks = tree.nodes().filter_map(|node| match node.role()? {
        Role::Remark(remark) => Some((remark, node)),
        _ => None,
    });
    // A command that is being encoded is only text, and may be half typed.
    let is_read = conversion.direction != Direction::Encoding;
    [true, false].into_iter().filter(move |_| is_read).filter_map(move |stops_reading| {
        let (remark, node) =
            remarks.clone().find(|(remark, _)| remark.stops_reading() == stops_reading)?;
        let spans = [node.span_in_source()].into_iter().collect();
        Notice::located(Finding::Request(remark), conversion, conversion.original(), spans)
    })
}

pub(super) fn has_requests(tree: &Tree) -> bool {
    tree.root().children().any(Node::is_request)
}
