//! Copying, and the toast that says how it went.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use urlens::codec::Side;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::controls::{action, private_field};
use super::dom::{self, Timer};
use super::node::{Node, effect, el, group, live};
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

pub fn copy(page: Page, text: Arc<str>) {
    write(page, text, None);
}

pub fn copy_box(page: Page, side: Side) {
    write(page, page.bench.read_untracked().text(side), Some(side));
}

fn write(page: Page, text: Arc<str>, side: Option<Side>) {
    // Pages served over plain http have no clipboard.
    let clipboard = Some(window().navigator().clipboard()).filter(|found| !found.is_undefined());
    let writing = clipboard.map(|clipboard| JsFuture::from(clipboard.write_text(&text)));
    spawn_local(async move {
        let is_done = if let Some(writing) = writing { writing.await.is_ok() } else { false };
        page.copied.set(Some(match () {
            () if is_done => Copied::Done,
            () if side.is_some_and(|side| select_all(side.id())) => Copied::RefusedInBox,
            () => Copied::Refused(text),
        }));
    });
}

/// Returns whether there was anything to select.
fn select_all(id: &str) -> bool {
    let textarea = dom::textarea(id).filter(|textarea| textarea.text_length() > 0);
    textarea.inspect(|textarea| dom::select(textarea, (0, textarea.text_length()))).is_some()
}

pub fn toast(page: Page) -> Node {
    let is_done = || *page.copied.read() == Some(Copied::Done);
    let timer = Timer::new(Box::new(move || {
        if is_done() {
            page.copied.set(None);
        }
    }));
    effect(move || {
        if is_done() {
            timer.restart(TOAST_TIME);
        }
    });
    el("div").attr("id", "toast").attr("role", "status").child(live(move || {
        match page.copied.get() {
            None => group(),
            Some(Copied::Done) => el("p").class("toast").say(labels::COPIED),
            Some(Copied::RefusedInBox) => refusal(page, group()),
            Some(Copied::Refused(text)) => {
                dom::after_update(Box::new(|| _ = select_all("refused")));
                let field = private_field("textarea")
                    .attr("id", "refused")
                    .attr("readonly", "")
                    .said("aria-label", labels::TEXT_TO_COPY);
                refusal(page, field.text(&text))
            }
        }
    }))
}

fn refusal(page: Page, selected_text: Node) -> Node {
    el("div")
        .class("toast refusal")
        .attr("data-notice", "copy-refused")
        .attr("data-level", "warning")
        .child(el("p").say(labels::COPY_REFUSED))
        .child(selected_text)
        .child(
            action("button", "close-toast").say(labels::CLOSE).on_click(|| page.copied.set(None)),
        )
}
