//! Finds the value that a change to the source lands in.

use crate::text::Span;
use crate::tree::spelling::Escapes;
use crate::tree::{Kind, Layer, Node, Spelling, Tree};

/// For each of the ordered `changes` to the source, the innermost node that takes the new text as its
/// own, with the replaced span of that node's text. What lands between the parts of a request is
/// syntax, and goes to the root.
pub fn places_of<'a>(tree: &'a Tree, changes: &[(Span, &str)]) -> Vec<(Node<'a>, Span)> {
    let mut places: Vec<_> = changes.iter().map(|(span, _)| (tree.root(), span.clone())).collect();
    // Each node with the changes inside it, by their index.
    let mut pending = vec![(
        tree.root(),
        changes.iter().map(|(span, _)| span.clone()).enumerate().collect::<Vec<_>>(),
    )];
    while let Some((node, spans)) = pending.pop() {
        for child in node.children().filter(|child| has_places_inside(node) && !child.is_remark()) {
            let Span { start, end } = child.span();
            let first = spans.partition_point(|(_, span)| span.start < start);
            let mut inside =
                spans[first..].iter().take_while(|(_, span)| span.end <= end).peekable();
            let Some(alignment) = inside.peek().and_then(|_| child.alignment()) else { continue };
            let mut in_child = Vec::new();
            for (index, span) in inside {
                let in_raw = span.start - start..span.end - start;
                let in_text = alignment.to_text(&in_raw);
                // A change to a quote or to part of an escape is a change of syntax.
                let is_text = alignment.to_raw(&in_text) == in_raw;
                if is_text && !(span.start == end && starts_next_part(child, changes[*index].1)) {
                    in_child.push((*index, in_text));
                }
            }
            let is_syntax = child.is_request()
                || child.kind() == Kind::Words
                || child.layer() == Some(Layer::Prose) && child.is_outer();
            if !is_syntax && child.spelling() != Spelling::JsonValue {
                for (index, span) in &in_child {
                    places[*index] = (child, span.clone());
                }
            }
            pending.push((child, in_child));
        }
    }
    places
}

/// A link spells all its parts alike, and in any other value the user's text stays text.
fn has_places_inside(node: Node) -> bool {
    match node.layer() {
        _ if node.spelling() == Spelling::JsonString && node.role().is_none() => false,
        Some(
            Layer::Lines | Layer::Json | Layer::Multipart | Layer::Cookies | Layer::Attributes,
        ) => true,
        Some(Layer::Prose) => node.is_outer() || node.kind() == Kind::Words,
        _ => node.is_request() || node.kind() == Kind::Argument,
    }
}

/// Whether `typed`, at the very end of `node`, starts another line, option or cookie.
fn starts_next_part(node: Node, typed: &str) -> bool {
    let after_space = typed.trim_start();
    match node.kind() {
        _ if typed.starts_with(['\n', '\r']) => !matches!(
            node.spelling(),
            Spelling::JsonString | Spelling::Escapes(Escapes::JavaScript)
        ),
        Kind::Argument => {
            typed.starts_with(' ')
                && (after_space.is_empty() || after_space.starts_with(['-', '\\', '^', '|', '>']))
        }
        Kind::Cookie => typed.starts_with(';'),
        _ => false,
    }
}
