use std::ops::Range;

use super::order::sort_by_key;

/// A range of byte offsets into a text.
pub type Span = Range<usize>;

/// Where `part`, a slice of `whole`, lies in it.
///
/// ```
/// let link = "/a?b=c";
/// let (_, query) = link.split_once('?').unwrap();
/// assert_eq!(urlens::text::span_in(link, query), 3..6);
/// ```
pub fn span_in(whole: &str, part: &str) -> Span {
    let start = part.as_ptr().addr().wrapping_sub(whole.as_ptr().addr());
    debug_assert!(start + part.len() <= whole.len(), "{part:?} is no slice of {whole:?}");
    start..start + part.len()
}

/// `text` with each span replaced. Spans come in order; one that overlaps the last is skipped.
pub fn splice(text: &str, edits: impl IntoIterator<Item = (Span, impl AsRef<str>)>) -> String {
    let mut spliced = String::with_capacity(text.len());
    let mut copied = 0;
    for (span, replacement) in edits {
        if let Some(untouched) = text.get(copied..span.start) {
            spliced.push_str(untouched);
            spliced.push_str(replacement.as_ref());
            copied = span.end;
        }
    }
    spliced + &text[copied..]
}

/// The places where something occurs: all are counted, and the first thousand are listed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spans {
    count: usize,
    listed: Vec<Span>,
}

impl Spans {
    const MAX_LISTED: usize = 1_000;

    /// Records one more place.
    pub fn push(&mut self, span: Span) {
        self.count += 1;
        if self.listed.len() < Self::MAX_LISTED {
            self.listed.push(span);
        }
    }

    /// How many places there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The first places, in order.
    pub fn listed(&self) -> &[Span] {
        &self.listed
    }
}

impl FromIterator<Span> for Spans {
    fn from_iter<I: IntoIterator<Item = Span>>(spans: I) -> Self {
        let mut all = Self::default();
        spans.into_iter().for_each(|span| all.push(span));
        all
    }
}

/// `spans` in order, with those that overlap or touch joined.
pub fn merged(mut spans: Vec<Span>) -> Vec<Span> {
    sort_by_key(&mut spans, |span| span.start);
    spans.dedup_by(|next, kept| {
        let joins = next.start <= kept.end;
        if joins {
            kept.end = kept.end.max(next.end);
        }
        joins
    });
    spans
}

/// The parts of the ordered `spans` that lie in `window`, counted from its start.
pub fn within(spans: &[Span], window: &Span) -> Vec<Span> {
    let first = spans.partition_point(|span| span.end <= window.start);
    let inside = spans[first..].iter().take_while(|span| span.start < window.end);
    let clipped = inside.map(|span| {
        span.start.max(window.start) - window.start..span.end.min(window.end) - window.start
    });
    clipped.filter(|span| !span.is_empty()).collect()
}
