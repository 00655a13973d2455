//! One node as a row, with its secrets masked.

use std::sync::Arc;

use super::part::{Part, Tag};
use crate::charset::{Charset, Choice, is_binary};
use crate::edit::is_writable;
use crate::link::host::HostNames;
use crate::percent::{Plus, decode_bytes, percent_signs};
use crate::tree::spelling::Percent;
use crate::tree::{Masks, Node, Role, Spelling};

/// `choice` is the charset that the user chose, which needs no remark.
pub fn read(node: Node, masks: &Masks, choice: Choice) -> Part {
    let mut part = Part::new(node.kind().into(), &Masks::none().reading(node));
    // Most parts read as they are written, and so share one text.
    let value = part.value.clone();
    let shared = |text: &str| if *value == *text { value.clone() } else { Arc::from(text) };
    part.node = Some(node.id());
    part.is_editable = is_writable(node);
    part.name = node.name().map(|name| masks.text(name).into_owned());
    part.encoded = shared(node.raw());
    part.shown_encoded = part.encoded.clone();
    let written = |span| masks.stretch(node.parent().unwrap_or(node), span);
    part.raw = shared(&written(node.span_with_name()));
    part.tags.extend(node.is_absent().then_some(Tag::NoValue));
    let has_variable = |node: Node| !node.variables().is_empty();
    part.tags.extend(
        (has_variable(node) || node.name().is_some_and(has_variable)).then_some(Tag::Variable),
    );
    if matches!(node.role(), Some(Role::BodyFile | Role::OptionFile)) {
        part.tags.push(Tag::File);
    }
    part.tags.extend(node.stopped().map(Tag::Stopped));
    if !masks.in_text(node).is_empty() {
        part.shown_encoded = written(node.span()).into();
        part.shown = masks.reading(node).into();
        part.secrets = if node.is_group() {
            std::iter::once(0..value.len()).collect()
        } else {
            masks.in_text(node).to_vec()
        };
        part.tags.push(Tag::Masked);
        return part;
    }
    match node.spelling() {
        Spelling::Host { is_special } => {
            part.tags.extend(HostNames::of(node.raw(), is_special).punycode.map(Tag::Punycode))
        }
        Spelling::Percent(percent) => {
            part.tags.extend(remarks(node, percent, choice));
            part.with_literal_plus = with_literal_plus(node, percent, &part).map(Arc::new);
        }
        _ => {}
    }
    part
}

fn remarks(node: Node, Percent { charset, plus, .. }: Percent, choice: Choice) -> Vec<Tag> {
    let (raw, mut tags) = (node.raw(), Vec::new());
    if node.variables().is_empty() && percent_signs(raw).any(|(_, byte)| byte.is_none()) {
        tags.push(Tag::StrayPercent);
    }
    if charset != Charset::UTF_8
        && choice != Choice::Fixed(charset)
        && Charset::UTF_8.percent_decode(raw, plus) != node.text()
    {
        tags.push(Tag::Charset(charset));
    }
    if node.text().contains(char::REPLACEMENT_CHARACTER) && is_binary(raw) {
        tags.push(Tag::Bytes(decode_bytes(raw, plus)));
    }
    tags
}

fn with_literal_plus(node: Node, percent: Percent, part: &Part) -> Option<Part> {
    let name = node.name().filter(|_| percent.plus == Plus::Space && part.raw.contains('+'))?;
    let read = |node: Node| percent.charset.percent_decode(node.raw(), Plus::Literal);
    let value = Arc::<str>::from(read(node));
    let name = if part.name.as_deref() == Some(name.text()) {
        Some(read(name))
    } else {
        part.name.clone()
    };
    Some(Part { name, shown: value.clone(), value, ..part.clone() })
}
