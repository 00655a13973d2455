use leptos::prelude::*;
use urlens::workbench::breakdown::{Breakdown, ROWS_AT_A_TIME, Settings};

use super::tab::Tab;
use crate::ui::state::{Page, PerText, released_memo};

/// The open tab and the breakdown, on which the layout of the panels depends too.
#[derive(Clone, Copy)]
pub struct Inspection {
    pub tab: RwSignal<Tab>,
    /// How many rows the user has asked for beyond the first.
    pub extra_rows: PerText<usize>,
    /// Whether the form for a new link is open.
    pub is_building: PerText<bool>,
    /// Whether the rows with nothing to decode are shown.
    pub is_unfolded: PerText<bool>,
    breakdown: Memo<Option<Breakdown>>,
}

impl Inspection {
    pub fn new(page: Page) -> Self {
        let extra_rows = PerText::<usize>::new(page);
        let base = Memo::new(move |_| page.aside().base);
        let breakdown = Memo::new(move |_| {
            let settings = Settings {
                base: &base.get(),
                revealed: page.is_revealed(),
                most_rows: ROWS_AT_A_TIME + extra_rows.get(),
            };
            Breakdown::of(&page.focus(), settings)
        });
        Self {
            tab: RwSignal::new(Tab::Breakdown),
            extra_rows,
            is_building: PerText::new(page),
            is_unfolded: PerText::new(page),
            breakdown,
        }
    }

    /// What `read` makes of the breakdown, or the default if there is none.
    pub fn breakdown<T: Default>(self, read: impl FnOnce(&Breakdown) -> T) -> T {
        released_memo(self.breakdown).read().as_ref().map(read).unwrap_or_default()
    }

    /// Whether the card has nothing to show but its tabs.
    pub fn is_empty(self) -> bool {
        self.tab.get() == Tab::Breakdown && !self.breakdown(|_| true) && !self.is_building.get()
    }
}
