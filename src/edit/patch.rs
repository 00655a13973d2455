use super::error::EditError;
use super::splices::{Replacement, Splice};
use super::write_back::write_back;
use crate::text::{Span, sort_by_key, span_in};
use crate::tree::{Node, NodeId, Tree};

/// Small changes all over a tree, which can be pointed at before they are made.
///
/// ```
/// use urlens::{edit::Patch, tree::Tree};
///
/// let tree = Tree::parse("/?a=x%20y", Default::default());
/// let (value, mut patch) = (tree.named("a").unwrap(), Patch::default());
/// patch.replace(value, &value.text()[1..2], "&");
/// assert_eq!(patch.places(&tree), [5..8]);
/// assert_eq!(patch.apply(&tree).unwrap(), "/?a=x%26y");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Patch(Vec<(NodeId, Splice)>);

impl Patch {
    /// Puts `text` in the place of `slice`, which is one of `node`'s text.
    pub fn replace(&mut self, node: Node, slice: &str, text: &str) {
        self.add(node, [(span_in(node.text(), slice), Replacement::Text(text.to_owned()))].into());
    }

    pub(super) fn add(&mut self, node: Node, splices: Vec<Splice>) {
        self.0.extend(splices.into_iter().map(|splice| (node.id(), splice)));
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The stretches of the source that it changes, in order.
    pub fn places(&self, tree: &Tree) -> Vec<Span> {
        let pending = self.0.iter().map(|(id, (span, _))| (*id, span.clone())).collect();
        let mut places = tree.carry_up(pending, |node, spans| node.lift(spans));
        sort_by_key(&mut places, |span| span.start);
        places.dedup();
        places
    }

    /// The text of `tree`, for which it was made, with these changes.
    pub fn apply(self, tree: &Tree) -> Result<String, EditError> {
        write_back(tree, self.0)
    }
}
