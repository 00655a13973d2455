//! Carries the values of a copy for sharing out to the source, each with what would replace it there.

use foldhash::HashMap;

use super::values::Visibility;
use crate::json::quoted;
use crate::text::{Span, sort_by_key};
use crate::tree::spelling::shell;
use crate::tree::{Node, NodeId, REDACTED, Role, Section, Spelling, Tree};

/// A value, and what stands in its place while it is hidden.
#[derive(Clone, Debug, PartialEq)]
pub struct Redactable {
    pub span: Span,
    /// `REDACTED`, with any quotes that its place needs.
    pub text: String,
    pub visibility: Visibility,
    /// The `Content-Length` header that counts the value, and by how much hiding it changes that.
    pub body_growth: Option<(NodeId, isize)>,
}

impl Redactable {
    pub fn new(span: Span, text: &str, visibility: Visibility) -> Self {
        Self { span, text: text.to_owned(), visibility, body_growth: None }
    }
}

/// The `pending` values of each node as values of the source, and where the digits of each
/// `Content-Length` header stand there.
pub fn in_source(
    tree: &Tree,
    pending: Vec<(NodeId, Redactable)>,
) -> (Vec<Redactable>, HashMap<NodeId, Span>) {
    let headers = length_headers(tree);
    let values = tree.carry_up(pending, &mut |node, values| {
        let mut values = without_overlaps(values);
        if let Some(header) = headers.get(&node.id()) {
            for value in &mut values {
                let growth = value.text.len() as isize - value.span.len() as isize;
                value.body_growth = Some((header.id(), growth));
            }
        }
        lift(node, values)
    });
    let digits = |header: &Node| header.to_source(0..header.text().len());
    let lengths = headers.values().map(|header| (header.id(), digits(header))).collect();
    (without_overlaps(values), lengths)
}

/// The `Content-Length` header of each body that has one.
fn length_headers(tree: &Tree) -> HashMap<NodeId, Node<'_>> {
    let mut headers = HashMap::default();
    for request in tree.requests() {
        for message in request.messages() {
            let Some(header) = message.header("Content-Length") else { continue };
            let bodies =
                message.parts_with(Role::Body).chain(message.parts_with(Role::Form(Section::Body)));
            headers.extend(bodies.map(|body| (body.id(), header)));
        }
    }
    headers
}

/// Turns the ordered `values` of `node`'s text into values of its parent's. Those in Base64 or the
/// like each become all of it.
fn lift(node: Node, mut values: Vec<Redactable>) -> Vec<Redactable> {
    let spans: Vec<_> = values.iter().map(|value| value.span.clone()).collect();
    let whole = |text: &str| vec![(node.span(), text.to_owned()); spans.len()];
    let is_all_of_it = node.children().len() == 0 || spans.contains(&(0..node.text().len()));
    let lifted = match node.spelling() {
        Spelling::JsonValue if is_all_of_it => whole(&quoted(REDACTED)),
        Spelling::Shell(dialect) => {
            let start = node.span().start;
            let in_raw = node
                .lift(spans.clone())
                .into_iter()
                .map(|span| span.start - start..span.end - start);
            let texts = values.iter().map(|value| value.text.clone());
            match shell::quoted_in_place(dialect, node.raw(), in_raw.zip(texts).collect()) {
                Some(quoted) => quoted
                    .into_iter()
                    .map(|(span, text)| (start + span.start..start + span.end, text))
                    .collect(),
                None => whole(REDACTED),
            }
        }
        spelling => {
            let spell = |value: &Redactable| {
                let spelled = (value.text != REDACTED).then(|| spelling.spell("", &value.text));
                spelled.flatten().unwrap_or_else(|| REDACTED.to_owned())
            };
            node.lift(spans.clone()).into_iter().zip(values.iter().map(spell)).collect()
        }
    };
    for (value, (span, text)) in values.iter_mut().zip(lifted) {
        (value.span, value.text) = (span, text);
    }
    values
}

/// `values` in order. Hidden ones that overlap or touch become one, and a kept one gives way to any other.
fn without_overlaps(mut values: Vec<Redactable>) -> Vec<Redactable> {
    sort_by_key(&mut values, |value| value.span.start);
    let mut result: Vec<Redactable> = Vec::new();
    for value in values {
        let joins = |last: &&mut Redactable| {
            let are_plain = [&**last, &value]
                .iter()
                .all(|one| one.visibility == Visibility::Hidden && one.text == REDACTED);
            value.span.start < last.span.end || (value.span.start == last.span.end && are_plain)
        };
        let Some(last) = result.last_mut().filter(joins) else {
            result.push(value);
            continue;
        };
        if value.visibility != Visibility::Hidden {
            continue;
        }
        if last.visibility != Visibility::Hidden
            || (value.span.start == last.span.start && value.span.end > last.span.end)
        {
            *last = value;
        } else if value.span.end > last.span.end {
            (last.span.end, last.text) = (value.span.end, REDACTED.to_owned());
        }
    }
    result
}
