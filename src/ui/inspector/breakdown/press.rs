//! Commits an edit that a press has ended, without losing that press.

use leptos::prelude::*;
use urlens::tree::NodeId;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use crate::ui::dom;
use crate::ui::state::Page;

/// The `data-path` of the row of `node`. Unlike an id, it stays the same when another value grows.
pub fn index_path(page: Page, node: NodeId) -> Option<String> {
    untrack(|| Some(format!("{:?}", page.focus().node(node)?.index_path())))
}

/// Runs `commit` once the press that is under way has become a click, since it can move what is pressed.
/// If it gives `false`, the click goes no further, so that the field stays with its reason.
pub fn commit_at_click(commit: impl FnOnce() -> bool + 'static) {
    dom::before_next_click(|event| {
        if !commit() {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    dom::before_next_click(|event| _ = pass_to_new_row(&event));
}

/// If the commit has redrawn the row that was pressed, clicks the same element of the new one.
fn pass_to_new_row(event: &Event) -> Option<()> {
    let pressed = dom::closest(event, "[class]").filter(|pressed| !pressed.is_connected())?;
    let path = dom::closest(event, "[data-path]")?.get_attribute("data-path")?;
    let selector = format!("[data-path='{path}'] [class='{}']", pressed.class_name());
    let successor: HtmlElement = document().query_selector(&selector).ok()??.dyn_into().ok()?;
    _ = successor.focus();
    successor.click();
    Some(())
}
