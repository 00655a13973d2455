//! Small views that every panel uses.

use std::sync::Arc;

use leptos::prelude::*;

use super::node::{Live, Node, el};
use super::text::Phrase;

/// A button that tests and styles know by its `data-action`.
pub fn action(class: &str, name: &str) -> Node {
    el("button").attr_if(!class.is_empty(), "class", class).attr("data-action", name)
}

/// A button that flips `signal`, labelled for off and for on.
pub fn toggle_button(
    class: &str,
    name: &str,
    signal: RwSignal<bool>,
    [off, on]: [Phrase; 2],
) -> Node {
    let label = move || if signal.get() { on } else { off }.now().to_owned();
    action(class, name).live_text(label).on_click(move || signal.set(!signal.get()))
}

pub fn paragraph(class: &str, text: &str) -> Node {
    el("p").class(class).text(text)
}

pub fn span(class: &str, text: &str) -> Node {
    el("span").class(class).text(text)
}

/// A warning inside a tab. `notice` is its `data-notice`.
pub fn warning(notice: &str, text: &str) -> Node {
    paragraph("banner warn", text)
        .attr("role", "status")
        .attr("data-notice", notice)
        .attr("data-level", "warning")
}

/// A block of text that may scroll, and so takes keyboard focus.
pub fn block() -> Node {
    el("pre").attr("tabindex", "0")
}

pub fn table(class: &str, headings: &[&str], rows: Vec<Node>) -> Node {
    let headings = headings.iter().map(|heading| el("th").attr("scope", "col").text(heading));
    el("table")
        .class(class)
        .child(el("thead").child(el("tr").children(headings)))
        .child(el("tbody").children(rows))
}

pub fn checkbox(id: &str, is_checked: impl Live<bool>, switch: impl Fn(bool) + 'static) -> Node {
    let input = el("input")
        .attr("type", "checkbox")
        .attr("id", id)
        .prop("checked", move || is_checked().into());
    input.on("change", move |event| switch(event_target_checked(&event)))
}

/// A `textarea` or `input` for the user's text, with all that could send it away turned off.
pub fn private_field(tag: &'static str) -> Node {
    let field =
        el(tag).attr("spellcheck", "false").attr("translate", "no").attr("data-gramm", "false");
    field.attr("autocomplete", "off").attr("autocapitalize", "off").attr("autocorrect", "off")
}

/// A field that shows `read`, and hands what is typed to `write`.
pub fn bound_field(
    tag: &'static str,
    label: Phrase,
    read: impl Live<Arc<str>>,
    write: impl Fn(String) + 'static,
) -> Node {
    let field =
        private_field(tag).said("aria-label", label).prop("value", move || (*read()).into());
    field.on("input", move |event| write(event_target_value(&event)))
}
