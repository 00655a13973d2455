//! Changes to the source, such as edits to the plain text of a request, each spelled for the place where it lands.

use super::patch::Patch;
use super::places::places_of;
use crate::charset::Charset;
use crate::codec::{Draft, TypedChange};
use crate::link::host;
use crate::percent::{EncodeSet, sets};
use crate::text::{Span, lines};
use crate::tree::{Kind, Layer, Node, Role, Tree, Url};

/// Typed into a link, a delimiter stays one, as it does under the Whole URL rule.
const IN_LINK: EncodeSet = sets::SPECIAL_QUERY.but("#");

impl Patch {
    /// The changes that `draft` makes to `tree`, the tree of the text that it started from.
    ///
    /// Each place is looked up in that tree, so it holds while the text is half typed.
    pub(crate) fn of_draft(tree: &Tree, draft: &Draft) -> Self {
        let changes = draft.changes();
        let spans: Vec<_> =
            changes.iter().map(|change| (change.replaced.clone(), change.text)).collect();
        let (mut patch, source) = (Self::default(), tree.root().text());
        let line_break = if source.contains("\r\n") { "\r\n" } else { "\n" };
        for (change, (node, span)) in changes.into_iter().zip(places_of(tree, &spans)) {
            let TypedChange { replaced, text, charset } = change;
            // The plain text shows backslashes as they are written, so one typed among others is an escape too.
            let is_spelled =
                text.contains('\\') && source[node.to_source(0..node.text().len())].contains('\\');
            match node.url().filter(is_decoded) {
                Some(url) => {
                    patch.type_into_link(&url, span, text, charset.unwrap_or(Charset::UTF_8))
                }
                None if is_spelled || node.parent().is_none() => {
                    patch.replace(
                        tree.root(),
                        &source[replaced],
                        &lines(text).collect::<Vec<_>>().join(line_break),
                    );
                }
                None => patch.replace(node, &node.text()[span], text),
            }
        }
        patch
    }

    fn type_into_link(&mut self, url: &Url, span: Span, text: &str, charset: Charset) {
        let link = url.node.text();
        if let Some(Span { start, end }) = url.host().map(Node::span)
            && !text.is_ascii()
            && start <= span.start
            && span.end <= end
            && let Some(ascii) =
                host::to_ascii(&[&link[start..span.start], text, &link[span.end..end]].concat())
        {
            return self.replace(url.node, &link[start..end], &ascii);
        }
        let mut spelled = String::new();
        charset.percent_encode(text, &IN_LINK, &mut spelled, drop);
        self.replace(url.node, &link[span], &spelled);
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

/// Whether the plain text shows `url` decoded. Many a header or word only looks like a link.
fn is_decoded(url: &Url) -> bool {
    url.node.is_outer()
        || url.node.kind() == Kind::Link
        || (url.node.layer() == Some(Layer::Url) && url.node.role() == Some(Role::Header))
}
