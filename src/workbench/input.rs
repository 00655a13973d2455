//! The one source of truth: the user's text and choices, and how long each choice holds.

use std::sync::Arc;

use super::{Aside, MAX_CHARACTERS, Scope, Typing};
use crate::charset::{Charset, Choice};
use crate::codec::{Conversion, Direction, Draft, Options, Rule, Side, pick_rule};
use crate::inspect::breakdown::link_at;
use crate::inspect::edit::Edit;
use crate::inspect::notices::Remedy;
use crate::inspect::rewrite;
use crate::inspect::trackers::Trackers;
use crate::percent::EncodeSet;
use crate::text::{
    Span, has_several_lines, is_longer_than, lines, span_in, splice, textarea_value,
};

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Text(Side, Arc<str>),
    Edited(Arc<Draft>),
}

impl Default for Source {
    fn default() -> Self {
        Self::Text(Side::Plain, Arc::default())
    }
}

/// Who picked the rule or the charset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Picked {
    /// The choice ends with its text.
    #[default]
    Automatically,
    /// A notice's button picked it, so it survives edits but ends with its text.
    ForThisText,
    /// The choice holds until something is pasted into the encoded box.
    WhileEncoding,
    /// The choice holds until Clear.
    ByHand,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Input {
    source: Source,
    options: Options,
    rule: Picked,
    charset: Picked,
    /// The legacy charset of the decoded text that the user has typed over.
    former_charset: Option<Charset>,
    line_by_line_by_hand: bool,
    /// Whether the text was opened from inside the link that Undo would bring back.
    pub is_nested: bool,
    pub aside: Aside,
    /// The text as last typed, with the places where its box holds a lone surrogate.
    pub lone_surrogates: Option<(Arc<str>, Vec<usize>)>,
}

impl Input {
    /// Plain text with choices that end with it.
    pub fn encoding(text: &str, options: Options) -> Self {
        Self { source: Source::Text(Side::Plain, text.into()), options, ..Self::default() }
    }

    pub fn convert(&self) -> Conversion {
        match &self.source {
            Source::Text(side, _) if self.too_long(*side).is_some() => {
                Conversion { options: self.options, ..Conversion::default() }
            }
            Source::Text(Side::Plain, text) => Conversion::encoding(text.clone(), self.options),
            Source::Text(Side::Encoded, text) => Conversion::decoding(text.clone(), self.options),
            Source::Edited(draft) => Conversion::editing(draft, self.options),
        }
    }

    /// The source, if it is on this side and past the limit.
    pub fn too_long(&self, side: Side) -> Option<&Arc<str>> {
        match &self.source {
            Source::Text(own, text) if *own == side && is_longer_than(text, MAX_CHARACTERS) => {
                Some(text)
            }
            _ => None,
        }
    }

    /// Whether the encoded text has bytes that encoding the plain text would not give back.
    pub fn has_pasted_bytes(&self) -> bool {
        !matches!(self.source, Source::Text(Side::Plain, _))
    }

    pub fn is_edited(&self) -> bool {
        matches!(self.source, Source::Edited(_))
    }

    /// The legacy charset that the plain text could still be encoded in, though it no longer is.
    pub fn abandoned_charset(&self) -> Option<Charset> {
        let Source::Text(Side::Plain, text) = &self.source else { return None };
        let is_affected = self.options.charset == Choice::Automatic && !text.is_ascii();
        self.former_charset.filter(|charset| is_affected && charset.can_encode(text))
    }

    /// Roughly how many bytes it holds.
    pub fn size(&self) -> usize {
        let Aside { second, json, .. } = &self.aside;
        let source = match &self.source {
            Source::Text(_, text) => text.len(),
            Source::Edited(draft) => 8 * draft.plain().len(),
        };
        let surrogates = self
            .lone_surrogates
            .as_ref()
            .map_or(0, |(text, offsets)| text.len() + size_of_val(offsets.as_slice()));
        source + surrogates + second.len() + json.as_deref().map_or(0, str::len)
    }

