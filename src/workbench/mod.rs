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

mod examples;
mod history;
mod input;
mod typing;

use std::sync::Arc;

pub use examples::Example;
pub use typing::{Scope, Typing};

use crate::charset::Choice;
use crate::codec::{Conversion, Rule, Side};
use crate::inspect::edit::{Edit, Operation, Step};
use crate::inspect::notices::{self, Finding, Notice, Remedy};
use crate::percent::Fault;
use crate::servers::conventions::Convention;
use crate::text::{around, first_difference, is_longer_than};
use history::{History, Keystrokes};
use input::Input;

/// The most characters that a box takes or draws.
pub const MAX_CHARACTERS: usize = 2_000_000;

/// What the user has put into the panels. Clear and Undo cover it like the boxes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aside {
    /// The text to compare the link with.
    pub second: Arc<str>,
    /// The JSON to turn into a query, once the user has edited it.
    pub json: Option<Arc<str>>,
    /// How that query writes lists and objects.
    pub convention: Convention,
    /// The box whose text goes into the function rows, once the user has picked one.
    pub functions: Option<Side>,
}

/// Something that the user does.
#[derive(Clone, Debug)]
pub enum Action {
    /// Changes the text of a box.
    Type(Side, Typing),
    /// Replaces the text of a box like a paste, but as a step that Undo takes back.
    Put(Side, Arc<str>),
    /// Picks a rule by hand.
    ChooseRule(Rule),
    /// Picks a charset by hand.
    ChooseCharset(Choice),
    /// Turns line by line on or off.
    LineByLine(bool),
    /// Presses a notice's button.
    Remedy(Remedy),
    /// Loads an example.
    Load(Example),
    /// Decodes a URL that was found inside the link.
    OpenNested(Arc<str>),
    /// Edits the link that is on show while the caret is on this line.
    EditLink(usize, Edit),
    /// Drops the trackers from the links on all lines.
    RemoveTrackers,
    /// Replaces the query of the link that is on show while the caret is on this line.
    UseQuery(usize, Arc<str>),
    /// Resets the boxes and all choices.
    Clear,
    /// Takes back the last button.
    Undo,
    /// Takes back the last Undo.
    Redo,
}

impl Action {
    /// The editor's field that this types in: a parameter, and whether it is the name.
    fn field_typed_in(&self) -> Option<(Vec<Step>, bool)> {
        let Self::EditLink(_, Edit { address, operation }) = self else { return None };
        let is_name = matches!(operation, Operation::Rename(_));
        (is_name || matches!(operation, Operation::SetValue(_))).then(|| (address.clone(), is_name))
    }
}

/// The user's input and choices, with their result.
#[derive(Clone, Debug, Default)]
pub struct Workbench {
    input: Input,
    conversion: Arc<Conversion>,
    history: History,
    keystrokes: Keystrokes,
    /// Typing on in one field of the editor is one step for Undo.
    last_field: Option<(Vec<Step>, bool)>,
    /// The texts as the last button left them.
    after_button: Arc<Conversion>,
}

