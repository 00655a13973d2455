//! The tab that lists a link's parts, with its tools.

mod editor;
mod exports;
mod row;
mod tags;

use std::mem::{replace, take};
use std::sync::Arc;

use leptos::prelude::*;
use urlens::inspect::breakdown::{Breakdown, Part, PartKind, ROWS_AT_A_TIME, Settings};
use urlens::inspect::edit::{Edit, Operation};
use urlens::link::browser::Departure;
use urlens::workbench::Action;

use super::controls::{button, each_index, live, paragraph, toggle_button, when};
use super::dom;
use super::inspector::Panel;
use super::page::Page;
use super::text::{Lang, labels, names, sentences};
use super::user_text::user_text;
pub use tags::tag;

#[derive(Clone, PartialEq)]
enum Line {
    QueryHeading(usize),
    Part(Arc<Part>),
}

/// The tab's own signals.
#[derive(Clone, Copy)]
struct State {
    page: Page,
    breakdown: Memo<Option<Breakdown>>,
    settings: Memo<Settings>,
    revealed: RwSignal<bool>,
    most_rows: RwSignal<usize>,
    is_editing: RwSignal<bool>,
    /// Whether the user has asked to remove a signed link's trackers, and not yet confirmed it.
    is_confirming: RwSignal<bool>,
    copied: RwSignal<Option<Arc<str>>>,
}

impl State {
    fn new(page: Page) -> Self {
        let (revealed, most_rows) = (RwSignal::new(false), RwSignal::new(ROWS_AT_A_TIME));
        let settings = Memo::new(move |_| Settings {
            charset: page.options.get().charset,
            revealed: revealed.get(),
            most_rows: most_rows.get(),
        });
        let breakdown = Memo::new(move |_| {
            Breakdown::of_conversion(&page.conversion.read(), page.caret_line.get(), settings.get())
        });
        let (is_editing, is_confirming, copied) =
            (RwSignal::new(false), RwSignal::new(false), RwSignal::new(None));
        // A selected part is a copy, which would stay masked, or revealed.
        Effect::watch(move || revealed.track(), move |(), _, _| page.deselect(), false);
        // These were asked of one text, so the next paste is masked and short again.
        Effect::new(move || {
            page.conversion.track();
            page.caret_line.track();
            is_confirming.maybe_update(take);
            copied.maybe_update(|copied| copied.take().is_some());
            if !page.bench.read_untracked().was_edited_by_parameter() {
                revealed.maybe_update(take);
                most_rows.maybe_update(|rows| replace(rows, ROWS_AT_A_TIME) != ROWS_AT_A_TIME);
            }
        });
        Self { page, breakdown, settings, revealed, most_rows, is_editing, is_confirming, copied }
    }

    fn has(self, test: fn(&Breakdown) -> bool) -> bool {
        self.breakdown.read().as_ref().is_some_and(test)
    }

    fn remove_trackers(self) {
        let edit = Edit { address: Vec::new(), operation: Operation::RemoveTrackers };
        self.page.act(Action::EditLink(self.page.caret_line.get(), edit));
        dom::hand_focus_to("[data-action=undo]");
    }
}

pub fn panel(page: Page) -> Panel {
    let state = State::new(page);
    let shows_editor =
        Memo::new(move |_| state.is_editing.get() && state.has(|found| found.is_link));
    let content =
        live(
            move || {
                if shows_editor.get() { editor::editor(page, state.breakdown) } else { tree(state) }
            },
        );
    let warning = when(
        move || {
            state.has(|found| found.is_signed)
                && (state.is_editing.get() || state.is_confirming.get())
        },
        move || signature_warning(state),
    );
    let body = vec![exports::copied_text(page, state.copied), warning, content, more_button(state)];
    Panel { tools: tools(state), body: body.into_any() }
}

