use std::sync::Arc;

use leptos::prelude::*;
use urlens::codec::{Conversion, Options};
use urlens::inspect::breakdown::link_at;
use urlens::inspect::notices::Notice;
use urlens::link::Link;
use urlens::workbench::{Action, Aside, Workbench};

use super::release::{released, released_memo};
use super::selection::Selection;

/// The user's text and choices. Reading any of it is tracked.
#[derive(Clone, Copy)]
pub struct Page {
    bench: RwSignal<Workbench>,
    conversion: Memo<Arc<Conversion>>,
    options: Memo<Options>,
    notices: Memo<Arc<[Notice]>>,
    /// Fires for what is typed into the panels, which has no bearing on the boxes.
    aside_changed: Trigger,
    caret_line: RwSignal<usize>,
    selection: RwSignal<Option<Selection>>,
    text_number: RwSignal<u64>,
}

impl Page {
    pub fn new() -> Self {
        let bench = RwSignal::new(Workbench::default());
        Self {
            bench,
            conversion: Memo::new(move |_| bench.read().conversion().clone()),
            options: Memo::new(move |_| bench.read().conversion().options),
            notices: Memo::new(move |_| bench.read().notices().into()),
            aside_changed: Trigger::new(),
            caret_line: RwSignal::new(0),
            selection: RwSignal::new(None),
            text_number: RwSignal::new(0),
        }
    }

    pub fn act(self, action: Action) {
        self.select(None);
        if !matches!(action, Action::EditLink(..)) {
            *self.text_number.write() += 1;
        }
        self.bench.write().apply(action);
    }

    pub fn bench<T>(self, read: impl FnOnce(&Workbench) -> T) -> T {
        released(self.bench).with(read)
    }

    pub fn conversion(self) -> Arc<Conversion> {
        released_memo(self.conversion).get()
    }

    pub fn options(self) -> Options {
        released_memo(self.options).get()
    }

    pub fn notices(self) -> Arc<[Notice]> {
        released_memo(self.notices).get()
    }

    pub fn aside(self) -> Aside {
        released(self.aside_changed).track();
        self.bench(|bench| bench.aside().clone())
    }

    /// Unlike an action, this keeps the selection, which the panels work on.
    pub fn set_aside(self, change: impl FnOnce(&mut Aside)) {
        change(self.bench.write_untracked().aside_mut());
        self.aside_changed.notify();
    }

    /// The index of the line that the caret is on.
    pub fn caret_line(self) -> usize {
        released(self.caret_line).get()
    }

    pub fn move_caret(self, line: usize) {
        if line != self.caret_line.get_untracked() {
            self.select(None);
            self.caret_line.set(line);
            *self.text_number.write() += 1;
        }
    }

    /// It changes whenever the panels come to show another text. An edited parameter makes none.
    pub fn text_number(self) -> u64 {
        released(self.text_number).get()
    }

    pub fn selection(self) -> Option<Selection> {
        released(self.selection).get()
    }

    pub fn select(self, selection: Option<Selection>) {
        if *self.selection.read_untracked() != selection {
            self.selection.set(selection);
        }
    }

    /// What `read` makes of the link that the panels show.
    pub fn of_link<T>(self, read: impl FnOnce(Link) -> T) -> Option<T> {
        link_at(&self.conversion(), self.caret_line()).map(|(_, link)| read(link))
    }
}
