//! Parameters that only tell someone where a click came from.

mod table;

use crate::charset::decode_detecting;
use crate::edit::{Patch, cells, param_changes};
use crate::link::{Family, Link, RawParam, host};
use crate::percent::Plus;
use crate::text::{Span, span_in, splice};
use crate::tree::{Kind, Node, Role, Section, Tree, summaries, wrappers};
use table::{EVERYWHERE, is_among, sites_at};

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
        Self::find_in_table(tree, None)
    }

    /// Like [`Self::find`], for links that stand in a table with `delimiter` between its cells.
    pub fn find_in_table(tree: &Tree, delimiter: Option<char>) -> Option<Self> {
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
            for link in cells(node, delimiter).into_iter().filter_map(link_in) {
                let removal = Removal::of(&link);
                found.are_signed |= !removal.names.is_empty() && summaries::is_signed(&link);
                for span in removal.spans {
                    found.removals.replace(node, &link.text[span], "");
                }
            }
        }
        (!found.removals.is_empty()).then_some(found)
    }
}

/// `link` without its trackers, and their names. A signed link stays as it is.
///
/// ```
/// let link = urlens::link::Link::parse("https://youtu.be/abc?si=Zx81&t=42").unwrap();
/// let (clean, removed) = urlens::trackers::without_trackers(&link);
/// assert_eq!(clean, "https://youtu.be/abc?t=42");
/// assert_eq!(removed, ["si"]);
/// ```
pub fn without_trackers(link: &Link) -> (String, Vec<String>) {
    let removal = link_in(link.text).map(|bare| (Removal::of(&bare), bare));
    let Some((Removal { spans, names }, bare)) = removal.filter(|_| !summaries::is_signed(link))
    else {
        return (link.text.to_owned(), Vec::new());
    };
    // Words after a last tracker are no part of the link, but those after any other value may be.
    let ends_in_tracker = spans.last().is_some_and(|last| last.end == bare.text.len());
    let kept = if ends_in_tracker { bare.text } else { link.text };
    let start = span_in(kept, bare.text).start;
    let removed = spans.into_iter().map(|span| (start + span.start..start + span.end, ""));
    (splice(kept, removed), names)
}

/// The trackers of one link.
#[derive(Default)]
struct Removal {
    /// The stretches of the link that go, in order.
    spans: Vec<Span>,
    names: Vec<String>,
}

impl Removal {
    fn of(link: &Link) -> Self {
        let mut removal = Self::default();
        // `&amp;` is damage, and its repair needs the `&` before it.
        if query_is_a_targets(link) || link.params().any(|param| param.name.starts_with("amp;")) {
            return removal;
        }
        let endpoint = link.endpoints().next().filter(|_| link.family == Family::Web);
        let host = endpoint.and_then(|endpoint| host::to_ascii(endpoint.host));
        let sites = sites_at(&host.unwrap_or_default(), link.path);
        let is_tracker = |segment: &&str| {
            sites.iter().filter_map(|site| site.segment).any(|start| segment.starts_with(start))
        };
        if let Some(segment) =
            link.segments().find(is_tracker).filter(|_| end_of_link(link.path).is_none())
        {
            removal
                .spans
                .push(span_in(link.text, segment).start - 1..span_in(link.text, link.path).end);
            removal.names.extend(segment.split('=').next().map(str::to_owned));
        }
        // A page for one recipient knows them by Marketo's token, or by the site's own names.
        let lower = link.text.to_ascii_lowercase();
        let is_personal = lower.contains("unsubscribe") || lower.contains("emailwebview");
        let mut is_removed = |_, param: &RawParam| {
            let name = decode_detecting(param.name, Plus::Literal);
            let lower = name.to_ascii_lowercase();
            let is_of_site = || sites.iter().any(|site| is_among(&lower, site.names));
            let is_tracker = match is_among(&lower, EVERYWHERE) {
                true => !(is_personal && lower == "mkt_tok"),
                false => !is_personal && is_of_site(),
            };
            let goes = is_tracker && !may_hold_more(param);
            removal.names.extend(goes.then_some(name));
            goes
        };
        if link.has_params() {
            let changes = param_changes(link, link.query, &mut is_removed, "");
            removal.spans.extend(changes.into_iter().map(|(span, _)| span));
        }
        removal
    }
}

/// Whether words follow the value of `param`, or another parameter behind a `;`, `?` or `\u0026`.
fn may_hold_more(param: &RawParam) -> bool {
    let after_mark = param.value.and_then(|value| value.split_once([';', '?', '\\']));
    end_of_link(param.text).is_some() || after_mark.is_some_and(|(_, rest)| rest.contains('='))
}

/// Where a space or a quote ends the link that `text` is of. An apostrophe within a word does not.
fn end_of_link(text: &str) -> Option<usize> {
    let ends = |&(at, character): &(usize, char)| match character {
        '\'' => !text[at + 1..].starts_with(char::is_alphanumeric),
        _ => character.is_whitespace() || "\"<>".contains(character),
    };
    text.char_indices().find(ends).map(|(at, _)| at)
}

/// The link in `text`, without any words that follow its last parameter and would go with it.
fn link_in(text: &str) -> Option<Link<'_>> {
    let link = Link::find(text)?;
    let last = link.query.and_then(|query| query.rsplit('&').next()).unwrap_or_default();
    match end_of_link(last).filter(|_| link.fragment.is_none()) {
        Some(end) => Link::parse(&link.text[..span_in(link.text, last).start + end]),
        None => Some(link),
    }
}

/// A wrapper that leaves its target's `?` raw has its own ending in the last parameter.
fn query_is_a_targets(link: &Link) -> bool {
    let end_of_path = span_in(link.text, link.path).end;
    wrappers::targets(link).any(|found| span_in(link.text, found.carrier).contains(&end_of_path))
}
