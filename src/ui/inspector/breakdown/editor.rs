//! The parameters as fields. Each keystroke is one byte-preserving edit of the link.

use std::sync::Arc;

use leptos::html::Input;
use leptos::prelude::*;
use urlens::inspect::breakdown::{MASK, Part};
use urlens::inspect::edit::{Edit, Operation, Step};
use urlens::workbench::Action;
use web_sys::KeyboardEvent;

use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::{Page, t};
use crate::ui::text::{Phrase, labels};
use crate::ui::widgets::{TextField, private};

fn edit(page: Page, address: Vec<Step>, operation: Operation) {
    page.act(Action::EditLink(page.caret_line(), Edit { address, operation }));
}

#[component]
pub fn Editor() -> impl IntoView {
    let inspection = expect_context::<Inspection>();
    let params = Memo::new(move |_| {
        let mut parts = inspection.breakdown(|found| found.parts.clone());
        parts.retain(|part| part.address.is_some());
        parts
    });
    let new_name = NodeRef::<Input>::new();

    view! {
        <div id="editor">
            <ul>
                <For each=move || 0..params.read().len() key=|index| *index let:index>
                    <EditRow part=Memo::new(move |_| params.read().get(index).cloned()) new_name />
                </For>
            </ul>
            <Adder params new_name />
        </div>
    }
}

#[component]
fn EditRow(part: Memo<Option<Arc<Part>>>, new_name: NodeRef<Input>) -> impl IntoView {
    let page = expect_context::<Page>();
    let address = move || part.get().and_then(|part| part.address.clone()).unwrap_or_default();
    let name = move || Arc::from(part.get().and_then(|part| part.name.clone()).unwrap_or_default());
    let value = move || part.get().map(|part| part.shown.clone()).unwrap_or_default();
    let is_masked = move || part.get().is_some_and(|part| part.raw.contains(MASK));
    let move_down = move |_| {
        let mut next = address();
        if let Some(step) = next.last_mut() {
            step.index += 1;
        }
        edit(page, next, Operation::MoveUp);
    };
    let remove = move |_| {
        edit(page, address(), Operation::Remove);
        dom::hand_focus_to(move || new_name.try_get_untracked()?);
    };

    view! {
        <li class="edit-row" data-depth=move || part.get().map(|part| part.depth.to_string())>
            <TextField
                label=labels::NAME
                value=Signal::derive(name)
                on_input=move |text| edit(page, address(), Operation::Rename(text))
                attr:data-edit="name"
                attr:disabled=is_masked
            />
            <TextField
                label=labels::VALUE
                value=Signal::derive(value)
                on_input=move |text| edit(page, address(), Operation::SetValue(text))
                attr:data-edit="value"
                attr:disabled=is_masked
            />
            <IconButton action="move-up" label=labels::MOVE_UP sign="↑" on:click=move |_| edit(page, address(), Operation::MoveUp) />
            <IconButton action="move-down" label=labels::MOVE_DOWN sign="↓" on:click=move_down />
            <IconButton action="remove-param" label=labels::REMOVE sign="✕" on:click=remove />
        </li>
    }
}

#[component]
fn IconButton(action: &'static str, label: Phrase, sign: &'static str) -> impl IntoView {
    view! { <button class="icon" data-action=action title=t(label) aria-label=t(label)>{sign}</button> }
}

#[component]
fn Adder(params: Memo<Vec<Arc<Part>>>, new_name: NodeRef<Input>) -> impl IntoView {
    let page = expect_context::<Page>();
    let (name, value) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    // The row whose nested link gets the parameter, as the text of its index.
    let holder = RwSignal::new(String::new());
    let holders =
        move || params.get().into_iter().enumerate().filter(|(_, part)| part.holds_link());
    let add = move || {
        let address = holders()
            .find(|(index, _)| index.to_string() == holder.get())
            .and_then(|(_, part)| part.address.clone());
        let (name, value) =
            (std::mem::take(&mut *name.write()), std::mem::take(&mut *value.write()));
        if !name.is_empty() || !value.is_empty() {
            edit(page, address.unwrap_or_default(), Operation::Append { name, value });
        }
        dom::focus(new_name.get_untracked());
    };
    let field =
        move |hook: &'static str, label, text: RwSignal<String>, node_ref: NodeRef<Input>| {
            let on_keydown = move |event: KeyboardEvent| {
                if event.key() == "Enter" && !event.is_composing() {
                    add();
                }
            };
            view! {
                <input
                {..private()}
                    type="text"
                    class="field"
                    data-edit=hook
                    aria-label=t(label)
                    placeholder=t(label)
                    node_ref=node_ref
                    bind:value=text
                    on:keydown=on_keydown
                    />
            }
        };

    view! {
        <div class="edit-row adder">
            {field("new-name", labels::NEW_NAME, name, new_name)}
            {field("new-value", labels::NEW_VALUE, value, NodeRef::new())}
            <Show when=move || holders().next().is_some()>
                <select class="button" data-edit="place" aria-label=t(labels::ADD_TO) bind:value=holder>
                    <option value="">{t(labels::OUTER_LINK)}</option>
                    <For each=holders key=|(index, part)| (*index, part.name.clone()) let((index, part))>
                        <option value=index.to_string()>"↳ " {part.name.clone()}</option>
                    </For>
                </select>
            </Show>
            <button class="button" data-action="add-param" on:click=move |_| add()>{t(labels::ADD)}</button>
        </div>
    }
}
