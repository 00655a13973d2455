//! The line above a group of rows.

use leptos::html::Button;
use leptos::prelude::*;
use urlens::workbench::breakdown::Topic;

use super::editor::{Editor, Task};
use super::fields::TaskView;
use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::{lang, t};
use crate::ui::text::{editing, labels, requests};
use crate::ui::widgets::{ShowIf, live};

/// The heading of a group of rows. It stays while they change, and so do its fields for a new parameter.
#[component]
pub fn GroupHeading(index: usize, topic: Topic) -> impl IntoView {
    let (inspection, editor) = (expect_context::<Inspection>(), expect_context::<Editor>());
    let heading = Memo::new(move |_| {
        inspection.breakdown(|breakdown| breakdown.headings.get(index).copied())
    });
    let title =
        move || requests::heading(topic, heading.get().map_or(0, |heading| heading.count), lang());
    let holder = move || heading.get()?.adds_to;
    let task =
        Memo::new(move |_| holder().and_then(|holder| Some((holder, editor.task_in(holder)?))));
    let button = NodeRef::<Button>::new();
    let leave = Callback::new(move |()| dom::focus(button.get_untracked()));
    let open = move |_| {
        if let Some(holder) = holder() {
            editor.open(holder, Task::Add(holder));
        }
    };
    let action = if topic == Topic::Query { "new-param" } else { "new-body-param" };

    view! {
        <li class="heading">
            {live(title)}
            <ShowIf when=move || holder().is_some()>
                <button class="link" data-action=action aria-label=t(editing::ADD_PARAM) node_ref=button on:click=open>
                    {t(editing::ADD)}
                </button>
            </ShowIf>
            {(topic == Topic::Rest).then(|| view! { <FoldButton /> })}
            {live(move || task.get().map(|(row, task)| view! { <TaskView row task leave /> }))}
        </li>
    }
}

#[component]
fn FoldButton() -> impl IntoView {
    let is_unfolded = expect_context::<Inspection>().is_unfolded;

    view! {
        <button
            class="link"
            data-action="unfold"
            aria-expanded=move || is_unfolded.get().to_string()
            on:click=move |_| is_unfolded.set(!is_unfolded.get())
        >
            {live(move || if is_unfolded.get() { labels::HIDE } else { labels::SHOW }.of(lang()))}
        </button>
    }
}
