//! The page's state, and every action that changes it.
//!
//! ```
//! use urlens::codec::{Rule, Side};
//! use urlens::workbench::{Action, Typing, Workbench};
//!
//! let mut bench = Workbench::default();
//! bench.apply(Action::Type(Side::Encoded, Typing::paste("red+wine")));
//! assert_eq!(bench.conversion().options.rule, Rule::Form);
//! assert_eq!(&*bench.conversion().plain, "red wine");
//! ```

pub mod answer;
pub mod breakdown;
pub mod bytes;
mod caret;
pub mod drafts;
mod examples;
mod focus;
pub mod functions;
pub mod highlights;
mod history;
mod input;
mod panel_inputs;
mod subjects;
pub mod symbols;
mod typing;

use std::sync::Arc;

pub use caret::Caret;
pub use examples::Example;
pub use focus::{Focus, Stepper};
pub use input::MAX_CHARACTERS;
pub use panel_inputs::PanelInputs;
pub use typing::{Scope, Typing};

use crate::charset::Choice;
use crate::codec::{Conversion, Rule, Side};
use crate::document::Document;
use crate::edit::{BulkEdit, EditError, LeftOut};
use crate::findings::{self, Cure, Finding, Notice};
use crate::percent::Fault;
use crate::records::Delimiters;
use crate::text::{around, first_difference, is_longer_than, splice};
use crate::trackers::Trackers;
use crate::tree::Node;
use history::History;
use input::Input;

/// Something that the user does.
#[derive(Clone, Debug)]
pub enum Action {
    /// Changes the text of a box.
    Type(Side, Typing),
    /// Replaces the text of a box, as a paste over all of it does.
    Put(Side, Arc<str>),
    /// Puts a row of the table into the encoded box. Rows that follow each other are one step of Undo.
    LoadRow(Arc<str>),
    /// Puts a link that the user has built into the encoded box.
    Build(Arc<str>),
    /// Picks a rule by hand.
    ChooseRule(Rule),
    /// Picks a charset by hand.
    ChooseCharset(Choice),
    /// Turns line by line on or off.
    LineByLine(bool),
    /// Presses a notice's button.
    Cure(Cure),
    /// Loads an example.
    Load(Example),
    /// Decodes a URL that was found inside the link.
    OpenNested(Arc<str>),
    /// Returns to the link that it was found in.
    Back,
    /// Puts an edited copy of the user's text in its place. See [`Workbench::rewriting`].
    Rewrite {
        /// The new text.
        text: Arc<str>,
        /// Whether a link in it was edited, which must then be encoded as one.
        is_link: bool,
    },
    /// Drops the trackers from the links on all lines.
    RemoveTrackers,
    /// Changes one parameter in the links on all lines.
    EditAll(BulkEdit),
    /// Resets the boxes and all choices.
    Clear,
    /// Takes back the last button, paste or run of typing.
    Undo,
    /// Takes back the last Undo.
    Redo,
}

/// The user's input and choices, with their result.
#[derive(Clone, Debug, Default)]
pub struct Workbench {
    input: Input,
    document: Arc<Document>,
    history: History,
    /// What the last button offered and could not do.
    left_out: Option<LeftOut>,
}

impl Workbench {
    /// Carries out `action`.
    pub fn apply(&mut self, action: Action) {
        let shown = std::mem::take(&mut self.document);
        let keeps_json = matches!(action, Action::Undo | Action::Redo | Action::Back);
        self.left_out = None;
        match action {
            Action::Undo => self.history.undo(&mut self.input),
            Action::Redo => self.history.redo(&mut self.input),
            Action::Type(side, typing) => {
                self.history.remember_typing(
                    &self.input,
                    typing.keystroke(side, shown.conversion.text(side)),
                );
                self.input.type_into(side, typing, &shown);
            }
            button => self.press(button, &shown),
        }
        let former_text = shown.conversion.text(shown.conversion.original()).clone();
        // Dropped first, so that two large trees are not held at once.
        drop(shown);
        self.document = Arc::new(self.input.document());
        // Edited JSON is of one link, and must not be written into another.
        if !keeps_json && *former_text != *self.document.tree.root().text() {
            self.input.panels.json = None;
        }
    }

