//! The signals that the panels share.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use urlens::codec::{Conversion, Options};
use urlens::inspect::breakdown::{Part, link_at};
use urlens::link::Link;
use urlens::workbench::{Action, Aside, Scope, Workbench};

use super::clipboard::Copied;
use super::dom;
use super::node::memo;

/// From this many bytes on, redrawing the panels as well would make a keystroke miss its frame.
const LONG_TEXT: usize = 1_000;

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

pub struct Signals {
    pub bench: RwSignal<Workbench>,
    pub conversion: Memo<Arc<Conversion>>,
    /// The same, but after a paste or a keystroke in a long text only once that has been painted.
    /// The panels cost more to draw than the boxes, and should not hold those up.
    pub unhurried: Memo<Arc<Conversion>>,
    pub is_painting: RwSignal<bool>,
    /// A signal and not a memo, so that a keystroke does not wake its many readers to check it.
    pub options: RwSignal<Options>,
    /// The index of the line that the caret is on.
    pub caret_line: RwSignal<usize>,
    pub selected: RwSignal<Option<Selected>>,
    pub copied: RwSignal<Option<Copied>>,
    /// Fires once a second.
    pub seconds: Trigger,
}

/// The signals last as long as the tab, and nearly every closure holds them.
pub type Page = &'static Signals;

impl Signals {
    pub fn create() -> Page {
        let bench = RwSignal::new(Workbench::default());
        let conversion = memo(move || bench.read().conversion().clone());
        let is_painting = RwSignal::new(false);
        let unhurried = Memo::new(move |earlier: Option<&Arc<Conversion>>| {
            earlier.filter(|_| is_painting.get()).cloned().unwrap_or_else(|| conversion.get())
        });
        let seconds = Trigger::new();
        set_interval(move || seconds.notify(), Duration::from_secs(1));
        Box::leak(Box::new(Self {
            seconds,
            unhurried,
            is_painting,
            bench,
            conversion,
            options: RwSignal::default(),
            caret_line: RwSignal::new(0),
            selected: RwSignal::new(None),
            copied: RwSignal::new(None),
        }))
    }

    pub fn act(&self, action: Action) {
        self.deselect();
        if matches!(&action, Action::Type(_, typing) if typing.is_paste || (typing.scope == Scope::Part && typing.text.len() > LONG_TEXT))
        {
            let is_painting = self.is_painting;
            is_painting.set(true);
            // A timer set in a frame's callback can still run before that frame is on screen.
            let later = move || dom::after_update(Box::new(move || is_painting.set(false)));
            request_animation_frame(move || dom::after_update(Box::new(later)));
        }
        self.bench.write().apply(action);
        settle(self.options, self.bench.read_untracked().conversion().options);
    }

    pub fn aside(&self) -> Aside {
        self.bench.read().aside().clone()
    }

    /// Unlike an action, this keeps the selection, which the panels work on.
    pub fn set_aside(&self, change: &dyn Fn(&mut Aside)) {
        change(self.bench.write().aside_mut());
    }

    pub fn deselect(&self) {
        if self.selected.read_untracked().is_some() {
            self.selected.set(None);
        }
    }

    /// What `read` makes of the link that the panels show.
    pub fn of_link<T>(&self, read: impl FnOnce(Link) -> T) -> Option<T> {
        link_at(&self.conversion.get(), self.caret_line.get()).map(|(_, link)| read(link))
    }
}

/// Sets `signal`, without waking its readers if nothing changes.
pub fn settle<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
