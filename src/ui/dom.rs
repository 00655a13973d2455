//! The few places where the page reaches past Leptos.

use leptos::prelude::*;
use urlens::codec::Side;
use urlens::text::textarea_value;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlTextAreaElement, KeyboardEvent};

pub fn textarea(side: Side) -> Option<HtmlTextAreaElement> {
    document().get_element_by_id(side.id())?.dyn_into().ok()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.focus();
    }
}

/// For a button that vanishes when pressed: keyboard focus goes to `selector`, not to nowhere.
pub fn hand_focus_to(selector: &'static str) {
    request_animation_frame(move || {
        if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
            focus(selector);
        }
    });
}

/// The selection, as a textarea counts.
pub fn selection(textarea: &HtmlTextAreaElement) -> (u32, u32) {
    let offset = |read: Result<Option<u32>, _>| read.ok().flatten().unwrap_or(0);
    (offset(textarea.selection_start()), offset(textarea.selection_end()))
}

pub fn select(textarea: &HtmlTextAreaElement, (start, end): (u32, u32)) {
    // Browsers scroll to the caret when a box gains focus, but not to a new selection.
    _ = textarea.blur();
    _ = textarea.set_selection_range(start, start);
    _ = textarea.focus();
    _ = textarea.set_selection_range(start, end);
}

/// The value of an ARIA state.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

pub fn has_selected_text() -> bool {
    window().get_selection().ok().flatten().is_some_and(|selection| !selection.is_collapsed())
}

/// Where an arrow, Home or End key leads from `index`, among `count` controls that share a tab stop.
pub fn arrow_target(event: &KeyboardEvent, index: usize, count: usize) -> Option<usize> {
    let target = match event.key().as_str() {
        "ArrowRight" | "ArrowDown" => (index + 1) % count,
        "ArrowLeft" | "ArrowUp" => (index + count - 1) % count,
        "Home" => 0,
        "End" => count - 1,
        _ => return None,
    };
    event.prevent_default();
    Some(target)
}

/// Puts `text` into a textarea, unless it is there already: that would cost the caret.
pub fn show_in(textarea: Option<HtmlTextAreaElement>, text: &str) {
    if let Some(textarea) = textarea.filter(|textarea| textarea.value() != textarea_value(text)) {
        textarea.set_value(text);
    }
}
