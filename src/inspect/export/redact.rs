//! Hides a link's secrets. Whatever cannot be taken apart safely is hidden whole.

use std::cell::Cell;

use super::secret_names::{is_called, is_secret_name};
use crate::charset::decode_detecting;
use crate::inspect::credentials;
use crate::inspect::formats::{self, LayerKind, MAX_INFLATED};
use crate::inspect::randomness::holds_random;
use crate::inspect::wrappers::{self, MAX_DEPTH, SAFE_LINKS};
use crate::json::{self, Node};
use crate::link::{Family, Link, Shape};
use crate::percent::{Plus, percent_signs, sets};
use crate::text::{Span, base64, sort_by_key, span_in, splice};

/// What stands in a secret's place.
pub const REDACTED: &str = "REDACTED";

/// `link` with its secrets hidden, at any depth. All else keeps its meaning.
///
/// ```
/// let link = urlens::link::Link::parse("https://ana:pw@example.com/?page=2&api_key=k1").unwrap();
/// assert_eq!(urlens::inspect::export::redacted(&link), "https://REDACTED@example.com/?page=2&api_key=REDACTED");
/// ```
pub fn redacted(link: &Link) -> String {
    in_link(link, 0).unwrap_or_else(|| link.text.to_owned())
}

// Each function below gives `None` where there is nothing to hide.

fn in_link(link: &Link, depth: usize) -> Option<String> {
    let text = link.text;
    let whole = |part: &str| (span_in(text, part), REDACTED.to_owned());
    let mut edits: Vec<(Span, String)> = Vec::new();
    if let Some(authority) = link.authority
        && let Some(user) = authority.user
    {
        edits.push((
            span_in(text, user).start..span_in(text, authority.hosts).start - 1,
            REDACTED.to_owned(),
        ));
    }
    let mut hides_data = false;
    for wrapper in wrappers::targets(link) {
        hides_data |= wrapper.name == SAFE_LINKS;
        // A target that is only percent-encoded is found below, like any nested link.
        if !wrapper.is_in_plain_sight() && in_text(&wrapper.target, depth + 1).is_some() {
            edits.push(whole(wrapper.carrier));
        }
    }
    for param in link.params().chain(link.fragment_params()) {
        let is_secret =
            is_secret_name(&decode(param.name)) || (hides_data && is_called(param.name, "data"));
        edits.extend(param.value.filter(|value| is_secret && !value.is_empty()).map(whole));
    }
    let directive = link.fragment.and_then(|fragment| Some(fragment.split_once(":~:")?.1));
    for raw in link.values().chain(directive) {
        let write = |hidden: String| {
            if hidden == REDACTED { hidden } else { sets::COMPONENT.encode(hidden) }
        };
        edits.extend(
            in_text(&decode(raw), depth + 1).map(|hidden| (span_in(text, raw), write(hidden))),
        );
    }
    if link.family == Family::Data
        && formats::of_link(link)
            .iter()
            .any(|layer| layer.texts().any(|text| in_text(text, depth + 1).is_some()))
    {
        edits.push(whole(link.path));
    }
    // These may lie across several parts.
    edits.extend(credentials::raw_secrets(text, Some(*link)).map(whole));
    merged(text, edits)
}

/// Where edits overlap, their union is hidden whole.
fn merged(text: &str, mut edits: Vec<(Span, String)>) -> Option<String> {
    sort_by_key(&mut edits, |(span, _)| span.start);
    edits.dedup_by(|(next, _), (kept, hidden)| {
        let overlaps = next.start < kept.end;
        if overlaps && (next.start == kept.start || next.end > kept.end) {
            (kept.end, *hidden) = (kept.end.max(next.end), REDACTED.to_owned());
        }
        overlaps
    });
    (!edits.is_empty()).then(|| splice(text, edits))
}

fn in_text(text: &str, depth: usize) -> Option<String> {
    let hidden = || Some(REDACTED.to_owned());
    if depth > 2 * MAX_DEPTH {
        return hidden();
    }
    match formats::of_value(None, text, &Cell::new(MAX_INFLATED.min(64 * text.len())))
        .map(|layer| layer.kind)
    {
        Some(LayerKind::Jwt | LayerKind::Saml) => return hidden(),
        Some(LayerKind::Json) => return in_json(text, depth),
        _ => {}
    }
    let is_whole_link = |link: &Link| {
        !link.scheme.is_some_and(credentials::ends_in_form_text)
            && (link.shape != Shape::BareQuery || link.params().nth(1).is_some())
    };
    if let Some(link) = Link::parse(text).filter(is_whole_link) {
        return in_link(&link, depth);
    }
    let is_encoded = percent_signs(text).any(|(_, byte)| byte.is_some());
    let inner = if is_encoded {
        Some(decode(text))
    } else {
        base64::text(text).filter(|inner| !inner.is_empty())
    };
    let is_secret = holds_random(text)
        || names_a_secret(text)
        || text.split([' ', '+', '\n', '"']).any(|word| word.len() < text.len() && in_text(word, depth + 1).is_some())
        || credentials::raw_links(text, None).any(|link| link.authority.is_some_and(|authority| authority.user.is_some()))
        || inner.is_some_and(|inner| in_text(&inner, depth + 1).is_some())
        // `name=value` alone is no query, but its value may hold anything.
        || text.split_once('=').is_some_and(|(_, value)| Link::parse(text).is_some() && in_text(value, depth + 1).is_some());
    is_secret.then(hidden).flatten()
}

fn in_json(text: &str, depth: usize) -> Option<String> {
    let members = match Node::parse(text).ok()? {
        Node::Object(members) => members,
        Node::Array(items) => items.into_iter().map(|item| (String::new(), item)).collect(),
        Node::String(_) | Node::Literal(_) => return None,
    };
    if members.iter().any(|(key, _)| holds_random(key)) {
        return Some(json::quoted(REDACTED));
    }
    let edits = members.into_iter().filter_map(|(key, value)| {
        let hidden = if is_secret_name(&key) {
            REDACTED.to_owned()
        } else {
            in_text(&json::unquoted(value), depth + 1)?
        };
        let is_container = value.starts_with(['{', '[']) && hidden != REDACTED;
        Some((span_in(text, value), if is_container { hidden } else { json::quoted(&hidden) }))
    });
    merged(text, edits.collect())
}

/// `a;jsessionid=1`, `password: x`, `"token":"x"`, `Bearer x`
fn names_a_secret(text: &str) -> bool {
    let mut stretches = text.split(['=', ':']);
    stretches.next_back();
    let in_name = |found: char| found.is_ascii_alphanumeric() || "_-".contains(found);
    let mut names = stretches.filter_map(|before| {
        before.trim_end_matches([' ', '"', '\'', '\\']).rsplit(|found| !in_name(found)).next()
    });
    names.any(is_secret_name) || text.contains("Bearer ") || text.contains("Bearer+")
}

fn decode(raw: &str) -> String {
    decode_detecting(raw, Plus::Literal)
}
