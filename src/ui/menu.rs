//! A drop-down list, on `<details>`.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, FocusEvent};

use super::dom;
use super::node::{Node, el};
use super::text::Phrase;

/// A menu closes when one of its buttons is pressed, but not when a box is ticked.
pub fn menu(id: &'static str, label: Phrase, items: Vec<Node>) -> Node {
    let listener = window_event_listener_untyped("pointerdown", move |event| {
        close_if_outside(id, event.target())
    });
    on_cleanup(move || listener.remove());
    el("details")
        .class("menu")
        .attr("id", id)
        .on("keydown", move |event| {
            if dom::key_of(&event) == "Escape" {
                close(id);
            }
        })
        .on("focusout", move |event| {
            close_if_outside(id, event.dyn_ref().and_then(FocusEvent::related_target))
        })
        .child(el("summary").class("button").say(label))
        .child(el("div").class("menu-items").children(items))
}

/// A button of the menu `id`.
pub fn item(id: &'static str, action: &str, label: Phrase, press: impl Fn() + 'static) -> Node {
    super::controls::action("", action).say(label).on_click(move || {
        close(id);
        press();
    })
}

fn close(id: &str) {
    if let Some(details) = dom::find(&format!("#{id}[open]")) {
        _ = details.remove_attribute("open");
        dom::focus(&format!("#{id} summary"));
    }
}

fn close_if_outside(id: &str, target: Option<EventTarget>) {
    if let (Some(details), Some(target)) = (dom::find(&format!("#{id}[open]")), target)
        && !details.contains(target.dyn_ref())
    {
        _ = details.remove_attribute("open");
    }
}
