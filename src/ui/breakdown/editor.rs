//! The parameters as fields. Each keystroke is one byte-preserving edit of the link.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::inspect::breakdown::{Breakdown, MASK, Part};
use urlens::inspect::edit::{Operation, Step};

use super::edit;
use crate::ui::controls::{action, bound_field};
use crate::ui::dom;
use crate::ui::node::{Node, each_index, el, group, live, memo};
use crate::ui::page::Page;
use crate::ui::text::{Phrase, labels};

type Parts = Memo<Option<Breakdown>>;

/// The parameters that can be edited, at any depth.
fn editable(breakdown: Parts) -> Vec<Arc<Part>> {
    let mut parts = breakdown.read().as_ref().map(|found| found.parts.clone()).unwrap_or_default();
    parts.retain(|part| part.address.is_some());
    parts
}

pub fn editor(page: Page, breakdown: Parts) -> Node {
    let rows =
        each_index(move || editable(breakdown).len(), move |index| row(page, breakdown, index));
    el("div").attr("id", "editor").child(el("ul").child(rows)).child(adder(page, breakdown))
}

fn row(page: Page, breakdown: Parts, index: usize) -> Node {
    let part = memo(move || editable(breakdown).get(index).cloned());
    let address =
        move || part.get_untracked().and_then(|part| part.address.clone()).unwrap_or_default();
    let field =
        |name: &str, label: Phrase, read: fn(&Part) -> Arc<str>, write: fn(String) -> Operation| {
            let shown = move || part.get().as_deref().map(read).unwrap_or_default();
            bound_field("textarea", label, shown, move |text| edit(page, address(), write(text)))
                .attr("rows", "1")
                .attr("data-edit", name)
                .flag("disabled", move || part.get().is_some_and(|part| part.raw.contains(MASK)))
        };
    let icon = |name, symbol, label| {
        action("icon", name).said("title", label).said("aria-label", label).text(symbol)
    };
    let move_down = move || {
        let mut next: Vec<Step> = address();
        next.last_mut().into_iter().for_each(|step| step.index += 1);
        edit(page, next, Operation::MoveUp);
    };
    let remove = move || {
        edit(page, address(), Operation::Remove);
        dom::hand_focus_to("[data-edit=new-name]");
    };
    el("li")
        .class("edit-row")
        .live_attr("data-depth", move || Some(part.get()?.depth.to_string()))
        .child(field(
            "name",
            labels::NAME,
            |part| part.name.as_deref().unwrap_or_default().into(),
            Operation::Rename,
        ))
        .child(field("value", labels::VALUE, |part| part.shown.clone(), Operation::SetValue))
        .child(
            icon("move-up", "↑", labels::MOVE_UP)
                .on_click(move || edit(page, address(), Operation::MoveUp)),
        )
        .child(icon("move-down", "↓", labels::MOVE_DOWN).on_click(move_down))
        .child(icon("remove-param", "✕", labels::REMOVE).on_click(remove))
}

fn adder(page: Page, breakdown: Parts) -> Node {
    let (name, value) = (RwSignal::<Arc<str>>::default(), RwSignal::<Arc<str>>::default());
    // Which row's nested link gets the parameter. Past the rows, it is the outer link.
    let holder = RwSignal::new(usize::MAX);
    let add = move || {
        let address = editable(breakdown).get(holder.get()).and_then(|part| part.address.clone());
        if !(name.get().is_empty() && value.get().is_empty()) {
            edit(
                page,
                address.unwrap_or_default(),
                Operation::Append { name: name.get().to_string(), value: value.get().to_string() },
            );
        }
        [name, value].iter().for_each(|field| field.set(Arc::default()));
        dom::focus("[data-edit=new-name]");
    };
    let field = |id: &str, label: Phrase, text: RwSignal<Arc<str>>| {
        bound_field("input", label, move || text.get(), move |typed| text.set(typed.into()))
            .attr("data-edit", id)
            .said("placeholder", label)
            .on("keydown", move |event| {
                if dom::key_of(&event) == "Enter" {
                    add();
                }
            })
    };
    let place = live(move || {
        holder.set(usize::MAX);
        let parts = editable(breakdown);
        let nested = parts.iter().enumerate().filter(|(_, part)| part.holds_link());
        let options: Vec<_> = nested
            .map(|(index, part)| {
                el("option")
                    .attr("value", &index.to_string())
                    .text("↳ ")
                    .text(part.name.as_deref().unwrap_or_default())
            })
            .collect();
        if options.is_empty() {
            return group();
        }
        let select = el("select")
            .class("button")
            .attr("data-edit", "place")
            .said("aria-label", labels::ADD_TO);
        let select = select.on("change", move |event| {
            holder.set(event_target_value(&event).parse().unwrap_or(usize::MAX))
        });
        select.child(el("option").attr("value", "").say(labels::OUTER_LINK)).children(options)
    });
    el("div")
        .class("edit-row adder")
        .child(field("new-name", labels::NEW_NAME, name))
        .child(field("new-value", labels::NEW_VALUE, value))
        .child(place)
        .child(action("button", "add-param").say(labels::ADD).on_click(add))
}
