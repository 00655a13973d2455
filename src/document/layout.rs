//! Tells the decoder which escapes of a request it may decode, and which charsets were guessed.

use crate::charset::Charset;
use crate::codec::{EncodedValue, Rule, TextLayout};
use crate::link::Component;
use crate::text::{first_chars, sort_by_key};
use crate::tree::{Kind, Layer, Node, Section, Spelling, Tree};

/// So much of a word tells its quoting, and a long one is not searched for each of its values.
const LONGEST_SEARCHED: usize = 500;

/// The layout of `tree`. It has requests only if the tree was read by the Whole URL rule.
pub fn of(tree: &Tree) -> TextLayout {
    let (mut requests, mut pending) = (Vec::new(), Vec::new());
    for request in tree.requests().filter(|_| tree.options().rule == Rule::Url) {
        requests.push(request.node.span());
        for node in request.encoded_values() {
            let Some(parent) = node.parent() else { continue };
            // As in a link, user info stays as it is written.
            if !matches!(node.kind(), Kind::User | Kind::Password) {
                let value = EncodedValue {
                    span: node.span(),
                    component: component(node),
                    charset: named_charset(node),
                    reserved: reserved(node),
                };
                pending.push((parent.id(), value));
            }
        }
    }
    let mut values = tree.carry_up(pending, &mut |node, mut values: Vec<EncodedValue>| {
        let spans = node.lift(values.iter().map(|value| value.span.clone()).collect::<Vec<_>>());
        for (value, span) in values.iter_mut().zip(spans) {
            value.span = span;
        }
        values
    });
    values.retain(|value| !value.span.is_empty());
    sort_by_key(&mut values, |value| value.span.start);
    values.dedup_by(|next, kept| next.span.start < kept.span.end);
    TextLayout { requests, values, guesses: tree.guesses().to_vec() }
}

fn component(node: Node) -> Option<Component> {
    match node.kind() {
        Kind::Param(Section::Fragment) | Kind::Fragment | Kind::Route | Kind::Content => {
            Some(Component::Fragment)
        }
        Kind::Param(_) => Some(Component::Value),
        Kind::Name => Some(Component::Name),
        Kind::Segment => Some(Component::Segment),
        _ => None,
    }
}

/// The charset that `node` names for itself, as the value of `filename*` does.
fn named_charset(node: Node) -> Option<Charset> {
    let Spelling::Percent(percent) = node.spelling() else { return None };
    (node.kind() == Kind::Member && node.name()?.text().ends_with('*')).then_some(percent.charset)
}

/// The characters that would end the quotes around `node`, or its word if that has none.
fn reserved(node: Node) -> &'static str {
    let word = node.ancestors().find(|holder| matches!(holder.spelling(), Spelling::Shell(_)));
    let Some(raw) = word.map(Node::raw) else {
        let is_in_code =
            |holder: Node| matches!(holder.layer(), Some(Layer::Fetch | Layer::PowerShell));
        return match node.kind() {
            _ if node.ancestors().any(is_in_code) => "\"'\\$`",
            Kind::Member => "\"",
            _ => "",
        };
    };
    let is_all_in =
        |quote: char| raw.trim_start_matches(['$', '^']).starts_with(quote) && raw.ends_with(quote);
    if is_all_in('\'') && first_chars(raw, LONGEST_SEARCHED).matches('\'').count() <= 2 {
        if raw.starts_with('$') || node.kind() == Kind::Member { "'\"\\" } else { "'" }
    } else if is_all_in('"') {
        "\"\\$`^"
    } else {
        " '\"\\$`^&|<>(){}*"
    }
}