    fn press(&mut self, button: Action, shown: &Document) {
        let (before, input) = (self.input.clone(), &mut self.input);
        // A choice is a step of Undo only if it encodes an edited text afresh, which loses pasted bytes.
        let is_choice = matches!(
            button,
            Action::ChooseRule(_) | Action::ChooseCharset(_) | Action::LineByLine(_)
        );
        // Text that was typed while the page loaded is where its history starts.
        let is_start = matches!(button, Action::Put(..))
            && !self.history.can_undo()
            && before == Input::default();
        let is_row = matches!(button, Action::LoadRow(_));
        match button {
            Action::Put(side, text) => input.type_into(side, Typing::paste(&text), shown),
            Action::LoadRow(text) => input.type_into(Side::Encoded, Typing::paste(&text), shown),
            Action::Build(link) => input.put_built(&link, shown),
            Action::ChooseRule(rule) => input.choose_rule(rule),
            Action::ChooseCharset(charset) => input.choose_charset(charset),
            Action::LineByLine(on) => input.choose_line_by_line(on),
            Action::Cure(cure) => self.left_out = input.cure(cure, shown),
            Action::RemoveTrackers => {
                let trackers = Trackers::find(&shown.tree).unwrap_or_default();
                self.left_out = input.apply_patch(trackers.removals, shown);
            }
            Action::EditAll(edit) => {
                let patch = edit.patch(subjects::own_links(shown.tree.root()));
                self.left_out = input.apply_patch(patch, shown);
            }
            Action::Load(example) => *input = example.input(),
            Action::OpenNested(url) => input.open_nested(url),
            Action::Back => input.go_back(),
            Action::Rewrite { text, is_link } => input.rewrite(text, is_link, shown),
            Action::Clear => *input = Input::default(),
            Action::Type(..) | Action::Undo | Action::Redo => {}
        }
        let is_step =
            if is_choice { before.is_edited() && !input.is_edited() } else { *input != before };
        if is_step && is_row {
            self.history.remember_row(before);
        } else if is_step && !is_start {
            self.history.remember_button(before);
        }
    }

    /// Whether a caret at this byte `offset` of the plain text, or none there, has left an `&` that
    /// was being typed. Then it is time to [`Workbench::settle`].
    pub fn has_left_ampersand(&self, offset: Option<usize>) -> bool {
        self.input
            .unsettled()
            .is_some_and(|name| offset.is_none_or(|at| at <= name.start || at > name.end))
    }

    /// Takes that `&` as it stands. It is no step of Undo.
    pub fn settle(&mut self) {
        self.input.settle();
        self.document = Arc::new(self.input.document());
    }

    /// The action that puts `edited` in the place of the text of `focus`, if that changes anything.
    pub fn rewriting(&self, focus: &Focus, edited: &str) -> Result<Option<Action>, EditError> {
        let source = self.document.tree.root().text();
        let text = splice(source, [(focus.span.clone(), edited)]);
        if is_longer_than(&text, MAX_CHARACTERS) {
            return Err(EditError::TooLong);
        }
        let is_link = focus
            .subject()
            .is_some_and(|node| node.url().is_some() && node.is_outer() && !node.is_in_content());
        Ok((text != source).then(|| Action::Rewrite { text: text.into(), is_link }))
    }

    /// The texts with their tree.
    pub fn document(&self) -> &Arc<Document> {
        &self.document
    }

    /// Both texts and the choices behind them. The texts are empty while the source is too long.
    pub fn conversion(&self) -> &Arc<Conversion> {
        &self.document.conversion
    }

    /// The box that the user wrote in, also while its text is too long to convert.
    pub fn source(&self) -> Side {
        if self.input.too_long(Side::Encoded).is_some() {
            Side::Encoded
        } else {
            self.conversion().source()
        }
    }

