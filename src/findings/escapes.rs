//! Flaws of percent-escapes, each found as the patch that cures it.

use super::nesting;
use crate::charset::values;
use crate::codec::Conversion;
use crate::edit::Patch;
use crate::escapes::utf16_escape;
use crate::percent::{
    ESCAPE_LENGTH, Plus, decode_bytes, leading_percent_u, percent_signs, sets, stray_signs,
};
use crate::text::{lines, span_in, within};
use crate::tree::{Kind, Node, Tree};

/// The stretches in which a `%` is meant to start an escape, each as a slice of its node's text. Of a
/// request those are only the encoded values that `is_wanted`: never a JSON body, `-w '%{http_code}'`
/// or cmd's `%NAME%`.
fn encoded_stretches(tree: &Tree, is_wanted: fn(Node) -> bool) -> Vec<(Node<'_>, &str)> {
    let mut stretches = Vec::new();
    for line in tree.lines() {
        let Some(request) = line.request() else {
            stretches.push((line, line.text()));
            continue;
        };
        let values = request
            .encoded_values()
            .into_iter()
            .filter(|&value| value.variables().is_empty() && is_wanted(value));
        stretches.extend(values.filter_map(|value| Some((value.parent()?, value.raw()))));
    }
    stretches
}

/// Whether `value` is in a request's link or form. A cookie, by contrast, may hold a raw `%`.
fn is_in_link(value: Node) -> bool {
    value.ancestors().skip(1).any(|holder| holder.role().is_some() && holder.url().is_some())
}

/// Whether some line of `tree` is a table's row with a link in it.
pub fn has_link_table(tree: &Tree) -> bool {
    tree.lines().any(|line| line.is_row() && links_of(line).next().is_some())
}

fn links_of(line: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    line.children().filter(|child| child.kind() == Kind::Link)
}

/// Writes each `%` that starts no escape as `%25`. In a table of links, a cell such as `3.5%` stays.
pub fn stray_percents(tree: &Tree) -> Patch {
    let mut patch = Patch::default();
    let mut escape = |node: Node, stretch: &str| {
        stray_signs(stretch).for_each(|span| patch.replace(node, &stretch[span], "%25"));
    };
    let has_link_table = has_link_table(tree);
    for (node, stretch) in encoded_stretches(tree, is_in_link) {
        if has_link_table && node.is_row() {
            links_of(node).for_each(|link| escape(link, link.text()));
        } else {
            escape(node, stretch);
        }
    }
    patch
}

/// Rewrites in UTF-8 each value that `escape()` wrote: its `%uXXXX`, and the Latin-1 escapes beside them.
pub fn percent_u(tree: &Tree) -> Patch {
    let has_percent_u = |value: &&str| {
        percent_signs(value).any(|(at, _)| leading_percent_u(&value.as_bytes()[at..]).is_some())
    };
    let mut patch = Patch::default();
    for (node, stretch) in encoded_stretches(tree, |_| true) {
        for value in lines(stretch).flat_map(values).filter(has_percent_u) {
            let is_latin_1 = str::from_utf8(&decode_bytes(value, Plus::Literal)).is_err();
            let mut done = 0;
            for (at, byte) in percent_signs(value) {
                let escape = match byte {
                    _ if at < done => None,
                    Some(byte @ 0x80..) if is_latin_1 => {
                        Some((ESCAPE_LENGTH, Some(char::from(byte))))
                    }
                    _ => utf16_escape(&value[at..], "%u")
                        .or_else(|| utf16_escape(&value[at..], "%U")),
                };
                let Some((length, character)) = escape else { continue };
                let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
                done = at + length;
                patch.replace(node, &value[at..done], &sets::STRICT.encode(character.to_string()));
            }
        }
    }
    patch
}

/// Writes each `%` of the first value with a guessed charset as `%25`, but for ASCII's escapes.
pub fn literal_percents(conversion: &Conversion, tree: &Tree) -> Patch {
    let span = conversion.first_guess.clone().map_or(0..0, |(span, _)| span);
    let value = tree.root().text().get(span.clone()).unwrap_or_default();
    let signs = percent_signs(value).filter(|(_, byte)| byte.is_none_or(|byte| !byte.is_ascii()));
    let changes: Vec<_> =
        signs.map(|(at, _)| (span.start + at..span.start + at + 1, "%25")).collect();
    Patch::of_source(tree, &changes)
}

/// The `%25XX` of a text.
pub struct DoubleEscapes<'a> {
    /// Each as a slice of its node's text.
    escapes: Vec<(Node<'a>, &'a str)>,
    /// Whether the escapes are a layer too many. Otherwise they belong to links inside values.
    pub are_extra: bool,
}

impl<'a> DoubleEscapes<'a> {
    /// The `%25XX` of `tree` that are a layer too many or, if there are none such, all of them.
    pub fn of(tree: &'a Tree) -> Option<Self> {
        // cmd writes `%25` as `^%^25`.
        ["%25", "%^25"].into_iter().find(|start| tree.root().text().contains(start))?;
        let mut all = Vec::new();
        for (node, stretch) in encoded_stretches(tree, is_in_link) {
            all.extend(nesting::double_escapes(stretch).map(|span| (node, &stretch[span])));
        }
        let extra_layers = nesting::extra_layers(tree);
        let mut extra = all.clone();
        extra.retain(|(node, escape)| {
            !within(extra_layers.of(node.id()), &span_in(node.text(), escape)).is_empty()
        });
        let are_extra = !extra.is_empty();
        (!all.is_empty())
            .then_some(Self { escapes: if are_extra { extra } else { all }, are_extra })
    }

    /// The most times that a character was encoded.
    pub fn layers(&self) -> usize {
        self.escapes.iter().map(|(_, escape)| escape.len() / 2).max().unwrap_or(0)
    }

    /// Turns each `%25XX` into `%XX`.
    pub fn peeled(&self) -> Patch {
        let mut patch = Patch::default();
        for &(node, escape) in &self.escapes {
            patch.replace(node, escape, &format!("%{}", &escape[ESCAPE_LENGTH..]));
        }
        patch
    }
}
