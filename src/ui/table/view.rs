use leptos::prelude::*;
use urlens::records::{Contents, Facet, Passwords};

use crate::ui::state::Files;

/// The state that the parts of the table's card share. It lasts as long as one file.
#[derive(Clone, Copy)]
pub struct View {
    pub files: Files,
    pub passwords: RwSignal<Passwords>,
    pub facet: Memo<Option<Facet>>,
    /// The parameters that have a column.
    pub columns: RwSignal<Vec<String>>,
    pub contents: Memo<Contents>,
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
            columns: RwSignal::default(),
            contents: Memo::new(move |_| files.with(|file| file.table.contents())),
            matches: Memo::new(move |_| files.with(|file| file.table.matches())),
            is_busy: Memo::new(move |_| {
                files.with(|file| file.progress.is_some() || file.table.is_behind())
            }),
            has_masks: RwSignal::new(false),
        }
    }

    /// Counts the values of `facet`, and gives a parameter its column. A second press takes both away.
    pub fn press(self, facet: Facet) {
        let was_counted = self.facet.get_untracked().as_ref() == Some(&facet);
        let mut columns = self.columns.get_untracked();
        match &facet {
            Facet::Param(name) if was_counted => columns.retain(|column| column != name),
            Facet::Param(name) if !columns.contains(name) => columns.push(name.clone()),
            _ => {}
        }
        self.files.choose((!was_counted).then_some(facet));
        self.columns.set(columns);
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
