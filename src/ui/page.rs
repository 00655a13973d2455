//! The signals that the panels share.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::codec::{Conversion, Options};
use urlens::inspect::breakdown::Part;
use urlens::workbench::{Action, Aside, Workbench};

use super::clipboard::Copied;
use super::text::{Lang, Phrase};

/// A row of the breakdown, or one segment of it.
#[derive(Clone, Copy, PartialEq)]
pub struct PartKey {
    pub row: usize,
    pub segment: Option<usize>,
}

/// The part of the breakdown that the user has picked.
#[derive(Clone, PartialEq)]
pub struct Selected {
    pub key: PartKey,
    pub part: Arc<Part>,
}

#[derive(Clone, Copy)]
pub struct Page {
    pub bench: RwSignal<Workbench>,
    pub conversion: Memo<Arc<Conversion>>,
    pub options: Memo<Options>,
    pub lang: RwSignal<Lang>,
    /// The index of the line that the caret is on.
    pub caret_line: RwSignal<usize>,
    pub selected: RwSignal<Option<Selected>>,
    pub copied: RwSignal<Option<Copied>>,
}

impl Page {
    pub fn new() -> Self {
        let bench = RwSignal::new(Workbench::default());
        let conversion = Memo::new(move |_| bench.read().conversion().clone());
        Self {
            bench,
            conversion,
            options: Memo::new(move |_| conversion.read().options),
            lang: RwSignal::new(Lang::of_document()),
            caret_line: RwSignal::new(0),
            selected: RwSignal::new(None),
            copied: RwSignal::new(None),
        }
    }

    pub fn act(self, action: Action) {
        self.deselect();
        self.bench.update(|bench| bench.apply(action));
    }

    /// Unlike an action, this keeps the selection, which the panels work on.
    pub fn set_aside(self, change: &dyn Fn(&mut Aside)) {
        self.bench.update(|bench| change(bench.aside_mut()));
    }

    pub fn deselect(self) {
        self.selected.maybe_update(|selected| selected.take().is_some());
    }

    /// `phrase` in the current language, kept up to date.
    pub fn say(self, phrase: Phrase) -> impl Fn() -> &'static str + Copy + Send + Sync {
        move || phrase.of(self.lang.get())
    }
}
