//! What a row is made of: its name, its value or segments, and its raw form.

use std::sync::Arc;

use super::editor::{Editor, Task};
use super::tags::Tags;
use crate::ui::state::{Clipboard, Page, RowKey, Selection, t};
use crate::ui::text::{Lang, editing, labels, names};
use crate::ui::widgets::UserText;
use leptos::either::Either;
use leptos::prelude::*;
use urlens::tree::{Kind, MASK};
use urlens::workbench::breakdown::Part;

#[component]
pub fn Name<'a>(part: &'a Part, lang: Lang) -> impl IntoView + use<> {
    match &part.name {
        Some(text) => {
            let name = view! { <UserText text /> };
            Either::Left(view! { <span data-field="name">{name}</span> })
        }
        None => Either::Right(names::part(part.kind).of(lang)),
    }
}

#[component]
pub fn Value<'a>(part: &'a Part) -> impl IntoView + use<> {
    let text = view! { <UserText text=&part.shown /> };
    view! { <span class="value" data-field="value">{text}</span> }
}

#[component]
pub fn Segments(
    row: RowKey,
    selection: Memo<Option<Selection>>,
    lang: Lang,
    open_nested: Callback<Arc<str>>,
) -> impl IntoView {
    let (page, editor) = (expect_context::<Page>(), expect_context::<Editor>());
    let path = &row.part;
    let segment = |(index, part): (usize, &Part)| {
        let selected =
            Selection { row: row.clone(), segment: Some(index), part: Arc::new(part.clone()) };
        let is_selected =
            move || selection.read().as_ref().is_some_and(|found| found.segment == Some(index));
        let nodes = path.node.zip(part.node).filter(|_| part.is_editable);
        let choose = move |_| {
            page.select(Some(selected.clone()));
            if let Some((row, segment)) = nodes {
                editor.open(row, Task::Type(segment));
            }
        };
        let (value, tags) = (view! { <Value part /> }, view! { <Tags part lang open_nested /> });
        let body = if part.shown.trim().is_empty() {
            Either::Left(value)
        } else {
            Either::Right(
                view! { <button aria-pressed=move || is_selected().to_string() on:click=choose>{value}</button> },
            )
        };
        view! { <span data-part="segment" data-depth=path.depth.to_string()>{body} {tags}</span> }
    };
    let segments = path.segments.iter().enumerate().map(segment).collect_view();

    view! { <div class="segments" class:rooted=path.raw.starts_with(['/', '\\'])>{segments}</div> }
}

#[component]
pub fn RawForm(part: Arc<Part>) -> impl IntoView {
    let clipboard = expect_context::<Clipboard>();
    let button = |action: &'static str, label, text: Arc<str>| {
        view! { <button class="link" data-action=action on:click=move |_| clipboard.copy(text.clone())>{t(label)}</button> }
    };
    let raw = view! { <UserText text=&part.raw /> };
    let is_read_only = part.node.is_some() && !part.is_editable;
    let copy_raw =
        (!part.raw.contains(MASK)).then(|| button("copy-raw", labels::COPY, part.raw.clone()));
    let copy_segment = (part.kind == Kind::Segment)
        .then(|| button("copy-segment", labels::COPY_DECODED, part.value.clone()));

    view! {
        <p class="raw">
            <span class="muted">{t(labels::AS_WRITTEN)}</span>
            <code data-field="raw">{raw}</code>
            {copy_raw}
            {copy_segment}
            {is_read_only.then(|| view! { <span class="muted" data-read-only="">{t(editing::READ_ONLY)}</span> })}
        </p>
    }
}
