//! What works anywhere on the page: the keyboard's undo, and a drop.

use super::dom;
use super::state::{Clipboard, Files, Landmarks, Page, ToastMessage};
use leptos::ev;
use leptos::prelude::*;
use urlens::codec::Side;
use urlens::workbench::Action;
use web_sys::{DragEvent, KeyboardEvent};

/// Apart from the two boxes, these fields have an undo of their own.
const TEXT_FIELDS: &str = "textarea, input[type=text], input[type=password]";

pub fn listen(page: Page, landmarks: Landmarks, clipboard: Clipboard, files: Files) {
    window_event_listener(ev::keydown, move |event| {
        let is_in_other_field =
            dom::closest(&event, TEXT_FIELDS).is_some_and(|field| !landmarks.is_box(&field));
        if !is_in_other_field && let Some(action) = history_step(&event) {
            event.prevent_default();
            page.act(action);
        }
    });
    // `boot.js` keeps the browser from opening what is dropped.
    window_event_listener(ev::drop, move |event: DragEvent| {
        let Some(data) = event.data_transfer() else { return };
        if files.open_files(data.files()) {
            return;
        }
        let text = ["text/plain", "text/uri-list"]
            .into_iter()
            .filter_map(|kind| data.get_data(kind).ok())
            .find(|text| !text.is_empty());
        match text {
            None => clipboard.show(ToastMessage::NoTextDropped),
            Some(text) if files.take_if_too_long(&text) => event.prevent_default(),
            Some(_) if !event.default_prevented() => {}
            Some(text) => {
                page.act(Action::Put(Side::Encoded, text.into()));
                dom::focus(landmarks.encoded.get_untracked());
            }
        }
    });
}

/// Undo or Redo, if the keys ask for it.
fn history_step(event: &KeyboardEvent) -> Option<Action> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || event.is_composing() {
        return None;
    }
    match (event.key().to_lowercase().as_str(), event.shift_key()) {
        ("z", false) => Some(Action::Undo),
        ("z", true) | ("y", false) => Some(Action::Redo),
        _ => None,
    }
}
