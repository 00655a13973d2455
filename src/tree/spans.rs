//! Spans of the texts of many nodes.

use super::node::NodeId;
use crate::text::Span;

/// A list of spans for each node of a tree, of which most are empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct SpansByNode(Vec<Vec<Span>>);

impl SpansByNode {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn add(&mut self, NodeId(index): NodeId, span: Span) {
        self.0.resize_with(self.0.len().max(index + 1), Vec::new);
        self.0[index].push(span);
    }

    pub fn of(&self, NodeId(index): NodeId) -> &[Span] {
        self.0.get(index).map_or(&[], Vec::as_slice)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each span with its node, in the order of the nodes.
    pub fn to_vec(&self) -> Vec<(NodeId, Span)> {
        let mut all = Vec::new();
        for (index, spans) in self.0.iter().enumerate() {
            all.extend(spans.iter().map(|span| (NodeId(index), span.clone())));
        }
        all
    }
}
