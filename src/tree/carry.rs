//! Moves spans and changes between a node's text and its parent's, for many nodes in one sweep.

use super::node::{Node, NodeId, Tree};
use super::spans::SpansByNode;
use crate::text::{merged, within};

impl Tree {
    /// Carries `items` from their nodes up to the root, and returns what arrives there. `lift` turns
    /// all that a node has gathered into its parent's terms.
    pub(crate) fn carry_up<T>(
        &self,
        items: Vec<(NodeId, T)>,
        lift: &mut dyn FnMut(Node, Vec<T>) -> Vec<T>,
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
                Some(parent) => by_node[parent.id().0].extend(lift(node, items)),
            }
        }
        Vec::new()
    }

    /// `pending` in order, with each span also marked in the children that it overlaps and that `takes` it.
    pub(crate) fn carry_down(
        &self,
        mut pending: SpansByNode,
        takes: &dyn Fn(Node) -> bool,
    ) -> SpansByNode {
        let mut done = SpansByNode::new();
        for node in self.nodes() {
            if pending.of(node.id()).is_empty() {
                continue;
            }
            let spans = merged(pending.of(node.id()).to_vec());
            for child in node.children().filter(|&child| takes(child)) {
                let in_raw = within(&spans, &child.span());
                let alignment = in_raw.first().and_then(|_| child.alignment());
                for span in in_raw {
                    pending.add(
                        child.id(),
                        alignment
                            .as_ref()
                            .map_or(0..child.text().len(), |alignment| alignment.to_text(&span)),
                    );
                }
            }
            spans.into_iter().for_each(|span| done.add(node.id(), span));
        }
        done
    }
}
