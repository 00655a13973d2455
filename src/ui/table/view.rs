use leptos::prelude::*;
use urlens::records::{Facet, Passwords};

use crate::ui::state::Files;

/// The state that the parts of the table's card share. It lasts as long as one file.
#[derive(Clone, Copy)]
pub struct View {
    pub files: Files,
    pub passwords: RwSignal<Passwords>,
    pub facet: Memo<Option<Facet>>,
    pub matches: Memo<usize>,
    /// Whether the rows and counts are still changing.
    pub is_busy: Memo<bool>,
    /// Whether something is masked, or hidden in a saved file, so that there is something to reveal.
    pub has_masks: RwSignal<bool>,
}

impl View {
    pub fn new(files: Files) -> Self {
        Self {
            files,
            passwords: RwSignal::new(Passwords::Masked),
            facet: Memo::new(move |_| files.with(|file| file.table.facet().cloned())),
            matches: Memo::new(move |_| files.with(|file| file.table.matches())),
            is_busy: Memo::new(move |_| {
                files.with(|file| file.table.is_reading() || file.table.is_behind())
            }),
            has_masks: RwSignal::new(false),
        }
    }

    /// Offers Reveal once `is_masked`, which is tracked, has been true.
    pub fn watch_for_masks(self, is_masked: impl Fn() -> bool + 'static) {
        Effect::new(move || {
            if is_masked() && !self.has_masks.get_untracked() {
                self.has_masks.set(true);
            }
        });
    }
}
