//! Finds the passwords of a tree.

use super::cover::{Cover, MASK};
use super::userinfo::{self, Certainty};
use super::{labelled, names, variables, wifi};
use crate::codec::Options;
use crate::percent::sets;
use crate::request::Role;
use crate::text::{Span, is_listed, strip_prefix_ignore_case, within, words};
use crate::tree::layers::{COOKIES, JSON, LINES, MULTIPART};
use crate::tree::{Kind, Layer, Node, Stretches, Tree};

/// A name, a value and a fragment. Counting first spares each of many parameters a search of their link.
const MAX_PARTS_OF_ONE_PAIR: usize = 3;
const SHORTEST_BASE64: usize = 8;
const BASIC_NAMES: &str = "auth authorization basic credentials creds login";

/// Whether passwords are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passwords {
    /// They are masked.
    Masked,
    /// They are shown.
    Revealed,
}

/// The passwords of `tree`, at any depth: those of user info, and any value named like one.
///
/// ```
/// use urlens::{secrets::passwords, tree::Tree};
///
/// let tree = Tree::parse("/?db=redis%3A%2F%2Fana%3Apw%40h&clave=1", Default::default());
/// assert_eq!(passwords(&tree).text(tree.root()), "/?db=redis%3A%2F%2Fana%3A••••••%40h&clave=••••••");
/// ```
pub fn passwords(tree: &Tree) -> Cover {
    let mut found = Stretches::new();
    for node in tree.nodes() {
        add_named(node, names::is_password, &mut found);
        add_loose(node, Certainty::Likely, &mut found);
        add(&mut found, node, basic_password(node));
        if node.kind() == Kind::Password || is_key_as_user(node) {
            add_whole(&mut found, node);
        }
        // What could not be looked into is masked whole, if there could be a password in it.
        if node.stopped().is_some()
            && node.kind() != Kind::Unread
            && !node.is_outer()
            && may_hold_user_info(node.text())
        {
            add_whole(&mut found, node);
        }
    }
    variables::add_assigned(tree, &mut found);
    // A variable is only the name of a password.
    for (&id, spans) in &mut found {
        let variables = tree.get(id).map_or(&[][..], Node::variables);
        let is_known = |span: &Span| within(variables, span).first() != Some(&(0..span.len()));
        spans.retain(is_known);
    }
    found.retain(|_, spans| !spans.is_empty());
    Cover::new(tree, found)
}

/// `text` with its passwords masked.
pub fn masked(text: &str) -> String {
    let tree = Tree::parse(text, Options::default());
    passwords(&tree).text(tree.root()).into_owned()
}

/// The decoded `value` of a parameter called `name`, with its passwords masked.
pub fn masked_value(name: &str, value: &str) -> String {
    if names::is_password(name, value) {
        return MASK.to_owned();
    }
    // Most values are words, which are too short for Base64 and have nothing to hold a password.
    if value
        .split([' ', '-', '.', ','])
        .all(|word| word.len() < SHORTEST_BASE64 && word.chars().all(char::is_alphanumeric))
    {
        return value.to_owned();
    }
    // Only the tree knows what a name such as `auth` makes of its value.
    let link = format!("?{}={}", sets::STRICT.encode(name), sets::STRICT.encode(value));
    let tree = Tree::parse(&link, Options::default());
    let param = tree.nodes().find(|node| node.kind() == Kind::Param);
    param.map_or_else(|| masked(value), |param| passwords(&tree).text(param).into_owned())
}

pub(super) fn add(found: &mut Stretches, node: Node, spans: impl IntoIterator<Item = Span>) {
    for span in spans.into_iter().filter(|span| !span.is_empty()) {
        found.entry(node.id()).or_default().push(span);
    }
}

pub(super) fn add_whole(found: &mut Stretches, node: Node) {
    add(found, node, Some(0..node.text().len()));
}

