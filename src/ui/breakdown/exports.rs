//! The "Copy as" menu, and the text that it copied.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::inspect::breakdown::{Settings, link_at};
use urlens::inspect::export;
use urlens::link::Link;

use crate::ui::clipboard::copy;
use crate::ui::controls::button;
use crate::ui::menu::menu;
use crate::ui::page::Page;
use crate::ui::text::{Phrase, labels};
use crate::ui::user_text::multiline_text;

type Export = fn(&Link, Settings) -> String;

const EXPORTS: [(&str, Phrase, Export); 3] = [
    ("copy-json", labels::AS_JSON, export::as_json),
    ("copy-redacted", labels::AS_REDACTED, |link, _| export::redacted(link)),
    ("copy-defanged", labels::AS_DEFANGED, |link, _| export::defanged(link)),
];

pub fn copy_menu(
    page: Page,
    settings: Memo<Settings>,
    copied: RwSignal<Option<Arc<str>>>,
) -> AnyView {
    let item = |(action, label, export): (&'static str, Phrase, Export)| {
        button(page, "", action, label, move || {
            let conversion = page.conversion.get();
            let Some((_, link)) = link_at(&conversion, page.caret_line.get()) else { return };
            let text = Arc::<str>::from(export(&link, settings.get()));
            copy(page, text.clone());
            copied.set(Some(text));
        })
    };
    menu(page, "copy-as", labels::COPY_AS, EXPORTS.map(item).into())
}

pub fn copied_text(page: Page, copied: RwSignal<Option<Arc<str>>>) -> AnyView {
    let shown = move || {
        let text = copied.get()?;
        Some(view! {
            <div class="banner" id="copied">
                <span class="muted">{page.say(labels::WHAT_WAS_COPIED)}</span>
                {button(page, "link", "close-copied", labels::CLOSE, move || copied.set(None))}
                <pre tabindex="0">{multiline_text(&text)}</pre>
            </div>
        })
    };
    shown.into_any()
}
