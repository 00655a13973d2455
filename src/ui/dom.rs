//! The few places where the page reaches past Leptos.

use std::cell::Cell;
use std::time::Duration;

use leptos::prelude::*;
use urlens::codec::Side;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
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
    set_timeout(task, Duration::ZERO);
}

/// A timeout that starts anew each time. It keeps one callback, since one that is cancelled would
/// stay in memory.
pub struct Timer {
    task: Closure<dyn Fn()>,
    pending: Cell<Option<i32>>,
}

impl Timer {
    pub fn new(task: Box<dyn Fn()>) -> Self {
        Self { task: Closure::wrap(task), pending: Cell::default() }
    }

    pub fn restart(&self, delay: Duration) {
        let task = self.task.as_ref().unchecked_ref();
        let handle = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(task, delay.as_millis() as i32);
        self.pending
            .replace(handle.ok())
            .inspect(|&earlier| window().clear_timeout_with_handle(earlier));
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