/// Adds `node`, if it is the value of a parameter or member and `is_wanted` under its name.
pub(super) fn add_named(node: Node, is_wanted: fn(&str, &str) -> bool, found: &mut Stretches) {
    let (Some(name), Some(parent)) = (node.name(), node.parent()) else { return };
    // `a=1;b=2` in a value is a connection string, whose properties are found as loose ones.
    let is_properties = parent.layer().is_some_and(|layer| layer.name.is_none())
        && parent.children().len() <= MAX_PARTS_OF_ONE_PAIR
        && parent.text().contains(';')
        && !parent.text().contains(['&', '?']);
    if is_properties
        || matches!(node.role(), Some(Role::BodyFile | Role::OptionFile))
        || !is_wanted(declared_name(node).unwrap_or(name).text(), node.text())
    {
        return;
    }
    add_whole(found, node);
    let is_delimited =
        matches!(node.kind(), Kind::Param | Kind::Cookie | Kind::Request(Role::Multipart));
    if is_delimited && names::is_password(name.text(), node.text()) {
        // A raw `&`, `;` or `#` in a password cuts its end off, as a parameter with no value or a fragment.
        let is_cut_off = |next: &Node| match next.kind() {
            Kind::Name => next.sibling(1).is_some_and(Node::is_absent),
            Kind::Param | Kind::Cookie => true,
            Kind::Words => next.text().starts_with(';') && !next.text().contains('='),
            Kind::Fragment => next.children().len() == 0,
            _ => false,
        };
        let last = std::iter::successors(node.sibling(1), |next| next.sibling(1))
            .take_while(is_cut_off)
            .last();
        add(found, parent, last.map(|last| node.span().start..last.span().end));
    }
}

/// Many APIs take a key in the user's place, with an empty password.
fn is_key_as_user(node: Node) -> bool {
    let has_no_password = || {
        node.sibling(1).is_some_and(|next| next.kind() == Kind::Password && next.text().is_empty())
    };
    let is_in_link = || node.parent().and_then(Node::link).is_some();
    node.kind() == Kind::User
        && (userinfo::is_token(node.text()) || (has_no_password() && !is_in_link()))
}

/// The real name of the `value` in `{"name": "password", "value": "…"}`.
fn declared_name(member: Node<'_>) -> Option<Node<'_>> {
    let is_named = |node: Node, names| node.kind() == Kind::Member && node.is_named(names);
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
pub(super) fn add_loose(node: Node, certainty: Certainty, found: &mut Stretches) {
    let text = node.text();
    let is_free_text = match node.kind() {
        Kind::Line if node.is_request() => node
            .children()
            .any(|part| matches!(part.role(), Some(Role::Remark(own)) if own.is_fault())),
        kind => {
            matches!(kind, Kind::Line | Kind::Words | Kind::Member | Kind::Request(Role::Body))
                && node.layer() != Some(&JSON)
        }
    };
    if is_free_text && text.contains(' ') && text.contains(':') {
        add(found, node, userinfo::after_user_options(text));
    }
    // A group's text is its link's, and all that these layers hold is in nodes of its own.
    let is_taken_apart =
        |layer: &Layer| layer.is_request || [&LINES, &JSON, &COOKIES, &MULTIPART].contains(&layer);
    if node.is_group()
        || node.layer().is_some_and(is_taken_apart)
        || matches!(node.role(), Some(Role::Remark(_)))
    {
        return;
    }
    if memchr::memchr(b'@', text.as_bytes()).is_some() {
        add(found, node, userinfo::find(text, node.link(), certainty));
    }
    let is_link = node.layer().is_some_and(|layer| layer.is_link);
    if !is_link || text.contains([';', '(', ' ', '"', '<']) {
        add(found, node, labelled::find(text, is_link, &names::is_password));
        add(found, node, wifi::passwords(text));
    }
}

fn may_hold_user_info(text: &str) -> bool {
    let holds = |mark: char, digits: &str| {
        let mut escapes = text.split('%').skip(1).map(|rest| rest.trim_start_matches("25"));
        text.contains(mark) || escapes.any(|rest| strip_prefix_ignore_case(rest, digits).is_some())
    };
    holds('@', "40") && holds(':', "3A")
}
