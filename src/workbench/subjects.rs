//! The things in a text that the panels can show: its requests, links and recognised values.

use crate::link::is_mentioned_after;
use crate::tree::{Kind, Layer, Node};

/// The subjects in `node`, in the order of the text.
pub fn subjects_in(node: Node<'_>) -> Vec<Node<'_>> {
    let mut found = Vec::new();
    gather(node, &mut found);
    found
}

/// Whether `subject` is a link or a request, as opposed to a value such as a token.
pub fn is_link(subject: &Node) -> bool {
    subject.is_request() || subject.url().is_some()
}

/// The links and requests in `node`, without those that are only where a request came from.
pub fn own_links(node: Node<'_>) -> Vec<Node<'_>> {
    let mut links = subjects_in(node);
    links.retain(|subject| is_link(subject) && !is_referrer(*subject));
    links
}

/// The subject to show when the caret picks none: the first, but a referrer only as a last resort.
pub fn first<'a>(subjects: &[Node<'a>]) -> Option<Node<'a>> {
    subjects.iter().find(|subject| !is_referrer(**subject)).or(subjects.first()).copied()
}

/// Whether the words before `subject` say that it is where a request came from.
pub fn is_referrer(subject: Node) -> bool {
    let line = subject.parent().filter(|_| subject.kind() == Kind::Link);
    line.is_some_and(|line| is_mentioned_after(&line.text()[..subject.span().start]))
}

fn gather<'a>(node: Node<'a>, found: &mut Vec<Node<'a>>) {
    let is_subject = node.named_layer().is_some() && (node.is_outer() || node.kind() == Kind::Link);
    if is_subject && !is_plain_assignment(node) {
        found.push(node);
    }
    // What a link or a part of a request holds is among its rows. Links among words are not.
    let may_hold_links = |child: &Node| match child.kind() {
        Kind::Line | Kind::Link | Kind::Argument | Kind::Member | Kind::Item => true,
        Kind::Content => child.is_outer(),
        Kind::Words => node.layer() != Some(Layer::Prose),
        _ => false,
    };
    if node.url().is_none() {
        node.children().filter(may_hold_links).for_each(|child| gather(child, found));
    }
}

/// Whether `node` is a lone `NAME=value` with nothing in its value to open, as most lines of a `.env` file are.
fn is_plain_assignment(node: Node) -> bool {
    node.layer() == Some(Layer::Query)
        && node.children().len() == 2
        && !node.text().starts_with('?')
        && node.children().all(|child| child.named_layer().is_none() && child.raw() == child.text())
}
