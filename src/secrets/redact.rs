//! Hides a text's secrets. Whatever could not be taken apart is hidden whole.

use std::collections::BTreeMap;

use super::passwords::{add, add_loose, add_named, add_whole};
use super::randomness::random_tokens;
use super::userinfo::Certainty;
use super::{labelled, names, variables};
use crate::json::quoted;
use crate::request::Role;
use crate::text::{Span, is_listed, sort_by_key, span_in, splice};
use crate::tree::layers::COOKIES;
use crate::tree::spelling::shell;
use crate::tree::wrappers::{self, SAFE_LINKS};
use crate::tree::{Kind, Node, Spelling, Stretches, Tree};

/// What stands in a secret's place.
pub const REDACTED: &str = "REDACTED";

/// The text of `tree` with its secrets hidden, at any depth. All else keeps its bytes.
///
/// ```
/// let tree = urlens::tree::Tree::parse("https://ana:pw@example.com/?page=2&api_key=k1", Default::default());
/// assert_eq!(urlens::secrets::redacted(&tree), "https://REDACTED@example.com/?page=2&api_key=REDACTED");
/// ```
pub fn redacted(tree: &Tree) -> String {
    let mut found = Stretches::new();
    for node in tree.nodes() {
        add_secrets(node, &mut found);
    }
    variables::add_assigned(tree, &mut found);
    let hide =
        |spans: Vec<Span>| spans.into_iter().map(|span| (span, REDACTED.to_owned())).collect();
    let pending: BTreeMap<_, _> = found.into_iter().map(|(id, spans)| (id, hide(spans))).collect();
    splice(tree.root().text(), joined(tree.carry_up(pending, lift)))
}

fn add_secrets(node: Node, found: &mut Stretches) {
    let text = node.text();
    if node.stopped().is_some() || node.layer().is_some_and(|layer| layer.is_signed) {
        return add_whole(found, node);
    }
    match node.kind() {
        Kind::Request(Role::Remark(_)) => return,
        Kind::Request(Role::Credentials) | Kind::Password => add_whole(found, node),
        Kind::Cookie if !is_setting(text) => add_whole(found, node),
        _ => {}
    }
    match credentials_in_header(node) {
        Some(span) => add(found, node, [span]),
        None if node.layer() == Some(&COOKIES) => {}
        None => add_named(node, names::is_secret, found),
    }
    add_loose(node, Certainty::Possible, found);
    // A key can have a link's shape by chance.
    let is_slight = node.layer().is_some_and(|layer| layer.is_link && layer.name.is_none())
        && !text.starts_with('/');
    if (node.children().len() == 0 || is_slight) && node.kind() != Kind::Scheme {
        let bearers = text
            .split("Bearer ")
            .skip(1)
            .filter_map(|rest| rest.split([' ', '"', '\'', '\n']).next());
        let stretches = text.split(|found| found == '.' && node.kind() == Kind::Host);
        add(
            found,
            node,
            stretches.flat_map(random_tokens).chain(bearers).map(|token| span_in(text, token)),
        );
        add(found, node, labelled::find(text, false, &names::is_secret));
    }
    // Safe Links keeps the recipient's address there.
    if let Some(link) = node.link()
        && wrappers::targets(&link).any(|wrapper| wrapper.name == SAFE_LINKS)
    {
        let data = node
            .children()
            .filter(|child| child.name().is_some_and(|name| names::is_called(name.text(), "data")));
        add(found, node, data.map(Node::span));
    }
}

/// Any cookie may be a session, but not one with a value such as `dark`, `en-GB` or `1`.
fn is_setting(value: &str) -> bool {
    const LONGEST_WORD: usize = 8;
    const LONGEST_NUMBER: usize = 3;
    value.len() <= LONGEST_NUMBER
        || (value.len() <= LONGEST_WORD && value.split(['-', '_']).all(is_in_one_case))
}

fn is_in_one_case(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_lowercase())
        || (word.len() == 2 && word.bytes().all(|byte| byte.is_ascii_uppercase()))
}

/// What follows the scheme of an `Authorization` header.
fn credentials_in_header(node: Node) -> Option<Span> {
    const SCHEMES: &str = "Basic Bearer Digest OAuth Token Negotiate NTLM AWS4-HMAC-SHA256";
    if node.role() != Some(Role::Header) || !node.is_named("Authorization Proxy-Authorization") {
        return None;
    }
    let (scheme, credentials) = node.text().split_once(' ')?;
    is_listed(scheme, SCHEMES).then(|| span_in(node.text(), credentials))
}

type Redaction = (Span, String);

/// Turns redactions in `node`'s text into ones in its parent's. Base64 and the like go whole.
fn lift(node: Node, redactions: Vec<Redaction>) -> Vec<Redaction> {
    let (spans, texts): (Vec<_>, Vec<_>) = joined(redactions).into_iter().unzip();
    if node.spelling() == Spelling::JsonValue
        && (node.children().len() == 0 || spans.contains(&(0..node.text().len())))
    {
        return vec![(node.span(), quoted(REDACTED))];
    }
    if let Spelling::Shell(dialect) = node.spelling() {
        let in_raw = node
            .alignment()
            .map(|found| spans.iter().map(|span| found.to_raw(span)).zip(texts).collect());
        let start = node.span().start;
        return match in_raw.and_then(|own| shell::quoted_in_place(dialect, node.raw(), own)) {
            Some(quoted) => quoted
                .into_iter()
                .map(|(span, text)| (start + span.start..start + span.end, text))
                .collect(),
            None => vec![(node.span(), REDACTED.to_owned())],
        };
    }
    let spell = |text: String| {
        let is_plain = text == REDACTED;
        if is_plain {
            text
        } else {
            node.spelling().spell("", &text).unwrap_or_else(|| REDACTED.to_owned())
        }
    };
    node.lift(spans).into_iter().zip(texts.into_iter().map(spell)).collect()
}

/// In order. Where two overlap, all of both goes.
fn joined(mut redactions: Vec<Redaction>) -> Vec<Redaction> {
    sort_by_key(&mut redactions, |(span, _)| span.start);
    redactions.dedup_by(|(next, _), (kept, text)| {
        let overlaps = next.start < kept.end;
        if overlaps && next.end > kept.end {
            (kept.end, *text) = (next.end, REDACTED.to_owned());
        }
        overlaps
    });
    redactions
}
