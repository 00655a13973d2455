//! The checks for links that are not what they seem.

use super::finding::Finding;
use super::hosts::{self, Disguise};
use super::notice::Notice;
use crate::document::Document;
use crate::link::{Link, host};
use crate::text::{filled_lines, first_chars, last_chars, strip_suffix_ignore_case};
use crate::tree::{Kind, Node, Url, wrappers};

/// How far from a link its label is looked for, so that no text is searched twice.
const LONGEST_LABEL: usize = 300;

pub(super) fn disguised_host(document: &Document) -> Option<Notice> {
    let (disguise, host) = document.tree.nodes().find_map(disguise_in)?;
    Some(Finding::DisguisedHost { disguise, host }.into())
}

fn disguise_in(node: Node) -> Option<(Disguise, String)> {
    if let Some(Url { written: link, .. }) = node.url() {
        return hosts::disguise(&link).or_else(|| disguise_in_label(node, &link));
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

/// The disguise of a link among words whose label, in mail, Markdown or HTML, names another site.
fn disguise_in_label(node: Node, link: &Link) -> Option<(Disguise, String)> {
    let label = Link::parse_declared(label_of(node)?)?;
    let site = |link: &Link| {
        let host = host::contacted(link.endpoints().next()?.host)?;
        Some(host.strip_prefix("www.").unwrap_or(&host).to_owned())
    };
    // `README.md` and `Node.js` are labels too, but no hosts.
    let shown = site(&label).filter(|name| label.scheme.is_some() || host::poses_as_host(name))?;
    let destination = wrappers::destination(link).map(|found| found.target);
    let target = destination.as_deref().and_then(Link::parse).unwrap_or(*link);
    let real = site(&target)?;
    let is_within = |inner: &str, outer: &str| format!(".{inner}").ends_with(&format!(".{outer}"));
    if is_within(&real, &shown) || is_within(&shown, &real) {
        return None;
    }
    Some((Disguise::OtherHostInLabel, host::contacted(target.endpoints().next()?.host)?))
}

/// The word that a reader sees for the link `node`: `label<link>`, `[label](link)` or `href="link">label<`.
fn label_of(node: Node<'_>) -> Option<&str> {
    let text = node.parent().filter(|_| node.kind() == Kind::Link)?.text();
    let before = last_chars(&text[..node.span().start], LONGEST_LABEL);
    if strip_suffix_ignore_case(before.trim_end_matches(['"', '\'']), "href=").is_some() {
        let (_, content) = first_chars(&text[node.span().end..], LONGEST_LABEL).split_once('>')?;
        return content.split('<').next().map(str::trim);
    }
    let label = before.strip_suffix("](").or_else(|| before.strip_suffix('<'))?;
    label.trim_end_matches(' ').rsplit([' ', '[', '\n']).next()
}

/// A sentence can name a host with nothing around it.
fn disguise_in_words(line: &str) -> Option<(Disguise, String)> {
    let words = line.split_whitespace().filter(|word| !word.is_ascii());
    let names = words.map(|word| word.trim_matches(|mark: char| !mark.is_alphanumeric()));
    names
        .filter(|name| host::poses_as_host(name))
        .find_map(|name| hosts::disguise(&Link::parse_declared(name)?))
}
