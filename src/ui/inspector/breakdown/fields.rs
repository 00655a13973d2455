//! What opens inside a row: a field for one text, fields for a new parameter, or a question.

use std::sync::Arc;

use leptos::html::Textarea;
use leptos::prelude::*;
use urlens::edit::{Edit, EditError, edited_as};
use urlens::export::masked_contents;
use urlens::text::{Change, splice, textarea_value};
use urlens::tree::{Kind, NodeId};
use urlens::workbench::drafts::Field;
use web_sys::KeyboardEvent;

use super::bulk::BulkForm;
use super::draft_field::DraftField;
use super::editor::{Editor, Task};
use super::press::commit_at_click;
use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::{Page, t};
use crate::ui::text::{editing, labels};
use crate::ui::widgets::{MultilineText, Refusal, Warning, is_enter, private};

/// `leave` gives the keyboard's focus back to the row.
#[component]
pub fn TaskView(row: NodeId, task: Task, leave: Callback<()>) -> impl IntoView {
    let (page, editor) = (expect_context::<Page>(), expect_context::<Editor>());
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
        Task::Type(node) => view! { <InPlace row node leave /> }.into_any(),
        Task::TypeInAddress => view! { <InPlace row node=row leave /> }.into_any(),
        Task::Indented => {
            let focus = untrack(|| page.focus());
            let masks = focus.masks(untrack(|| page.is_revealed()));
            let text = focus.node(row).map(|node| masked_contents(node, masks)).unwrap_or_default();
            let text = view! { <MultilineText text=&text /> };
            let close = view! { <button class="link" data-action="close-indented" on:click=move |_| cancel()>{t(labels::CLOSE)}</button> };
            (text, close).into_any()
        }
        Task::InAllLinks(task) => view! { <BulkForm row task cancel=Callback::new(move |()| cancel()) /> }.into_any(),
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
pub fn SignatureWarning(node: NodeId) -> impl IntoView {
    let is_signed = untrack(|| expect_context::<Editor>().is_signed(node));
    is_signed
        .then(|| view! { <Warning kind="signed-link">{t(editing::SIGNATURE_WARNING)}</Warning> })
}

#[component]
fn InPlace(row: NodeId, node: NodeId, leave: Callback<()>) -> impl IntoView {
    let (page, editor) = (expect_context::<Page>(), expect_context::<Editor>());
    let inspection = expect_context::<Inspection>();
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
        let field = field.try_get_untracked().flatten();
        let Some(field) = field.filter(|_| editor.typed_node() == Some(node)) else { return false };
        let selected = page.selection();
        let result = write.read_value()(&field.value());
        error.set(result.err());
        if result.is_ok() {
            editor.close();
            inspection.select_again(selected);
        }
        result.is_ok()
    };
    let on_keydown = move |event: KeyboardEvent| {
        // A change redraws the row, and with it the button that Tab would go to.
        let leaves_change = event.key() == "Tab" && event_target_value(&event) != untouched;
        if is_enter(&event) || leaves_change {
            event.prevent_default();
            if commit() {
                editor.bequeath_focus(row);
                leave.run(());
            }
        }
    };
    // A press of the other button never becomes a click.
    let listener = window_event_listener(leptos::ev::contextmenu, move |event| {
        if dom::closest(&event, ".task").is_none() {
            commit();
        }
    });
    on_cleanup(move || listener.remove());
    let on_blur = move |_| {
        if dom::is_pressed(":is(.panels, .answer, .status)") {
            commit_at_click(move || commit() || error.try_get().flatten().is_none());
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

/// The fields for a new parameter of `holder`. `leave` gives the keyboard's focus back to the row.
#[component]
pub fn Adder(holder: NodeId, leave: Callback<()>) -> impl IntoView {
    let (page, editor) = (expect_context::<Page>(), expect_context::<Editor>());
    let (name_field, error) = (NodeRef::<Textarea>::new(), RwSignal::new(None));
    if editor.adder_takes_focus() {
        name_field.on_load(|field| _ = field.focus());
    }
    let find = expect_context::<Inspection>().find;
    let empty = move || page.set_panels(|panels| panels.drafts.forget_added());
    let close = move || {
        empty();
        editor.add_to(None);
        leave.run(());
    };
    let add = Callback::new(move |()| {
        let drafts = page.panels().drafts;
        let [name, value] =
            [Field::AddedName, Field::AddedValue].map(|field| drafts.text(field).to_owned());
        if name.is_empty() && value.is_empty() {
            return close();
        }
        let result = editor.apply(&Edit::Append { to: holder, name, value });
        error.set(result.err());
        if result.is_ok() {
            empty();
            // The new row must not be filtered away.
            find.set("".into());
            editor.add_to(Some(holder));
            dom::focus(name_field.get_untracked());
        }
    });
    let on_keydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            close();
        }
    };

    view! {
        <div class="task adder" on:keydown=on_keydown>
            <DraftField field=Field::AddedName on_enter=add node_ref=name_field />
            <DraftField field=Field::AddedValue on_enter=add />
            <button class="button" data-action="add-param" on:click=move |_| add.run(())>{t(editing::ADD)}</button>
            <button class="quiet" data-action="close-adder" on:click=move |_| close()>{t(labels::CLOSE)}</button>
            <Refusal error />
            <SignatureWarning node=holder />
        </div>
    }
}
