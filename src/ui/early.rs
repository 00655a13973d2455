//! Takes over what the user did to the static frame's textareas before the page started.

use urlens::codec::Side;
use urlens::workbench::Action;

use super::dom;
use super::page::Page;

pub struct EarlyText([Option<EarlyBox>; 2]);

struct EarlyBox {
    side: Side,
    text: String,
    selection: Option<(u32, u32)>,
}

impl EarlyText {
    pub fn take() -> Self {
        let mut sides = [Side::Plain, Side::Encoded];
        // The box in use comes last, and so becomes the source.
        if dom::has_focus(Side::Plain) {
            sides.reverse();
        }
        Self(sides.map(|side| {
            let textarea = dom::textarea(side.id())?;
            Some(EarlyBox {
                side,
                text: textarea.value(),
                selection: dom::has_focus(side).then(|| dom::selection(&textarea)),
            })
        }))
    }

    /// Where both boxes have text, Undo brings back that of the first.
    pub fn put_into(&self, page: Page) {
        for early in self.0.iter().flatten().filter(|early| !early.text.is_empty()) {
            page.act(Action::Put(early.side, early.text.as_str().into()));
        }
    }

    pub fn restore_selection(self) {
        for early in self.0.into_iter().flatten() {
            if let (Some(textarea), Some(selection)) =
                (dom::textarea(early.side.id()), early.selection)
            {
                dom::select(&textarea, selection);
            }
        }
    }
}
