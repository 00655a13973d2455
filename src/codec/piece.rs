use crate::charset::Charset;
use crate::text::Span;

/// A stretch of the plain text, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Piece {
    /// The length in the plain text.
    pub length: usize,
    /// The place in the pasted text, unless the piece was typed.
    pub raw: Span,
    pub origin: Origin,
    /// The charset for text typed here, if it is not the rule's.
    pub charset: Option<Charset>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// Pasted as it reads, so any slice of it keeps its bytes.
    Literal,
    /// Pasted in another spelling, which holds only while the piece is whole.
    Decoded,
    /// A pasted `%` that starts no escape.
    Stray,
    Typed,
}

impl Piece {
    pub fn append_to(self, pieces: &mut Vec<Self>) {
        let continues = |last: &Self| {
            (last.origin, last.charset) == (self.origin, self.charset)
                && (self.origin == Origin::Typed
                    || (self.origin == Origin::Literal && last.raw.end == self.raw.start))
        };
        match pieces.last_mut() {
            Some(last) if continues(last) => {
                last.length += self.length;
                last.raw.end = self.raw.end;
            }
            _ => pieces.push(self),
        }
    }

    /// What of this piece, which starts at `start`, lies inside `window`.
    pub fn within(&self, start: usize, window: &Span) -> Option<Self> {
        let from = window.start.saturating_sub(start);
        let to = window.end.saturating_sub(start).min(self.length);
        let (origin, raw) = match self.origin {
            _ if from >= to => return None,
            _ if to - from == self.length => (self.origin, self.raw.clone()),
            Origin::Literal => (Origin::Literal, self.raw.start + from..self.raw.start + to),
            _ => (Origin::Typed, 0..0),
        };
        Some(Self { length: to - from, raw, origin, charset: self.charset })
    }
}
