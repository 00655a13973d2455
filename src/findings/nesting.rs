//! Tells a text that was encoded twice from a link in a value, whose own escapes rightly are.

use super::cures::{double_escapes, may_mean_percent};
use crate::charset::is_valid_utf8;
use crate::percent::percent_signs;
use crate::tree::{Kind, Layer, Node, Spelling, Tree, Url};

/// Whether some text is left with escapes that belong to no link.
pub(super) fn has_extra_layer(tree: &Tree) -> bool {
    tree.nodes().any(|node| {
        if node.kind() == Kind::Host {
            return double_escapes(node.raw()).next().is_some();
        }
        has_escapes(node.text())
            && times_decoded(node) > 0
            && !passes_escapes_on(node)
            && !is_literal(node.text())
    })
}

/// The first `#`, `?` or `&` that a URL inside a value has as an escape. It may be data there, or a
/// delimiter that was encoded once too often.
pub(super) fn doubtful_delimiter(tree: &Tree) -> Option<char> {
    let is_inner_value = |node: &Node| {
        matches!(node.spelling(), Spelling::Percent(_))
            && times_decoded(*node) > 1
            && !node.url().is_some_and(|url| url.written.is_evident())
    };
    tree.nodes().filter(is_inner_value).find_map(|node| {
        let mut escaped = percent_signs(node.raw()).filter_map(|(_, byte)| byte.map(char::from));
        escaped.find(|&found| "#?&".contains(found))
    })
}

/// How often the source's escapes were decoded on the way to `node`. Base64 has escapes of its own.
fn times_decoded(node: Node) -> usize {
    let mut spellings = node.ancestors().map(Node::spelling);
    let count =
        spellings.clone().filter(|spelling| matches!(spelling, Spelling::Percent(_))).count();
    if spellings.any(|spelling| matches!(spelling, Spelling::Base64(_) | Spelling::Sealed)) {
        0
    } else {
        count
    }
}

/// Whether the escapes in `node`'s text are its children's to account for.
fn passes_escapes_on(node: Node) -> bool {
    match node.url() {
        Some(Url { written: link, .. }) => {
            node.role().is_some()
                || link.is_evident()
                || link.path.contains('/')
                || link.text.contains('?')
        }
        None => {
            node.is_group()
                || node
                    .layer()
                    .is_some_and(|layer| !matches!(layer, Layer::Escaped | Layer::EscapedUrl))
        }
    }
}

/// Whether a link in a value has escapes. Logs and base strings encode theirs once more too.
pub(super) fn has_nested_escapes(tree: &Tree) -> bool {
    tree.nodes().any(|node| {
        matches!(node.spelling(), Spelling::Percent(_))
            && node.kind() != Kind::Content
            && has_escapes(node.raw())
            && times_decoded(node) > 1
    })
}

fn has_escapes(text: &str) -> bool {
    percent_signs(text).any(|(_, byte)| byte.is_some())
}

/// Whether the escapes in the decoded `text` are such only by chance, as in `%cafe%`.
fn is_literal(text: &str) -> bool {
    let has_ascii_escape =
        percent_signs(text).any(|(_, byte)| byte.is_some_and(|byte| byte.is_ascii()));
    !has_ascii_escape && !is_valid_utf8(text) && may_mean_percent(text)
}
