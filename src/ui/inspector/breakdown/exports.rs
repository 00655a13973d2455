//! The "Copy as" menu, and the text that it copied.

use std::sync::Arc;

use leptos::html::Summary;
use leptos::prelude::*;
use urlens::inspect::breakdown::Settings;
use urlens::inspect::export;
use urlens::link::Link;

use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::{Clipboard, Page, PerText, t};
use crate::ui::text::labels;
use crate::ui::widgets::{Menu, MultilineText};

#[component]
pub fn CopyMenu(copied: PerText<Option<Arc<str>>>, button: NodeRef<Summary>) -> impl IntoView {
    let (page, clipboard) = (expect_context::<Page>(), expect_context::<Clipboard>());
    let revealed = expect_context::<Inspection>().revealed;
    let copy = move |export: &dyn Fn(&Link) -> String| {
        if let Some(text) = page.of_link(|link| Arc::<str>::from(export(&link))) {
            clipboard.copy(text.clone());
            copied.set(Some(text));
        }
    };
    let as_json = move |link: &Link| {
        let settings = Settings {
            charset: page.options().charset,
            revealed: revealed.get(),
            ..Settings::default()
        };
        export::as_json(link, settings)
    };

    view! {
        <Menu id="copy-as" label=labels::COPY_AS button>
            <button data-action="copy-json" on:click=move |_| copy(&as_json)>{t(labels::AS_JSON)}</button>
            <button data-action="copy-redacted" on:click=move |_| copy(&export::redacted)>
                {t(labels::AS_REDACTED)}
            </button>
            <button data-action="copy-defanged" on:click=move |_| copy(&export::defanged)>
                {t(labels::AS_DEFANGED)}
            </button>
        </Menu>
    }
}

#[component]
pub fn CopiedText(copied: PerText<Option<Arc<str>>>, button: NodeRef<Summary>) -> impl IntoView {
    let close = move |_| {
        copied.set(None);
        dom::focus(button.get_untracked());
    };

    move || {
        let text = copied.get()?;
        let text = view! { <MultilineText text=&text /> };
        Some(view! {
            <div class="banner" id="copied">
                <span class="muted">{t(labels::WHAT_WAS_COPIED)}</span>
                <button class="link" data-action="close-copied" on:click=close>{t(labels::CLOSE)}</button>
                {text}
            </div>
        })
    }
}
