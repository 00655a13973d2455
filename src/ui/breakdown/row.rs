//! One part of a link: its label, decoded value and tags, and its raw form once selected.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::inspect::breakdown::{Part, PartKind, Tag};
use web_sys::MouseEvent;

use super::tags::tags;
use crate::ui::clipboard::{copy, copy_button};
use crate::ui::dom::{self, aria};
use crate::ui::page::{Page, PartKey, Selected};
use crate::ui::text::{Lang, labels, names, sentences};
use crate::ui::user_text::user_text;

pub fn row(page: Page, row: usize, part: Arc<Part>, lang: Lang) -> AnyView {
    let key = PartKey { row, segment: None };
    let keeps_plus = RwSignal::new(false);
    let literal_plus = part.with_literal_plus.clone();
    let has_plus = literal_plus.is_some();
    let (kind, depth, is_opened) = (part.kind, part.depth, !part.layers.is_empty());
    let has_long_name = part.name.as_ref().is_some_and(|name| name.len() > 10);
    let current = Memo::new(move |_| {
        literal_plus.clone().filter(|_| keeps_plus.get()).unwrap_or_else(|| part.clone())
    });
    // A selected segment shows its raw form under the path's row.
    let selected =
        Memo::new(move |_| page.selected.get().filter(|selected| selected.key.row == row));
    let is_selected = move || selected.read().as_ref().is_some_and(|selected| selected.key == key);

    let plus_tag = has_plus.then(|| {
        Effect::watch(move || page.conversion.track(), move |(), _, _| keeps_plus.maybe_update(std::mem::take), false);
        let switch = move |event: MouseEvent| {
            event.stop_propagation();
            keeps_plus.set(!keeps_plus.get());
            if is_selected() {
                page.selected.set(Some(Selected { key, part: current.get() }));
            }
        };
        let label = move || if keeps_plus.get() { labels::PLUS_AS_PLUS } else { labels::PLUS_AS_SPACE }.of(lang);
        view! { <button class="tag" data-action="switch-plus" title=labels::SWITCH_READING.of(lang) on:click=switch>{label}</button> }
    });
    let title = names::part_title(&current.read_untracked(), lang);
    view! {
        <li
            class="part"
            class:selected=move || selected.read().is_some()
            class:opened=is_opened
            class:long-name=has_long_name
            data-part=kind.id()
            data-depth=depth
            on:click=move |_| toggle(page, key, current.get())
        >
            <button class="label" aria-pressed=move || aria(is_selected()) aria-label=title.clone()>
                {move || label(&current.read(), lang)}
            </button>
            <div class="content">
                {move || content(page, key, &current.read(), lang)}
                {plus_tag}
                {move || selected.get().map(|selected| raw_form(page, &selected.part, lang))}
            </div>
            {(kind != PartKind::Summary).then(|| copy_button(sentences::copy_named(&title, lang), move || copy(page, current.read().value.clone())))}
        </li>
    }
    .into_any()
}

fn toggle(page: Page, key: PartKey, part: Arc<Part>) {
    // A drag over a value selects its text, and means nothing more.
    if dom::has_selected_text() {
        return;
    }
    let was_selected = page.selected.read().as_ref().is_some_and(|selected| selected.key == key);
    page.selected.set((!was_selected).then_some(Selected { key, part }));
}

fn label(part: &Part, lang: Lang) -> AnyView {
    match &part.name {
        Some(name) => view! { <span data-field="name">{user_text(name)}</span> }.into_any(),
        None => names::part(part.kind).of(lang).into_any(),
    }
}

fn content(page: Page, key: PartKey, part: &Part, lang: Lang) -> AnyView {
    if part.kind == PartKind::Path {
        let segments = part.segments.iter().enumerate();
        let views = segments.map(|(index, found)| {
            segment(page, PartKey { segment: Some(index), ..key }, found, part.depth, lang)
        });
        let class = if part.raw.starts_with(['/', '\\']) { "segments rooted" } else { "segments" };
        return view! { <div class=class>{views.collect_view()}</div> }.into_any();
    }
    view! { <span class="value" data-field="value">{user_text(&part.shown)}</span> {tags(page, part, lang)} }.into_any()
}

fn segment(page: Page, key: PartKey, part: &Part, depth: usize, lang: Lang) -> AnyView {
    let shared = Arc::new(part.clone());
    let select = move |event: MouseEvent| {
        event.stop_propagation();
        toggle(page, key, shared.clone());
    };
    let is_selected =
        move || aria(page.selected.read().as_ref().is_some_and(|selected| selected.key == key));
    let value = view! { <span class="value" data-field="value">{user_text(&part.shown)}</span> };
    let body = match part.shown.trim().is_empty() {
        true => value.into_any(),
        false => {
            view! { <button aria-pressed=is_selected on:click=select>{value}</button> }.into_any()
        }
    };
    view! { <span data-part="segment" data-depth=depth>{body} {tags(page, part, lang)}</span> }
        .into_any()
}

fn raw_form(page: Page, part: &Arc<Part>, lang: Lang) -> AnyView {
    let link = |action: &'static str, label: &'static str, text: Arc<str>| {
        view! { <button class="link" data-action=action on:click=move |_| copy(page, text.clone())>{label}</button> }
    };
    let is_segment = part.kind == PartKind::Segment;
    let is_masked = part.tags.contains(&Tag::Masked);
    view! {
        <p class="raw" on:click=|event| event.stop_propagation()>
            <span class="muted">{labels::AS_WRITTEN.of(lang)}</span>
            <code data-field="raw">{user_text(&part.raw)}</code>
            {(!is_masked).then(|| link("copy-raw", labels::COPY.of(lang), part.raw.clone()))}
            {is_segment.then(|| link("copy-segment", labels::COPY_DECODED.of(lang), part.value.clone()))}
        </p>
    }
    .into_any()
}
