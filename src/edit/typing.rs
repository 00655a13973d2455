//! Changes to the source, such as edits to the plain text of a request, each spelled for the place where it lands.

use super::patch::Patch;
use super::places::places_of;
use crate::charset::Charset;
use crate::codec::{Draft, TypedChange};
use crate::percent::{EncodeSet, sets};
use crate::text::Span;
use crate::tree::{Layer, Node, Role, Tree};

/// Typed into a link, a delimiter stays one, as it does under the Whole URL rule.
const IN_LINK: EncodeSet = sets::SPECIAL_QUERY.but("#");

impl Patch {
    /// The changes that `draft` makes to `tree`, the tree of the text that it started from.
    ///
    /// Each place is looked up in that tree, so it holds while the text is half typed.
    pub fn of_draft(tree: &Tree, draft: &Draft) -> Self {
        let changes = draft.changes();
        let spans: Vec<_> =
            changes.iter().map(|change| (change.replaced.clone(), change.text)).collect();
        let mut patch = Self::default();
        for (TypedChange { text, charset, .. }, (node, span)) in
            changes.into_iter().zip(places_of(tree, &spans))
        {
            let mut spelled = String::new();
            if is_decoded_link(node) {
                charset.unwrap_or(Charset::UTF_8).percent_encode(
                    text,
                    &IN_LINK,
                    &mut spelled,
                    drop,
                );
            } else {
                spelled.push_str(text);
            }
            patch.replace(node, &node.text()[span], &spelled);
        }
        patch
    }

    /// The ordered `changes` to the source of `tree`, each as a change to the value that it lies in.
    pub(crate) fn of_source(tree: &Tree, changes: &[(Span, &str)]) -> Self {
        let mut patch = Self::default();
        for ((_, text), (node, span)) in changes.iter().zip(places_of(tree, changes)) {
            patch.replace(node, &node.text()[span], text);
        }
        patch
    }
}

fn is_decoded_link(node: Node) -> bool {
    node.url().is_some()
        && (node.is_outer()
            || (node.role() == Some(Role::Header) && node.layer() == Some(Layer::Url)))
}
