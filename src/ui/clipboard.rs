//! Copying, and the toast that says how it went.

use std::sync::Arc;
use std::time::Duration;

use leptos::html::Textarea;
use leptos::prelude::*;
use urlens::codec::Side;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::dom;
use super::page::Page;
use super::text::labels;

const TOAST_TIME: Duration = Duration::from_millis(1_600);

#[derive(Clone, PartialEq)]
pub enum Copied {
    Done,
    /// The clipboard refused, and the text is selected in its box.
    RefusedInBox,
    /// The clipboard refused this text, which stands whole nowhere on the page.
    Refused(Arc<str>),
}

pub fn copy(page: Page, text: impl Into<Arc<str>>) {
    write(page, text.into(), Copied::Refused);
}

pub fn copy_box(page: Page, side: Side) {
    write(page, page.bench.read_untracked().text(side), move |text| match dom::textarea(side) {
        Some(textarea) if textarea.text_length() > 0 => {
            dom::select(&textarea, (0, textarea.text_length()));
            Copied::RefusedInBox
        }
        _ => Copied::Refused(text),
    });
}

fn write(page: Page, text: Arc<str>, on_refusal: impl FnOnce(Arc<str>) -> Copied + 'static) {
    // Pages served over plain http have no clipboard.
    let clipboard = Some(window().navigator().clipboard()).filter(|found| !found.is_undefined());
    let writing = clipboard.map(|clipboard| JsFuture::from(clipboard.write_text(&text)));
    spawn_local(async move {
        let is_done = match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        };
        page.copied.set(Some(if is_done { Copied::Done } else { on_refusal(text) }));
    });
}

pub fn toast(page: Page) -> AnyView {
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        timer.flatten().inspect(TimeoutHandle::clear);
        let is_done = *page.copied.read() == Some(Copied::Done);
        is_done.then(|| set_timeout_with_handle(move || page.copied.set(None), TOAST_TIME).ok())?
    });
    let content = move || {
        Some(match page.copied.get()? {
            Copied::Done => view! { <p class="toast">{page.say(labels::COPIED)}</p> }.into_any(),
            Copied::RefusedInBox => refusal(page, None),
            Copied::Refused(text) => refusal(page, Some(text)),
        })
    };
    view! { <div id="toast" role="status">{content}</div> }.into_any()
}

fn refusal(page: Page, text: Option<Arc<str>>) -> AnyView {
    let selected_text = text.map(|text| {
        let node = NodeRef::<Textarea>::new();
        node.on_load(move |textarea| {
            textarea.set_value(&text);
            dom::select(&textarea, (0, textarea.text_length()));
        });
        view! { <textarea node_ref=node readonly aria-label=page.say(labels::TEXT_TO_COPY)></textarea> }
    });
    view! {
        <div class="toast refusal" data-notice="copy-refused" data-level="warning">
            <p>{page.say(labels::COPY_REFUSED)}</p>
            {selected_text}
            <button class="button" on:click=move |_| page.copied.set(None)>{page.say(labels::CLOSE)}</button>
        </div>
    }
    .into_any()
}

/// The small button that copies one value.
pub fn copy_button(label: String, on_click: impl Fn() + 'static) -> AnyView {
    let press = move |event: web_sys::MouseEvent| {
        event.stop_propagation();
        on_click();
    };
    view! { <button class="icon copy" title=label.clone() aria-label=label on:click=press></button> }.into_any()
}
