//! Parameters that only tell someone where a click came from.

mod table;

use std::cell::LazyCell;

use crate::charset::decode_detecting;
use crate::edit::{Patch, param_changes};
use crate::link::{Family, Link, RawParam, host};
use crate::percent::Plus;
use crate::text::{
    Span, has_substring, is_listed, span_in, splice, split_off, strip_prefix_ignore_case,
};
use crate::tree::{Kind, Node, Role, Section, Tree, summaries, wrappers};
pub(crate) use table::is_tracker_everywhere;
use table::{is_among, sites_at};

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
        let mut found = Self::default();
        for (node, link, spans) in tracked_links(tree) {
            found.are_signed |= summaries::is_signed(&link);
            for span in spans {
                found.removals.replace(node, &link.text[span], "");
            }
        }
        (!found.removals.is_empty()).then_some(found)
    }

    /// Whether `tree` has any trackers.
    pub fn are_in(tree: &Tree) -> bool {
        tracked_links(tree).next().is_some()
    }
}

/// Each link of `tree` that has trackers, with its node and their spans.
fn tracked_links(tree: &Tree) -> impl Iterator<Item = (Node<'_>, Link<'_>, Vec<Span>)> {
    tree.urls().filter(|url| stands_in_text(url.node)).filter_map(|url| {
        let has_clear_end = is_enclosed(url.node);
        let link = if has_clear_end { url.written } else { without_last_words(url.written) };
        let Removal { spans, .. } = Removal::of(&link, has_clear_end);
        (!spans.is_empty()).then_some((url.node, link, spans))
    })
}

/// Whether `link` fills a table's cell or a pair of quotes. Any other may have taken in the words after it.
fn is_enclosed(link: Node) -> bool {
    let Some(line) = link.parent().filter(|_| link.kind() == Kind::Link) else { return false };
    let (before, after) = (&line.text()[..link.span().start], &line.text()[link.span().end..]);
    let delimiter = link.tree().options().rows.map(|format| char::from(format.delimiter));
    let is_bound = |mark: char| matches!(mark, '"' | '\'' | '\t') || Some(mark) == delimiter;
    let is_padding = |mark: char| mark == ' ' && !is_bound(mark);
    let starts_sentence = before.is_empty() && after.starts_with(", ");
    !starts_sentence
        && before.trim_end_matches(is_padding).chars().next_back().is_none_or(is_bound)
        && after.trim_start_matches(is_padding).chars().next().is_none_or(is_bound)
}

/// Whether `link` is one of the text or of its requests, as opposed to the value of a parameter.
fn stands_in_text(link: Node) -> bool {
    let is_placed = match link.role() {
        Some(role) => matches!(role, Role::Target | Role::Form(Section::Query) | Role::Header),
        None => link.is_outer() || link.kind() == Kind::Link,
    };
    is_placed
        && link.ancestors().skip(1).all(|holder| holder.is_outer() || holder.kind() == Kind::Words)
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
    let bare = without_last_words(*link);
    let Removal { spans, names } = Removal::of(&bare, false);
    if spans.is_empty() || summaries::is_signed(link) {
        return (link.text.to_owned(), Vec::new());
    }
    // Words after a last tracker are no part of the link, but those after any other value may be.
    let ends_in_tracker = spans.last().is_some_and(|last| last.end == bare.text.len());
    let kept = if ends_in_tracker { bare.text } else { link.text };
    (splice(kept, spans.into_iter().map(|span| (span, ""))), names)
}

/// The trackers of one link.
#[derive(Default)]
struct Removal {
    /// The stretches of the link that go, in order.
    spans: Vec<Span>,
    names: Vec<String>,
}

