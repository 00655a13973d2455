//! The text that no format explains: a value, a name, the words around a link, a line of configuration.

use std::borrow::Cow;

use super::line_syntax::closer_of;
use super::unescape::leading_escape;
use crate::link::Shape;
use crate::text::{Span, span_in};
use crate::tree::spelling::Alignment;
use crate::tree::{Kind, Layer, Node, Role, Tree};

/// The placeholder for a URL or a request, which is judged part by part even on a secret's line.
pub const LINK: char = '\u{FFFC}';
/// The placeholder for a format that is no URL or request, such as Base64.
pub const FORMAT: char = '\u{FFFB}';

/// One node's text with its escapes undone, and with one character for each format that lies in it.
pub struct FreeText<'a> {
    pub node: Node<'a>,
    pub text: Cow<'a, str>,
    /// How `text` lies in the node's text, if they differ.
    alignment: Option<Alignment>,
}

impl<'a> FreeText<'a> {
    /// The free texts of `tree`. Together with its formats' own syntax, they are all of its text.
    pub fn all(tree: &'a Tree) -> impl Iterator<Item = Self> {
        let is_free = |node: &Node| {
            !node.raw().is_empty()
                && !matches!(node.kind(), Kind::Scheme | Kind::Request(Role::Remark(_)))
                && !is_explained(*node)
                && node.parent().is_none_or(is_explained)
        };
        tree.nodes().filter(is_free).map(Self::of)
    }

    fn of(node: Node<'a>) -> Self {
        let (raw, formats) = (node.text(), formats_in(node));
        if formats.is_empty() && memchr::memchr3(b'%', b'\\', b'&', raw.as_bytes()).is_none() {
            return Self { node, text: raw.into(), alignment: None };
        }
        let (mut text, mut alignment, mut done) = (String::new(), Alignment::default(), 0);
        for (span, placeholder) in formats {
            // A wrapper's destination overlaps its siblings.
            let Some(before) = raw.get(done..span.start) else { continue };
            push_unescaped(before, &mut text, &mut alignment);
            text.push(placeholder);
            alignment.push(span.len(), placeholder.len_utf8(), false);
            done = span.end;
        }
        push_unescaped(&raw[done..], &mut text, &mut alignment);
        Self { node, text: text.into(), alignment: Some(alignment) }
    }

    /// Whether the text is prose, as opposed to one value or name.
    pub fn is_prose(&self) -> bool {
        match self.node.kind() {
            Kind::Text | Kind::Words => true,
            Kind::Request(Role::Body) => self.text.contains([' ', '\n', '<']),
            _ => false,
        }
    }

    /// Where `part`, a slice of this text, lies in the node's text.
    pub fn span_of(&self, part: &str) -> Span {
        let span = span_in(&self.text, part);
        self.alignment.as_ref().map_or(span.clone(), |alignment| alignment.to_raw(&span))
    }

    /// Where `value`, a slice of this text, lies in the node's text, but for the links that follow
    /// its start. A link that starts it is the value itself.
    pub fn spans_around_links(&self, value: &str) -> Vec<Span> {
        let (leading_link, rest) =
            value.split_at(if value.starts_with(LINK) { LINK.len_utf8() } else { 0 });
        if !rest.contains(LINK) {
            return vec![self.span_of(value)];
        }
        let stretches = rest.split(LINK).filter(|stretch| stretch.contains(char::is_alphanumeric));
        let stretches = stretches.chain([leading_link]);
        stretches
            .map(|stretch| self.span_of(stretch.trim_matches([' ', '\t', '"', '\''])))
            .collect()
    }
}

/// Whether a format says what the parts of `node`'s text are. A mere shape, as of `a=b`, does not.
fn is_explained(node: Node) -> bool {
    match node.layer() {
        Some(layer) => layer.name().is_some() || layer == Layer::Credentials,
        None => node.is_group() && node.parent().is_some_and(is_explained),
    }
}

/// The outermost formats in `node`'s text, each with the character that stands for it.
fn formats_in(node: Node) -> Vec<(Span, char)> {
    let mut formats = Vec::new();
    for child in node.children() {
        if is_explained(child) {
            let is_url = child.url().is_some_and(|url| url.written.shape == Shape::Absolute);
            let placeholder = if is_url || child.is_request() { LINK } else { FORMAT };
            let span = explained_span(child);
            formats.extend((!span.is_empty()).then_some((span, placeholder)));
        } else if child.children().len() > 0 {
            let (spans, placeholders): (Vec<_>, Vec<_>) = formats_in(child).into_iter().unzip();
            if !spans.is_empty() {
                formats.extend(child.lift(spans).into_iter().zip(placeholders));
            }
        }
    }
    formats
}

/// The span of the parent's text that `node`'s format reliably explains.
fn explained_span(node: Node) -> Span {
    let (span, text) = (node.span(), node.text());
    if node.kind() != Kind::Line {
        return span;
    }
    // `authorization:` and a multipart field read as headers, but have their value further down.
    let is_bare_name = text.ends_with(':') && !text.contains(char::is_whitespace);
    let is_field = || {
        node.children().any(|header| {
            header.is_named(&["Content-Disposition"]) && header.text().starts_with("form-data")
        })
    };
    if node.is_request() && (is_bare_name || is_field()) {
        return span.start..span.start;
    }
    // `NAME="first` reads as a query, but its value goes on below.
    let goes_on = |(_, value): (&str, &str)| closer_of(value).is_some() || value.ends_with('\\');
    if node.layer() == Some(Layer::Query) && text.split_once('=').is_some_and(goes_on) {
        return span.start..span.start;
    }
    // A line that starts like a link is read as one to its end, whatever words follow.
    let last_param = text.rfind('&').unwrap_or(0);
    match text[last_param..].find([' ', '\t']) {
        Some(space) if node.url().is_some() => span.start..span.start + last_param + space,
        _ => span,
    }
}

/// `raw` as it reads in a [`FreeText`].
pub fn unescaped(raw: &str) -> String {
    let mut text = String::new();
    push_unescaped(raw, &mut text, &mut Alignment::default());
    text
}

fn push_unescaped(mut raw: &str, text: &mut String, alignment: &mut Alignment) {
    while !raw.is_empty() {
        let length = match leading_escape(raw) {
            Some((length, character)) => {
                text.push(character);
                alignment.push(length, character.len_utf8(), false);
                length
            }
            None => {
                let next_escape = memchr::memchr3(b'%', b'\\', b'&', &raw.as_bytes()[1..]);
                let length = next_escape.map_or(raw.len(), |at| at + 1);
                text.push_str(&raw[..length]);
                alignment.push(length, length, true);
                length
            }
        };
        raw = &raw[length..];
    }
}
