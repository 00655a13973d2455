//! What the tree of a text tells its decoder.

use crate::charset::{Charset, Reading};
use crate::link::Component;
use crate::text::Span;

/// Where a text has requests and their values, and which charsets its lines were found to be in.
#[derive(Clone, Debug, Default)]
pub(crate) struct TextLayout {
    /// The requests, in order. All in them but their values stays as it is written.
    pub requests: Vec<Span>,
    /// The values that [`Rule::Url`](super::Rule::Url) decodes, in order and without overlaps.
    pub values: Vec<EncodedValue>,
    /// The lines whose charset was guessed, in order. A guess is too slow to make twice.
    pub guesses: Vec<(Span, Reading)>,
}

#[derive(Clone, Debug)]
pub(crate) struct EncodedValue {
    pub span: Span,
    /// The part of a link that the value is, if it lies in one.
    pub component: Option<Component>,
    /// The charset that the value names for itself, as `filename*` does.
    pub charset: Option<Charset>,
    /// The characters that the syntax around it would take for its own.
    pub reserved: &'static str,
}

impl TextLayout {
    pub fn is_empty(&self) -> bool {
        self.requests.is_empty() && self.guesses.is_empty()
    }

    /// The reading that was guessed for `line`, if one was.
    pub(super) fn guess_for(&self, line: &Span) -> Option<Reading> {
        let index = self.guesses.partition_point(|(span, _)| span.start < line.start);
        self.guesses.get(index).filter(|(span, _)| span == line).map(|&(_, reading)| reading)
    }

    /// The values on `line`, if that is a line of a request.
    pub(super) fn values_on(&self, line: &Span) -> Option<impl Iterator<Item = &EncodedValue>> {
        let request = self
            .requests
            .get(self.requests.partition_point(|request| request.end <= line.start))?;
        let first = self.values.partition_point(|value| value.span.end <= line.start);
        let end = line.end;
        (request.start < end)
            .then(|| self.values[first..].iter().take_while(move |value| value.span.start < end))
    }
}