impl Removal {
    /// Unless the link `has_clear_end`, a space or a quote in it may start the words after it.
    fn of(link: &Link, has_clear_end: bool) -> Self {
        let mut removal = Self::default();
        let endpoint = link.endpoints().next().filter(|_| link.family == Family::Web);
        let host = endpoint.and_then(|endpoint| host::to_ascii(endpoint.host));
        let sites = sites_at(&host.unwrap_or_default(), link.path);
        let is_tracker = |segment: &&str| {
            sites.iter().filter_map(|site| site.segment).any(|start| segment.starts_with(start))
        };
        if !sites.is_empty()
            && let Some(segment) = link.segments().find(is_tracker)
            && end_of_link(link.path).is_none()
        {
            removal
                .spans
                .push(span_in(link.text, segment).start - 1..span_in(link.text, link.path).end);
            removal.names.extend(segment.split('=').next().map(str::to_owned));
        }
        // A page for one recipient knows them by Marketo's token, or by the site's own names.
        let is_personal = LazyCell::new(|| {
            let lower = link.text.to_ascii_lowercase();
            has_substring(&lower, "unsubscribe") || has_substring(&lower, "emailwebview")
        });
        let mut is_removed = |_, param: &RawParam| {
            let name = decode_detecting(param.name, Plus::Literal);
            let is_tracker = if is_tracker_everywhere(&name) {
                !(name.eq_ignore_ascii_case("mkt_tok") && *is_personal)
            } else {
                sites.iter().any(|site| is_among(&name, site.names)) && !*is_personal
            };
            let goes = is_tracker
                && !may_hold_more(param)
                && (has_clear_end || end_of_link(param.text).is_none() || is_phrase(param.text));
            removal.names.extend(goes.then_some(name));
            goes
        };
        if link.has_params() {
            let changes = param_changes(link, link.query, &mut is_removed, "");
            removal.spans.extend(changes.into_iter().map(|(span, _)| span));
        }
        // `&amp;` is damage, and its repair needs the `&` before it.
        let is_damaged = || link.params().any(|param| param.name.starts_with("amp;"));
        if removal.spans.is_empty() || is_damaged() || query_is_a_targets(link) {
            return Self::default();
        }
        removal
    }
}

/// Whether the value of `param` goes on with another parameter behind a `?` or `\u0026`, or with
/// anything behind a `;`.
fn may_hold_more(param: &RawParam) -> bool {
    let after_mark = param.value.and_then(|value| value.split_once(['?', '\\']));
    param.text.trim_end_matches(';').contains(';')
        || after_mark.is_some_and(|(_, rest)| rest.contains('='))
}

/// Where a space or a quote ends the link that `text` is of. An apostrophe within a word does not.
fn end_of_link(text: &str) -> Option<usize> {
    let ends = |&(at, character): &(usize, char)| match character {
        '\'' => !text[at + 1..].starts_with(char::is_alphanumeric),
        _ => character.is_whitespace() || matches!(character, '"' | '<' | '>'),
    };
    text.char_indices().find(ends).map(|(at, _)| at)
}

/// Whether all the words of `param` are its value, as in `utm_source=Google Ads` and `utm_term=red wine`.
fn is_phrase(param: &str) -> bool {
    let (name, Some(value)) = split_off(param, b'=') else { return false };
    let words: Vec<_> = value.split(' ').collect();
    let is_year = |word: &str| word.len() == 4 && word.parse::<u16>().is_ok();
    let is_in_title = |&word: &&str| {
        matches!(word, "-" | "|") || is_year(word) || word.starts_with(char::is_uppercase)
    };
    let is_pair = is_listed(name, "utm_campaign utm_term utm_content")
        && matches!(words[..], [_, last] if last.starts_with(char::is_lowercase));
    strip_prefix_ignore_case(name, "utm_").is_some()
        && value.chars().all(|mark| mark.is_alphanumeric() || " -_|".contains(mark))
        && (is_pair || words.iter().all(is_in_title))
}

/// `link` without any words that follow its last parameter and would go with it.
fn without_last_words(link: Link<'_>) -> Link<'_> {
    let Some(query) = link.query.filter(|_| link.fragment.is_none()) else { return link };
    let last = query.rsplit('&').next().unwrap_or(query);
    // In `news,Spring sale`, it is unclear where the words start.
    let is_clear = |&end: &usize| !last[..end].trim_end_matches(',').contains([',', '|']);
    let end = end_of_link(last).filter(|_| !is_phrase(last)).filter(is_clear);
    // A list may have a comma after each link.
    let words = last.len() - last[..end.unwrap_or(last.len())].trim_end_matches(',').len();
    Link {
        text: &link.text[..link.text.len() - words],
        query: Some(&query[..query.len() - words]),
        ..link
    }
}

/// A wrapper that leaves its target's `?` raw has its own ending in the last parameter.
fn query_is_a_targets(link: &Link) -> bool {
    let end_of_path = span_in(link.text, link.path).end;
    wrappers::targets(link).any(|found| span_in(link.text, found.carrier).contains(&end_of_path))
}
