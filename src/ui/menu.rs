//! A drop-down list of buttons, on `<details>`.

use leptos::html::Details;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, Node};

use super::page::Page;
use super::text::Phrase;

/// A menu that closes when one of its buttons is pressed.
pub fn menu(page: Page, id: &'static str, label: Phrase, items: Vec<AnyView>) -> AnyView {
    drop_down(page, id, label, items, true)
}

/// A menu that stays open while its boxes are ticked.
pub fn menu_of_choices(
    page: Page,
    id: &'static str,
    label: Phrase,
    items: Vec<AnyView>,
) -> AnyView {
    drop_down(page, id, label, items, false)
}

fn drop_down(
    page: Page,
    id: &'static str,
    label: Phrase,
    items: Vec<AnyView>,
    closes_on_click: bool,
) -> AnyView {
    let details = NodeRef::<Details>::new();
    let close = move || {
        let Some(details) = details.get_untracked().filter(|details| details.open()) else {
            return;
        };
        details.set_open(false);
        super::dom::focus(&format!("#{id} summary"));
    };
    let close_if_outside = move |target: Option<EventTarget>| {
        if let (Some(details), Some(target)) = (details.try_get_untracked().flatten(), target)
            && !details.contains(target.dyn_ref::<Node>())
        {
            details.set_open(false);
        }
    };
    let listener = window_event_listener(leptos::ev::pointerdown, move |event| {
        close_if_outside(event.target())
    });
    on_cleanup(move || listener.remove());
    let close_on_escape = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" {
            close();
        }
    };
    view! {
        <details
            class="menu"
            id=id
            node_ref=details
            on:keydown=close_on_escape
            on:focusout=move |event| close_if_outside(event.related_target())
        >
            <summary class="button">{page.say(label)}</summary>
            <div class="menu-items" on:click=move |_| closes_on_click.then(close).unwrap_or_default()>{items}</div>
        </details>
    }
    .into_any()
}
