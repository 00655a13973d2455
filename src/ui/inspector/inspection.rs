use std::sync::Arc;

use leptos::prelude::*;
use urlens::signatures::{Given, Signed};
use urlens::tree::{Node, NodeId};
use urlens::workbench::breakdown::{Breakdown, Part, ROWS_AT_A_TIME, Settings};

use super::tab::Tab;
use crate::ui::state::{Page, PerText, released_memo};

/// How many rows are built before the user has scrolled. They fill more than a usual window.
const FIRST_ROWS: usize = 40;

/// The open tab and the breakdown, on which the layout of the panels depends too.
#[derive(Clone, Copy)]
pub struct Inspection {
    page: Page,
    /// The tab that the user last picked.
    pub picked: RwSignal<Tab>,
    /// The selected value if that is signed, or else the first signed thing in the focus.
    pub signed: Memo<Option<NodeId>>,
    /// What the user has added to that.
    pub given: PerText<Given>,
    /// How many rows the user has asked for beyond the first.
    pub extra_rows: PerText<usize>,
    /// Whether the end of the first rows has come near the view, so that the others are built too.
    pub needs_later_rows: RwSignal<bool>,
    /// Whether the form for a new link is open.
    pub is_building: PerText<bool>,
    /// Whether the rows with nothing to decode are shown.
    pub is_unfolded: PerText<bool>,
    /// Whether Compare takes two links of the text, and not the text in its field.
    pub compares_neighbours: PerText<bool>,
    /// What the rows of the breakdown must contain.
    pub find: PerText<Arc<str>>,
    /// Whether they are listed from A to Z.
    pub is_sorted: PerText<bool>,
    breakdown: Memo<Option<Breakdown>>,
}

impl Inspection {
    pub fn new(page: Page) -> Self {
        let extra_rows = PerText::<usize>::new(page);
        let (find, is_sorted) = (PerText::<Arc<str>>::new(page), PerText::<bool>::new(page));
        let needs_later_rows = RwSignal::new(false);
        let base = Memo::new(move |_| page.panels().base);
        let breakdown = Memo::new(move |_| {
            let find = find.get();
            let selected = (!find.is_empty()).then(|| page.selection()?.node).flatten();
            let settings = Settings {
                base: &base.get(),
                revealed: page.is_revealed(),
                most_rows: if needs_later_rows.get() {
                    ROWS_AT_A_TIME + extra_rows.get()
                } else {
                    FIRST_ROWS
                },
                find: &find,
                selected,
                is_sorted: is_sorted.get(),
            };
            Breakdown::of(&page.focus(), settings)
        });
        Effect::new(move || {
            if page.focus().subject().is_none() && needs_later_rows.get_untracked() {
                needs_later_rows.set(false);
            }
        });
        Self {
            page,
            picked: RwSignal::new(Tab::Breakdown),
            signed: Memo::new(move |_| {
                let focus = page.focus();
                let selected = page.selection().and_then(|part| focus.node(part.node?));
                selected.into_iter().chain(focus.subject()).find_map(Signed::find).map(Node::id)
            }),
            given: PerText::new(page),
            extra_rows,
            needs_later_rows,
            is_building: PerText::new(page),
            is_unfolded: PerText::new(page),
            compares_neighbours: PerText::new(page),
            find,
            is_sorted,
            breakdown,
        }
    }

    pub fn has(self, tab: Tab) -> bool {
        tab != Tab::Signature || self.signed.read().is_some()
    }

    /// The open tab.
    pub fn tab(self) -> Tab {
        let picked = self.picked.get();
        if self.has(picked) { picked } else { Tab::Breakdown }
    }

    /// What `read` makes of the breakdown, or the default if there is none.
    pub fn breakdown<T: Default>(self, read: impl FnOnce(&Breakdown) -> T) -> T {
        released_memo(self.breakdown).read().as_ref().map(read).unwrap_or_default()
    }

    /// Selects what has become of `part` by an edit, so that its row and the bar below the rows stay as they were.
    pub fn select_again(self, part: Option<Arc<Part>>) {
        // A filter lists the row only while it is selected.
        self.page.select(part.clone());
        self.page.select(part.and_then(|part| self.breakdown(|found| found.successor(&part))));
    }

    /// Whether the card has nothing to show but its tabs.
    pub fn is_empty(self) -> bool {
        self.tab() == Tab::Breakdown && !self.has_breakdown() && !self.is_building.get()
    }

    /// Whether the text has a link, a request or a value with parts.
    pub fn has_breakdown(self) -> bool {
        self.page.focus().subject().is_some()
    }
}
