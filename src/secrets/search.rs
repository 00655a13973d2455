//! Finds what is known to be a secret: by its name, by its place, or because it repeats one.

use super::commands;
use super::free_text::FreeText;
use super::labelled::{self, LabelRule};
use super::named;
use super::names::SecretKind;
use super::repeats::Repeats;
use super::userinfo::{self, Certainty};
use super::variables;
use super::wifi;
use crate::text::{Span, span_in, strip_prefix_ignore_case, within};
use crate::tree::{Kind, Layer, Node, Role, SpansByNode, Tree};

/// The secrets of `tree`, at any depth.
pub fn find(tree: &Tree, wanted: SecretKind) -> SpansByNode {
    let mut found = find_passwords(tree);
    if wanted == SecretKind::Any {
        add_named(tree, wanted, &mut found);
        // Whoever has a token or a SAML message can use it.
        for node in tree.nodes().filter(|node| node.layer().is_some_and(|layer| layer.is_signed()))
        {
            let token = strip_prefix_ignore_case(node.text(), "Bearer ").unwrap_or(node.text());
            add(&mut found, node, [span_in(node.text(), token)]);
        }
    }
    for (node, span) in variables::assigned(tree, &found) {
        add(&mut found, node, [span]);
    }
    if wanted == SecretKind::Password {
        found = without_variables(tree, &found);
    }
    add_repeats(tree, &mut found);
    found
}

/// The secrets of `tree`, and in prose also the rest of each line that so much as names one.
pub fn find_with_whole_lines(tree: &Tree, wanted: SecretKind) -> SpansByNode {
    let mut found = find(tree, wanted);
    for free in
        FreeText::all(tree).filter(|free| free.is_prose() && wanted.may_be_named_in(&free.text))
    {
        let rests = labelled::find(&free.text, LabelRule::Name, &|name| wanted.is_name(name));
        add(
            &mut found,
            free.node,
            rests.into_iter().flat_map(|rest| free.spans_around_links(rest)),
        );
    }
    found
}

/// Adds the `spans` of `node`'s text to `found`, unless they are empty.
pub fn add(found: &mut SpansByNode, node: Node, spans: impl IntoIterator<Item = Span>) {
    for span in spans.into_iter().filter(|span| !span.is_empty()) {
        found.add(node.id(), span);
    }
}

fn find_passwords(tree: &Tree) -> SpansByNode {
    let mut found = SpansByNode::new();
    add_named(tree, SecretKind::Password, &mut found);
    for node in tree.nodes() {
        add(&mut found, node, user_info(node, Certainty::Likely));
        add(&mut found, node, properties_of_link(node));
        if is_broken_request(node) {
            add(&mut found, node, userinfo::after_user_options(node.text()));
        }
        // What could not be looked into is masked whole, if there could be a password in it.
        if node.stopped().is_some()
            && node.kind() != Kind::Unread
            && !node.is_outer()
            && userinfo::may_be_in(node.text())
        {
            add(&mut found, node, Some(0..node.text().len()));
        }
    }
    for (id, span) in found.to_vec() {
        if let Some(value) = tree.get(id)
            && let Some(parent) = value.parent()
            && span.end == value.text().len()
        {
            add(&mut found, parent, named::with_cut_off_end(value));
        }
    }
    found
}

/// Adds what follows a secret's name, in a format or in free text.
fn add_named(tree: &Tree, wanted: SecretKind, found: &mut SpansByNode) {
    for node in tree.nodes() {
        let Some(secret) = named::secret_in(node, wanted) else { continue };
        add(found, node, [secret]);
        if let Some((holder, rest)) = named::rest_of_word(node) {
            add(found, holder, [rest]);
        }
    }
    for free in FreeText::all(tree) {
        let text = &*free.text;
        let mut secrets = Vec::new();
        if wanted.may_be_named_in(text) {
            let rule = if free.is_prose() { LabelRule::Sentence } else { LabelRule::Separator };
            secrets = labelled::find(text, rule, &|name| wanted.is_name(name));
        }
        if wanted == SecretKind::Password {
            secrets.extend(commands::passwords(text));
        }
        if wanted == SecretKind::Password && text.contains(':') {
            let unnamed = [userinfo::after_user_options(text), wifi::passwords(text)].concat();
            secrets.extend(unnamed.into_iter().map(|span| &text[span]));
        }
        add(
            found,
            free.node,
            secrets.into_iter().flat_map(|secret| free.spans_around_links(secret)),
        );
    }
}

/// The secrets before an `@` in `node`'s text.
pub fn user_info(node: Node, certainty: Certainty) -> Vec<Span> {
    // A group's text is its link's, and all that these layers hold is in nodes of its own.
    let is_taken_apart = |layer: Layer| {
        layer.is_request()
            || [Layer::Lines, Layer::Json, Layer::Cookies, Layer::Multipart].contains(&layer)
    };
    if node.is_group()
        || node.layer().is_some_and(is_taken_apart)
        || matches!(node.role(), Some(Role::Remark(_)))
        || memchr::memchr(b'@', node.text().as_bytes()).is_none()
    {
        return Vec::new();
    }
    userinfo::find(node.text(), node.url().map(|url| url.written), certainty)
}

/// The passwords among the properties before a link's query, as in `//db;password=a#b`. A raw
/// delimiter can scatter such a password over the link's parts.
fn properties_of_link(node: Node) -> Vec<Span> {
    let text = node.text();
    let is_link = node.layer().is_some_and(|layer| layer.is_link());
    if !is_link || memchr::memchr2(b';', b'(', text.as_bytes()).is_none() {
        return Vec::new();
    }
    let end_of_path = node.url().map_or(0, |url| span_in(text, url.written.path).end);
    if !SecretKind::Password.may_be_named_in(&text[..end_of_path]) {
        return Vec::new();
    }
    let values =
        labelled::find(text, LabelRule::Separator, &|name| SecretKind::Password.is_name(name));
    let spans = values.into_iter().map(|value| span_in(text, value));
    spans.filter(|span| span.start <= end_of_path && text[..span.start].contains('=')).collect()
}

/// Whether `node` is a request that could not be read to its end. A password may then span its parts.
fn is_broken_request(node: Node) -> bool {
    let stops_reading =
        |part: Node| matches!(part.role(), Some(Role::Remark(remark)) if remark.stops_reading());
    node.is_request() && node.children().any(stops_reading)
}

/// A shell's variable only names a password, and so needs no mask.
fn without_variables(tree: &Tree, found: &SpansByNode) -> SpansByNode {
    let mut literal = SpansByNode::new();
    for (id, span) in found.to_vec() {
        if !tree.get(id).is_some_and(|node| is_variable(node, &span)) {
            literal.add(id, span);
        }
    }
    literal
}

fn is_variable(node: Node, span: &Span) -> bool {
    within(node.variables(), span).first() == Some(&(0..span.len()))
}

fn add_repeats(tree: &Tree, found: &mut SpansByNode) {
    let literal = without_variables(tree, found).to_vec();
    let secrets: Vec<_> =
        literal.into_iter().filter_map(|(id, span)| Some(&tree.get(id)?.text()[span])).collect();
    let Some(repeats) = Repeats::of(&secrets) else { return };
    for free in FreeText::all(tree) {
        add(found, free.node, repeats.find(&free).into_iter().map(|repeat| free.span_of(repeat)));
    }
}
