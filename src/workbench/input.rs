//! The one source of truth: the user's text and choices, and how long each choice holds.

use std::sync::Arc;

use super::drafts::Drafts;
use super::panel_inputs::PanelInputs;
use super::typing::Typing;
use crate::charset::{Charset, Choice};
use crate::codec::{Conversion, Direction, Draft, Options, Rule, Side, encode, encode_in};
use crate::document::{Document, pick_rule};
use crate::edit::{EditError, LeftOut, PartlyApplied, Patch};
use crate::findings::Cure;
use crate::link::RowFormat;
use crate::records::Delimiters;
use crate::text::{Span, has_several_lines, is_longer_than};
use crate::tree::{Layer, Node};

/// The most characters that a box takes or draws.
pub const MAX_CHARACTERS: usize = 2_000_000;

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
    rule_picked: Picked,
    charset_picked: Picked,
    /// The legacy charset of the decoded text that the user has typed over.
    former_charset: Option<Charset>,
    /// How many texts have been decoded since the user picked the charset.
    texts_in_charset: usize,
    line_by_line_by_hand: bool,
    /// Whether a button or an edit wrote the text. If so, Copy takes the encoded box.
    is_rewritten: bool,
    /// Whether the user built the link, whose trackers are then wanted.
    pub is_built: bool,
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

    pub fn document(&self) -> Document {
        match &self.source {
            Source::Text(side, _) if self.too_long(*side).is_some() => {
                Document::new(Conversion { options: self.options, ..Conversion::default() })
            }
            Source::Text(Side::Plain, text) => {
                Document::new(Conversion::encoding(text.clone(), self.options))
            }
            Source::Text(Side::Encoded, text) => Document::decoding(text.clone(), self.options),
            Source::Edited(draft) => Document::editing(draft, self.options),
        }
    }

    /// The source, if it is on this side and past the limit.
    pub fn too_long(&self, side: Side) -> Option<&Arc<str>> {
        match &self.source {
            Source::Text(source_side, text)
                if *source_side == side && is_longer_than(text, MAX_CHARACTERS) =>
            {
                Some(text)
            }
            _ => None,
        }
    }

    pub fn is_rewritten(&self) -> bool {
        self.is_rewritten
    }

    pub fn is_edited(&self) -> bool {
        matches!(self.source, Source::Edited(_))
    }

    /// The name being typed after an `&`, which may yet become a parameter.
    pub fn unsettled(&self) -> Option<Span> {
        if let Source::Edited(draft) = &self.source { draft.unsettled() } else { None }
    }

    /// Stops waiting for an `&` that is being typed to become a parameter.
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
            && encode_in(charset, text, self.options) != encode(text, self.options).text;
        is_affected.then_some(charset)
    }

    /// Whether the charset was picked for an earlier text than this one.
    pub fn has_inherited_charset(&self) -> bool {
        self.texts_in_charset > 1
    }

    /// Roughly how many bytes it holds.
    pub fn size(&self) -> usize {
        let source = match &self.source {
            Source::Text(_, text) => text.len(),
            Source::Edited(draft) => 8 * draft.plain().len(),
        };
        let surrogates = self
            .lone_surrogates
            .as_ref()
            .map_or(0, |(text, offsets)| text.len() + size_of_val(offsets.as_slice()));
        let outer = self.outer.as_deref().map_or(0, Self::size);
        outer + source + surrogates + self.panels.size()
    }

    /// `document` is what the boxes held before.
    pub fn type_into(&mut self, side: Side, typing: Typing, document: &Document) {
        let shown = &document.conversion;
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
                if matches!(self.rule_picked, Picked::Automatically | Picked::ForThisText) {
                    self.rule_picked = Picked::Automatically;
                    self.options.rule = Rule::default();
                }
                if self.charset_picked == Picked::Automatically {
                    self.options.charset = Choice::Automatic;
                }
                self.options.line_by_line &= self.line_by_line_by_hand;
                self.pick_row_format(&text, true);
                self.source = Source::Text(Side::Plain, text);
            }
            (Side::Plain, Some(edit), source) => match source {
                _ if is_longer_than(&text, MAX_CHARACTERS) => *source = Source::Text(side, text),
                Source::Text(Side::Plain, old) => {
                    *old = text.clone();
                    self.pick_row_format(&text, false);
                }
                Source::Text(Side::Encoded, pasted) => {
                    let mut draft = document.draft();
                    // Unless the user has picked the rule, what was pasted decides how typing is spelled.
                    let is_picked =
                        matches!(self.rule_picked, Picked::ByHand | Picked::WhileEncoding);
                    let minds_structure = !is_picked || self.options.rule == Rule::Url;
                    if minds_structure && document.tree.lines().any(has_syntax_around_links) {
                        draft = draft.with_syntax();
                    } else if minds_structure && pick_rule(pasted) == Rule::Url {
                        draft = draft.typed_by(Rule::Url);
                    }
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

    pub fn put_built(&mut self, link: &str, shown: &Document) {
        self.type_into(Side::Encoded, Typing::paste(link), shown);
        self.is_rewritten = true;
        self.is_built = true;
        self.panels.drafts = Drafts::default();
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

    /// Resets the choices that last for one text: another guess of its charset, and raw slashes.
    fn forget_choices_for_text(&mut self) {
        (self.is_rewritten, self.is_built) = (false, false);
        self.panels.drafts.forget_added();
        self.options.keeps_slashes = false;
        if matches!(self.options.charset, Choice::Guess(_)) {
            self.options.charset = Choice::Automatic;
        }
    }

    fn put_encoded(&mut self, text: Arc<str>, is_new: bool) {
        if is_new && self.rule_picked != Picked::ByHand {
            self.rule_picked = Picked::Automatically;
        }
        if is_new
            && self.charset_picked != Picked::ByHand
            && matches!(self.options.charset, Choice::Fixed(_))
        {
            self.options.charset = Choice::Automatic;
        }
        self.texts_in_charset += usize::from(is_new && !text.is_empty());
        let is_readable = !is_longer_than(&text, MAX_CHARACTERS);
        if is_readable && self.rule_picked == Picked::Automatically {
            self.options.rule = pick_rule(&text);
        }
        self.pick_row_format(&text, is_new);
        let has_lines = is_readable && has_several_lines(&text);
        if is_new && has_lines && !self.options.line_by_line {
            self.options.line_by_line = true;
            self.line_by_line_by_hand = false;
        } else if !self.line_by_line_by_hand {
            self.options.line_by_line &= has_lines;
        }
        self.source = Source::Text(Side::Encoded, text);
    }

    /// A table stays one while it is edited, though a half-typed row may look like none.
    fn pick_row_format(&mut self, text: &str, is_new: bool) {
        let found = Delimiters::of(text).sure;
        let is_kept = |&RowFormat { delimiter, .. }: &RowFormat| {
            !is_new
                && delimiter != b'\t'
                && text.as_bytes().contains(&delimiter)
                && found.is_none_or(|format| format.delimiter != delimiter)
        };
        self.options.rows = self.options.rows.filter(is_kept).or(found);
    }

    pub fn choose_rule(&mut self, rule: Rule) {
        if rule != self.options.rule {
            self.end_edit();
        }
        self.rule_picked = self.picked_now();
        self.options.rule = rule;
    }

    pub fn choose_charset(&mut self, charset: Choice) {
        self.end_edit();
        self.charset_picked = self.picked_now();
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
        if self.rule_picked != Picked::ByHand {
            self.rule_picked = Picked::ForThisText;
        }
    }

    fn end_edit(&mut self) {
        let Source::Edited(draft) = &self.source else { return };
        // Encoded afresh, the syntax around the links would be escaped too.
        self.source = match draft.pasted_with_syntax() {
            Some(_) => Source::Text(Side::Encoded, self.document().conversion.encoded.clone()),
            None => Source::Text(Side::Plain, draft.plain().into()),
        };
    }

    pub fn rewrite(&mut self, text: Arc<str>, is_link: bool, shown: &Document) {
        let side = shown.conversion.original();
        if side == Side::Plain && is_link {
            self.read_this_text_as(Rule::Url);
        }
        if shown.tree.legacy_charset().is_some() {
            self.options.charset = shown.tree.reparse(&text).options().charset;
        }
        self.source = Source::Text(side, text);
        self.is_rewritten = true;
    }

    /// Makes as many of `patch`'s changes as can be made, and says why any other was not.
    pub fn apply_patch(&mut self, patch: Patch, shown: &Document) -> Option<LeftOut> {
        let PartlyApplied { text, left_out } = patch.apply_partly(&shown.tree);
        let refused = |error| Some(LeftOut { error, is_partial: false });
        if text == shown.tree.root().text() {
            return left_out.or(refused(EditError::NothingToChange));
        }
        if is_longer_than(&text, MAX_CHARACTERS) {
            return refused(EditError::TooLong);
        }
        self.rewrite(text.into(), false, shown);
        // After the cure of a lone value, Copy still takes the decoded text.
        self.is_rewritten = self.options.rule == Rule::Url;
        left_out
    }

    /// Presses a notice's button, and says why if that could not do all that it offered.
    pub fn cure(&mut self, cure: Cure, shown: &Document) -> Option<LeftOut> {
        let Some(patch) = cure.patch(shown) else {
            self.change_choice(cure, &shown.conversion);
            return None;
        };
        let left_out = self.apply_patch(patch, shown);
        // A repair can bring a link to light, which another rule suits.
        if let (Cure::Repair(_), Source::Text(Side::Encoded, text)) = (cure, &self.source) {
            self.put_encoded(text.clone(), false);
        }
        left_out
    }

    fn change_choice(&mut self, cure: Cure, shown: &Conversion) {
        let text = shown.text(shown.original());
        match cure {
            Cure::KeepSlashes => self.options.keeps_slashes = true,
            Cure::ReadColumns(delimiter) => {
                self.options.rows = Some(RowFormat::without_header(delimiter))
            }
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
                let encoded = encode_in(charset, text, self.options);
                // No rule writes a path in a legacy charset, so such bytes count as pasted.
                if encoded != encode(text, self.options).text {
                    self.source = Source::Text(Side::Encoded, encoded.into());
                }
            }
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
            Cure::DecodeAll => {
                self.source = Source::Text(Side::Encoded, shown.encoded.clone());
                self.read_this_text_as(Rule::Value);
                self.choose_line_by_line(false);
            }
            // These have a patch.
            Cure::EscapePercent
            | Cure::Peel
            | Cure::RepairPercentU
            | Cure::KeepPercent
            | Cure::EscapePlus
            | Cure::EncodeNested
            | Cure::EscapeBreaks
            | Cure::EscapeIllegal
            | Cure::Compose
            | Cure::TrimLineBreaks
            | Cure::Repair(_) => {}
        }
    }
}

fn has_syntax_around_links(line: Node) -> bool {
    line.is_request() || matches!(line.layer(), Some(Layer::Json | Layer::Prose))
}