    /// The box with the text that the user most likely wants to copy: a request or a link that works,
    /// or else the result.
    pub fn side_to_copy(&self) -> Side {
        let is_decoded_to_read = self.source() == Side::Encoded
            && !self.input.is_rewritten()
            && !self.document.tree.lines().any(Node::is_request);
        if is_decoded_to_read { Side::Plain } else { Side::Encoded }
    }

    /// Whether a button or an edit wrote the text, which is then the thing to copy.
    pub fn is_rewritten(&self) -> bool {
        self.input.is_rewritten()
    }

    /// Whether the text came from Build a link.
    pub fn is_built(&self) -> bool {
        self.input.is_built
    }

    /// The exact text of a box, for copying.
    pub fn text(&self, side: Side) -> Arc<str> {
        self.input.too_long(side).unwrap_or(self.conversion().text(side)).clone()
    }

    /// The text to draw in a box: nothing for a result past the limit.
    pub fn drawn(&self, side: Side) -> Arc<str> {
        if self.is_hidden(side) { Arc::default() } else { self.text(side) }
    }

    /// The status line, the gravest notice first.
    pub fn notices(&self) -> Vec<Notice> {
        let sides = [Side::Plain, Side::Encoded];
        if sides.iter().any(|&side| self.input.too_long(side).is_some()) {
            return vec![Finding::TooLong.into()];
        }
        let changed = self.input.abandoned_charset().map(|old| Finding::CharsetChanged(old).into());
        let left_out = self
            .left_out
            .or(self.document.left_out)
            .map(|left_out| Finding::LeftOut(left_out).into());
        let mut notices: Vec<_> =
            [left_out, self.lone_surrogates(), changed].into_iter().flatten().collect();
        if self.input.has_inherited_charset() {
            notices.extend(findings::kept_charset(self.conversion()));
        }
        notices.extend(findings::notices(&self.document));
        notices.extend(self.doubtful_columns());
        if sides.iter().any(|&side| self.is_hidden(side)) {
            notices.push(Finding::ResultNotDrawn.into());
        }
        notices
    }

    /// What the user has put into the panels.
    pub fn panels(&self) -> &PanelInputs {
        &self.input.panels
    }

    /// What the user has put into the panels, for changing. It has no bearing on the boxes.
    pub fn panels_mut(&mut self) -> &mut PanelInputs {
        &mut self.input.panels
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// The stretch of the plain text that `cure` would decode first, as it would then read.
    pub fn preview(&self, cure: Cure) -> Option<String> {
        if !cure.decodes_further() {
            return None;
        }
        let masked = self.document.masked();
        let before = masked.as_ref().unwrap_or(&self.document);
        let mut input = self.input.clone();
        if input.cure(cure, before).is_some() {
            return None;
        }
        let plain = &input.document().conversion.plain;
        Some(around(plain, first_difference(plain, &before.conversion.plain)?).concat())
    }

    /// Whether the text was opened from inside another link.
    pub fn is_nested(&self) -> bool {
        self.input.outer.is_some()
    }

    /// Whether there is an Undo to take back.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn lone_surrogates(&self) -> Option<Notice> {
        let side = self.conversion().source();
        let (_, offsets) = self
            .input
            .lone_surrogates
            .as_ref()
            .filter(|(typed, _)| typed == self.conversion().text(side))?;
        let spans =
            offsets.iter().map(|&at| at..at + char::REPLACEMENT_CHARACTER.len_utf8()).collect();
        Notice::located(Finding::Fault(Fault::Surrogate), self.conversion(), side, spans)
    }

    fn doubtful_columns(&self) -> Option<Notice> {
        let tree = &self.document.tree;
        let mark = Delimiters::of(tree.root().text()).doubtful?;
        let is_cut_there = tree.options().rows.is_some_and(|format| format.delimiter == mark);
        (!is_cut_there).then(|| Finding::MayBeColumns(mark).into())
    }

    fn is_hidden(&self, side: Side) -> bool {
        side != self.source() && is_longer_than(self.conversion().text(side), MAX_CHARACTERS)
    }
}
