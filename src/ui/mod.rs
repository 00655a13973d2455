//! One thin component for each panel. Every result comes from the core.

mod boxes;
mod breakdown;
mod bytes;
mod clipboard;
mod compare;
mod controls;
mod dom;
mod functions;
mod inspector;
mod masthead;
mod menu;
mod page;
mod query_json;
mod servers;
mod status;
mod symbols;
mod text;
mod toolbar;
mod user_text;

use leptos::prelude::*;

use page::Page;

/// Replaces the static frame of `index.html` with the page.
pub fn mount() {
    let early = boxes::EarlyText::take();
    if let Some(frame) = document().get_element_by_id("frame") {
        frame.remove();
    }
    leptos::mount::mount_to_body(|| {
        let page = Page::new();
        view! {
            <main class="page">
                {masthead::masthead(page)}
                {toolbar::toolbar(page)}
                {symbols::symbol_map(page)}
                {boxes::boxes(page)}
                {status::status_line(page)}
                <div class="panels">{inspector::inspector(page)} {functions::panel(page)}</div>
                {clipboard::toast(page)}
            </main>
        }
    });
    early.restore();
}
