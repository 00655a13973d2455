//! Finds the passwords of a tree.

use super::cover::{Cover, Found};
use super::userinfo::{self, Certainty};
use super::{labelled, names};
use crate::codec::Options;
use crate::text::{Span, is_listed, strip_prefix_ignore_case, words};
use crate::tree::layers::{JSON, LINES};
use crate::tree::{Kind, Node, Tree};

/// A name, a value and a fragment. Counting first spares each of many parameters a search of their link.
const MAX_PARTS_OF_ONE_PAIR: usize = 3;
const BASIC_NAMES: &str = "auth authorization basic credentials creds login";

/// The passwords of `tree`, at any depth: those of user info, and any value named like one.
///
/// ```
/// use urlens::{secrets::passwords, tree::Tree};
///
/// let tree = Tree::parse("/?db=redis%3A%2F%2Fana%3Apw%40h&clave=1", Default::default());
/// assert_eq!(passwords(&tree).text(tree.root()), "/?db=redis%3A%2F%2Fana%3A••••••%40h&clave=••••••");
/// ```
pub fn passwords(tree: &Tree) -> Cover {
    let mut found = Found::new();
    for node in tree.nodes() {
        add_named(node, names::is_password, &mut found);
        add_loose(node, Certainty::Likely, &mut found);
        add(&mut found, node, basic_password(node));
        // What could not be looked into is masked whole, if there could be a password in it.
        if node.stopped().is_some()
            && node.kind() != Kind::Unread
            && !node.is_outer()
            && may_hold_user_info(node.text())
        {
            add_whole(&mut found, node);
        }
    }
    Cover::new(tree, found)
}

/// `text` with its passwords masked.
pub fn masked(text: &str) -> String {
    let tree = Tree::parse(text, Options::default());
    passwords(&tree).text(tree.root()).into_owned()
}

pub(super) fn add(found: &mut Found, node: Node, spans: impl IntoIterator<Item = Span>) {
    for span in spans.into_iter().filter(|span| !span.is_empty()) {
        found.entry(node.id()).or_default().push(span);
    }
}

pub(super) fn add_whole(found: &mut Found, node: Node) {
    add(found, node, Some(0..node.text().len()));
}

/// Adds `node`, if it is the value of a parameter or member and `is_wanted` under its name.
pub(super) fn add_named(node: Node, is_wanted: fn(&str, &str) -> bool, found: &mut Found) {
    let (Some(name), Some(parent)) = (node.name(), node.parent()) else { return };
    // `a=1;b=2` in a value is a connection string, whose properties are found as loose ones.
    let is_properties = parent.layer().is_some_and(|layer| layer.name.is_none())
        && parent.children().len() <= MAX_PARTS_OF_ONE_PAIR
        && parent.text().contains(';')
        && !parent.text().contains(['&', '?']);
    if is_properties || !is_wanted(declared_name(node).unwrap_or(name).text(), node.text()) {
        return;
    }
    add_whole(found, node);
    if node.kind() == Kind::Param && names::is_password(name.text(), node.text()) {
        // A raw `&` or `#` in a password cuts its end off, as a parameter with no value or a fragment.
        let is_cut_off = |next: &Node| match next.kind() {
            Kind::Name => next.sibling(1).is_some_and(Node::is_absent),
            Kind::Param => true,
            Kind::Fragment => next.children().len() == 0,
            _ => false,
        };
        let last = std::iter::successors(node.sibling(1), |next| next.sibling(1))
            .take_while(is_cut_off)
            .last();
        add(found, parent, last.map(|last| node.span().start..last.span().end));
    }
}

/// The real name of the `value` in `{"name": "password", "value": "…"}`.
fn declared_name(member: Node<'_>) -> Option<Node<'_>> {
    let is_named = |node: Node, names| {
        node.kind() == Kind::Member && node.name().is_some_and(|name| is_listed(name.text(), names))
    };
    if !is_named(member, "value") {
        return None;
    }
    [-2, 2]
        .into_iter()
        .filter_map(|steps| member.sibling(steps))
        .find(|&other| is_named(other, "name key"))
}

/// The password in the `user:password` that a value named like `auth` holds in Base64.
fn basic_password(node: Node) -> Option<Span> {
    let name =
        node.parent().filter(|_| node.kind() == Kind::Content && node.layer().is_none())?.name()?;
    let colon = node
        .text()
        .find(':')
        .filter(|_| words(name.text()).any(|word| is_listed(word, BASIC_NAMES)))?;
    Some(colon + 1..node.text().len())
}

/// Adds the passwords in `node`'s text that no parts of it delimit.
pub(super) fn add_loose(node: Node, certainty: Certainty, found: &mut Found) {
    let text = node.text();
    // A group's text is its link's, and lines and JSON values are nodes of their own.
    if node.is_group() || node.layer().is_some_and(|layer| *layer == LINES || *layer == JSON) {
        return;
    }
    if memchr::memchr(b'@', text.as_bytes()).is_some() {
        add(found, node, userinfo::find(text, node.link(), certainty));
    }
    if node.is_outer() {
        add(found, node, userinfo::in_curl_options(text));
    }
    let is_link = node.layer().is_some_and(|layer| layer.is_link);
    if !is_link || text.contains([';', '(', ' ', '"', '<']) {
        add(found, node, labelled::find(text, is_link, names::is_password));
    }
}

fn may_hold_user_info(text: &str) -> bool {
    let holds = |mark: char, digits: &str| {
        let mut escapes = text.split('%').skip(1).map(|rest| rest.trim_start_matches("25"));
        text.contains(mark) || escapes.any(|rest| strip_prefix_ignore_case(rest, digits).is_some())
    };
    holds('@', "40") && holds(':', "3A")
}
