use std::borrow::Cow;

use super::node::{Node, Tree};
use super::spans::SpansByNode;
use crate::text::{Span, merged, splice, within};

/// What stands for a password. It always has the same length, so that it gives nothing away.
pub const MASK: &str = "••••••";

/// What stands for a secret in a copy, where a mask could be taken for a real value.
pub const REDACTED: &str = "REDACTED";

/// The places of secrets, followed through the layers into the text of every node that holds any part of one.
#[derive(Clone, Debug, Default)]
pub struct Masks {
    secrets: SpansByNode,
    /// Whether [`REDACTED`] is written for a secret, and not [`MASK`].
    is_for_copy: bool,
}

impl Masks {
    /// The masks that hide nothing.
    pub fn none() -> &'static Self {
        static NONE: Masks = Masks { secrets: SpansByNode::new(), is_for_copy: false };
        &NONE
    }

    pub(crate) fn new(tree: &Tree, found: SpansByNode) -> Self {
        // A secret can reach over several children, as a password with a raw `/` does.
        let found = tree.carry_down(found, &|_| true).to_vec();
        let mut lifted = SpansByNode::new();
        let in_root = tree.carry_up(found, &mut |node, spans| {
            let spans = merged(spans);
            spans.iter().for_each(|span| lifted.add(node.id(), span.clone()));
            node.lift(spans)
        });
        in_root.into_iter().for_each(|span| lifted.add(tree.root().id(), span));
        // A wrapper's destination overlaps its siblings, which must not show what it hides.
        let secrets = tree.carry_down(lifted.clone(), &|child| lifted.of(child.id()).is_empty());
        Self { secrets, is_for_copy: false }
    }

    /// These masks, writing [`REDACTED`] in the place of each mask.
    pub fn for_copy(self) -> Self {
        Self { is_for_copy: true, ..self }
    }

    /// Whether there is no secret.
    pub fn is_empty(&self) -> bool {
        self.secrets.is_empty()
    }

    /// The secrets in `node`'s text, in order.
    pub fn in_text(&self, node: Node) -> &[Span] {
        self.secrets.of(node.id())
    }

    /// The secrets in `span` of `node`'s text, counted from its start.
    pub fn within(&self, node: Node, span: &Span) -> Vec<Span> {
        within(self.in_text(node), span)
    }

    /// `node`'s text, masked.
    pub fn text<'a>(&self, node: Node<'a>) -> Cow<'a, str> {
        self.stretch(node, 0..node.text().len())
    }

    /// `node`'s masked text, but a group is given as its children read.
    pub fn reading<'a>(&self, node: Node<'a>) -> Cow<'a, str> {
        if !node.is_group() {
            return self.text(node);
        }
        splice(node.text(), node.children().map(|child| (child.span(), self.text(child)))).into()
    }

    /// Whether nothing of `node` is left to see, at any depth.
    pub fn hides_all_of(&self, node: Node) -> bool {
        let covered: usize = self.in_text(node).iter().map(Span::len).sum();
        covered == node.text().len() && node.children().all(|child| self.hides_all_of(child))
    }

    /// `span` of `node`'s text, masked.
    pub fn stretch<'a>(&self, node: Node<'a>, span: Span) -> Cow<'a, str> {
        let (secrets, text) = (self.within(node, &span), &node.text()[span]);
        if secrets.is_empty() {
            text.into()
        } else {
            let mask = if self.is_for_copy { REDACTED } else { MASK };
            splice(text, secrets.into_iter().map(|secret| (secret, mask))).into()
        }
    }

    /// `edited`, a changed copy of `node`'s masked text, with its secrets back in place. Gives `None`
    /// if it is unclear which secret a mask stands for.
    pub fn unmask(&self, node: Node, edited: &str) -> Option<String> {
        let secrets = self.in_text(node);
        let marks = |text: &str| text.matches('•').count();
        if secrets.is_empty() || marks(edited) == 0 {
            return Some(edited.to_owned());
        }
        let masks: Vec<_> = edited.match_indices(MASK).map(|(at, _)| at..at + MASK.len()).collect();
        let shown = self.text(node);
        // All masks are alike, so several changes around them may have swapped two.
        let changes =
            shown.split(MASK).zip(edited.split(MASK)).filter(|(old, new)| old != new).count();
        let is_intact = masks.len() == secrets.len()
            && marks(edited) == marks(&shown)
            && (masks.len() == 1 || changes <= 1);
        let texts = secrets.iter().map(|secret| &node.text()[secret.clone()]);
        is_intact.then(|| splice(edited, masks.into_iter().zip(texts)))
    }
}
