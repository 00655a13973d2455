//! Changes to one text, as stretches and what takes their places.

use dissimilar::Chunk;

use crate::text::{Span, first_difference, splice};

/// A diff can take quadratic time, so a longer stretch is replaced whole.
const LONGEST_DIFFED: usize = 20_000;

/// What takes a span's place.
#[derive(Clone, Debug)]
pub enum Replacement {
    Text(String),
    /// Another span of the same text, with the very bytes that it has in the source.
    Moved(Span),
}

impl Replacement {
    pub fn text_in<'a>(&'a self, whole: &'a str) -> &'a str {
        match self {
            Self::Text(text) => text,
            Self::Moved(from) => &whole[from.clone()],
        }
    }
}

pub type Splice = (Span, Replacement);

/// The splices that turn `old` into `new`. What lies between two changes keeps its bytes too.
pub fn difference(old: &str, new: &str) -> Vec<Splice> {
    diff_up_to(LONGEST_DIFFED, old, new)
}

/// The one splice from the first difference between `old` and `new` to the last, if they differ.
pub fn outer_difference(old: &str, new: &str) -> Vec<Splice> {
    diff_up_to(0, old, new)
}

fn diff_up_to(longest: usize, old: &str, new: &str) -> Vec<Splice> {
    let Some(start) = first_difference(old, new) else { return Vec::new() };
    let ends = old[start..].chars().rev().zip(new[start..].chars().rev());
    let kept: usize =
        ends.take_while(|(left, right)| left == right).map(|(same, _)| same.len_utf8()).sum();
    let (removed, inserted) = (&old[start..old.len() - kept], &new[start..new.len() - kept]);
    let chunks = if removed.len() + inserted.len() <= longest {
        dissimilar::diff(removed, inserted)
    } else {
        vec![Chunk::Delete(removed), Chunk::Insert(inserted)]
    };
    let (mut splices, mut at) = (Vec::<(Span, String)>::new(), start);
    for chunk in chunks {
        let (length, text) = match chunk {
            Chunk::Equal(same) => {
                at += same.len();
                continue;
            }
            Chunk::Delete(gone) => (gone.len(), ""),
            Chunk::Insert(added) => (0, added),
        };
        match splices.last_mut() {
            Some((span, replacement)) if span.end == at => {
                span.end += length;
                replacement.push_str(text);
            }
            _ => splices.push((at..at + length, text.to_owned())),
        }
        at += length;
    }
    splices.into_iter().map(|(span, text)| (span, Replacement::Text(text))).collect()
}

pub fn apply(text: &str, splices: &[Splice]) -> String {
    let texts = splices.iter().map(|(span, replacement)| (span.clone(), replacement.text_in(text)));
    splice(text, texts)
}

pub fn shifted(splices: Vec<Splice>, by: usize) -> Vec<Splice> {
    let shift = |span: Span| span.start + by..span.end + by;
    let splices = splices.into_iter().map(|(span, replacement)| match replacement {
        Replacement::Moved(from) => (shift(span), Replacement::Moved(shift(from))),
        text => (shift(span), text),
    });
    splices.collect()
}

/// The stretches of `new` that `old` does not have, unless they lie too far apart to be told.
pub fn inserted_spans(old: &str, new: &str) -> Vec<Span> {
    let (mut old_end, mut new_end) = (0, 0);
    let spans = difference(old, new).into_iter().map(|(span, replacement)| {
        let start = new_end + span.start - old_end;
        (old_end, new_end) = (span.end, start + replacement.text_in(old).len());
        start..new_end
    });
    spans.filter(|span| span.len() < LONGEST_DIFFED / 2).collect()
}
