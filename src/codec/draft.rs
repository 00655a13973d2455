//! Edits decoded text while every untouched character keeps the bytes it was pasted with.

use std::sync::Arc;

use super::Encoded;
use super::Options;
use super::Rule;
use super::decode::TextDecoder;
use super::layout::TextLayout;
use super::piece::{Origin, Piece};
use super::plan::{Treatment, plan};
use crate::charset::Charset;
use crate::percent::hex_pair;
use crate::text::{Change, Span, first_chars, last_chars, span_in, splice};

/// No name of a parameter is longer, so that no text is searched twice.
const LONGEST_NAME: usize = 200;

/// A decoded text under edit.
///
/// ```
/// use urlens::codec::{Draft, Rule};
/// use urlens::text::Change;
///
/// let mut draft = Draft::new("n=%c3%b1&page=2".into(), Rule::Value.into());
/// let change = Change::between(draft.plain(), "n=ñ&page=3", 0);
/// draft.apply(&change);
/// assert_eq!(draft.encode().text, "n=%c3%b1&page=3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pasted: Arc<str>,
    options: Options,
    plain: String,
    pieces: Vec<Piece>,
    has_syntax: bool,
    /// From a typed `&` to the caret, while that may yet become `&name=`.
    unsettled: Option<Span>,
}

/// Text that was typed in the place of a stretch of the pasted text. Either may be empty.
pub(crate) struct TypedChange<'a> {
    pub replaced: Span,
    pub text: &'a str,
    /// The legacy charset of the value that it was typed into.
    pub charset: Option<Charset>,
}

impl Draft {
    /// Starts from the decoding of `pasted`.
    pub fn new(pasted: Arc<str>, options: Options) -> Self {
        Self::with_layout(pasted, options, &TextLayout::default())
    }

    pub(crate) fn with_layout(pasted: Arc<str>, options: Options, layout: &TextLayout) -> Self {
        let mut pieces = Vec::new();
        let plain = TextDecoder::run(&pasted, options, layout, Some(&mut pieces)).text;
        Self { pasted, options, plain, pieces, has_syntax: false, unsettled: None }
    }

    /// Has typed text encoded by `rule`, whichever rule decoded the pasted text.
    pub(crate) fn typed_by(mut self, rule: Rule) -> Self {
        self.options.rule = rule;
        self
    }

    /// Notes that the pasted text is a request, JSON or prose, whose edits only its tree can spell.
    pub(crate) fn with_syntax(self) -> Self {
        Self { has_syntax: true, ..self.typed_by(Rule::Url) }
    }

    /// The pasted text, if [`Self::with_syntax`] was said of it.
    pub(crate) fn pasted_with_syntax(&self) -> Option<&str> {
        self.has_syntax.then_some(&self.pasted)
    }

