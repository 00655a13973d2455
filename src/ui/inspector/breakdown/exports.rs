//! The "Copy as" menu, and the text that it copied.

use std::sync::Arc;

use super::sheet::Sheet;
use crate::ui::dom;
use crate::ui::state::{Clipboard, Page, PerText, t};
use crate::ui::text::labels;
use crate::ui::widgets::{Menu, MultilineText, ShowIf, live};
use leptos::either::Either;
use leptos::html::Summary;
use leptos::prelude::*;
use urlens::export::as_json;
use urlens::secrets::{Redaction, defanged};

/// The last copy that the menu made.
#[derive(Clone)]
pub enum Copied {
    /// A text, and how it is drawn while passwords are masked.
    Text {
        text: Arc<str>,
        masked: Arc<str>,
    },
    ForSharing(Redaction),
}

#[component]
pub fn CopyMenu(copied: PerText<Option<Copied>>, button: NodeRef<Summary>) -> impl IntoView {
    let (page, clipboard) = (expect_context::<Page>(), expect_context::<Clipboard>());
    let copy = move |text: String, masked: String| {
        let text = Arc::<str>::from(text);
        clipboard.copy(text.clone());
        copied.set(Some(Copied::Text { text, masked: masked.into() }));
    };
    let copy_json = move |_| {
        let focus = page.focus();
        if let Some(subject) = focus.subject() {
            let json = |is_revealed| as_json(subject, &focus.masks(is_revealed).clone().for_copy());
            copy(json(page.is_revealed()), json(false));
        }
    };
    let copy_redacted = move |_| {
        let redaction = Redaction::of(&page.document().tree);
        clipboard.copy(redaction.text().into());
        copied.set(Some(Copied::ForSharing(redaction)));
    };
    let copy_defanged = move |_| {
        let document = page.document();
        let text = defanged(&document.tree);
        let masked =
            document.masked().map_or_else(|| text.clone(), |masked| defanged(&masked.tree));
        copy(text, masked);
    };

    view! {
        <Menu attr:id="copy-as" label=labels::COPY_AS button>
            <button data-action="copy-redacted" on:click=copy_redacted>{t(labels::AS_REDACTED)}</button>
            <button data-action="copy-defanged" on:click=copy_defanged>{t(labels::AS_DEFANGED)}</button>
            <ShowIf when=move || page.focus().subject().is_some_and(|node| node.is_request() || node.url().is_some())>
                <button data-action="copy-json" on:click=copy_json>{t(labels::AS_JSON)}</button>
            </ShowIf>
        </Menu>
    }
}

#[component]
pub fn CopiedText(copied: PerText<Option<Copied>>, button: NodeRef<Summary>) -> impl IntoView {
    let page = expect_context::<Page>();
    let on_close = Callback::new(move |()| {
        copied.set(None);
        dom::focus(button.get_untracked());
    });

    live(move || {
        Some(match copied.get()? {
            Copied::ForSharing(copied) => Either::Left(view! { <Sheet copied on_close /> }),
            Copied::Text { text, masked } => {
                let text = if page.is_revealed() { text } else { masked };
                let text = view! { <MultilineText text=&text /> };
                Either::Right(view! {
                    <div class="banner" id="copied">
                        <span class="muted">{t(labels::WHAT_WAS_COPIED)}</span>
                        <button class="link" data-action="close-copied" on:click=move |_| on_close.run(())>{t(labels::CLOSE)}</button>
                        {text}
                    </div>
                })
            }
        })
    })
}
