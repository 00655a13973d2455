//! Carries changes to nodes' texts out to the source, layer by layer.

use std::collections::BTreeMap;

use dissimilar::Chunk;

use super::error::EditError;
use crate::text::{Span, first_difference, sort_by_key, splice};
use crate::tree::{Node, NodeId, Spelling, Tree};

/// A diff can take quadratic time, so a longer stretch is replaced whole.
const LONGEST_DIFFED: usize = 20_000;

/// What takes a span's place.
#[derive(Clone, Debug)]
pub enum Replacement {
    Text(String),
    /// Another span of the same text, with the very bytes that it has in the source.
    Moved(Span),
}

pub type Splice = (Span, Replacement);

/// The source of `tree`, after each node's text has had its splices.
pub fn write_back(
    tree: &Tree,
    pending: BTreeMap<NodeId, Vec<Splice>>,
) -> Result<String, EditError> {
    let mut failure = None;
    let splices = tree.carry_up(pending, |node, splices| {
        lift(node, splices).unwrap_or_else(|error| {
            failure = Some(error);
            Vec::new()
        })
    });
    failure.map_or_else(|| Ok(apply(tree.root().text(), &in_order(splices))), Err)
}

/// The splices that turn `old` into `new`. What lies between two changes keeps its bytes too.
pub fn difference(old: &str, new: &str) -> Vec<Splice> {
    let Some(start) = first_difference(old, new) else { return Vec::new() };
    let ends = old[start..].chars().rev().zip(new[start..].chars().rev());
    let kept: usize =
        ends.take_while(|(left, right)| left == right).map(|(same, _)| same.len_utf8()).sum();
    let (removed, inserted) = (&old[start..old.len() - kept], &new[start..new.len() - kept]);
    let chunks = if removed.len() + inserted.len() <= LONGEST_DIFFED {
        dissimilar::diff(removed, inserted)
    } else {
        vec![Chunk::Delete(removed), Chunk::Insert(inserted)]
    };
    let (mut splices, mut at) = (Vec::<(Span, String)>::new(), start);
    for chunk in chunks {
        let (length, text) = match chunk {
            Chunk::Equal(same) => {
                at += same.len();
                continue;
            }
            Chunk::Delete(gone) => (gone.len(), ""),
            Chunk::Insert(added) => (0, added),
        };
        match splices.last_mut() {
            Some((span, replacement)) if span.end == at => {
                span.end += length;
                replacement.push_str(text);
            }
            _ => splices.push((at..at + length, text.to_owned())),
        }
        at += length;
    }
    splices.into_iter().map(|(span, text)| (span, Replacement::Text(text))).collect()
}

pub fn in_order(mut splices: Vec<Splice>) -> Vec<Splice> {
    sort_by_key(&mut splices, |(span, _)| span.start);
    splices
}

pub fn apply(text: &str, splices: &[Splice]) -> String {
    let texts = splices.iter().map(|(span, replacement)| match replacement {
        Replacement::Text(new) => (span.clone(), new.as_str()),
        Replacement::Moved(from) => (span.clone(), &text[from.clone()]),
    });
    splice(text, texts)
}

/// Turns splices of `node`'s text into splices of its parent's.
pub fn lift(node: Node, splices: Vec<Splice>) -> Result<Vec<Splice>, EditError> {
    if splices.is_empty() {
        return Ok(splices);
    }
    let splices = in_order(splices);
    let (raw, spelling, wanted) = (node.raw(), node.spelling(), apply(node.text(), &splices));
    let whole = spelling.write(raw, &wanted)?;
    // New text can run into the old, as hex digits do behind a stray `%`. Then all is written anew.
    let is_sound = |in_place: &Vec<Splice>| {
        let written = apply(raw, in_place);
        match spelling {
            Spelling::Percent(_) | Spelling::JsonString => {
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

pub fn shifted(splices: Vec<Splice>, by: usize) -> Vec<Splice> {
    let shift = |span: Span| span.start + by..span.end + by;
    let splices = splices.into_iter().map(|(span, replacement)| match replacement {
        Replacement::Moved(from) => (shift(span), Replacement::Moved(shift(from))),
        text => (shift(span), text),
    });
    splices.collect()
}
