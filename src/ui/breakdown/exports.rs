//! The "Copy as" menu, and the text that it copied.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::inspect::breakdown::Settings;
use urlens::inspect::export;
use urlens::link::Link;

use super::State;
use crate::ui::clipboard::copy;
use crate::ui::controls::{action, block, span};
use crate::ui::node::{Node, el, group, live};
use crate::ui::text::{Phrase, labels};
use crate::ui::user_text::multiline_text;
use crate::ui::{dom, menu};

type Export = fn(&Link, Settings) -> String;

const EXPORTS: [(&str, Phrase, Export); 3] = [
    ("copy-json", labels::AS_JSON, export::as_json),
    ("copy-redacted", labels::AS_REDACTED, |link, _| export::redacted(link)),
    ("copy-defanged", labels::AS_DEFANGED, |link, _| export::defanged(link)),
];

pub fn copy_menu(state: &State) -> Node {
    let (page, revealed, copied) = (state.page, state.revealed, state.copied);
    let item = |&(name, label, export): &(&str, Phrase, Export)| {
        menu::item("copy-as", name, label, move || {
            let settings = Settings {
                charset: page.options.get().charset,
                revealed: revealed.get(),
                ..Settings::default()
            };
            let Some(text) = page.of_link(|link| Arc::<str>::from(export(&link, settings))) else {
                return;
            };
            copy(page, text.clone());
            copied.set(text);
        })
    };
    menu::menu("copy-as", labels::COPY_AS, EXPORTS.iter().map(item).collect())
}

pub fn copied_text(copied: RwSignal<Arc<str>>) -> Node {
    let close = move || {
        copied.set(Arc::default());
        dom::hand_focus_to("#copy-as summary");
    };
    live(move || match copied.get() {
        text if text.is_empty() => group(),
        text => el("div")
            .class("banner")
            .attr("id", "copied")
            .child(span("muted", labels::WHAT_WAS_COPIED.now()))
            .child(action("link", "close-copied").say(labels::CLOSE).on_click(close))
            .child(block().child(multiline_text(&text))),
    })
}
