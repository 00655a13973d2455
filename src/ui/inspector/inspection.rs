use leptos::prelude::*;
use urlens::inspect::breakdown::{Breakdown, ROWS_AT_A_TIME, Settings};

use super::tab::Tab;
use crate::ui::state::{Page, PerText, released_memo};

/// The open tab and the breakdown, on which the layout of the panels depends too.
#[derive(Clone, Copy)]
pub struct Inspection {
    pub tab: RwSignal<Tab>,
    pub revealed: PerText<bool>,
    /// How many rows the user has asked for beyond the first.
    pub extra_rows: PerText<usize>,
    breakdown: Memo<Option<Breakdown>>,
}

impl Inspection {
    pub fn new(page: Page) -> Self {
        let (revealed, extra_rows) = (PerText::new(page), PerText::new(page));
        let breakdown = Memo::new(move |_| {
            let settings = settings(page, revealed, extra_rows);
            Breakdown::of_conversion(&page.conversion(), page.caret_line(), settings)
        });
        Self { tab: RwSignal::new(Tab::Breakdown), revealed, extra_rows, breakdown }
    }

    /// What `read` makes of the breakdown, or the default if there is none.
    pub fn breakdown<T: Default>(self, read: impl FnOnce(&Breakdown) -> T) -> T {
        released_memo(self.breakdown).read().as_ref().map(read).unwrap_or_default()
    }

    /// Whether the card has nothing to show but its tabs.
    pub fn is_empty(self) -> bool {
        self.tab.get() == Tab::Breakdown && !self.breakdown(|_| true)
    }
}

fn settings(page: Page, revealed: PerText<bool>, extra_rows: PerText<usize>) -> Settings {
    Settings {
        charset: page.options().charset,
        revealed: revealed.get(),
        most_rows: ROWS_AT_A_TIME + extra_rows.get(),
    }
}
