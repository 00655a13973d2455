use super::{PERCENT_U_LENGTH, leading_percent_u};
use crate::text::{Span, Spans};

/// Something in the input that could not be converted cleanly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A `%` without two hex digits.
    StrayPercent,
    /// `%uXXXX`, from JavaScript's old `escape()`.
    PercentU,
    /// A UTF-8 sequence that stops early.
    TruncatedUtf8,
    /// A UTF-8 sequence that is longer than its character needs.
    OverlongUtf8,
    /// Half of a UTF-16 pair.
    Surrogate,
    /// Bytes that are not text in the charset.
    InvalidBytes,
    /// A character that the charset lacks.
    Unmappable,
    /// A host that has no ASCII form.
    BadHost,
}

/// The faults of one conversion, grouped by kind in the order of first appearance.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(Vec<(Fault, Spans)>);

impl Faults {
    /// Records `fault` at `span` of the input.
    pub fn push(&mut self, fault: Fault, span: Span) {
        match self.0.iter_mut().find(|(kind, _)| *kind == fault) {
            Some((_, spans)) => spans.push(span),
            None => self.0.push((fault, std::iter::once(span).collect())),
        }
    }

    /// Records the `%` at offset `at` of `text`, which starts no escape.
    pub fn push_stray(&mut self, text: &str, at: usize) {
        match leading_percent_u(&text.as_bytes()[at..]) {
            Some(_) => self.push(Fault::PercentU, at..at + PERCENT_U_LENGTH),
            None => self.push(Fault::StrayPercent, at..at + 1),
        }
    }

    /// The places of one kind of fault.
    pub fn of(&self, fault: Fault) -> Option<&Spans> {
        self.iter().find_map(|(kind, spans)| (kind == fault).then_some(spans))
    }

    /// Each kind that occurs, with its places.
    pub fn iter(&self) -> impl Iterator<Item = (Fault, &Spans)> {
        self.0.iter().map(|(fault, spans)| (*fault, spans))
    }

    /// Whether the conversion was clean.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
