//! A server waits for as many bytes as `Content-Length` says, so that header follows its body.

use super::splices::difference;
use super::write_back::write_back;
use crate::tree::{Masks, Node, Request, Tree};

/// `new`, with each `Content-Length` changed by as much as its body has grown since `old`.
pub fn with_true_lengths(old: &Tree, new: Tree) -> Tree {
    let mut splices = Vec::new();
    if old.requests().count() == new.requests().count() {
        for (old_request, new_request) in old.requests().zip(new.requests()) {
            let messages = old_request.messages().zip(new_request.messages());
            for (header, length) in messages.filter_map(|(old, new)| new_length(&old, &new)) {
                let digits = difference(header.text(), &length.to_string());
                splices.extend(digits.into_iter().map(|splice| (header.id(), splice)));
            }
        }
    }
    if splices.is_empty() {
        return new;
    }
    match write_back(&new, splices) {
        Ok(written) => Tree::parse(&written.text, new.options()),
        Err(_) => new,
    }
}

/// The header of `new` with the length that it should give, unless the header itself was edited.
fn new_length<'a>(old: &Request, new: &Request<'a>) -> Option<(Node<'a>, usize)> {
    let header = new.header("Content-Length")?;
    if old.header("Content-Length")?.text() != header.text() {
        return None;
    }
    let length = |message: &Request| message.body(Masks::none()).map_or(0, |body| body.len());
    let (before, after) = (length(old), length(new));
    let stated = header.text().parse::<usize>().ok().filter(|_| before != after)?;
    Some((header, stated.checked_add(after)?.checked_sub(before)?))
}
