//! One part of a link: its label, decoded value and tags.

use std::sync::Arc;

use leptos::html::Button;
use leptos::prelude::*;
use urlens::edit::takes_params;
use urlens::tree::Kind;
use urlens::workbench::breakdown::{Part, RowKind};
use web_sys::MouseEvent;

use super::actions::RowMenu;
use super::cells::{Name, Value};
use super::editor::{Editor, Task};
use super::fields::{Adder, TaskView};
use super::press::index_path;
use super::tags::Tags;
use crate::ui::dom;
use crate::ui::state::{Clipboard, Page, PerText};
use crate::ui::text::{Lang, editing, labels, names, sentences};
use crate::ui::widgets::live;

/// On a phone, a longer name gets a line of its own.
const LONGEST_NAME_BESIDE: usize = 10;

#[component]
pub fn Row(part: Arc<Part>, lang: Lang) -> impl IntoView {
    let (page, clipboard) = (expect_context::<Page>(), expect_context::<Clipboard>());
    let editor = expect_context::<Editor>();
    let (node, is_editable) = (part.node, part.is_editable);
    let stored = StoredValue::new(part.clone());
    let keeps_plus = PerText::<bool>::new(page);
    // The row is drawn anew after a visit to another tab, while its selection lasts.
    if part.with_literal_plus.is_some() && page.selection() == part.with_literal_plus {
        keeps_plus.set(true);
    }
    let current = move || {
        let sent = stored.get_value();
        sent.with_literal_plus.clone().filter(|_| keeps_plus.get()).unwrap_or(sent)
    };
    let is_selected = move || page.is_selected(&stored.read_value());
    let select = move || page.select(Some(current()));
    let task =
        Memo::new(move |_| editor.task_in(node?).filter(|task| *task != Task::TypeInAddress));
    let edit = move || {
        select();
        if let Some(row) = node.filter(|_| is_editable) {
            editor.open(row, Task::Type(row));
        }
    };
    let on_click = move |event: MouseEvent| {
        // A drag over a value selects its text, and means nothing more.
        let is_elsewhere = dom::closest(&event, "button:not(.label), .task, .menu").is_some();
        if is_elsewhere || dom::has_selected_text() {
            return;
        }
        if dom::closest(&event, ".value").is_some() {
            edit();
        } else if is_selected() {
            page.select(None);
        } else {
            select();
        }
    };
    let label = NodeRef::<Button>::new();
    if node.is_some_and(|row| editor.inherits_focus(row)) {
        label.on_load(|label| _ = label.focus());
    }
    let leave = Callback::new(move |()| dom::focus(label.get_untracked()));
    let takes_params = untrack(|| page.focus().node(node?).map(takes_params)) == Some(true);
    let adder = node.filter(|_| takes_params).map(|holder| {
        let is_adding = Memo::new(move |_| editor.is_adding_to(holder));
        live(move || is_adding.get().then(|| view! { <Adder holder leave /> }))
    });
    let switch_plus = move |_| {
        keeps_plus.set(!keeps_plus.get());
        if is_selected() {
            select();
        }
    };

    let title = names::part_title(&part, lang);
    let edit_button = is_editable.then(|| {
        let words = editing::edit_named(&title, lang);
        view! { <button class="icon pencil" data-action="edit-value" title=words.clone() aria-label=words on:click=move |_| edit() /> }
    });
    let copy_label = sentences::copy_named(&title, lang);
    // Few rows can change how they read, and following a signal costs more than drawing a text.
    let cell = |draw: fn(&Part, Lang) -> AnyView| match part.with_literal_plus {
        Some(_) => live(move || draw(&current(), lang)).into_any(),
        None => draw(&part, lang),
    };
    let name = cell(|part, lang| view! { <Name part lang /> }.into_any());
    let content = cell(|part, lang| view! { <Value part /> <Tags part lang /> }.into_any());
    let plus_tag = part.with_literal_plus.is_some().then(|| {
        view! {
            <button class="tag" data-action="switch-plus" title=labels::SWITCH_READING.of(lang) on:click=switch_plus>
                {live(move || if keeps_plus.get() { labels::PLUS_AS_PLUS } else { labels::PLUS_AS_SPACE }.of(lang))}
            </button>
        }
    });
    let copy_button = (part.kind != RowKind::Summary && !part.value.is_empty()).then(|| {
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
            class:opened=!part.layers.is_empty() || part.kind == Kind::Destination
            class:is-folded=part.is_folded
            class:long-name=has_long_name
            class:selected=is_selected
            class:typing=move || task.get() == node.map(Task::Type) && node.is_some()
            data-part=part.kind.id()
            data-depth=part.depth.to_string()
            data-path=node.and_then(|node| index_path(page, node))
            on:click=on_click
        >
            <button class="label" node_ref=label aria-label=title aria-pressed=move || is_selected().to_string()>{name}</button>
            <div class="content">
                {content}
                {plus_tag}
                {live(move || node.zip(task.get()).map(|(row, task)| view! { <TaskView row task leave /> }))}
                {adder}
            </div>
            <div class="row-actions">
                {edit_button}
                {node.map(|row| view! { <RowMenu row lang /> })}
                {copy_button}
            </div>
        </li>
    }
}
