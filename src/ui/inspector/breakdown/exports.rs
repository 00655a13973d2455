//! The "Copy as" menu, and the text that it copied.

use std::sync::Arc;

use leptos::html::Summary;
use leptos::prelude::*;
use urlens::document::Document;
use urlens::export::as_json;
use urlens::secrets::{MASK, STAND_IN, defanged, redacted};

use crate::ui::dom;
use crate::ui::state::{Clipboard, Page, PerText, t};
use crate::ui::text::labels;
use crate::ui::widgets::{Menu, MultilineText};

/// A copy, and how it is drawn while passwords are masked.
#[derive(Clone)]
pub struct Copied {
    text: Arc<str>,
    masked: Arc<str>,
}

#[component]
pub fn CopyMenu(copied: PerText<Option<Copied>>, button: NodeRef<Summary>) -> impl IntoView {
    let (page, clipboard) = (expect_context::<Page>(), expect_context::<Clipboard>());
    let copy = move |text: Arc<str>, masked: Option<String>| {
        clipboard.copy(text.clone());
        copied.set(Some(Copied { masked: masked.map_or_else(|| text.clone(), Arc::from), text }));
    };
    let copy_json = move |_| {
        let focus = page.focus();
        if let Some(subject) = focus.subject() {
            let masked = page.is_revealed().then(|| as_json(subject, focus.cover(false)));
            copy(as_json(subject, focus.cover(page.is_revealed())).into(), masked);
        }
    };
    let copy_defanged = move |_| {
        let document = page.document();
        let masked = (!document.passwords.is_empty()).then(|| {
            let harmless = Document::new((*document.without_passwords()).clone());
            defanged(&harmless.tree).replace(STAND_IN, MASK)
        });
        copy(defanged(&document.tree).into(), masked);
    };

    view! {
        <Menu attr:id="copy-as" label=labels::COPY_AS button>
            <Show when=move || page.focus().subject().is_some_and(|own| own.is_request() || own.link().is_some())>
                <button data-action="copy-json" on:click=copy_json>{t(labels::AS_JSON)}</button>
            </Show>
            <button data-action="copy-redacted" on:click=move |_| copy(redacted(&page.document().tree).into(), None)>
                {t(labels::AS_REDACTED)}
            </button>
            <button data-action="copy-defanged" on:click=copy_defanged>{t(labels::AS_DEFANGED)}</button>
        </Menu>
    }
}

#[component]
pub fn CopiedText(copied: PerText<Option<Copied>>, button: NodeRef<Summary>) -> impl IntoView {
    let page = expect_context::<Page>();
    let close = move |_| {
        copied.set(None);
        dom::focus(button.get_untracked());
    };

    move || {
        let Copied { text, masked } = copied.get()?;
        let text = if page.is_revealed() { text } else { masked };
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