impl Workbench {
    /// Carries out `action`.
    pub fn apply(&mut self, action: Action) {
        let input = &mut self.input;
        let field = action.field_typed_in();
        let continues_typing = field.is_some() && field == self.last_field;
        self.last_field = field;
        let is_undoable = match &action {
            Action::Type(..) | Action::Undo | Action::Redo => false,
            Action::EditLink(..) => !continues_typing,
            // These encode an edited text afresh, which loses the bytes it was pasted with.
            Action::ChooseRule(rule) => input.is_reencoded_by(*rule),
            Action::ChooseCharset(_) | Action::LineByLine(_) => input.is_edited(),
            Action::Clear | Action::Put(..) => *input != Input::default(),
            Action::UseQuery(..)
            | Action::RemoveTrackers
            | Action::Remedy(_)
            | Action::Load(_)
            | Action::OpenNested(_) => true,
        };
        let counts_as_button = match action {
            Action::Type(..) => false,
            Action::Undo | Action::Redo => true,
            _ => is_undoable || self.conversion.encoded == self.after_button.encoded,
        };
        if is_undoable {
            self.history.remember(input.clone());
            input.is_nested = matches!(action, Action::OpenNested(_));
        }
        match &action {
            Action::Type(Side::Plain, _) if !input.has_pasted_bytes() => {}
            Action::Type(Side::Plain, _) => {
                self.keystrokes.remember(self.conversion.plain.clone(), input.clone())
            }
            Action::ChooseRule(rule) if *rule == self.conversion.options.rule => {}
            _ => self.keystrokes = Keystrokes::default(),
        }
        match action {
            Action::Type(side, typing) => {
                self.history.forget_redo();
                match typing.is_history.then(|| self.keystrokes.find(&typing.text)).flatten() {
                    Some(earlier) => *input = earlier,
                    None => input.type_into(side, typing, &self.conversion),
                }
            }
            Action::Put(side, text) => {
                input.type_into(side, Typing::paste(&text), &self.conversion)
            }
            Action::ChooseRule(rule) => input.choose_rule(rule),
            Action::ChooseCharset(charset) => input.choose_charset(charset),
            Action::LineByLine(on) => input.choose_line_by_line(on),
            Action::Remedy(remedy) => input.remedy(remedy, &self.conversion),
            Action::Load(example) => *input = example.input(),
            Action::OpenNested(url) => input.open(url),
            Action::EditLink(line, edit) => input.edit_link(line, &edit, &self.conversion),
            Action::RemoveTrackers => input.remove_trackers(&self.conversion),
            Action::UseQuery(line, query) => input.use_query(line, query, &self.conversion),
            Action::Clear => *input = Input::default(),
            Action::Undo => self.history.undo(input),
            Action::Redo => self.history.redo(input),
        }
        // Dropped first, so that two large results are not held at once.
        self.conversion = Arc::default();
        self.conversion = Arc::new(self.input.convert());
        if counts_as_button {
            self.after_button = self.conversion.clone();
        }
    }

    /// Both texts and the choices behind them. The texts are empty while the source is too long.
    pub fn conversion(&self) -> &Arc<Conversion> {
        &self.conversion
    }

    /// The box that the user wrote in, also while its text is too long to convert.
    pub fn source(&self) -> Side {
        if self.input.too_long(Side::Encoded).is_some() {
            Side::Encoded
        } else {
            self.conversion.source()
        }
    }

    /// The exact text of a box, for copying.
    pub fn text(&self, side: Side) -> Arc<str> {
        self.input.too_long(side).unwrap_or(self.conversion.text(side)).clone()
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
        let mut notices: Vec<_> = self.lone_surrogates().into_iter().chain(changed).collect();
        notices.extend(notices::notices(&self.conversion));
        if sides.iter().any(|&side| self.is_hidden(side)) {
            notices.push(Finding::ResultNotDrawn.into());
        }
        notices
    }

    /// What the user has put into the panels.
    pub fn aside(&self) -> &Aside {
        &self.input.aside
    }

    /// The same, for changing. It has no bearing on the boxes.
    pub fn aside_mut(&mut self) -> &mut Aside {
        &mut self.input.aside
    }

    /// Whether there is a button to take back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether a button was the last thing to change the text, so that the keyboard's undo is ours.
    /// Typing is for the browser to take back.
    pub fn is_undo_next(&self) -> bool {
        self.can_undo() && self.conversion.encoded == self.after_button.encoded
    }

    /// The stretch of the plain text that `remedy` would change first, as it would then read.
    pub fn preview(&self, remedy: Remedy) -> Option<String> {
        let mut input = self.input.clone();
        input.remedy(remedy, &self.conversion);
        let plain = input.convert().plain;
        Some(around(&plain, first_difference(&plain, &self.conversion.plain)?).concat())
    }

    /// Whether Undo leads back to the link that this one was found in.
    pub fn is_nested(&self) -> bool {
        self.input.is_nested && self.can_undo()
    }

    /// Whether there is an Undo to take back.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn lone_surrogates(&self) -> Option<Notice> {
        let side = self.conversion.source();
        let (_, offsets) = self
            .input
            .lone_surrogates
            .as_ref()
            .filter(|(typed, _)| typed == self.conversion.text(side))?;
        let spans =
            offsets.iter().map(|&at| at..at + char::REPLACEMENT_CHARACTER.len_utf8()).collect();
        Notice::located(Finding::Fault(Fault::Surrogate), &self.conversion, side, spans)
    }

    fn is_hidden(&self, side: Side) -> bool {
        side != self.source() && is_longer_than(self.conversion.text(side), MAX_CHARACTERS)
    }
}
