use leptos::html::{Button, Input, Section, Textarea};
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
    /// The hidden input behind "Open file".
    pub file: NodeRef<Input>,
    pub guide: NodeRef<Section>,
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

    /// For a button that changes the text and then vanishes.
    pub fn hand_focus_to_undo(self) {
        dom::hand_focus_to(move || self.undo.get_untracked());
    }
}
