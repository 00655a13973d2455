//! Keeps an edited request whole: its parts stay what they were, and its length stays true.

use foldhash::HashMap;

use super::error::EditError;
use crate::text::splice;
use crate::tree::{Kind, Layer, Masks, Node, NodeId, Remark, Request, Role, Tree};

/// Whether `node` is a part of a request, or the name of one.
pub fn is_part(node: Node) -> bool {
    let value = if node.kind() == Kind::Name { node.sibling(1).unwrap_or(node) } else { node };
    value.role().is_some()
}

/// `edited` is the text of `tree` after the parts in `changed` got those texts. Nothing escapes a
/// line break in a header, or an `@` at the start of curl's data, so it is read again to be sure.
pub fn settle(
    tree: &Tree,
    edited: String,
    changed: &HashMap<NodeId, String>,
) -> Result<String, EditError> {
    if changed.is_empty() {
        return Ok(edited);
    }
    let after = Tree::parse(&edited, tree.options());
    let mut lengths = Vec::new();
    for (old, new) in tree.root().children().zip(after.root().children()) {
        let Some(old) = old.request() else { continue };
        let new = new.request().filter(|new| is_as_meant(&old, new, changed));
        let new = new.ok_or(EditError::BreaksRequest)?;
        if let (Some((stated, was)), Some((header, length))) =
            (content_length(&old), content_length(&new))
            && stated.text() == was.to_string()
            && header.text() == stated.text()
        {
            // The digits are the last of the header that is spelled, but for closing quotes.
            let span = header.span_in_source();
            let start = edited[span.clone()].rfind(header.text()).map(|at| span.start + at);
            lengths.extend(
                start.map(|start| (start..start + header.text().len(), length.to_string())),
            );
        }
    }
    Ok(splice(&edited, lengths))
}

fn is_as_meant(old: &Request, new: &Request, changed: &HashMap<NodeId, String>) -> bool {
    let remarks = |request: &Request| {
        let is_counted =
            |part: &&Node| matches!(part.role(), Some(Role::Remark(own)) if own != Remark::CutBody);
        request.parts.iter().filter(is_counted).count()
    };
    // An option whose value is gone takes the next word, and a header without one is not sent.
    let kinds = |request: &Request| -> Vec<Kind> {
        let kinds = request.parts.iter().map(|part| part.kind());
        kinds
            .filter(|kind| {
                matches!(kind, Kind::Request(Role::Header | Role::Option | Role::Target))
            })
            .collect()
    };
    let keeps_words = old.node.layer() != Some(Layer::Curl) || kinds(old) == kinds(new);
    keeps_words && remarks(new) <= remarks(old) && keeps_changes(&old.parts, &new.parts, changed)
}

fn keeps_changes(old: &[Node], new: &[Node], changed: &HashMap<NodeId, String>) -> bool {
    // A part that is emptied may be gone.
    let has_text =
        |old: Option<Node>, new: Option<Node>| match old.and_then(|old| changed.get(&old.id())) {
            Some(text) => text.is_empty() || new.is_some_and(|new| new.text() == text),
            None => true,
        };
    old.iter().enumerate().all(|(index, &old)| {
        let new = new.get(index).copied();
        let [old_inner, new_inner] = [Some(old), new].map(multipart_fields);
        has_text(Some(old), new)
            && has_text(old.name(), new.and_then(Node::name))
            && keeps_changes(&old_inner, &new_inner, changed)
    })
}

fn multipart_fields(body: Option<Node<'_>>) -> Vec<Node<'_>> {
    let is_body = |body: &Node| body.role() == Some(Role::Body);
    body.filter(is_body)
        .into_iter()
        .flat_map(Node::children)
        .filter(|part| part.role().is_some())
        .collect()
}

/// The `Content-Length` header of `request`, and the length that its body has.
fn content_length<'a>(request: &Request<'a>) -> Option<(Node<'a>, usize)> {
    let header = request.header("Content-Length")?;
    Some((header, request.body(Masks::none()).map_or(0, |body| body.len())))
}
