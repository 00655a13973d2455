use crate::text::Span;

/// A map between the offsets of a text and those of its spelling.
#[derive(Clone, Debug, Default)]
pub struct Alignment(Vec<Stretch>);

#[derive(Clone, Debug)]
struct Stretch {
    raw: Span,
    text: Span,
    /// Whether the stretch is spelled as it reads, and so can be cut anywhere.
    is_literal: bool,
}

impl Alignment {
    pub(super) fn identity(length: usize) -> Self {
        Self(vec![Stretch { raw: 0..length, text: 0..length, is_literal: true }])
    }

    pub(crate) fn push(&mut self, raw_length: usize, text_length: usize, is_literal: bool) {
        let (raw, text) = self.0.last().map_or((0, 0), |last| (last.raw.end, last.text.end));
        // A text with many marks that start no escape would otherwise take a stretch for each.
        if let Some(last) = self.0.last_mut().filter(|last| last.is_literal && is_literal) {
            (last.raw.end, last.text.end) = (raw + raw_length, text + text_length);
            return;
        }
        self.0.push(Stretch {
            raw: raw..raw + raw_length,
            text: text..text + text_length,
            is_literal,
        });
    }

    /// What spells `span` of the text.
    pub fn to_raw(&self, span: &Span) -> Span {
        self.convert(span, |stretch| (&stretch.text, &stretch.raw))
    }

    /// What `span` of the spelling stands for.
    pub fn to_text(&self, span: &Span) -> Span {
        self.convert(span, |stretch| (&stretch.raw, &stretch.text))
    }

    /// A span that cuts into an escape takes in all of it.
    fn convert(&self, span: &Span, sides: fn(&Stretch) -> (&Span, &Span)) -> Span {
        let offset = |at: usize, rounds_up: bool| {
            let index = self.0.partition_point(|stretch| sides(stretch).0.end <= at);
            let Some(stretch) = self.0.get(index) else {
                return self.0.last().map_or(0, |last| sides(last).1.end);
            };
            let (from, to) = sides(stretch);
            if stretch.is_literal {
                to.start + at - from.start
            } else if rounds_up && at > from.start {
                to.end
            } else {
                to.start
            }
        };
        offset(span.start, false)..offset(span.end, true)
    }
}