    /// `shown` is what the boxes held before.
    pub fn type_into(&mut self, side: Side, typing: Typing, shown: &Conversion) {
        let edit = typing.edit_of(shown.text(side));
        self.is_nested &= edit.is_some();
        if shown.direction == Direction::Decoding {
            self.former_charset = shown.first_guess.as_ref().map(|(_, charset)| *charset);
        }
        if edit.is_none() {
            self.forget_guess();
        }
        self.lone_surrogates = (!typing.lone_surrogates.is_empty())
            .then(|| (typing.text.clone(), typing.lone_surrogates.clone()));
        match (side, edit, &mut self.source) {
            (Side::Encoded, edit, _) => {
                let is_new = typing.is_paste || edit.is_none();
                self.put_encoded(typing.text, is_new);
            }
            (Side::Plain, None, _) => {
                if matches!(self.rule, Picked::Automatically | Picked::ForThisText) {
                    self.rule = Picked::Automatically;
                    self.options.rule = Rule::default();
                }
                if self.charset == Picked::Automatically {
                    self.options.charset = Choice::Automatic;
                }
                self.options.line_by_line &= self.line_by_line_by_hand;
                self.source = Source::Text(Side::Plain, typing.text);
            }
            (Side::Plain, Some(edit), source) => match source {
                _ if is_longer_than(&typing.text, MAX_CHARACTERS) => {
                    *source = Source::Text(side, typing.text)
                }
                Source::Text(Side::Plain, text) => *text = typing.text,
                Source::Text(Side::Encoded, pasted) => {
                    let mut draft = Draft::new(pasted.clone(), self.options);
                    draft.apply(&edit);
                    *source = Source::Edited(Arc::new(draft));
                }
                Source::Edited(draft) => Arc::make_mut(draft).apply(&edit),
            },
        }
    }

    /// Decodes `text` as if it had been pasted.
    pub fn open(&mut self, text: Arc<str>) {
        self.forget_guess();
        self.put_encoded(text, true);
    }

    /// A runner-up was picked for one text only.
    fn forget_guess(&mut self) {
        if matches!(self.options.charset, Choice::Guess(_)) {
            self.options.charset = Choice::Automatic;
        }
    }

    fn put_encoded(&mut self, text: Arc<str>, is_new: bool) {
        if is_new && self.rule != Picked::ByHand {
            self.rule = Picked::Automatically;
        }
        if is_new
            && self.charset != Picked::ByHand
            && matches!(self.options.charset, Choice::Fixed(_))
        {
            self.options.charset = Choice::Automatic;
        }
        let is_readable = !is_longer_than(&text, MAX_CHARACTERS);
        if is_readable && self.rule == Picked::Automatically {
            self.options.rule = pick_rule(&text);
        }
        let has_lines = is_readable && has_several_lines(&text);
        if is_new && has_lines && !self.options.line_by_line {
            self.options.line_by_line = true;
            self.line_by_line_by_hand = false;
        } else if !self.line_by_line_by_hand {
            self.options.line_by_line &= has_lines;
        }
        self.source = Source::Text(Side::Encoded, text);
    }

    /// Whether a choice of `rule` would encode an edited text afresh.
    pub fn is_reencoded_by(&self, rule: Rule) -> bool {
        self.is_edited() && rule != self.options.rule
    }

    pub fn choose_rule(&mut self, rule: Rule) {
        if self.is_reencoded_by(rule) {
            self.end_edit();
        }
        self.rule = self.picked_now();
        self.options.rule = rule;
    }

    pub fn choose_charset(&mut self, charset: Choice) {
        self.end_edit();
        self.charset = self.picked_now();
        self.former_charset = None;
        self.options.charset = charset;
    }

    /// How long a choice holds that the user makes now.
    fn picked_now(&self) -> Picked {
        match &self.source {
            Source::Text(Side::Plain, text) if !text.is_empty() => Picked::WhileEncoding,
            _ => Picked::ByHand,
        }
    }

    pub fn choose_line_by_line(&mut self, on: bool) {
        self.end_edit();
        self.options.line_by_line = on;
        self.line_by_line_by_hand = true;
    }

    fn read_this_text_as(&mut self, rule: Rule) {
        self.options.rule = rule;
        if self.rule != Picked::ByHand {
            self.rule = Picked::ForThisText;
        }
    }

    fn end_edit(&mut self) {
        if let Source::Edited(draft) = &self.source {
            self.source = Source::Text(Side::Plain, draft.plain().into());
        }
    }

