//! Characters that RFC 3986 allows in no link. Browsers take them, so they matter only on evidence.

use super::finding::Finding;
use super::notice::Notice;
use crate::codec::Direction;
use crate::document::Document;
use crate::edit::{Patch, writable_urls};
use crate::percent::sets;
use crate::text::{first_chars, span_in};
use crate::tree::{Node, Tree, Url};

/// The illegal characters that a browser escapes in a path.
const REWRITTEN_IN_PATH: [char; 8] = ['"', '<', '>', '^', '`', '{', '|', '}'];
/// The illegal characters that a browser escapes in a query.
const REWRITTEN_IN_QUERY: [char; 3] = ['"', '<', '>'];
/// Phrases, in lower case, with which parsers reject an illegal character.
const COMPLAINTS: [&str; 7] = [
    "illegal character",
    "invalid character",
    "urisyntax",
    "invaliduri",
    "bad uri",
    "invalid url",
    "invalidurl",
];
/// How much of a text is searched for a complaint.
const LONGEST_COMPLAINT: usize = 4_000;

pub(super) fn illegal_character(document: &Document) -> Option<Notice> {
    if document.conversion.direction == Direction::Encoding {
        return None;
    }
    let (character, cure) = find(&document.tree)?;
    Notice::of_patch(Finding::IllegalCharacter(character), document, &cure)
}

/// The first illegal character, and the cure that escapes all in the links that have one.
pub(super) fn find(tree: &Tree) -> Option<(char, Patch)> {
    let (mut first, mut patch, mut is_complaint) = (None, Patch::default(), None);
    let is_outer_literal_link = |url: &Url| {
        url.node.is_outer()
            && url.written.is_evident()
            && url.written.family.is_special()
            && url.node.variables().is_empty()
    };
    for Url { node, written: link } in writable_urls(tree).filter(is_outer_literal_link) {
        let after_host = &link.text[span_in(link.text, link.path).start..];
        let Some(character) = after_host.bytes().map(char::from).find(|&found| is_illegal(found))
        else {
            continue;
        };
        // A pattern of curl has a notice of its own, and `{{id}}` is yet to be filled in.
        let is_template = node.sibling(1).is_some_and(Node::is_remark) || after_host.contains("{{");
        let is_rewritten = link.path.contains(REWRITTEN_IN_PATH)
            || link.query.is_some_and(|query| query.contains(REWRITTEN_IN_QUERY));
        if (is_rewritten && !is_template)
            || *is_complaint.get_or_insert_with(|| has_complaint(tree))
        {
            first.get_or_insert(character);
            for mark in after_host.matches(is_illegal) {
                patch.replace(node, mark, &sets::STRICT.encode(mark));
            }
        }
    }
    Some((first?, patch))
}

/// Whether strict parsers refuse `character` after the host.
fn is_illegal(character: char) -> bool {
    matches!(character, ' ' | '"' | '<' | '>' | '^' | '`' | '{' | '|' | '}' | '[' | ']')
}

fn has_complaint(tree: &Tree) -> bool {
    let start = first_chars(tree.root().text(), LONGEST_COMPLAINT).to_ascii_lowercase();
    COMPLAINTS.iter().any(|complaint| start.contains(complaint))
}
