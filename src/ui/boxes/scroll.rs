use leptos::prelude::*;
use urlens::codec::Side;
use urlens::text::lines;
use web_sys::Element;

use crate::ui::dom;
use crate::ui::state::{Landmarks, Page};

/// Scrolls each box with the other, while their lines match.
#[derive(Clone, Copy)]
pub struct LinkedScroll {
    landmarks: Landmarks,
    lines_match: Memo<bool>,
    /// The box and offset that were last scrolled by code. That scroll must not move the other box back.
    last_scroll: StoredValue<Option<(Side, i32)>>,
}

impl LinkedScroll {
    pub fn new(page: Page, landmarks: Landmarks) -> Self {
        let lines_match = Memo::new(move |_| {
            let conversion = page.conversion();
            lines(&conversion.plain).count() == lines(&conversion.encoded).count()
        });
        Self { landmarks, lines_match, last_scroll: StoredValue::new(None) }
    }

    /// Takes the other box as far through its text as the box on `side` is.
    pub fn follow(self, side: Side) {
        let other_side = if side == Side::Plain { Side::Encoded } else { Side::Plain };
        let boxes = [side, other_side].map(|side| self.landmarks.textarea(side).get_untracked());
        let [Some(leader), Some(other)] = boxes else { return };
        // Writing a box can scroll it too, which must not move the one being typed in.
        let is_by_user = !dom::has_focus(&other) || leader.matches(":hover") == Ok(true);
        let is_echo = self.last_scroll.get_value() == Some((side, leader.scroll_top()));
        if !is_by_user || is_echo || !self.lines_match.get_untracked() {
            return;
        }
        let range =
            |element: &Element| f64::from(element.scroll_height() - element.client_height());
        let share = f64::from(leader.scroll_top()) / range(&leader).max(1.0);
        other.set_scroll_top((share * range(&other)).round() as i32);
        self.last_scroll.set_value(Some((other_side, other.scroll_top())));
    }
}
