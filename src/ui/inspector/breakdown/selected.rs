//! The selected part as it is written. It stands below the rows, so that a selection moves none of them.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::tree::{Kind, MASK};
use urlens::workbench::breakdown::Part;

use super::editor::Editor;
use super::fields::SignatureWarning;
use crate::ui::state::{Clipboard, Page, t};
use crate::ui::text::{editing, labels};
use crate::ui::widgets::{LinkText, live};

#[component]
pub fn Selected() -> impl IntoView {
    let (page, editor) = (expect_context::<Page>(), expect_context::<Editor>());
    let hint = move || {
        let node = editor.typed_node()?;
        Some(view! { <p class="caption hint">{t(editing::HINT)}</p> <SignatureWarning node /> })
    };

    view! {
        <div class="selected-part" hidden=move || page.selection().is_none() && editor.typed_node().is_none()>
            {live(move || page.selection().map(|part| view! { <RawForm part /> }))}
            {live(hint)}
        </div>
    }
}

#[component]
fn RawForm(part: Arc<Part>) -> impl IntoView {
    let clipboard = expect_context::<Clipboard>();
    let button = |action: &'static str, label, text: Arc<str>| {
        view! { <button class="link" data-action=action on:click=move |_| clipboard.copy(text.clone())>{t(label)}</button> }
    };
    let raw = view! { <LinkText text=&part.raw /> };
    let is_read_only = part.node.is_some() && !part.is_editable;
    let copy_raw =
        (!part.raw.contains(MASK)).then(|| button("copy-raw", labels::COPY, part.raw.clone()));
    // A row has a button of its own for this.
    let copy_decoded = (part.kind == Kind::Segment || part.is_in_address())
        .then(|| button("copy-segment", labels::COPY_DECODED, part.value.clone()));

    view! {
        <p class="raw">
            <span class="muted">{t(labels::AS_WRITTEN)}</span>
            <code data-field="raw">{raw}</code>
            {copy_raw}
            {copy_decoded}
            {is_read_only.then(|| view! { <span class="muted" data-read-only="">{t(editing::READ_ONLY)}</span> })}
        </p>
    }
}
