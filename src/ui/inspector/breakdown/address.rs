//! The method, scheme, host, port and path, on one line. Each is a button that edits it.

use std::sync::Arc;

use leptos::html::Button;
use leptos::prelude::*;
use urlens::tree::Kind;
use urlens::workbench::breakdown::Part;

use super::cells::Value;
use super::editor::{Editor, Task};
use super::fields::TaskView;
use super::press::index_path;
use super::tags::Tags;
use crate::ui::dom;
use crate::ui::state::Page;
use crate::ui::text::{Lang, editing, names};
use crate::ui::widgets::live;

#[component]
pub fn AddressPart(part: Arc<Part>, depth: usize, lang: Lang) -> AnyView {
    let (page, editor) = (expect_context::<Page>(), expect_context::<Editor>());
    let button = NodeRef::<Button>::new();
    let editable = part.node.filter(|_| part.is_editable);
    if editable.is_some_and(|node| editor.inherits_focus(node)) {
        button.on_load(|button| _ = button.focus());
    }
    let stored = StoredValue::new(part.clone());
    let choose = move |_| {
        page.select(Some(stored.get_value()));
        if let Some(node) = editable {
            editor.open(node, Task::TypeInAddress);
        }
    };
    let typed = Memo::new(move |_| {
        editable.filter(|&node| editor.task_in(node) == Some(Task::TypeInAddress))
    });
    let leave = Callback::new(move |()| {
        request_animation_frame(move || dom::focus_if_lost(button.try_get_untracked().flatten()))
    });
    let name = names::part(part.kind).of(lang);
    let title = if editable.is_some() { editing::edit_named(name, lang) } else { name.to_owned() };
    let is_path = part.kind == Kind::Path;
    let segment = |segment: &Arc<Part>| view! { <AddressPart part=segment.clone() depth lang /> };
    let segments = part.segments.iter().map(segment).collect_view();
    let (value, tags) = (view! { <Value part=&part /> }, view! { <Tags part=&part lang /> });

    view! {
        <span
            data-part=part.kind.id()
            data-depth=depth.to_string()
            data-path=part.node.and_then(|node| index_path(page, node))
            class:rooted=is_path && part.raw.starts_with(['/', '\\'])
            class:typing=move || typed.get().is_some()
        >
            {segments}
            <button
                class=if is_path { "icon pencil" } else { "piece" }
                data-action=(editable.is_some() && part.kind != Kind::Segment).then_some("edit-value")
                title=title
                node_ref=button
                aria-pressed=move || page.is_selected(&stored.read_value()).to_string()
                on:click=choose
            >
                {(!is_path).then_some(value)}
            </button>
            {live(move || typed.get().map(|row| view! { <TaskView row task=Task::TypeInAddress leave /> }))}
            {(!is_path).then_some(tags)}
        </span>
    }
    .into_any()
}
