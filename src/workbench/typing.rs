use std::sync::Arc;

use crate::text::{Change, offset_from_textarea};

/// How much of a box's text an input replaced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// A stretch of it.
    Part,
    /// All of it.
    Whole,
    /// The browser did not say, as with autocorrect or a script.
    #[default]
    Unknown,
}

/// A box's value after the user changed it.
#[derive(Clone, Debug, Default)]
pub struct Typing {
    /// The new value.
    pub text: Arc<str>,
    /// The caret's offset, as a textarea counts.
    pub caret: usize,
    /// How much was replaced.
    pub scope: Scope,
    /// Whether the change was a paste or a drop.
    pub is_paste: bool,
    /// Whether the change was the browser's own undo or redo.
    pub is_history: bool,
    /// The byte offset of each U+FFFD that stands for a lone surrogate in the box.
    pub lone_surrogates: Vec<usize>,
}

impl Typing {
    /// A paste over all of the box.
    pub fn paste(text: &str) -> Self {
        Self { text: text.into(), scope: Scope::Whole, is_paste: true, ..Self::default() }
    }

    /// The edit that was made to `old`, or `None` if the text is a new one.
    pub(super) fn edit_of(&self, old: &str) -> Option<Change<'_>> {
        if self.scope == Scope::Whole {
            return None;
        }
        let change = Change::between(old, &self.text, offset_from_textarea(&self.text, self.caret));
        let kept = self.text.len() - change.inserted.len();
        let is_mostly_kept = 2 * kept >= old.len().min(self.text.len());
        (kept > 0 && (self.scope == Scope::Part || is_mostly_kept)).then_some(change)
    }
}
