//! The tab that lists a link's parts, with its tools.

mod editor;
mod exports;
mod row;
mod tags;

use std::sync::Arc;

use leptos::prelude::*;
use urlens::inspect::breakdown::{Breakdown, Part, PartKind, ROWS_AT_A_TIME, Settings};
use urlens::inspect::edit::{Edit, Operation, Step};
use urlens::inspect::trackers::Trackers;
use urlens::link::browser::Departure;
use urlens::workbench::Action;

use super::controls::{action, paragraph, toggle_button, warning};
use super::dom;
use super::inspector::Panel;
use super::node::{Node, each_index, effect, el, group, live, memo, when};
use super::page::{Page, settle};
use super::text::{Lang, labels, names, sentences};
use super::user_text::user_text;

/// The tab's own signals.
struct Tab {
    page: Page,
    breakdown: Memo<Option<Breakdown>>,
    trackers: Memo<Option<Trackers>>,
    revealed: RwSignal<bool>,
    most_rows: RwSignal<usize>,
    is_editing: RwSignal<bool>,
    /// Whether the user has asked to remove a signed link's trackers, and not yet confirmed it.
    is_confirming: RwSignal<bool>,
    /// What "Copy as" last copied.
    copied: RwSignal<Arc<str>>,
}

type State = Arc<Tab>;

impl Tab {
    fn create(page: Page) -> State {
        let (revealed, most_rows) = (RwSignal::new(false), RwSignal::new(ROWS_AT_A_TIME));
        let breakdown = memo(move || {
            let conversion = page.unhurried.get();
            let settings = Settings {
                charset: conversion.options.charset,
                revealed: revealed.get(),
                most_rows: most_rows.get(),
            };
            Breakdown::of_conversion(&conversion, page.caret_line.get(), settings)
        });
        let (is_editing, is_confirming, copied) =
            (RwSignal::new(false), RwSignal::new(false), RwSignal::default());
        // These were asked of one text, so the next paste is masked and short again.
        effect(move || {
            page.conversion.track();
            page.caret_line.track();
            settle(is_confirming, false);
            settle(copied, Arc::default());
            if !page.bench.read_untracked().was_edited_by_parameter() {
                settle(revealed, false);
                settle(most_rows, ROWS_AT_A_TIME);
            }
        });
        let trackers = memo(move || {
            let conversion = page.unhurried.read();
            Trackers::find(conversion.text(conversion.original()))
        });
        Arc::new(Self {
            page,
            breakdown,
            trackers,
            revealed,
            most_rows,
            is_editing,
            is_confirming,
            copied,
        })
    }

    fn has(&self, test: fn(&Breakdown) -> bool) -> bool {
        self.breakdown.read().as_ref().is_some_and(test)
    }

    fn omitted(&self) -> usize {
        self.breakdown.read().as_ref().map_or(0, |found| found.omitted)
    }
}

/// `draw` while `condition` holds.
fn shown_if(state: &State, condition: fn(&Tab) -> bool, draw: fn(&State) -> Node) -> Node {
    let (for_condition, for_drawing) = (state.clone(), state.clone());
    when(move || condition(&for_condition), move || draw(&for_drawing))
}

fn edit(page: Page, address: Vec<Step>, operation: Operation) {
    page.act(Action::EditLink(page.caret_line.get_untracked(), Edit { address, operation }));
}

pub fn panel(page: Page) -> Panel {
    let state = &Tab::create(page);
    let tools = [
        shown_if(state, |tab| tab.has(|found| found.has_secrets), reveal_button),
        shown_if(state, |tab| tab.trackers.read().is_some(), trackers_button),
        shown_if(
            state,
            |tab| tab.has(|found| found.is_link),
            |state| {
                group()
                    .child(toggle_button(
                        "button",
                        "edit",
                        state.is_editing,
                        [labels::EDIT, labels::DONE],
                    ))
                    .child(exports::copy_menu(state))
            },
        ),
    ];
    fn shows_editor(tab: &Tab) -> bool {
        tab.is_editing.get() && tab.has(|found| found.is_link)
    }
    let body = [
        exports::copied_text(state.copied),
        shown_if(
            state,
            |tab| {
                tab.is_confirming.get()
                    || (tab.is_editing.get() && tab.has(|found| found.is_signed))
            },
            signature_warning,
        ),
        shown_if(state, shows_editor, |state| editor::editor(state.page, state.breakdown)),
        shown_if(state, |tab| !shows_editor(tab), |state| tree(state.page, state.breakdown)),
        shown_if(state, |tab| tab.omitted() > 0, more_button),
    ];
    Panel { tools: group().children(tools), body: group().children(body) }
}

