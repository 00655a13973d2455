//! Carries changes to nodes' texts out to the source, layer by layer.

use super::error::EditError;
use super::shell_word;
use super::splices::{Replacement, Splice, apply, difference, outer_difference, shifted};
use crate::text::{first_line, sort_by_key};
use crate::tree::{Node, NodeId, Role, Section, Spelling, Tree};

/// A node whose change cannot be made, and why.
pub struct RefusedNode {
    pub node: NodeId,
    pub error: EditError,
}

/// What one node is meant to become.
#[derive(Clone)]
pub struct NodeChange {
    pub text: String,
    /// How that text was spelled in the parent's.
    pub raw: String,
    /// Whether the read-back compares the node's children, as it does unless the patch targets the node.
    pub keeps_children: bool,
}

/// A new source that is yet to be read back.
pub struct NewSource {
    pub text: String,
    /// One entry for each node of the old tree.
    pub changes: Vec<Option<NodeChange>>,
}

/// The source of `tree` after each node's text has had its splices.
pub fn write_back(
    tree: &Tree,
    splices: Vec<(NodeId, Splice)>,
) -> Result<NewSource, Vec<RefusedNode>> {
    let mut is_target = vec![false; tree.node_count()];
    for (id, _) in &splices {
        if let Some(is_target) = is_target.get_mut(id.index()) {
            *is_target = true;
        }
    }
    let (mut refusals, mut changes) = (Vec::new(), vec![None; tree.node_count()]);
    let in_root = tree.carry_up(splices, &mut |node, splices| {
        let splices = without_overlaps(splices);
        let text = apply(node.text(), &splices);
        let lifted = if text.len() != node.text().len() && is_chunked_body(node) {
            Err(EditError::Chunked)
        } else {
            lift(node, splices)
        };
        let in_raw = lifted.unwrap_or_else(|error| {
            refusals.push(RefusedNode { node: node.id(), error });
            Vec::new()
        });
        let index = node.id().index();
        let raw = apply(node.raw(), &in_raw);
        changes[index] = Some(NodeChange { text, raw, keeps_children: !is_target[index] });
        shifted(in_raw, node.span().start)
    });
    if !refusals.is_empty() {
        return Err(refusals);
    }
    let text = apply(tree.root().text(), &without_overlaps(in_root));
    changes[0] =
        Some(NodeChange { text: text.clone(), raw: String::new(), keeps_children: !is_target[0] });
    Ok(NewSource { text, changes })
}

/// `splices` in order. Of two that overlap, the one that starts first stays.
fn without_overlaps(mut splices: Vec<Splice>) -> Vec<Splice> {
    sort_by_key(&mut splices, |(span, _)| span.start);
    splices.dedup_by(|(next, _), (kept, _)| next.start < kept.end);
    splices
}

/// Whether `node` is a chunked body, or the content of its only chunk. A chunk starts with its length.
fn is_chunked_body(node: Node) -> bool {
    let is_body = matches!(node.role(), Some(Role::Body | Role::Form(Section::Body)));
    let Some(message) = node.parent().filter(|_| is_body) else { return false };
    let is_length = |line: &str| {
        usize::from_str_radix(line.split(';').next().unwrap_or(line).trim(), 16).is_ok()
    };
    let line_above = message.text()[..node.span().start].trim_end().rsplit('\n').next();
    (line_above.is_some_and(is_length) || is_length(first_line(node.text())))
        && message.children().any(|part| part.is_named(&["Transfer-Encoding"]))
}

/// How `node` would be spelled if its text were `text`. What stays of the text keeps its bytes.
pub fn spelling_after(node: Node, text: &str) -> Result<String, EditError> {
    Ok(apply(node.raw(), &lift(node, difference(node.text(), text))?))
}

/// Turns the ordered `splices` of `node`'s text into splices of its spelling.
fn lift(node: Node, splices: Vec<Splice>) -> Result<Vec<Splice>, EditError> {
    if splices.is_empty() {
        return Ok(splices);
    }
    if let Spelling::Shell(dialect) = node.spelling() {
        return shell_word::lift(node, dialect, &splices);
    }
    let (raw, spelling, wanted) = (node.raw(), node.spelling(), apply(node.text(), &splices));
    let whole = spelling.write(raw, &wanted)?;
    if matches!(spelling, Spelling::Base64(_)) {
        // One more byte changes every digit after it, and a diff of those is slow for nothing.
        return Ok(outer_difference(raw, &whole));
    }
    // New text can run into the old, as hex digits do behind a stray `%`. Then all is written anew.
    let is_sound = |in_place: &Vec<Splice>| {
        let written = apply(raw, in_place);
        match spelling {
            Spelling::Escapes(_) if wanted.is_empty() => written == whole,
            Spelling::Percent(_) | Spelling::JsonString | Spelling::Escapes(_) => {
                spelling.read(&written).unwrap_or(written) == wanted
            }
            _ => written == whole,
        }
    };
    Ok(in_place(node, splices).filter(is_sound).unwrap_or_else(|| difference(raw, &whole)))
}

/// `splices` in `node`'s spelling, if each can be spelled by itself.
fn in_place(node: Node, splices: Vec<Splice>) -> Option<Vec<Splice>> {
    let (alignment, spell) = (node.alignment()?, node.spelling().speller(node.raw()));
    let convert = |(span, replacement): Splice| {
        let replacement = match replacement {
            Replacement::Text(text) if text.is_empty() => Replacement::Text(text),
            Replacement::Text(text) => Replacement::Text(spell(&text)?),
            Replacement::Moved(from) => Replacement::Moved(alignment.to_raw(&from)),
        };
        Some((alignment.to_raw(&span), replacement))
    };
    splices.into_iter().map(convert).collect()
}
