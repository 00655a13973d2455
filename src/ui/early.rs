//! Takes over what the user did to the static frame of `index.html` before the page started.

use leptos::prelude::*;
use urlens::codec::Side;
use urlens::workbench::Action;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlTextAreaElement};

use super::dom;
use super::state::{Landmarks, Page};

/// The frame's boxes. The one in use comes last.
#[derive(Clone)]
pub struct Frame(Vec<EarlyBox>);

#[derive(Clone)]
struct EarlyBox {
    side: Side,
    text: String,
    /// The selection, if the box has the focus.
    selection: Option<(u32, u32)>,
}

impl Frame {
    /// Reads the frame, and removes it.
    pub fn take() -> Self {
        let read = |side: Side| {
            let textarea: HtmlTextAreaElement =
                document().get_element_by_id(side.id())?.dyn_into().ok()?;
            let selection = dom::has_focus(&textarea).then(|| dom::selection(&textarea));
            Some(EarlyBox { side, text: textarea.value(), selection })
        };
        let mut boxes: Vec<_> = [Side::Plain, Side::Encoded].into_iter().filter_map(read).collect();
        if boxes.first().is_some_and(|first| first.selection.is_some()) {
            boxes.reverse();
        }
        if let Some(frame) = document().get_element_by_id("frame") {
            frame.remove();
        }
        Self(boxes)
    }

    /// The element in which the page is mounted, in place of the frame.
    pub fn root(&self) -> Option<HtmlElement> {
        document().get_element_by_id("root")?.dyn_into().ok()
    }

    /// Puts the frame's text into `page`. If both boxes have text, Undo brings back that of the first.
    pub fn put_into(&self, page: Page) {
        for early in self.0.iter().filter(|early| !early.text.is_empty()) {
            page.act(Action::Put(early.side, early.text.as_str().into()));
        }
    }

    /// Restores the text, focus and selection of the box in use. This cannot wait for the box's own
    /// effect, since the next key may come first.
    pub fn restore_focus(&self, landmarks: Landmarks) {
        for early in &self.0 {
            if let Some(selection) = early.selection
                && let Some(textarea) = landmarks.textarea(early.side).get_untracked()
            {
                textarea.set_value(&early.text);
                dom::select(&textarea, selection);
            }
        }
    }
}