fn reveal_button(state: &State) -> Node {
    let page = state.page;
    // A selected part is a copy, which would stay as it was.
    toggle_button("button", "reveal", state.revealed, [labels::REVEAL, labels::HIDE])
        .on_click(|| page.deselect())
}

fn remove_trackers(page: Page) {
    page.act(Action::RemoveTrackers);
    dom::hand_focus_to("[data-action=undo]");
}

fn trackers_button(state: &State) -> Node {
    let state = state.clone();
    action("button", "remove-trackers").say(labels::REMOVE_TRACKERS).on_click(move || {
        if state.trackers.read().as_ref().is_some_and(|found| found.are_signed) {
            state.is_confirming.set(true)
        } else {
            remove_trackers(state.page)
        }
    })
}

fn signature_warning(state: &State) -> Node {
    let confirm = shown_if(
        state,
        |tab| tab.is_confirming.get(),
        |state| {
            let page = state.page;
            action("link", "remove-trackers-anyway")
                .say(labels::REMOVE_ANYWAY)
                .on_click(|| remove_trackers(page))
        },
    );
    warning("signed-link", labels::SIGNATURE_WARNING.now()).child(confirm)
}

fn more_button(state: &State) -> Node {
    let (most_rows, state) = (state.most_rows, state.clone());
    let button = action("link", "more")
        .live_text(move || sentences::show_more(state.omitted(), Lang::now()));
    el("p")
        .class("note")
        .attr("data-bound", "")
        .child(button.on_click(move || most_rows.set(most_rows.get() + ROWS_AT_A_TIME)))
}

fn tree(page: Page, breakdown: Memo<Option<Breakdown>>) -> Node {
    let back_button = when(
        || page.bench.read().is_nested(),
        || {
            action("link back", "back").say(labels::BACK).on_click(|| {
                page.act(Action::Undo);
                dom::hand_focus_to("[data-action=open-nested]");
            })
        },
    );
    let count = move || breakdown.read().as_ref().map_or(0, |found| found.parts.len());
    let param_count = memo(move || breakdown.read().as_ref().map_or(0, |found| found.param_count));
    // Each row has a memo of its own, so that typing redraws only those that changed.
    let draw = move |index: usize| {
        let part = memo(move || breakdown.read().as_ref()?.parts.get(index).cloned());
        live(move || {
            let Some(part) = part.get() else { return group() };
            let heading = starts_query(&part).then(|| {
                el("li")
                    .class("heading")
                    .live_text(move || sentences::query_heading(param_count.get(), Lang::now()))
            });
            group().children(heading).child(row::row(page, index, part))
        })
    };
    let remark = live(move || match &*breakdown.read() {
        None => paragraph("empty", labels::NO_LINK.now()),
        Some(found) => group().children(found.departure.as_ref().map(browser_line)),
    });
    el("div")
        .attr("id", "breakdown")
        .child(back_button)
        .child(el("ul").class("parts").child(each_index(count, draw)))
        .child(remark)
}

fn starts_query(part: &Part) -> bool {
    part.kind == PartKind::Param && matches!(part.address.as_deref(), Some([Step { index: 0, .. }]))
}

fn browser_line(departure: &Departure) -> Node {
    let line = el("p").class("note clamped").attr("id", "browser-line");
    match departure {
        Departure::Rewrites(version) => line
            .text(labels::BROWSER_REWRITES.now())
            .text(" ")
            .child(el("code").child(user_text(version))),
        Departure::Rejects(reason) => line.text(names::rejection(*reason).now()),
    }
}
