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
/// What starts an escape in JSON and Bash, in cmd, and in PowerShell.
const ESCAPE_MARKS: [char; 3] = ['\\', '^', '`'];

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
            let is_in_use = |&mark: &char| {
                text.contains(mark) && source[node.to_source(0..node.text().len())].contains(mark)
            };
            let escape_mark = ESCAPE_MARKS.into_iter().find(is_in_use);
            if let Some((holder, span)) =
                escape_mark.and_then(|mark| outside_escapes(node, &span, mark))
            {
                patch.replace(holder, &holder.text()[span], text);
            } else if let Some(url) = node.url().filter(is_decoded) {
                patch.type_into_link(&url, span, text, charset.unwrap_or(Charset::UTF_8));
            } else if node.parent().is_none() {
                let text = lines(text).collect::<Vec<_>>().join(line_break);
                patch.replace(node, &source[replaced], &text);
            } else {
                patch.replace(node, &node.text()[span], text);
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

/// The place of `span` in the text around the outermost layer whose escapes start with `mark`. The
/// plain text shows those as they are written, so one that is typed among them is an escape too.
fn outside_escapes<'a>(node: Node<'a>, span: &Span, mark: char) -> Option<(Node<'a>, Span)> {
    let count = |text: &str| text.matches(mark).count();
    let (mut place, mut span) = (None, span.clone());
    for (inner, outer) in node.ancestors().zip(node.ancestors().skip(1)) {
        span = inner.lift([span]).remove(0);
        if count(inner.raw()) > count(inner.text()) {
            place = Some((outer, span.clone()));
        }
    }
    place
}

/// Whether the plain text shows `url` decoded. Many a header or word only looks like a link.
fn is_decoded(url: &Url) -> bool {
    url.node.is_outer()
        || url.node.kind() == Kind::Link
        || (url.node.layer() == Some(Layer::Url) && url.node.role() == Some(Role::Header))
}
