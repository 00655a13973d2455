//! A query as a list of leaves: one for each string or `null` of its JSON.

use crate::percent::sets;
use crate::servers::conventions::Convention;
use crate::text::{Span, span_in};
use crate::tree::{MASK, Masks, Node, Param, Spelling};

/// A name or a value of a query.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Term {
    /// The decoded text with its masks, as the JSON has it.
    pub text: String,
    /// The text as it is written in a query.
    pub raw: String,
    /// [`Self::raw`] with its masks.
    pub masked_raw: String,
    /// Whether the term has a mask whose password cannot be told.
    pub has_lost_password: bool,
}

/// One parameter, or one item of a list of commas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaf {
    /// The index of the link's parameter whose place it has. A leaf without one is appended.
    pub place: Option<usize>,
    /// Whether the leaf is a later item of the previous leaf's comma list.
    pub is_further_item: bool,
    pub name: Term,
    pub value: Option<Term>,
}

impl Term {
    /// The term that `span` of `node`'s spelling is.
    fn of(node: Node, span: Span, masks: &Masks) -> Self {
        let start = node.span().start;
        let masked =
            masks.stretch(node.parent().unwrap_or(node), start + span.start..start + span.end);
        let raw = &node.raw()[span];
        let Spelling::Percent(_) = node.spelling() else {
            // A value of `--data-urlencode` is not encoded yet.
            let masked_raw = masked
                .split(MASK)
                .map(|piece| sets::STRICT.encode(piece))
                .collect::<Vec<_>>()
                .join(MASK);
            return Self {
                text: masked.into_owned(),
                raw: sets::STRICT.encode(raw),
                masked_raw,
                has_lost_password: false,
            };
        };
        let text = node.spelling().read(&masked).unwrap_or_else(|| masked.to_string());
        Self {
            text,
            raw: raw.to_owned(),
            masked_raw: masked.into_owned(),
            has_lost_password: false,
        }
    }

    pub fn is_masked(&self) -> bool {
        self.raw != self.masked_raw
    }
}

impl Leaf {
    pub fn text(&self) -> Option<&str> {
        self.value.as_ref().map(|value| &*value.text)
    }
}

pub fn of_params(params: &[Param], masks: &Masks, convention: Convention) -> Vec<Leaf> {
    let mut leaves = Vec::new();
    for (index, &Param { name, value, .. }) in params.iter().enumerate() {
        let name = Term::of(name, 0..name.raw().len(), masks);
        let has_items = convention == Convention::Commas && value.is_param();
        let items = if has_items {
            items(value, masks)
        } else {
            std::iter::once(0..value.raw().len()).collect()
        };
        for (number, item) in items.into_iter().enumerate() {
            let value = (!value.is_absent()).then(|| Term::of(value, item, masks));
            leaves.push(Leaf {
                place: Some(index),
                is_further_item: number > 0,
                name: name.clone(),
                value,
            });
        }
    }
    leaves
}

/// The stretches of `value`'s spelling between its commas. A comma in a password separates nothing.
fn items(value: Node, masks: &Masks) -> Vec<Span> {
    let (raw, passwords) =
        (value.raw(), masks.within(value.parent().unwrap_or(value), &value.span()));
    let commas = raw.matches(',').map(|comma| span_in(raw, comma).start);
    let ends = commas.filter(|at| !passwords.iter().any(|password| password.contains(at)));
    let mut start = 0;
    ends.chain([raw.len()]).map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
}

/// The query of `leaves`, with each term as `write` gives it.
pub fn joined(leaves: &[Leaf], write: fn(&Term) -> String) -> String {
    let mut query = String::new();
    for (index, leaf) in leaves.iter().enumerate() {
        if leaf.is_further_item {
            query.push(',');
        } else {
            let (separator, equals) =
                (if index > 0 { "&" } else { "" }, if leaf.value.is_some() { "=" } else { "" });
            query.extend([separator, &write(&leaf.name), equals]);
        }
        query.extend(leaf.value.iter().map(write));
    }
    query
}

pub fn exact(term: &Term) -> String {
    term.raw.clone()
}

pub fn masked(term: &Term) -> String {
    term.masked_raw.clone()
}

/// A spelling that reads as the term's text, whatever the charset and the `+` of its link.
pub fn in_utf8(term: &Term) -> String {
    sets::STRICT.encode(&term.text)
}
