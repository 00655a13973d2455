use super::content_length::with_true_lengths;
use super::empty_options::without_emptied_options;
use super::error::EditError;
use super::read_back::misread_nodes;
use super::splices::{Replacement, Splice, difference, shifted};
use super::write_back::{RefusedNode, write_back};
use crate::text::{Span, sort_by_key, span_in};
use crate::tree::{Kind, Node, NodeId, Tree};

/// One bad change can hide the next from the read-back, so a patch is tried a few times.
const MAX_ATTEMPTS: usize = 4;

/// Changes to the texts of any nodes of one tree.
///
/// [`Self::set`] gives a node a whole new text, and [`Self::replace`] a stretch of one. Of two changes
/// that overlap, the one that starts first is made.
///
/// A patch is of the tree that its nodes came from. Applying it to another is a bug, and may panic.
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
    /// What was left out, if anything was.
    pub left_out: Option<LeftOut>,
}

/// Changes that could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeftOut {
    /// Why the first of them was refused.
    pub error: EditError,
    /// Whether other changes were made.
    pub is_partial: bool,
}

impl Patch {
    /// Puts `text` in the place of `slice`, which is a slice of `node`'s text.
    pub fn replace(&mut self, node: Node, slice: &str, text: &str) {
        self.add(node, vec![(span_in(node.text(), slice), Replacement::Text(text.to_owned()))]);
    }

    /// Like [`Self::replace`], but what `slice` and `text` share keeps its bytes.
    pub(crate) fn change(&mut self, node: Node, slice: &str, text: &str) {
        self.add(node, shifted(difference(slice, text), span_in(node.text(), slice).start));
    }

    /// Gives `node` a new `text` that only spells its children in another way.
    pub(crate) fn respell(&mut self, node: Node, text: &str) {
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
        let (mut text, mut first_error) = (tree.root().text().to_owned(), None);
        for _ in 0..MAX_ATTEMPTS {
            let refusals = match self.attempt(tree) {
                Ok(written) => {
                    text = written.root().text().to_owned();
                    break;
                }
                Err(refusals) => refusals,
            };
            first_error.get_or_insert(refusals[0].error);
            let mut is_refused = vec![false; tree.node_count()];
            for RefusedNode { node, .. } in refusals {
                is_refused[node.index()] = true;
            }
            self.splices.retain(|&(id, _)| {
                tree.get(id).is_some_and(|node| {
                    node.ancestors().all(|holder| !is_refused[holder.id().index()])
                })
            });
        }
        let is_partial = text != tree.root().text();
        PartlyApplied { text, left_out: first_error.map(|error| LeftOut { error, is_partial }) }
    }

    /// The new tree, or at least one refusal.
    fn attempt(&self, tree: &Tree) -> Result<Tree, Vec<RefusedNode>> {
        // After a change to a request's syntax its parts cannot be paired, so values are checked without it.
        let is_syntax =
            |node: Node| matches!(node.kind(), Kind::Text | Kind::Argument) || node.is_request();
        let mut values = self.splices.clone();
        values.retain(|&(id, _)| !tree.get(id).is_some_and(is_syntax));
        if (1..self.splices.len()).contains(&values.len()) {
            self.write_and_read_back(tree, values)?;
        }
        let after = self.write_and_read_back(tree, self.splices.clone())?;
        Ok(with_true_lengths(tree, without_emptied_options(tree, after)))
    }

    fn write_and_read_back(
        &self,
        tree: &Tree,
        splices: Vec<(NodeId, Splice)>,
    ) -> Result<Tree, Vec<RefusedNode>> {
        let mut written = write_back(tree, splices)?;
        for id in &self.respelled {
            if let Some(Some(change)) = written.changes.get_mut(id.index()) {
                change.keeps_children = true;
            }
        }
        let after = tree.reparse(&written.text);
        let refusals = misread_nodes(tree, &after, &written.changes);
        if refusals.is_empty() { Ok(after) } else { Err(refusals) }
    }
}
