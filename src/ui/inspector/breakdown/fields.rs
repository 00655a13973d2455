//! What opens inside a row: a field for one text, fields for a new parameter, or a question.

use std::sync::Arc;

use super::editor::{Editor, Task};
use crate::ui::dom;
use crate::ui::state::{Page, t};
use crate::ui::text::{editing, labels};
use crate::ui::widgets::{LineField, Refusal, Warning, private};
use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use urlens::edit::{Edit, EditError, edited_as};
use urlens::text::{Change, splice, textarea_value};
use urlens::tree::{Kind, NodeId};
use web_sys::{FocusEvent, KeyboardEvent};

/// `leave` gives the keyboard's focus back to the row.
#[component]
pub fn TaskView(row: NodeId, task: Task, leave: Callback<()>) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let cancel = move || {
        editor.close();
        leave.run(());
    };
    let on_keydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            cancel();
        }
    };
    let content = match task {
        Task::Type(node) => view! { <InPlace row node leave /> <SignatureWarning node /> }.into_any(),
        Task::Add(node) => view! { <Adder node cancel=Callback::new(move |()| cancel()) /> <SignatureWarning node /> }.into_any(),
        Task::Refused(error) => view! { <Refusal error=Some(error) /> }.into_any(),
        Task::Confirm(edit) => view! {
            <Warning kind="signed-link">
                {t(editing::SIGNATURE_WARNING)}
                <button class="link" data-action="edit-anyway" on:click=move |_| editor.apply_to_row(&edit)>
                    {t(editing::CHANGE_ANYWAY)}
                </button>
            </Warning>
        }
        .into_any(),
    };

    view! { <div class="task" on:keydown=on_keydown>{content}</div> }
}

#[component]
fn SignatureWarning(node: NodeId) -> impl IntoView {
    let is_signed = untrack(|| expect_context::<Editor>().is_signed(node));
    is_signed
        .then(|| view! { <Warning kind="signed-link">{t(editing::SIGNATURE_WARNING)}</Warning> })
}

#[component]
fn InPlace(row: NodeId, node: NodeId, leave: Callback<()>) -> impl IntoView {
    let (page, editor) = (expect_context::<Page>(), expect_context::<Editor>());
    let (focus, is_revealed) = untrack(|| (page.focus(), page.is_revealed()));
    let edited_node = edited_as(focus.node(node)?);
    let shown = Arc::<str>::from(focus.masks(is_revealed).text(edited_node));
    let (hook, label) = if edited_node.kind() == Kind::Name {
        ("name", editing::NAME)
    } else {
        ("value", editing::VALUE)
    };
    let (field, error) = (NodeRef::<Textarea>::new(), RwSignal::new(None));
    let start = shown.clone();
    let untouched = textarea_value(&shown).into_owned();
    field.on_load(move |field| {
        field.set_value(&start);
        dom::select_all(&field);
    });
    let write = move |typed: &str| {
        if typed == textarea_value(&shown) {
            return Ok(());
        }
        let edited = with_line_breaks_of(&shown, typed);
        let edited_node = focus
            .node(node)
            .map(edited_as)
            .filter(|_| page.focus() == focus)
            .ok_or(EditError::NoSuchPart)?;
        editor.apply(&Edit::Set(
            node,
            focus.masks(is_revealed).unmask(edited_node, &edited).ok_or(EditError::Masked)?,
        ))
    };
    let write = StoredValue::new(write);
    // Closing the field takes its focus, which must not commit it again.
    let commit = move || {
        let is_open = editor.task_in(row) == Some(Task::Type(node));
        let Some(field) = field.try_get_untracked().flatten().filter(|_| is_open) else {
            return false;
        };
        let result = write.read_value()(&field.value());
        error.set(result.err());
        if result.is_ok() {
            editor.close();
        }
        result.is_ok()
    };
    let on_keydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
            if commit() {
                editor.bequeath_focus(row);
                leave.run(());
            }
        }
    };
    // An untouched field closes only once a press is over, or what is pressed would shift away.
    let awaits_click = StoredValue::new(false);
    let listener = window_event_listener(leptos::ev::click, move |_| {
        if awaits_click.try_get_value() == Some(true) {
            commit();
        }
    });
    on_cleanup(move || listener.remove());
    let on_blur = move |event: FocusEvent| {
        if dom::is_pressed() && event_target_value(&event) == untouched {
            awaits_click.try_set_value(true);
        // A visit to another window, to copy the new value, is not leaving the field.
        } else if document().has_focus().unwrap_or(true) {
            commit();
        }
    };

    Some(view! {
        <textarea
            {..private()}
            class="field"
            rows="1"
            data-edit=hook
            aria-label=t(label)
            node_ref=field
            on:keydown=on_keydown
            on:blur=on_blur
        />
        <span class="caption">{t(editing::HINT)}</span>
        <Refusal error />
    })
}

/// A field holds no CR, so those of `old` are put back.
fn with_line_breaks_of(old: &str, typed: &str) -> String {
    if old.contains('\n') && old.matches("\r\n").count() == old.matches('\n').count() {
        return typed.replace('\n', "\r\n");
    }
    let Change { removed, inserted } = Change::between(old, typed, typed.len());
    splice(old, [(removed, inserted)])
}

#[component]
fn Adder(node: NodeId, cancel: Callback<()>) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let (name, value, error) =
        (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(None));
    let name_field = NodeRef::<Input>::new();
    name_field.on_load(|field| _ = field.focus());
    let add = move || {
        if name.read().is_empty() && value.read().is_empty() {
            return cancel.run(());
        }
        let result = editor.apply(&Edit::Append { to: node, name: name.get(), value: value.get() });
        error.set(result.err());
        if result.is_ok() {
            name.set(String::new());
            value.set(String::new());
            dom::focus(name_field.get_untracked());
        }
    };

    view! {
        <LineField label=editing::NAME text=name on_enter=add node_ref=name_field attr:data-edit="new-name" />
        <LineField label=editing::VALUE text=value on_enter=add attr:data-edit="new-value" />
        <button class="button" data-action="add-param" on:click=move |_| add()>{t(editing::ADD)}</button>
        <button class="quiet" data-action="close-adder" on:click=move |_| cancel.run(())>{t(labels::CLOSE)}</button>
        <Refusal error />
    }
}
