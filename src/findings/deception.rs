//! The checks for links that are not what they seem.

use super::cures;
use super::finding::Finding;
use super::hosts::{self, Disguise};
use super::notice::Notice;
use crate::codec::{Direction, Rule};
use crate::document::Document;
use crate::link::{Link, host};
use crate::text::filled_lines;
use crate::tree::{Kind, Node};

pub(super) fn disguised_host(document: &Document) -> Option<Notice> {
    let (disguise, host) = document.tree.nodes().find_map(disguise_in)?;
    Some(Finding::DisguisedHost { disguise, host }.into())
}

fn disguise_in(node: Node) -> Option<(Disguise, String)> {
    if let Some(link) = node.link() {
        return hosts::disguise(&link);
    }
    let is_users_own = node.is_outer() || node.parent().is_some_and(Node::is_outer);
    let is_words = matches!(node.kind(), Kind::Line | Kind::Words | Kind::Content | Kind::Unread);
    if !is_users_own || !is_words || node.children().len() > 0 {
        return None;
    }
    // A host may stand alone, or on a line for which the budget did not last.
    filled_lines(node.text()).find_map(|line| {
        match Link::find(line).or_else(|| Link::parse_declared(line)) {
            Some(link) => hosts::disguise(&link),
            None => disguise_in_words(line),
        }
    })
}

/// A sentence can name a host with nothing around it.
fn disguise_in_words(line: &str) -> Option<(Disguise, String)> {
    let words = line.split_whitespace().filter(|word| !word.is_ascii());
    let names = words.map(|word| word.trim_matches(|mark: char| !mark.is_alphanumeric()));
    names
        .filter(|name| host::poses_as_host(name))
        .find_map(|name| hosts::disguise(&Link::parse_declared(name)?))
}

pub(super) fn plus_in_base64(Document { conversion, tree, .. }: &Document) -> Option<Notice> {
    if conversion.direction == Direction::Encoding && conversion.options.rule != Rule::Url {
        return None;
    }
    Notice::of_patch(Finding::PlusInBase64, conversion, tree, &cures::escape_plus(tree))
}
