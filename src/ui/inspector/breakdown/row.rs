//! One part of a link: its label, decoded value and tags, and its raw form once selected.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;
use urlens::inspect::breakdown::{MASK, Part, PartKind};
use web_sys::MouseEvent;

use super::tags::Tags;
use crate::ui::dom;
use crate::ui::state::{Clipboard, Page, PerText, RowKey, Selection, t};
use crate::ui::text::{Lang, labels, names, sentences};
use crate::ui::widgets::UserText;

/// On a phone, a longer name gets a line of its own.
const LONGEST_NAME_BESIDE: usize = 10;

#[component]
pub fn Row(key: RowKey, lang: Lang, open_nested: Callback<Arc<str>>) -> impl IntoView {
    let (page, clipboard) = (expect_context::<Page>(), expect_context::<Clipboard>());
    let part = key.part.clone();
    let key = StoredValue::new(key);
    let keeps_plus = PerText::<bool>::new(page);
    // The row is drawn anew after a visit to another tab, while its selection lasts.
    if page.selection().is_some_and(|found| part.with_literal_plus.as_ref() == Some(&found.part)) {
        keeps_plus.set(true);
    }
    let current = move || {
        let sent = key.read_value().part.clone();
        sent.with_literal_plus.clone().filter(|_| keeps_plus.get()).unwrap_or(sent)
    };
    // A selected segment shows its raw form under the path's row.
    let selection =
        Memo::new(move |_| page.selection().filter(|found| found.row == *key.read_value()));
    let is_selected =
        move || selection.read().as_ref().is_some_and(|found| found.segment.is_none());
    let select = move || {
        page.select(Some(Selection { row: key.get_value(), segment: None, part: current() }))
    };
    let on_click = move |event: MouseEvent| {
        // A drag over a value selects its text, and means nothing more.
        if dom::closest(&event, "button:not(.label), .raw").is_some() || dom::has_selected_text() {
            return;
        }
        if is_selected() { page.select(None) } else { select() }
    };
    let switch_plus = move |_| {
        keeps_plus.set(!keeps_plus.get());
        if is_selected() {
            select();
        }
    };

    let title = names::part_title(&part, lang);
    let copy_label = sentences::copy_named(&title, lang);
    let name = move || {
        let part = &current();
        view! { <Name part lang /> }
    };
    let content = move || match current() {
        path if path.kind == PartKind::Path => {
            Either::Left(view! { <Segments row=key.get_value() selection lang open_nested /> })
        }
        part => Either::Right(view! { <Value part=&part /> <Tags part=&part lang open_nested /> }),
    };
    let plus_tag = part.with_literal_plus.is_some().then(|| {
        view! {
            <button class="tag" data-action="switch-plus" title=labels::SWITCH_READING.of(lang) on:click=switch_plus>
                {move || if keeps_plus.get() { labels::PLUS_AS_PLUS } else { labels::PLUS_AS_SPACE }.of(lang)}
            </button>
        }
    });
    let copy_button = (part.kind != PartKind::Summary && !part.value.is_empty()).then(|| {
        view! {
            <button
                class="icon copy"
                title=copy_label.clone()
                aria-label=copy_label
                on:click=move |_| clipboard.copy(current().value.clone())
            />
        }
    });
    let has_long_name = part.name.as_ref().is_some_and(|name| name.len() > LONGEST_NAME_BESIDE);

    view! {
        <li
            class="part"
            class:opened=!part.layers.is_empty()
            class:long-name=has_long_name
            class:selected=move || selection.read().is_some()
            data-part=part.kind.id()
            data-depth=part.depth.to_string()
            on:click=on_click
        >
            <button class="label" aria-label=title aria-pressed=move || is_selected().to_string()>{name}</button>
            <div class="content">
                {content}
                {plus_tag}
                {move || selection.get().map(|found| view! { <RawForm part=found.part /> })}
            </div>
            {copy_button}
        </li>
    }
}

#[component]
fn Name<'a>(part: &'a Part, lang: Lang) -> impl IntoView + use<> {
    match &part.name {
        Some(text) => {
            let name = view! { <UserText text /> };
            Either::Left(view! { <span data-field="name">{name}</span> })
        }
        None => Either::Right(names::part(part.kind).of(lang)),
    }
}

#[component]
fn Value<'a>(part: &'a Part) -> impl IntoView + use<> {
    let text = view! { <UserText text=&part.shown /> };
    view! { <span class="value" data-field="value">{text}</span> }
}

#[component]
fn Segments(
    row: RowKey,
    selection: Memo<Option<Selection>>,
    lang: Lang,
    open_nested: Callback<Arc<str>>,
) -> impl IntoView {
    let page = expect_context::<Page>();
    let path = &row.part;
    let segment = |(index, part): (usize, &Part)| {
        let own =
            Selection { row: row.clone(), segment: Some(index), part: Arc::new(part.clone()) };
        let is_selected =
            move || selection.read().as_ref().is_some_and(|found| found.segment == Some(index));
        let toggle = move |_| page.select((!is_selected()).then(|| own.clone()));
        let (value, tags) = (view! { <Value part /> }, view! { <Tags part lang open_nested /> });
        let body = if part.shown.trim().is_empty() {
            Either::Left(value)
        } else {
            Either::Right(
                view! { <button aria-pressed=move || is_selected().to_string() on:click=toggle>{value}</button> },
            )
        };
        view! { <span data-part="segment" data-depth=path.depth.to_string()>{body} {tags}</span> }
    };
    let segments = path.segments.iter().enumerate().map(segment).collect_view();

    view! { <div class="segments" class:rooted=path.raw.starts_with(['/', '\\'])>{segments}</div> }
}

#[component]
fn RawForm(part: Arc<Part>) -> impl IntoView {
    let clipboard = expect_context::<Clipboard>();
    let button = |action: &'static str, label, text: Arc<str>| {
        view! { <button class="link" data-action=action on:click=move |_| clipboard.copy(text.clone())>{t(label)}</button> }
    };
    let raw = view! { <UserText text=&part.raw /> };
    let copy_raw =
        (!part.raw.contains(MASK)).then(|| button("copy-raw", labels::COPY, part.raw.clone()));
    let copy_segment = (part.kind == PartKind::Segment)
        .then(|| button("copy-segment", labels::COPY_DECODED, part.value.clone()));

    view! {
        <p class="raw">
            <span class="muted">{t(labels::AS_WRITTEN)}</span>
            <code data-field="raw">{raw}</code>
            {copy_raw}
            {copy_segment}
        </p>
    }
}
