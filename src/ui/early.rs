//! Takes over what the user did to the static frame's textareas before the page started.

use urlens::codec::Side;
use web_sys::Event;

use super::dom;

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

    pub fn restore(self) {
        for early in self.0.into_iter().flatten() {
            let Some(textarea) = dom::textarea(early.side.id()) else { continue };
            if !early.text.is_empty() {
                textarea.set_value(&early.text);
                _ = Event::new("input").map(|event| textarea.dispatch_event(&event));
            }
            early.selection.into_iter().for_each(|selection| dom::select(&textarea, selection));
        }
    }
}
