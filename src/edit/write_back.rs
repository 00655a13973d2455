//! Carries changes to nodes' texts out to the source, layer by layer.

use foldhash::HashMap;

use super::error::EditError;
use super::splices::{Replacement, Splice, apply, difference, in_order, shifted};
use super::{requests, shell_word};
use crate::tree::{Node, NodeId, Spelling, Tree};

/// The source of `tree`, after each node's text has had its splices.
pub fn write_back(tree: &Tree, pending: Vec<(NodeId, Splice)>) -> Result<String, EditError> {
    let (mut failure, mut changed_parts) = (None, HashMap::default());
    let splices = tree.carry_up(pending, |node, splices| {
        let splices = in_order(splices);
        if requests::is_part(node) && !splices.is_empty() {
            changed_parts.insert(node.id(), apply(node.text(), &splices));
        }
        lift(node, splices).unwrap_or_else(|error| {
            failure = Some(error);
            Vec::new()
        })
    });
    if let Some(error) = failure {
        return Err(error);
    }
    requests::settle(tree, apply(tree.root().text(), &in_order(splices)), &changed_parts)
}

/// Turns splices of `node`'s text into splices of its parent's.
pub fn lift(node: Node, splices: Vec<Splice>) -> Result<Vec<Splice>, EditError> {
    if splices.is_empty() {
        return Ok(splices);
    }
    let splices = in_order(splices);
    if let Spelling::Shell(dialect) = node.spelling() {
        return Ok(shifted(shell_word::lift(node, dialect, &splices)?, node.span().start));
    }
    let (raw, spelling, wanted) = (node.raw(), node.spelling(), apply(node.text(), &splices));
    let whole = spelling.write(raw, &wanted)?;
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
    let in_raw =
        in_place(node, splices).filter(is_sound).unwrap_or_else(|| difference(raw, &whole));
    Ok(shifted(in_raw, node.span().start))
}

/// The same splices in `node`'s spelling, if each can be spelled by itself.
fn in_place(node: Node, splices: Vec<Splice>) -> Option<Vec<Splice>> {
    let alignment = node.alignment()?;
    let convert = |(span, replacement): Splice| {
        let replacement = match replacement {
            Replacement::Text(text) if text.is_empty() => Replacement::Text(text),
            Replacement::Text(text) => Replacement::Text(node.spelling().spell(node.raw(), &text)?),
            Replacement::Moved(from) => Replacement::Moved(alignment.to_raw(&from)),
        };
        Some((alignment.to_raw(&span), replacement))
    };
    splices.into_iter().map(convert).collect()
}
