//! Parameters that only tell someone where a click came from.

use crate::charset::decode_detecting;
use crate::edit::{ParamList, Patch};
use crate::link::{Link, RawParam};
use crate::percent::Plus;
use crate::text::span_in;
use crate::tree::{Kind, Node, Role, Section, Tree, Url, wrappers};

/// In order, for a binary search.
#[rustfmt::skip]
const NAMES: &[&str] = &[
    "__hsfp", "__hssc", "__hstc", "_ga", "_gl", "_hsenc", "_hsmi", "_openstat", "dclid", "ef_id",
    "epik", "fbclid", "gad_campaignid", "gad_source", "gbraid", "gclid", "gclsrc",
    "hsctatracking", "igsh", "igshid", "irclickid", "li_fat_id", "mc_cid", "mc_eid", "mibextid",
    "mkt_tok", "msclkid", "oly_anon_id", "oly_enc_id", "rdt_cid", "s_kwcid", "sccid", "srsltid",
    "ttclid", "twclid", "vero_conv", "vero_id", "wbraid", "wickedid", "yclid", "ysclid",
];
const PREFIXES: &[&str] = &["utm_", "mtm_", "pk_campaign", "hsa_"];

/// The trackers in the links of a text. Those in a link's values are its targets' own.
///
/// ```
/// use urlens::{trackers::Trackers, tree::Tree};
///
/// let tree = Tree::parse("/a?id=1&utm_source=n\n/b?gclid=9", Default::default());
/// assert_eq!(Trackers::find(&tree).unwrap().removals.apply(&tree).unwrap(), "/a?id=1\n/b");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Trackers {
    /// The changes that remove them.
    pub removals: Patch,
    /// Whether removing them could break a signature.
    pub are_signed: bool,
}

impl Trackers {
    /// The trackers of `tree`, if it has any.
    pub fn find(tree: &Tree) -> Option<Self> {
        tree.nodes().find(|node| node.kind() == Kind::Name && is_tracker(node.text()))?;
        let mut found = Self::default();
        let stands_in_text = |node: &Node| {
            node.ancestors().skip(1).all(|holder| holder.is_outer() || holder.kind() == Kind::Words)
        };
        let links = tree.nodes().filter(|node| node.layer().is_some_and(|layer| layer.is_link()));
        let is_link_of_text = |node: &Node| match node.role() {
            Some(role) => matches!(role, Role::Target | Role::Form(Section::Query) | Role::Header),
            None => node.is_outer() || node.kind() == Kind::Link,
        };
        for node in links.filter(is_link_of_text).filter(stands_in_text) {
            // A line that starts with a link is all one link, whatever words or cells follow.
            for link in node.text().split('\t').filter_map(link_in) {
                found.add(Url { node, written: link });
            }
        }
        (!found.removals.is_empty()).then_some(found)
    }

    fn add(&mut self, url: Url) {
        let link = url.written;
        // `&amp;` is damage, and its repair needs the `&` before it.
        if query_is_a_targets(&link) || link.params().any(|param| param.name.starts_with("amp;")) {
            return;
        }
        // Marketo's own pages need their token.
        let lower = link.text.to_ascii_lowercase();
        let needs_token = lower.contains("unsubscribe") || lower.contains("emailwebview");
        let is_removed = |_, param: &RawParam| {
            let name = decode_detecting(param.name, Plus::Literal);
            is_tracker(&name)
                && !may_hold_more(param)
                && !(needs_token && name.eq_ignore_ascii_case("mkt_tok"))
        };
        if link.params().any(|param| is_removed(0, &param)) {
            self.are_signed |= url.is_signed();
            self.removals.edit_params(&ParamList { url, text: link.query }, &is_removed, "");
        }
    }
}

/// Whether words follow the value of `param`, or another parameter behind a `;`, `?` or `\u0026`.
fn may_hold_more(param: &RawParam) -> bool {
    let after_mark = param.value.and_then(|value| value.split_once([';', '?', '\\']));
    param.text.contains(ends_link) || after_mark.is_some_and(|(_, rest)| rest.contains('='))
}

fn ends_link(character: char) -> bool {
    character.is_whitespace() || "\"'<>".contains(character)
}

/// The link in `text`, without any words that follow its last parameter and would go with it.
fn link_in(text: &str) -> Option<Link<'_>> {
    let link = Link::find(text)?;
    let last = link.query?.rsplit('&').next()?;
    match last.find(ends_link) {
        Some(end) => Link::parse(&link.text[..span_in(link.text, last).start + end]),
        None => Some(link),
    }
}

fn is_tracker(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || NAMES.binary_search(&name.as_str()).is_ok()
}

/// A wrapper that leaves its target's `?` raw has its own ending in the last parameter.
fn query_is_a_targets(link: &Link) -> bool {
    let end_of_path = span_in(link.text, link.path).end;
    wrappers::targets(link).any(|found| span_in(link.text, found.carrier).contains(&end_of_path))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_names_are_in_order() {
        assert!(super::NAMES.is_sorted());
    }
}
