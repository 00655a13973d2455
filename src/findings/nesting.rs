//! Tells a text that was encoded twice from a link in a value, whose own escapes rightly are.

use crate::charset::is_valid_utf8;
use crate::percent::{ESCAPE_LENGTH, hex_pair, percent_signs};
use crate::text::Span;
use crate::tree::{Kind, Layer, Masks, Node, SpansByNode, Spelling, Tree, Url};

/// Where the nodes have text that is left with escapes which belong to no link.
pub(super) fn extra_layers(tree: &Tree) -> SpansByNode {
    let mut extra: Vec<_> = tree.nodes().filter(|&node| has_extra_layer(node)).collect();
    // What was not looked into is taken to be like the rest.
    if !extra.is_empty() {
        extra.extend(tree.nodes().filter(|node| node.stopped().is_some()));
    }
    let spans = extra.into_iter().map(|node| (node.id(), 0..node.text().len())).collect();
    let mut in_source = SpansByNode::new();
    for span in tree.carry_up(spans, &mut |node, spans| node.lift(spans)) {
        in_source.add(tree.root().id(), span);
    }
    tree.carry_down(in_source, &|_| true)
}

fn has_extra_layer(node: Node) -> bool {
    if node.kind() == Kind::Host {
        return double_escapes(node.raw()).next().is_some();
    }
    has_escapes(node.text())
        && times_decoded(node) > 0
        && !passes_escapes_on(node)
        && !is_literal(node.text())
}

/// The first `#`, `?` or `&` that a URL inside a value has as an escape. It may be data there, or a
/// delimiter that was encoded once too often.
pub(super) fn doubtful_delimiter(tree: &Tree, passwords: &Masks) -> Option<char> {
    let is_inner_value = |node: &Node| {
        matches!(node.spelling(), Spelling::Percent(_))
            && times_decoded(*node) > 1
            && passwords.in_text(*node).is_empty()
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

/// Whether `value` may be `%cafe%` or `50%effective`: it has a stray `%`, or one escape that starts a word.
pub(super) fn may_mean_percent(value: &str) -> bool {
    let mut signs =
        percent_signs(value).filter(|(_, byte)| byte.is_none_or(|byte| !byte.is_ascii()));
    let starts_word = |at: usize| {
        value
            .as_bytes()
            .get(at + 1..at + 4)
            .is_some_and(|letters| letters.iter().all(u8::is_ascii_alphabetic))
    };
    match (signs.next(), signs.clone().next()) {
        (Some((at, _)), None) => starts_word(at),
        (first, _) => first.into_iter().chain(signs).any(|(_, byte)| byte.is_none()),
    }
}

/// Each `%25XX`, with as many `25` as it has. The `%25` of an IPv6 zone is none.
pub(super) fn double_escapes(text: &str) -> impl Iterator<Item = Span> {
    memchr::memmem::find_iter(text.as_bytes(), "%25").filter_map(|start| {
        let mut end = start + ESCAPE_LENGTH;
        while let Some(byte) = hex_pair(&text.as_bytes()[end..]) {
            end += 2;
            if byte != b'%' {
                break;
            }
        }
        (end > start + ESCAPE_LENGTH && !ends_in_ipv6_address(&text[..start])).then_some(start..end)
    })
}

fn ends_in_ipv6_address(text: &str) -> bool {
    let before =
        text.trim_end_matches(|last: char| last.is_ascii_hexdigit() || last == ':' || last == '.');
    before.ends_with('[') && text[before.len()..].parse::<std::net::Ipv6Addr>().is_ok()
}
