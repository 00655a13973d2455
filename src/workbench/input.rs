//! The one source of truth: the user's text and choices, and how long each choice holds.

use std::sync::Arc;

use super::typing::Typing;
use crate::charset::{Charset, Choice};
use crate::codec::{Conversion, Direction, Draft, Options, Rule, Side, encode};
use crate::document::{Document, pick_rule};
use crate::edit::{EditError, Trackers};
use crate::findings::{Cure, cures};
use crate::servers::conventions::Convention;
use crate::text::{Span, has_several_lines, is_longer_than};
use crate::tree::{Spelling, Tree};

/// The most characters that a box takes or draws.
pub const MAX_CHARACTERS: usize = 2_000_000;

/// What the user has put into the panels. Clear and Undo cover it like the boxes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PanelInputs {
    /// The text to compare the link with.
    pub second: Arc<str>,
    /// The link to resolve a relative one against.
    pub base: Arc<str>,
    /// A server's version of a signed text.
    pub server_version: Arc<str>,
    /// The JSON to turn into a query, once the user has edited it.
    pub json: Option<Arc<str>>,
    /// How that query writes lists and objects.
    pub convention: Convention,
    /// The box whose text goes into the function rows, once the user has picked one.
    pub functions: Option<Side>,
}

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
    /// How many texts have been decoded since the user picked the charset.
    texts_in_charset: usize,
    line_by_line_by_hand: bool,
    /// The input in whose link this text was found.
    pub outer: Option<Arc<Input>>,
    pub panels: PanelInputs,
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

    pub fn unsettled(&self) -> Option<Span> {
        if let Source::Edited(draft) = &self.source { draft.unsettled() } else { None }
    }

    pub fn settle(&mut self) {
        if let Source::Edited(draft) = &mut self.source {
            Arc::make_mut(draft).settle();
        }
    }

    /// The legacy charset that the plain text could still be encoded in, though it no longer is.
    pub fn abandoned_charset(&self) -> Option<Charset> {
        let Source::Text(Side::Plain, text) = &self.source else { return None };
        let charset = self.former_charset.filter(|charset| charset.can_encode(text))?;
        let is_affected = self.options.charset == Choice::Automatic
            && cures::encode_in(charset, text, self.options) != encode(text, self.options).text;
        is_affected.then_some(charset)
    }

    /// Whether the charset was picked for an earlier text than this one.
    pub fn has_inherited_charset(&self) -> bool {
        self.texts_in_charset > 1
    }

    /// Roughly how many bytes it holds.
    pub fn size(&self) -> usize {
        let PanelInputs { second, base, json, .. } = &self.panels;
        let source = match &self.source {
            Source::Text(_, text) => text.len(),
            Source::Edited(draft) => 8 * draft.plain().len(),
        };
        let surrogates = self
            .lone_surrogates
            .as_ref()
            .map_or(0, |(text, offsets)| text.len() + size_of_val(offsets.as_slice()));
        let outer = self.outer.as_deref().map_or(0, Self::size);
        outer
            + source
            + surrogates
            + second.len()
            + base.len()
            + json.as_deref().map_or(0, str::len)
    }

    /// `shown` is what the boxes held before.
    pub fn type_into(&mut self, side: Side, typing: Typing, shown: &Conversion) {
        let edit = typing.edit_of(shown.text(side));
        let text = typing.exact_text(shown.text(side), edit.as_ref());
        if shown.direction == Direction::Decoding {
            self.former_charset = shown.first_guess.as_ref().map(|(_, charset)| *charset);
        }
        if edit.is_none() {
            self.outer = None;
            self.forget_choices_for_text();
        }
        self.lone_surrogates = (!typing.lone_surrogates.is_empty())
            .then(|| (text.clone(), typing.lone_surrogates_in(&text)));
        match (side, edit, &mut self.source) {
            (Side::Encoded, edit, _) => {
                let is_new = typing.is_paste || edit.is_none();
                self.put_encoded(text, is_new);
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
                self.source = Source::Text(Side::Plain, text);
            }
            (Side::Plain, Some(edit), source) => match source {
                _ if is_longer_than(&text, MAX_CHARACTERS) => *source = Source::Text(side, text),
                Source::Text(Side::Plain, old) => *old = text,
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
        self.forget_choices_for_text();
        self.put_encoded(text, true);
    }

    pub fn open_nested(&mut self, url: Arc<str>) {
        self.outer = Some(Arc::new(self.clone()));
        self.open(url);
    }

    pub fn go_back(&mut self) {
        if let Some(outer) = self.outer.take() {
            *self = Arc::unwrap_or_clone(outer);
        }
    }

    /// A runner-up, or raw slashes, were picked for one text only.
    fn forget_choices_for_text(&mut self) {
        self.options.keeps_slashes = false;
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
        self.texts_in_charset += usize::from(is_new && !text.is_empty());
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
        self.texts_in_charset =
            usize::from(matches!(&self.source, Source::Text(_, text) if !text.is_empty()));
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

    pub fn rewrite(&mut self, text: Arc<str>, is_link: bool, shown: &Document) {
        let side = shown.conversion.original();
        if side == Side::Plain && is_link {
            self.read_this_text_as(Rule::Url);
        }
        // Other bytes can suggest another charset, and the value must read as it was typed.
        if self.options.charset == Choice::Automatic
            && let Some(charset) = legacy_charset(&shown.tree)
            && legacy_charset(&Tree::parse(&text, self.options)) != Some(charset)
        {
            self.options.charset = Choice::Guess(charset);
        }
        self.source = Source::Text(side, text);
    }

    pub fn remove_trackers(&mut self, Document { conversion, tree, .. }: &Document) {
        if let Some(Ok(text)) = Trackers::find(tree).map(|trackers| trackers.remove_from(tree)) {
            self.source = Source::Text(conversion.original(), text.into());
        }
    }

    pub fn cure(&mut self, cure: Cure, document: &Document) {
        let Document { conversion: shown, tree, .. } = document;
        let (side, text) = (shown.original(), tree.root().text());
        let mut rewrite = |cured: String| self.source = Source::Text(side, cured.into());
        let or_unchanged =
            |cured: Result<String, EditError>| cured.unwrap_or_else(|_| text.to_owned());
        match cure {
            Cure::EscapePercent => rewrite(or_unchanged(cures::escape_percent(tree))),
            Cure::EscapePlus => rewrite(or_unchanged(cures::escape_plus(tree).apply(tree))),
            Cure::EscapeBreaks => rewrite(or_unchanged(cures::escape_breaks(document).apply(tree))),
            Cure::Compose => rewrite(cures::compose(shown)),
            Cure::KeepPercent => rewrite(cures::keep_percent(shown)),
            Cure::KeepSlashes => self.options.keeps_slashes = true,
            Cure::Peel => rewrite(cures::peel(text)),
            Cure::EncodeNested => rewrite(or_unchanged(cures::encode_nested(tree).apply(tree))),
            Cure::OtherPlus if self.options.rule == Rule::Form => {
                self.read_this_text_as(Rule::Value)
            }
            Cure::OtherPlus => self.read_this_text_as(Rule::Form),
            Cure::DecodeInstead => self.open(shown.plain.clone()),
            Cure::UseUrl => self.choose_rule(Rule::Url),
            Cure::UseValue => self.choose_rule(Rule::Value),
            Cure::UseUtf8 => self.choose_charset(Choice::Automatic),
            Cure::UseCharset(charset) => {
                self.choose_charset(Choice::Fixed(charset));
                let encoded = cures::encode_in(charset, text, self.options);
                // No rule writes a path in a legacy charset, so such bytes count as pasted.
                if encoded != encode(text, self.options).text {
                    self.source = Source::Text(Side::Encoded, encoded.into());
                }
            }
            Cure::TrimLineBreaks => rewrite(text.trim_matches(['\r', '\n']).to_owned()),
            Cure::LineByLine => {
                self.options.line_by_line = true;
                self.line_by_line_by_hand = false;
            }
            Cure::ReadAs(charset) => {
                self.source = Source::Text(Side::Encoded, shown.encoded.clone());
                self.options.charset = if charset == Charset::UTF_8 {
                    Choice::Automatic
                } else {
                    Choice::Guess(charset)
                };
            }
            Cure::RepairPercentU => rewrite(cures::repair_percent_u(text)),
            Cure::Repair(repair) => {
                match (repair.apply(text).or_else(|| repair.force(text)), side) {
                    (Some(repaired), Side::Encoded) => self.put_encoded(repaired.into(), false),
                    (Some(repaired), Side::Plain) => {
                        self.source = Source::Text(side, repaired.into())
                    }
                    (None, _) => {}
                }
            }
            Cure::DecodeAll => {
                self.source = Source::Text(Side::Encoded, shown.encoded.clone());
                self.read_this_text_as(Rule::Value);
                self.choose_line_by_line(false);
            }
        }
    }
}

/// The first charset other than UTF-8 that a value of `tree` is read in.
fn legacy_charset(tree: &Tree) -> Option<Charset> {
    tree.nodes().find_map(|node| match node.spelling() {
        Spelling::Percent(percent) if percent.charset != Charset::UTF_8 => Some(percent.charset),
        _ => None,
    })
}
