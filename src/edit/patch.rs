use super::content_length::with_true_lengths;
use super::error::EditError;
use super::read_back::misread_nodes;
use super::splices::{Replacement, Splice, difference, shifted};
use super::write_back::{Refusal, write_back};
use crate::text::{Span, sort_by_key, span_in};
use crate::tree::{Node, NodeId, Tree};

/// One bad change can hide the next from the read-back, so a patch is tried a few times.
const MAX_ATTEMPTS: usize = 4;

/// Changes to the texts of any nodes of one tree.
///
/// Each change is spelled for every layer around it. The result is then parsed again, and must have
/// the new texts where they were meant and every other node as it was.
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
pub struct Patch {
    splices: Vec<(NodeId, Splice)>,
    /// The changed nodes whose children must read as before.
    respelled: Vec<NodeId>,
}

/// What became of a patch that was applied as far as it could be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartlyApplied {
    /// The text with the changes that could be made, which may be none.
    pub text: String,
    /// Why the other changes were left out, if any were.
    pub refusal: Option<EditError>,
}

impl Patch {
    /// Puts `text` in the place of `slice`, which is a slice of `node`'s text.
    pub fn replace(&mut self, node: Node, slice: &str, text: &str) {
        self.add(node, vec![(span_in(node.text(), slice), Replacement::Text(text.to_owned()))]);
    }

    /// Like [`Self::replace`], but what `slice` and `text` share keeps its bytes.
    pub fn change(&mut self, node: Node, slice: &str, text: &str) {
        self.add(node, shifted(difference(slice, text), span_in(node.text(), slice).start));
    }

    /// Gives `node` a new `text` that only spells its children in another way.
    pub fn respell(&mut self, node: Node, text: &str) {
        self.set(node, text);
        self.respelled.push(node.id());
    }

    pub(super) fn add(&mut self, node: Node, splices: Vec<Splice>) {
        self.splices.extend(splices.into_iter().map(|splice| (node.id(), splice)));
    }

    /// Whether the patch changes nothing.
    pub fn is_empty(&self) -> bool {
        self.splices.is_empty()
    }

    /// The stretches of the tree's text that the patch changes, in order.
    pub fn places(&self, tree: &Tree) -> Vec<Span> {
        let spans = self.splices.iter().map(|(id, (span, _))| (*id, span.clone())).collect();
        let mut places = tree.carry_up(spans, &mut |node, spans| node.lift(spans));
        sort_by_key(&mut places, |span| span.start);
        places.dedup();
        places
    }

    /// The text of `tree` with all the changes, or why one of them cannot be made.
    pub fn apply(&self, tree: &Tree) -> Result<String, EditError> {
        Ok(self.apply_and_parse(tree)?.root().text().to_owned())
    }

    /// Like [`Self::apply`], but gives the tree that was read back, for a pass that checks more.
    pub fn apply_and_parse(&self, tree: &Tree) -> Result<Tree, EditError> {
        self.attempt(tree).map_err(|refusals| refusals[0].error)
    }

    /// The text of `tree` with those changes that can be made.
    pub fn apply_partly(mut self, tree: &Tree) -> PartlyApplied {
        let mut refusal = None;
        for _ in 0..MAX_ATTEMPTS {
            let refusals = match self.attempt(tree) {
                Ok(written) => {
                    return PartlyApplied { text: written.root().text().to_owned(), refusal };
                }
                Err(refusals) => refusals,
            };
            refusal.get_or_insert(refusals[0].error);
            let mut is_refused = vec![false; tree.node_count()];
            for Refusal { node, .. } in refusals {
                is_refused[node.index()] = true;
            }
            self.splices.retain(|&(id, _)| {
                tree.get(id).is_some_and(|node| {
                    node.ancestors().all(|holder| !is_refused[holder.id().index()])
                })
            });
        }
        PartlyApplied { text: tree.root().text().to_owned(), refusal }
    }

    /// The new tree, or at least one refusal.
    fn attempt(&self, tree: &Tree) -> Result<Tree, Vec<Refusal>> {
        let mut written = write_back(tree, self.splices.clone())?;
        for id in &self.respelled {
            if let Some(Some(change)) = written.changes.get_mut(id.index()) {
                change.keeps_children = true;
            }
        }
        let after = tree.reparse(&written.text);
        let refusals = misread_nodes(tree, &after, &written.changes);
        if !refusals.is_empty() {
            return Err(refusals);
        }
        Ok(with_true_lengths(tree, after))
    }
}
