//! One thin component for each panel. Every result comes from the core.

mod boxes;
mod breakdown;
mod bytes;
mod clipboard;
mod compare;
mod controls;
mod dom;
mod early;
mod functions;
mod guide;
mod inspector;
mod masthead;
mod menu;
mod node;
mod page;
mod query_json;
mod servers;
mod status;
mod symbols;
mod text;
mod toolbar;
mod user_text;

use leptos::prelude::*;
use node::el;

/// Replaces the static frame of `index.html` with the page.
pub fn mount() {
    let early = early::EarlyText::take();
    dom::find("#frame").inspect(|frame| frame.remove());
    let Some(root) = dom::find("#root") else { return };
    let mounted = leptos::mount::mount_to(root, move || {
        let page = page::Signals::create();
        early.put_into(page);
        dom::after_update(Box::new(|| early.restore_selection()));
        let panels = el("div")
            .class("panels")
            .state("aria-busy", || page.is_painting.get())
            .child(inspector::inspector(page))
            .child(functions::panel(page));
        let sections = [
            masthead::masthead(),
            toolbar::toolbar(page),
            symbols::symbol_map(page),
            boxes::boxes(page),
            status::status_line(page),
            panels,
            guide::guide(page),
            clipboard::toast(page),
        ];
        el("main").class("page").children(sections).into_view()
    });
    mounted.forget();
}
