//! The line above a group of rows.

use leptos::html::Button;
use leptos::prelude::*;
use urlens::workbench::breakdown::Topic;

use super::editor::Editor;
use super::fields::Adder;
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
    let count = move || heading.get().map_or(0, |heading| heading.count);
    let holder = move || heading.get()?.adds_to;
    let adding = Memo::new(move |_| holder().filter(|&holder| editor.is_adding_to(holder)));
    let button = NodeRef::<Button>::new();
    let leave = Callback::new(move |()| dom::focus(button.get_untracked()));
    let action = match topic {
        Topic::Query => "new-param",
        Topic::Fragment => "new-fragment-param",
        _ => "new-body-param",
    };
    let is_empty_query = move || topic == Topic::Query && count() == 0;

    view! {
        <div class="heading">
            {live(move || (!is_empty_query()).then(|| requests::heading(topic, count(), lang())))}
            <ShowIf when=move || holder().is_some()>
                <button class="link" data-action=action aria-label=t(editing::ADD_PARAM) node_ref=button on:click=move |_| editor.add_to(holder())>
                    {live(move || if is_empty_query() { editing::ADD_PARAM } else { editing::ADD }.of(lang()))}
                </button>
            </ShowIf>
            {(topic == Topic::Rest).then(|| view! { <FoldButton /> })}
            {live(move || adding.get().map(|holder| view! { <Adder holder leave /> }))}
        </div>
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
