//! The few places where the page reaches past Leptos.

use std::cell::Cell;
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{
    AddEventListenerOptions, Element, Event, HtmlElement, HtmlTextAreaElement,
    IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit, KeyboardEvent,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

pub fn has_focus(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

pub fn focus<E: AsRef<HtmlElement>>(element: Option<E>) {
    if let Some(element) = element {
        _ = element.as_ref().focus();
    }
}

/// Gives keyboard focus to `successor`, once the button that was pressed has vanished.
pub fn hand_focus_to<E: AsRef<HtmlElement>>(successor: impl FnOnce() -> Option<E> + 'static) {
    // Leptos may reuse the element for another button, which must not get the next Enter.
    if let Some(pressed) =
        document().active_element().and_then(|active| active.dyn_into::<HtmlElement>().ok())
    {
        _ = pressed.blur();
    }
    request_animation_frame(move || focus_if_lost(successor()));
}

/// Gives keyboard focus to `element`, if nothing has it.
pub fn focus_if_lost<E: AsRef<HtmlElement>>(element: Option<E>) {
    if document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
        focus(element);
    }
}

/// The element that an event happened in, or its nearest ancestor, if that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Calls `leave` at each press outside `element`, for as long as the calling component lives.
pub fn on_press_outside<E: AsRef<Element>>(
    element: impl Fn() -> Option<E> + 'static,
    leave: impl Fn() + 'static,
) {
    let listener = window_event_listener(leptos::ev::pointerdown, move |event| {
        let target = event.target();
        let target = target.as_ref().and_then(JsCast::dyn_ref);
        if element().is_some_and(|element| !element.as_ref().contains(target)) {
            leave();
        }
    });
    on_cleanup(move || listener.remove());
}

/// Whether the window matches `query`, kept up to date for as long as the page lives.
pub fn media_query(query: &'static str) -> ReadSignal<bool> {
    let matches =
        move || window().match_media(query).ok().flatten().is_some_and(|list| list.matches());
    let (does_match, set_match) = signal(matches());
    window_event_listener(leptos::ev::resize, move |_| {
        if matches() != does_match.get_untracked() {
            set_match.set(matches());
        }
    });
    does_match
}

/// A timeout that starts anew each time. Leptos's `debounce` would leak each callback that it cancels.
pub struct Timer {
    task: Closure<dyn Fn()>,
    pending: Cell<Option<i32>>,
}

impl Timer {
    pub fn new(task: impl Fn() + 'static) -> Self {
        Self { task: Closure::new(task), pending: Cell::default() }
    }

    pub fn restart(&self, delay: Duration) {
        self.cancel();
        let (task, delay) = (self.task.as_ref().unchecked_ref(), delay.as_millis() as i32);
        self.pending
            .set(window().set_timeout_with_callback_and_timeout_and_arguments_0(task, delay).ok());
    }

    fn cancel(&self) {
        if let Some(pending) = self.pending.take() {
            window().clear_timeout_with_handle(pending);
        }
    }
}

/// The browser must not call a task that is gone.
impl Drop for Timer {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// Calls a task whenever an element comes near the view, until it is dropped.
pub struct ViewWatcher {
    observer: IntersectionObserver,
    _task: Closure<dyn Fn(Vec<IntersectionObserverEntry>)>,
}

impl ViewWatcher {
    pub fn new(element: &Element, task: impl Fn() + 'static) -> Option<Self> {
        let task = Closure::new(move |entries: Vec<IntersectionObserverEntry>| {
            if entries.iter().any(IntersectionObserverEntry::is_intersecting) {
                task();
            }
        });
        let options = IntersectionObserverInit::new();
        options.set_root_margin("300px");
        let observer =
            IntersectionObserver::new_with_options(task.as_ref().unchecked_ref(), &options).ok()?;
        observer.observe(element);
        Some(Self { observer, _task: task })
    }
}

impl Drop for ViewWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
        // An entry that is still queued would reach a task that is gone.
        self.observer.take_records();
    }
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

/// The start and end of the selection, in UTF-16 code units.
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

pub fn select_all(textarea: &HtmlTextAreaElement) {
    select(textarea, (0, textarea.text_length()));
}

/// Scrolls the page if there is too little room to read what follows `element`.
pub fn show_what_follows<E: AsRef<Element>>(element: Option<E>) {
    const LEAST_ROOM: f64 = 320.0;
    const AMPLE_ROOM: f64 = 520.0;
    let (Some(element), Some(page)) = (element, document().document_element()) else { return };
    let bottom = element.as_ref().get_bounding_client_rect().bottom();
    let room = f64::from(page.client_height()) - bottom;
    if room < LEAST_ROOM {
        window().scroll_by_with_x_and_y(0.0, (AMPLE_ROOM - room).min(bottom));
    }
}

/// Scrolls no further than it takes to show `element`.
pub fn scroll_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn has_selected_text() -> bool {
    window().get_selection().ok().flatten().is_some_and(|selection| !selection.is_collapsed())
}

/// Whether a mouse button or a finger is down on an element that matches `selector`.
pub fn is_pressed(selector: &str) -> bool {
    document().query_selector(&format!("{selector}:active")).is_ok_and(|element| element.is_some())
}

/// Calls `listener` at the start of the next click. Leptos redraws before any later listener is called.
pub fn before_next_click(listener: impl FnOnce(Event) + 'static) {
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    options.set_once(true);
    let listener = Closure::once_into_js(Box::new(listener) as Box<dyn FnOnce(Event)>);
    _ = window().add_event_listener_with_callback_and_add_event_listener_options(
        "click",
        listener.unchecked_ref(),
        &options,
    );
}

/// Calls `listener` before any element gets an event of this type, for as long as the page lives.
pub fn capture_each(event_type: &str, listener: fn(Event)) {
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    _ = document().add_event_listener_with_callback_and_bool(
        event_type,
        listener.unchecked_ref(),
        true,
    );
}
