//! Parameters that only tell someone where a click came from.

use super::edit::spans_to_remove;
use super::formats::{self, LayerKind};
use super::wrappers;
use crate::charset::Charset;
use crate::link::{Link, Param};
use crate::percent::{Plus, decode_bytes};
use crate::text::{Span, lines, span_in, splice};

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

/// The trackers in the links of a text.
///
/// ```
/// use urlens::inspect::trackers::Trackers;
///
/// let text = "/a?id=1&utm_source=n\n/b?gclid=9";
/// assert_eq!(Trackers::find(text).unwrap().remove_from(text), "/a?id=1\n/b");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trackers {
    spans: Vec<Span>,
    /// Whether removing them could break a signature.
    pub are_signed: bool,
}

impl Trackers {
    /// The trackers on all lines of `text`, if it has any.
    pub fn find(text: &str) -> Option<Self> {
        let mut found = Self::default();
        for piece in lines(text).flat_map(|line| line.split('\t')).flat_map(split_before_links) {
            found.add(text, piece);
        }
        (!found.spans.is_empty()).then_some(found)
    }

    /// `text`, in which they were found, without them.
    pub fn remove_from(&self, text: &str) -> String {
        splice(text, self.spans.iter().map(|span| (span.clone(), "")))
    }

    /// Adds those of `piece`, a slice of `text` with at most one link.
    fn add(&mut self, text: &str, piece: &str) {
        let spans = match link_in(piece) {
            Some(link) => self.in_link(piece, &link),
            // The whole link may be encoded as a value.
            None => {
                let decoded = Charset::UTF_8.percent_decode(piece, Plus::Literal);
                let Some(link) = link_in(&decoded) else { return };
                let spans = self.in_link(&decoded, &link);
                Charset::UTF_8.spans_before_decoding(piece, Plus::Literal, &spans)
            }
        };
        self.spans.extend(shifted(spans, span_in(text, piece).start));
    }

    /// Where the trackers of `link` lie in `text`, which holds it.
    fn in_link(&mut self, text: &str, link: &Link) -> Vec<Span> {
        let Some(query) = link.query else { return Vec::new() };
        if !link.params().any(|param| is_tracker(&param)) || query_is_a_targets(link) {
            return Vec::new();
        }
        // Marketo's own pages need their token.
        let lower = link.text.to_ascii_lowercase();
        let needs_token = lower.contains("unsubscribe") || lower.contains("emailwebview");
        let spans = spans_to_remove(link, query, &|_, param| {
            is_tracker(param)
                && !param.text.contains(ends_link)
                && !(needs_token && param.name.eq_ignore_ascii_case("mkt_tok"))
        });
        self.are_signed |= !spans.is_empty()
            && formats::of_link(link).iter().any(|layer| layer.kind == LayerKind::Signed);
        shifted(spans, span_in(text, link.text).start).collect()
    }
}

/// `line`, cut at the space before each word that holds a URL.
fn split_before_links(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(' ').filter(|word| word.contains("://"));
    let mut start = 0;
    let ends = words.map(move |word| span_in(line, word).start).chain([line.len()]);
    ends.map(move |end| &line[std::mem::replace(&mut start, end)..end])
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

fn shifted(spans: Vec<Span>, by: usize) -> impl Iterator<Item = Span> {
    spans.into_iter().map(move |span| span.start + by..span.end + by)
}

fn is_tracker(param: &Param) -> bool {
    let mut name = decode_bytes(param.name, Plus::Literal);
    name.make_ascii_lowercase();
    PREFIXES.iter().any(|prefix| name.starts_with(prefix.as_bytes()))
        || NAMES.binary_search_by(|tracker| tracker.as_bytes().cmp(&name)).is_ok()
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
