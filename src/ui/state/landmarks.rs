use leptos::html::{Button, Details, Div, Input, Textarea};
use leptos::prelude::*;
use urlens::codec::Side;
use web_sys::Element;

use crate::ui::dom;

/// The elements that other panels send the focus to.
#[derive(Clone, Copy, Default)]
pub struct Landmarks {
    pub plain: NodeRef<Textarea>,
    pub encoded: NodeRef<Textarea>,
    pub undo: NodeRef<Button>,
    pub redo: NodeRef<Button>,
    /// The way back from a link that was opened from inside another.
    pub back: NodeRef<Button>,
    /// The first line of a comparison.
    pub verdict: NodeRef<Div>,
    /// The hidden input behind "Open file".
    pub file: NodeRef<Input>,
    /// The rows of the table.
    pub grid: NodeRef<Div>,
    pub guide: NodeRef<Details>,
}

impl Landmarks {
    pub fn textarea(self, side: Side) -> NodeRef<Textarea> {
        match side {
            Side::Plain => self.plain,
            Side::Encoded => self.encoded,
        }
    }

    pub fn is_box(self, element: &Element) -> bool {
        [self.plain, self.encoded]
            .iter()
            .filter_map(GetUntracked::get_untracked)
            .any(|textarea| **textarea == *element)
    }

    pub fn hand_focus_to_back(self) {
        dom::hand_focus_to(move || self.back.get_untracked());
    }

    /// For a button that changes the text and then vanishes. The page stays where it is scrolled to.
    pub fn hand_focus_to_undo(self) {
        let top = window().scroll_y().unwrap_or_default();
        dom::hand_focus_to(move || self.undo.get_untracked());
        request_animation_frame(move || window().scroll_to_with_x_and_y(0.0, top));
    }
}