    /// Edits the link that the panels show for `line`.
    pub fn edit_link(&mut self, line: usize, edit: &Edit, shown: &Conversion) {
        let Some((side, link)) = link_at(shown, line) else { return };
        let Some(mut edited) = edit.apply(&link, self.options.charset) else { return };
        let text = shown.text(side);
        let span = span_in(text, link.text);
        // In a sentence, a mark that ends the link would be taken for the sentence's own.
        let is_in_prose =
            lines(&text[..span.start]).last().is_some_and(|before| !before.trim().is_empty());
        if let Some(&mark) =
            edited.as_bytes().last().filter(|mark| is_in_prose && b".,;:!*'".contains(mark))
        {
            edited.pop();
            edited += &EncodeSet::keeping("").encode([mark]);
        }
        self.replace(side, span, &edited, shown);
    }

    pub fn remove_trackers(&mut self, shown: &Conversion) {
        let side = shown.original();
        if let Some(trackers) = Trackers::find(shown.text(side)) {
            self.source = Source::Text(side, trackers.remove_from(shown.text(side)).into());
        }
    }

    /// Puts `query` in the place of the link's own. With no link, it becomes the encoded text.
    pub fn use_query(&mut self, line: usize, query: Arc<str>, shown: &Conversion) {
        self.aside.json = None;
        let Some((side, link)) = link_at(shown, line) else { return self.open(query) };
        let text = shown.text(side);
        let end_of_path = span_in(text, link.path).end;
        match link.query {
            Some(old) => self.replace(side, span_in(text, old), &query, shown),
            None => self.replace(side, end_of_path..end_of_path, &format!("?{query}"), shown),
        }
    }

    fn replace(&mut self, side: Side, span: Span, new: &str, shown: &Conversion) {
        let text = splice(shown.text(side), [(span, new)]);
        if side == Side::Encoded || is_longer_than(&text, MAX_CHARACTERS) {
            self.source = Source::Text(side, text.into());
        } else {
            let typing = Typing {
                text: textarea_value(&text).into(),
                scope: Scope::Part,
                ..Typing::default()
            };
            self.type_into(side, typing, shown);
        }
    }

    pub fn remedy(&mut self, remedy: Remedy, shown: &Conversion) {
        let side = shown.original();
        let mut rewrite = |cure: fn(&str) -> String| {
            self.source = Source::Text(side, cure(shown.text(side)).into());
        };
        match remedy {
            Remedy::EscapePercent => rewrite(rewrite::escape_percent),
            Remedy::EscapePlus => rewrite(rewrite::escape_plus),
            Remedy::Peel => rewrite(rewrite::peel),
            Remedy::EncodeNested => rewrite(rewrite::encode_nested),
            Remedy::OtherPlus if self.options.rule == Rule::Form => {
                self.read_this_text_as(Rule::Value)
            }
            Remedy::OtherPlus => self.read_this_text_as(Rule::Form),
            Remedy::DecodeInstead => self.open(shown.plain.clone()),
            Remedy::UseUrl => self.choose_rule(Rule::Url),
            Remedy::UseValue => self.choose_rule(Rule::Value),
            Remedy::UseUtf8 => self.choose_charset(Choice::Automatic),
            Remedy::UseCharset(charset) => self.choose_charset(Choice::Fixed(charset)),
            Remedy::TrimLineBreaks => rewrite(|text| text.trim_matches(['\r', '\n']).to_owned()),
            Remedy::LineByLine => {
                self.options.line_by_line = true;
                self.line_by_line_by_hand = false;
            }
            Remedy::ReadAs(charset) => {
                self.source = Source::Text(Side::Encoded, shown.encoded.clone());
                self.options.charset = if charset == Charset::UTF_8 {
                    Choice::Automatic
                } else {
                    Choice::Guess(charset)
                };
            }
            Remedy::RepairPercentU => rewrite(rewrite::repair_percent_u),
            Remedy::Repair(repair) => {
                let text = shown.text(side);
                match (repair.apply(text).or_else(|| repair.force(text)), side) {
                    (Some(repaired), Side::Encoded) => self.put_encoded(repaired.into(), false),
                    (Some(repaired), Side::Plain) => {
                        self.source = Source::Text(side, repaired.into())
                    }
                    (None, _) => {}
                }
            }
            Remedy::DecodeAll => {
                self.source = Source::Text(Side::Encoded, shown.encoded.clone());
                self.read_this_text_as(Rule::Value);
                self.choose_line_by_line(false);
            }
        }
    }
}