    /// The edits so far, as changes to the pasted text, in order.
    pub(crate) fn changes(&self) -> Vec<TypedChange<'_>> {
        let end = Piece {
            length: 0,
            raw: self.pasted.len()..self.pasted.len(),
            origin: Origin::Literal,
            charset: None,
        };
        let (mut changes, mut charset) = (Vec::new(), None);
        // Where the last pasted piece ends in both texts, and where the next piece starts.
        let (mut raw_end, mut plain_end, mut position) = (0, 0, 0);
        for piece in self.pieces.iter().chain([&end]) {
            if piece.origin == Origin::Typed {
                charset = charset.or(piece.charset);
            } else {
                let (replaced, text) = (raw_end..piece.raw.start, &self.plain[plain_end..position]);
                if !replaced.is_empty() || !text.is_empty() {
                    changes.push(TypedChange { replaced, text, charset });
                }
                (raw_end, plain_end, charset) = (piece.raw.end, position + piece.length, None);
            }
            position += piece.length;
        }
        changes
    }

    /// The text as edited so far.
    pub fn plain(&self) -> &str {
        &self.plain
    }

    /// The stretch of that text in which the user may be typing the name of a new parameter.
    pub fn unsettled(&self) -> Option<Span> {
        self.unsettled.clone()
    }

    /// Notes that the caret has left that stretch.
    pub fn settle(&mut self) {
        self.unsettled = None;
    }

    /// Makes one edit.
    pub fn apply(&mut self, change: &Change) {
        let removed = &change.removed;
        let was_line_break = self.plain[removed.start..].starts_with('\n');
        let mut position = 0;
        let starts = self.pieces.iter().map(|piece| {
            position += piece.length;
            (position - piece.length, piece)
        });
        let touched: Vec<_> = starts
            .enumerate()
            .skip_while(|(_, (start, piece))| start + piece.length < removed.start)
            .take_while(|(_, (start, _))| *start <= removed.end)
            .collect();
        let replaced = touched.first().map_or(0..0, |(index, _)| *index..index + touched.len());
        let within = |window: Span| {
            touched.iter().filter_map(move |(_, (start, piece))| piece.within(*start, &window))
        };
        // It stays even when empty, so that a value deleted and typed anew keeps its charset.
        let typed = Piece {
            length: change.inserted.len(),
            raw: 0..0,
            origin: Origin::Typed,
            charset: touched.iter().find_map(|(_, (_, piece))| piece.charset),
        };
        let mut replacement = Vec::new();
        for piece in within(0..removed.start).chain([typed]).chain(within(removed.end..usize::MAX))
        {
            piece.append_to(&mut replacement);
        }
        self.pieces.splice(replaced, replacement);
        self.plain.replace_range(removed.clone(), change.inserted);
        self.unsettled = unfinished_name(&self.plain, change);
        // A line break that lands behind a lone CR would merge with it, and so be lost.
        let at = removed.start;
        if self.plain[..at].ends_with('\r') && self.plain[at..].starts_with('\n') && !was_line_break
        {
            self.apply(&Change { removed: at..at, inserted: "\n" });
        }
    }

    /// The pasted text with the edited stretches encoded afresh.
    pub fn encode(&self) -> Encoded {
        self.encode_with_spans().0
    }

    /// The result of [`Self::encode`], and the stretches of it that were typed into a link.
    pub(crate) fn encode_with_spans(&self) -> (Encoded, Vec<Span>) {
        let (mut encoded, mut typed) = (Encoded::default(), Vec::new());
        let mut strays = Vec::new();
        let (mut first, mut first_start) = (0, 0);
        plan(&self.plain, self.options, &mut |stretch, treatment| {
            let window = span_in(&self.plain, stretch);
            while let Some(passed) = self.pieces.get(first)
                && first_start + passed.length <= window.start
            {
                (first, first_start) = (first + 1, first_start + passed.length);
            }
            let mut start = first_start;
            let inside = self.pieces[first..].iter().map_while(|piece| {
                start += piece.length;
                (start - piece.length < window.end)
                    .then(|| piece.within(start - piece.length, &window))
            });
            let mut done = 0;
            for piece in inside.flatten() {
                let text = &stretch[done..done + piece.length];
                done += piece.length;
                let written = encoded.text.len();
                match (treatment, piece.origin) {
                    (Treatment::Host, _) if text.len() < stretch.len() => {
                        return encoded.push(&self.plain, stretch, treatment);
                    }
                    (Treatment::Escape(set, usual), Origin::Typed) => {
                        let treatment = Treatment::Escape(set, piece.charset.unwrap_or(usual));
                        encoded.push(&self.plain, text, treatment);
                    }
                    (_, Origin::Typed) => encoded.push(&self.plain, text, treatment),
                    (_, origin) => {
                        if origin == Origin::Stray && self.options.rule != Rule::Url {
                            strays.push(encoded.text.len());
                        }
                        encoded.text.push_str(&self.pasted[piece.raw]);
                    }
                }
                if piece.origin == Origin::Typed && self.options.rule == Rule::Url {
                    typed.push(written..encoded.text.len());
                }
            }
        });
        // Hex digits that an edit brings behind a stray `%` would read as an escape.
        strays.retain(|at| hex_pair(&encoded.text.as_bytes()[at + 1..]).is_some());
        if !strays.is_empty() {
            encoded.text = splice(&encoded.text, strays.into_iter().map(|at| (at..at + 1, "%25")));
        }
        (encoded, typed)
    }

    /// Where `encoded`, the result of the edits, has a `#`, `+` or `&` that was typed into a value. An `&` is
    /// not one if a `name=` follows it, or may yet be typed after it.
    pub(crate) fn typed_delimiters(&self, encoded: &str, typed: Vec<Span>) -> Vec<usize> {
        if self.options.rule != Rule::Url {
            return Vec::new();
        }
        let marks = typed.into_iter().flat_map(|span| encoded[span].matches(['#', '&', '+']));
        let is_data = |mark: &&str| {
            let after = first_chars(&encoded[span_in(encoded, mark).end..], LONGEST_NAME);
            let name = after.split(['&', '#', ' ', '\n']).next().unwrap_or(after);
            let starts_param = name.split_once('=').is_some_and(|(name, _)| !name.contains("%20"));
            *mark != "&" || (self.unsettled.is_none() && !starts_param)
        };
        marks.filter(is_data).map(|mark| span_in(encoded, mark).start).collect()
    }
}

/// From the last `&` to the end of `change`, if only a name lies between them. An `&` that came in
/// the middle of other text, as in a paste, is not being typed.
fn unfinished_name(plain: &str, change: &Change) -> Option<Span> {
    let caret = change.removed.start + change.inserted.len();
    let before = last_chars(&plain[..caret], LONGEST_NAME);
    let (_, name) = before.rsplit_once('&')?;
    let start = caret - name.len() - 1;
    let was_pasted = start > change.removed.start && !name.is_empty();
    (!was_pasted && !name.contains([' ', '=', '#', '\n'])).then_some(start..caret)
}
