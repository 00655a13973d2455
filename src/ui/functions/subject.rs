use std::sync::Arc;

use crate::ui::state::{Page, released, released_memo};
use leptos::prelude::*;
use urlens::codec::Side;
use urlens::languages::{Marked, Place, SHOWN_CHARACTERS};
use urlens::percent::sets;
use urlens::text::first_chars;
use urlens::workbench::functions::{Call, FunctionInput};

/// How much of a result is drawn on one line. It is more than any line holds.
pub const DRAWN_ON_A_LINE: usize = 160;

/// How wide the panel is.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Narrow,
    Wide,
}

impl Room {
    /// About how many characters of a result fit on its line.
    fn characters(self) -> usize {
        match self {
            Self::Narrow => 30,
            Self::Wide => 64,
        }
    }
}

/// What the rows of the panel share: their input, and how much of a result they draw.
#[derive(Clone, Copy)]
pub struct Subject {
    room: Memo<Room>,
    /// The side whose text goes into the functions.
    side: Memo<Side>,
    input: Memo<FunctionInput>,
    pub is_unfolded: RwSignal<bool>,
}

impl Subject {
    pub fn new(page: Page, room: Signal<Room>) -> Self {
        let side = Memo::new(move |_| {
            page.panels().functions.unwrap_or_else(|| page.conversion().source())
        });
        let input = Memo::new(move |_| match page.selection() {
            Some(part) => FunctionInput::of_part(
                &page.document(),
                side.get(),
                &part,
                page.focus().place_of(&part),
            ),
            None => FunctionInput::of_focus(
                &page.document(),
                &page.focus(),
                side.get(),
                page.is_revealed(),
            ),
        });
        Self {
            room: Memo::new(move |_| room.get()),
            side,
            input,
            is_unfolded: RwSignal::new(false),
        }
    }

    pub fn side(self) -> Side {
        released_memo(self.side).get()
    }

    pub fn input<T>(self, read: impl FnOnce(&FunctionInput) -> T) -> T {
        read(&released_memo(self.input).read())
    }

    /// The exact text, for copying.
    pub fn text(self) -> Arc<str> {
        self.input(|input| input.text.clone())
    }

    /// Where the selected value stands.
    pub fn place(self) -> Option<Place> {
        self.input(|input| input.place)
    }

    /// Whether some result may be too long for its line.
    pub fn is_long(self) -> bool {
        let line_length = released_memo(self.room).get().characters();
        // No function makes a text longer than Strict does.
        sets::STRICT.encode(first_chars(&self.text(), line_length + 1)).len() > line_length
    }

    /// How many characters fit on a line, unless results are shown in full.
    pub fn line_length(self) -> Option<usize> {
        let is_unfolded = released(self.is_unfolded).get() && self.is_long();
        (!is_unfolded).then(|| released_memo(self.room).get().characters())
    }

    pub fn result(self, call: Call) -> Marked {
        let reach = if self.line_length().is_some() { DRAWN_ON_A_LINE } else { SHOWN_CHARACTERS };
        self.input(|input| input.result(call, reach))
    }
}
