//! Where the requests of a text have their escapes.

use crate::charset::Charset;
use crate::link::Component;
use crate::text::Span;

/// The requests of a text, with the values in them that [`Rule::Url`](super::Rule::Url) decodes. All
/// else in a request stays as it is written. Only a tree can tell these places.
#[derive(Clone, Debug, Default)]
pub(crate) struct RequestLayout {
    /// In order.
    pub requests: Vec<Span>,
    /// In order, and without overlaps.
    pub values: Vec<EncodedValue>,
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

impl RequestLayout {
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
