//! Which nodes the user wants to see, and in which order. The text stays as it is.

use super::settings::Settings;
use crate::text::sort_by_text;
use crate::tree::{Kind, Masks, Node, NodeId, Tree};

pub struct View {
    /// Whether each node of the tree is listed, or `None` without a filter.
    is_listed: Option<Vec<bool>>,
    is_sorted: bool,
}

impl View {
    pub fn new(tree: &Tree, masks: &Masks, settings: Settings) -> Self {
        let wanted = settings.find.trim().to_lowercase();
        let is_listed =
            (!wanted.is_empty()).then(|| listed(tree, masks, &wanted, settings.selected));
        Self { is_listed, is_sorted: settings.is_sorted }
    }

    pub fn is_filtered(&self) -> bool {
        self.is_listed.is_some()
    }

    pub fn lists(&self, node: Node) -> bool {
        self.is_listed.as_ref().is_none_or(|is_listed| is_listed[node.id().index()])
    }

    /// `nodes` without names. If the view is sorted, so is each run of named nodes of one kind.
    pub fn in_order<'a>(&self, nodes: &mut dyn Iterator<Item = Node<'a>>) -> Vec<Node<'a>> {
        let nodes: Vec<_> = nodes.filter(|node| node.kind() != Kind::Name).collect();
        if !self.is_sorted {
            return nodes;
        }
        let mut sorted = Vec::new();
        for run in nodes.chunk_by(|node, next| node.kind() == next.kind()) {
            let with_name =
                |&node: &Node<'a>| (node.name().map_or("", Node::text).to_lowercase(), node);
            let mut run: Vec<_> = run.iter().map(with_name).collect();
            sort_by_text(&mut run, |(name, _)| name.as_bytes());
            sorted.extend(run.into_iter().map(|(_, node)| node));
        }
        sorted
    }
}

/// Lists each node that has `wanted`, the nodes that it lies in, and all that lies under a name that has it.
fn listed(tree: &Tree, masks: &Masks, wanted: &str, selected: Option<NodeId>) -> Vec<bool> {
    let has_it = |node| masks.text(node).to_lowercase().contains(wanted);
    let mut is_under_name = vec![false; tree.node_count()];
    let mut is_listed = is_under_name.clone();
    for node in tree.nodes().filter(|node| node.kind() != Kind::Name) {
        let Some(parent) = node.parent() else { continue };
        let index = node.id().index();
        is_under_name[index] =
            is_under_name[parent.id().index()] || node.name().is_some_and(has_it);
        if is_under_name[index] || has_it(node) || selected == Some(node.id()) {
            for holder in node.ancestors() {
                is_listed[holder.id().index()] = true;
            }
        }
    }
    is_listed
}
