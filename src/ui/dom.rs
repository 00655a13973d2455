//! The few places where the page reaches past Leptos.

use std::cell::Cell;
use std::time::Duration;

use leptos::prelude::*;
use urlens::codec::Side;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlTextAreaElement, KeyboardEvent};

pub fn textarea(id: &str) -> Option<HtmlTextAreaElement> {
    document().get_element_by_id(id)?.dyn_into().ok()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    find(selector).inspect(|element| _ = element.focus());
}

pub fn has_focus(side: Side) -> bool {
    document().active_element().is_some_and(|active| active.id() == side.id())
}

/// For a button that vanishes when pressed: keyboard focus goes to `selector`, not to nowhere.
pub fn hand_focus_to(selector: &'static str) {
    after_update(Box::new(move || {
        if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
            focus(selector);
        }
    }));
}

/// Runs `task` once the page shows the current state.
pub fn after_update(task: Box<dyn FnOnce()>) {
    Timer::default().restart(Duration::ZERO, task);
}

/// A timeout that starts anew each time.
#[derive(Default)]
pub struct Timer(Cell<Option<TimeoutHandle>>);

impl Timer {
    pub fn restart(&self, delay: Duration, task: Box<dyn FnOnce()>) {
        self.0.replace(set_timeout_with_handle(task, delay).ok()).inspect(TimeoutHandle::clear);
    }
}

pub fn key_of(event: &Event) -> String {
    event
        .dyn_ref::<KeyboardEvent>()
        .filter(|event| !event.is_composing())
        .map(KeyboardEvent::key)
        .unwrap_or_default()
}

/// Where an arrow, Home or End key leads from `index`, among `count` controls that share a tab stop.
pub fn arrow_target(event: &Event, index: usize, count: usize) -> Option<usize> {
    let target = match key_of(event).as_str() {
        "ArrowRight" | "ArrowDown" => (index + 1) % count,
        "ArrowLeft" | "ArrowUp" => (index + count - 1) % count,
        "Home" => 0,
        "End" => count - 1,
        _ => return None,
    };
    event.prevent_default();
    Some(target)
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

pub fn has_selected_text() -> bool {
    window().get_selection().ok().flatten().is_some_and(|selection| !selection.is_collapsed())
}
