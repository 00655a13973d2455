//! What is to be said of a request as a whole, and what is no fault inside one.

use super::finding::Finding;
use super::notice::Notice;
use crate::codec::Direction;
use crate::document::Document;
use crate::edit::Patch;
use crate::percent::stray_signs;
use crate::request::Role;
use crate::tree::{Node, Request, Spelling, Tree};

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
        tree.root().children().filter_map(|line| Request::of(line).map_or(Some(line), stand_in));
    lines.map(Node::text).collect::<Vec<_>>().join("\n")
}

/// Escapes each stray `%`. In a request, only one in a value that is percent-decoded is stray: not
/// that of `^%^20`, of `-w '%{http_code}'` or of a JSON body.
pub(super) fn stray_percents(tree: &Tree) -> Patch {
    let mut patch = Patch::default();
    for node in tree.nodes() {
        let Some(parent) = node.parent() else { continue };
        let is_decoded_first = || {
            let is_percent = |own: Node| matches!(own.spelling(), Spelling::Percent(_));
            let is_in_link = || {
                parent
                    .ancestors()
                    .find(|own| own.role().is_some())
                    .is_some_and(|part| part.layer().is_some_and(|layer| layer.is_link))
            };
            is_percent(node)
                && !parent.ancestors().any(is_percent)
                && node.variables().is_empty()
                && is_in_link()
        };
        let is_plain_line = parent.parent().is_none() && !node.is_request();
        if is_plain_line || is_decoded_first() {
            for span in stray_signs(node.raw()) {
                patch.replace(parent, &node.raw()[span], "%25");
            }
        }
    }
    patch
}
