//! The form in a row that changes its parameter in all links of a list.

use leptos::html::Textarea;
use leptos::prelude::*;
use urlens::edit::{BulkEdit, ParamChange, is_under_signature};
use urlens::tree::NodeId;
use urlens::workbench::Action;
use web_sys::KeyboardEvent;

use super::editor::BulkTask;
use crate::ui::dom;
use crate::ui::state::{Landmarks, Page, lang, t};
use crate::ui::text::editing;
use crate::ui::widgets::{Warning, is_enter, live, private};

#[component]
pub fn BulkForm(row: NodeId, task: BulkTask, cancel: Callback<()>) -> impl IntoView {
    let (page, landmarks) = (expect_context::<Page>(), expect_context::<Landmarks>());
    let (focus, is_revealed) = untrack(|| (page.focus(), page.is_revealed()));
    let value = focus.node(row)?;
    let name = value.name()?.text().to_owned();
    let links = focus.all_links();
    let count = links.len();
    let is_signed =
        links.iter().filter_map(|link| link.main_url()).any(|url| is_under_signature(url.node));

    let start = match task {
        BulkTask::Rename => name.clone(),
        // A mask must not be written into every link.
        _ if !focus.masks(is_revealed).in_text(value).is_empty() => String::new(),
        _ => value.text().to_owned(),
    };
    let field = NodeRef::<Textarea>::new();
    field.on_load(move |field| {
        field.set_value(&start);
        dom::select_all(&field);
    });
    let apply = Callback::new(move |()| {
        let typed = field.get_untracked().map(|field| field.value()).unwrap_or_default();
        let change = match task {
            BulkTask::Set => ParamChange::Set(typed),
            BulkTask::Rename => ParamChange::Rename(typed),
            BulkTask::Remove => ParamChange::Remove,
        };
        page.act(Action::EditAll(BulkEdit { name: name.clone(), change }));
        landmarks.hand_focus_to_undo();
    });
    let on_keydown = move |event: KeyboardEvent| {
        if is_enter(&event) {
            event.prevent_default();
            apply.run(());
        }
    };
    let (hook, label) =
        if task == BulkTask::Rename { ("name", editing::NAME) } else { ("value", editing::VALUE) };
    let confirm = NodeRef::<leptos::html::Button>::new();
    if task == BulkTask::Remove {
        confirm.on_load(|button| _ = button.focus());
    }

    Some(view! {
        <div class="bulk">
            {(task != BulkTask::Remove).then(|| view! {
                <textarea {..private()} class="field" rows="1" data-edit=hook aria-label=t(label) node_ref=field on:keydown=on_keydown />
            })}
            <button class="button" data-action="apply-to-all" node_ref=confirm on:click=move |_| apply.run(())>
                {live(move || bulk_label(task, count))}
            </button>
            <button class="quiet" data-action="cancel-bulk" on:click=move |_| cancel.run(())>{t(editing::CANCEL)}</button>
        </div>
        {is_signed.then(|| view! { <Warning kind="signed-link">{t(editing::SOME_ARE_SIGNED)}</Warning> })}
    })
}

fn bulk_label(task: BulkTask, count: usize) -> String {
    let verb = match task {
        BulkTask::Set => editing::SET_IN,
        BulkTask::Rename => editing::RENAME_IN,
        BulkTask::Remove => editing::REMOVE_FROM,
    };
    editing::in_links(verb, count, lang())
}
