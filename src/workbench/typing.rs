use std::sync::Arc;

use crate::codec::Side;
use crate::text::{Change, Span, offset_from_textarea, splice, textarea_value};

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
    /// What was pasted, with the carriage returns that a textarea turns into line feeds.
    pub pasted: Option<Arc<str>>,
    /// Whether an input method is composing, and so rewrites what it has typed so far.
    pub is_composition: bool,
    /// The byte offset of each U+FFFD that stands for a lone surrogate in the box.
    pub lone_surrogates: Vec<usize>,
}

/// One key's change to a box, as far as Undo needs it to tell a run of typing.
#[derive(Clone, Debug)]
pub(super) struct Keystroke {
    side: Side,
    removed: Span,
    inserted_length: usize,
    is_composition: bool,
}

impl Keystroke {
    /// Whether this key goes on typing, or goes on deleting, where `last` left the caret.
    pub fn continues(&self, last: &Self) -> bool {
        let caret = last.removed.start + last.inserted_length;
        let is_deletion =
            |keystroke: &Self| keystroke.inserted_length == 0 && !keystroke.is_composition;
        let replaces_selection =
            !is_deletion(self) && !self.removed.is_empty() && !self.is_composition;
        self.side == last.side
            && is_deletion(self) == is_deletion(last)
            && !replaces_selection
            && (self.removed.start..=self.removed.end).contains(&caret)
    }
}

impl Typing {
    /// A paste over all of the box.
    pub fn paste(text: &str) -> Self {
        Self { text: text.into(), scope: Scope::Whole, is_paste: true, ..Self::default() }
    }

    /// The change to `old`, the text of the box on `side`, unless it was a paste.
    pub(super) fn keystroke(&self, side: Side, old: &str) -> Option<Keystroke> {
        let Change { removed, inserted } = (!self.is_paste).then(|| self.change_to(old))?;
        Some(Keystroke {
            side,
            removed,
            inserted_length: inserted.len(),
            is_composition: self.is_composition,
        })
    }

    /// The edit that was made to `old`, or `None` if the text is a new one.
    pub(super) fn edit_of(&self, old: &str) -> Option<Change<'_>> {
        if self.scope == Scope::Whole {
            return None;
        }
        let change = self.change_to(old);
        let kept = old.len() - change.removed.len();
        let is_mostly_kept = 2 * kept >= old.len().min(self.text.len());
        (kept > 0 && (self.scope == Scope::Part || is_mostly_kept)).then_some(change)
    }

    /// The new text, with the carriage returns that were pasted, and those that `edit` left of `old`.
    pub(super) fn exact_text(&self, old: &str, edit: Option<&Change>) -> Arc<str> {
        match (edit, &self.pasted) {
            (Some(edit), _) => splice(old, [(edit.removed.clone(), edit.inserted)]).into(),
            (None, Some(pasted)) if textarea_value(pasted) == *self.text => pasted.clone(),
            (None, _) => self.text.clone(),
        }
    }

    /// The offsets of the lone surrogates in `exact`, the result of [`Self::exact_text`].
    pub(super) fn lone_surrogates_in(&self, exact: &str) -> Vec<usize> {
        let [in_box, in_exact] =
            [&*self.text, exact].map(|text| text.match_indices(char::REPLACEMENT_CHARACTER));
        in_box
            .zip(in_exact)
            .filter(|((at, _), _)| self.lone_surrogates.binary_search(at).is_ok())
            .map(|(_, (at, _))| at)
            .collect()
    }

    fn change_to(&self, old: &str) -> Change<'_> {
        let caret = offset_from_textarea(&self.text, self.caret);
        let pasted = self.pasted.as_deref();
        pasted
            .and_then(|pasted| Change::of_paste(old, &self.text, caret, pasted))
            .unwrap_or_else(|| Change::between(old, &self.text, caret))
    }
}
