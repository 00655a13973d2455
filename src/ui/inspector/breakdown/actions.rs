//! The menu at the end of a row.

use super::editor::{BulkTask, Editor, Task};
use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::{Clipboard, Page};
use crate::ui::text::{Lang, Phrase, editing};
use crate::ui::widgets::Menu;
use leptos::prelude::*;
use urlens::edit::{Edit, Shift, is_writable, takes_params};
use urlens::export::{contents, has_contents};
use urlens::tree::{Node, NodeId};
use urlens::workbench::Focus;
use web_sys::MouseEvent;

#[derive(Clone, Copy)]
enum MenuItem {
    Rename,
    Move(Shift),
    Remove,
    InAllLinks(BulkTask),
    AddInside,
    Indent,
    CopyInside,
}

impl MenuItem {
    const ALL: [Self; 10] = [
        Self::Rename,
        Self::Move(Shift::Up),
        Self::Move(Shift::Down),
        Self::Remove,
        Self::AddInside,
        Self::Indent,
        Self::CopyInside,
        Self::InAllLinks(BulkTask::Set),
        Self::InAllLinks(BulkTask::Rename),
        Self::InAllLinks(BulkTask::Remove),
    ];

    fn hook_and_label(self) -> (&'static str, Phrase) {
        match self {
            Self::Rename => ("edit-name", editing::RENAME),
            Self::Move(Shift::Up) => ("move-up", editing::MOVE_UP),
            Self::Move(Shift::Down) => ("move-down", editing::MOVE_DOWN),
            Self::Remove => ("remove-param", editing::REMOVE),
            Self::InAllLinks(BulkTask::Set) => ("set-in-all", editing::SET_IN_ALL),
            Self::InAllLinks(BulkTask::Rename) => ("rename-in-all", editing::RENAME_IN_ALL),
            Self::InAllLinks(BulkTask::Remove) => ("remove-from-all", editing::REMOVE_FROM_ALL),
            Self::AddInside => ("add-inside", editing::ADD_INSIDE),
            Self::Indent => ("show-indented", editing::SHOW_INDENTED),
            Self::CopyInside => ("copy-inside", editing::COPY_INSIDE),
        }
    }

    fn applies_to(self, node: Node, focus: &Focus) -> bool {
        match self {
            Self::Indent | Self::CopyInside => has_contents(node),
            _ if !is_writable(node) => false,
            Self::Rename => node.name().is_some_and(is_writable),
            Self::Move(_) | Self::Remove => node.is_param(),
            Self::InAllLinks(_) => focus.is_param_in_list(node),
            Self::AddInside => {
                takes_params(node) && node.layer().is_none_or(|layer| layer.name().is_some())
            }
        }
    }
}

#[component]
pub fn RowMenu(row: NodeId, lang: Lang) -> impl IntoView {
    let (page, editor, clipboard) =
        (expect_context::<Page>(), expect_context::<Editor>(), expect_context::<Clipboard>());
    let is_sorted = expect_context::<Inspection>().is_sorted;
    let focus = untrack(|| page.focus());
    let node = focus.node(row)?;
    let items: Vec<_> =
        MenuItem::ALL.into_iter().filter(|item| item.applies_to(node, &focus)).collect();
    let choose = move |item: MenuItem| {
        let focus = page.focus();
        let Some(node) = focus.node(row) else { return };
        match item {
            MenuItem::Rename => editor.open(row, Task::Type(node.name().unwrap_or(node).id())),
            MenuItem::Move(shift) if shift.neighbour(node).is_none() => {}
            MenuItem::Move(shift) => {
                // Sorted rows would not show the move.
                is_sorted.set(false);
                editor.ask_to_apply(Edit::Move(row, shift));
            }
            MenuItem::Remove => editor.ask_to_apply(Edit::Remove(row)),
            MenuItem::InAllLinks(task) => editor.open(row, Task::InAllLinks(task)),
            MenuItem::AddInside => editor.add_to(Some(row)),
            MenuItem::Indent => editor.open(row, Task::Indented),
            MenuItem::CopyInside => clipboard.copy(contents(node).into()),
        }
    };
    // By a double click's second half, another row has taken this one's place.
    let on_click = move |event: MouseEvent| {
        let pressed = dom::closest(&event, "[data-action]")
            .and_then(|button| button.get_attribute("data-action"));
        let item = MenuItem::ALL
            .into_iter()
            .find(|item| pressed.as_deref() == Some(item.hook_and_label().0));
        if let Some(item) = item.filter(|_| event.detail() < 2) {
            choose(item);
        }
    };
    let button = move |item: MenuItem| {
        let (hook, label) = item.hook_and_label();
        view! { <button data-action=hook>{label.of(lang)}</button> }
    };
    if items.is_empty() {
        return None;
    }

    Some(
        view! { <Menu label=editing::MORE is_icon=true on:click=on_click>{items.into_iter().map(button).collect_view()}</Menu> },
    )
}