fn tools(state: State) -> AnyView {
    let page = state.page;
    let toggle =
        move |action, signal, labels| toggle_button(page, "button", action, signal, labels);
    let ask_or_remove = move || {
        if state.has(|found| found.is_signed) {
            state.is_confirming.set(true)
        } else {
            state.remove_trackers()
        }
    };
    vec![
        when(
            move || state.has(|found| found.has_secrets),
            move || toggle("reveal", state.revealed, [labels::REVEAL, labels::HIDE]),
        ),
        when(
            move || state.has(|found| found.tracker_count > 0),
            move || {
                button(page, "button", "remove-trackers", labels::REMOVE_TRACKERS, ask_or_remove)
            },
        ),
        when(
            move || state.has(|found| found.is_link),
            move || {
                let edit = toggle("edit", state.is_editing, [labels::EDIT, labels::DONE]);
                vec![edit, exports::copy_menu(page, state.settings, state.copied)].into_any()
            },
        ),
    ]
    .into_any()
}

fn signature_warning(state: State) -> AnyView {
    let page = state.page;
    let confirm = when(
        move || state.is_confirming.get(),
        move || {
            button(page, "link", "remove-trackers-anyway", labels::REMOVE_ANYWAY, move || {
                state.remove_trackers()
            })
        },
    );
    view! {
        <p class="banner warn" role="alert" data-notice="signed-link" data-level="warning">
            <span>{page.say(labels::SIGNATURE_WARNING)}</span>
            {confirm}
        </p>
    }
    .into_any()
}

fn more_button(state: State) -> AnyView {
    let omitted = move || state.breakdown.read().as_ref().map_or(0, |found| found.omitted);
    when(
        move || omitted() > 0,
        move || {
            let label = move || sentences::show_more(omitted(), state.page.lang.get());
            let more = move |_| *state.most_rows.write() += ROWS_AT_A_TIME;
            view! { <p class="note" data-bound><button class="link" data-action="more" on:click=more>{label}</button></p> }.into_any()
        },
    )
}

fn tree(state: State) -> AnyView {
    let State { page, breakdown, .. } = state;
    let back = move || {
        page.act(Action::Undo);
        dom::hand_focus_to("[data-action=open-nested]");
    };
    let back_button = when(
        move || page.bench.read().is_nested(),
        move || button(page, "link back", "back", labels::BACK, back),
    );
    let lines = Memo::new(move |_| breakdown.read().as_ref().map(lines).unwrap_or_default());
    // Each line has a memo of its own, so that typing redraws only those that changed.
    let draw = move |index: usize| {
        let line = Memo::new(move |_| lines.read().get(index).cloned());
        live(move || {
            match line.get() {
            Some(Line::QueryHeading(count)) => {
                view! { <li class="heading">{sentences::query_heading(count, page.lang.get())}</li> }.into_any()
            }
            Some(Line::Part(part)) => row::row(page, index, part, page.lang.get()),
            None => ().into_any(),
        }
        })
    };
    let remark = live(move || match &*breakdown.read() {
        None => paragraph("empty", labels::NO_LINK.of(page.lang.get())),
        Some(Breakdown { departure: Some(departure), .. }) => {
            browser_line(departure, page.lang.get())
        }
        Some(_) => ().into_any(),
    });
    view! { <div id="breakdown">{back_button}<ul class="parts">{each_index(move || lines.read().len(), draw)}</ul>{remark}</div> }.into_any()
}

fn lines(breakdown: &Breakdown) -> Vec<Line> {
    let mut lines: Vec<_> =
        breakdown.parts.iter().map(|part| Line::Part(Arc::new(part.clone()))).collect();
    if let Some(first_param) =
        breakdown.parts.iter().position(|part| part.kind == PartKind::Param && part.depth == 0)
    {
        lines.insert(first_param, Line::QueryHeading(breakdown.param_count));
    }
    lines
}

fn browser_line(departure: &Departure, lang: Lang) -> AnyView {
    let (words, version) = match departure {
        Departure::Rewrites(version) => {
            (labels::BROWSER_REWRITES, Some(view! { <code>{user_text(version)}</code> }))
        }
        Departure::Rejects(reason) => (names::rejection(*reason), None),
    };
    view! { <p class="note clamped" id="browser-line">{words.of(lang)} " " {version}</p> }
        .into_any()
}
