//! The panel that lists a link's parts.

mod row;

use std::sync::Arc;

use leptos::prelude::*;
use urlens::inspect::breakdown::{Breakdown, Part, PartKind, ROWS_AT_A_TIME, Settings};
use urlens::link::browser::Departure;
use urlens::workbench::Action;

use super::dom;
use super::inspector::Panel;
use super::page::Page;
use super::text::{Lang, labels, names, sentences};
use super::user_text::user_text;

#[derive(Clone, PartialEq)]
enum Line {
    QueryHeading(usize),
    Part(Arc<Part>),
}

pub fn panel(page: Page) -> Panel {
    // Asked of one text, so that the next paste is masked and short again.
    let revealed = RwSignal::new(false);
    let most_rows = RwSignal::new(ROWS_AT_A_TIME);
    Effect::new(move || {
        page.conversion.track();
        page.caret_line.track();
        revealed.maybe_update(std::mem::take);
        most_rows.maybe_update(|rows| std::mem::replace(rows, ROWS_AT_A_TIME) != ROWS_AT_A_TIME);
    });
    let breakdown = Memo::new(move |_| {
        let charset = page.options.get().charset;
        let settings = Settings { charset, revealed: revealed.get(), most_rows: most_rows.get() };
        Breakdown::of_conversion(&page.conversion.read(), page.caret_line.get(), settings)
    });
    let read = move |field: fn(&Breakdown) -> usize| {
        Memo::new(move |_| breakdown.read().as_ref().map_or(0, field))
    };
    let (has_secrets, omitted) =
        (read(|found| found.has_secrets.into()), read(|found| found.omitted));
    let is_nested = Memo::new(move |_| page.bench.read().is_nested());

    let reveal_button = move || {
        let label =
            move || if revealed.get() { labels::HIDE } else { labels::REVEAL }.of(page.lang.get());
        let toggle = move |_| {
            page.deselect();
            revealed.set(!revealed.get());
        };
        (has_secrets.get() > 0).then(|| view! { <button class="button" data-action="reveal" on:click=toggle>{label}</button> })
    };
    let back_button = move || {
        let back = move |_| {
            page.act(Action::Undo);
            dom::hand_focus_to("[data-action=open-nested]");
        };
        is_nested.get().then(|| view! { <button class="link back" data-action="back" on:click=back>{page.say(labels::BACK)}</button> })
    };
    let more_button = move || {
        let label = move || sentences::show_more(omitted.get(), page.lang.get());
        let more = move |_| *most_rows.write() += ROWS_AT_A_TIME;
        (omitted.get() > 0).then(|| view! { <p class="note"><button class="link" data-action="more" on:click=more>{label}</button></p> })
    };
    let remark = move || match &*breakdown.read() {
        None => Some(view! { <p class="empty">{page.say(labels::NO_LINK)}</p> }.into_any()),
        Some(found) => {
            found.departure.as_ref().map(|departure| browser_line(departure, page.lang.get()))
        }
    };
    let lines = Memo::new(move |_| breakdown.read().as_ref().map(lines).unwrap_or_default());
    let line_count = Memo::new(move |_| lines.read().len());
    // Each line has a memo of its own, so that typing redraws only those that changed.
    let draw = move |index: usize| {
        let line = Memo::new(move |_| lines.read().get(index).cloned());
        move || {
            let lang = page.lang.get();
            line.get().map(|line| match line {
                Line::QueryHeading(count) => {
                    view! { <li class="heading">{sentences::query_heading(count, lang)}</li> }
                        .into_any()
                }
                Line::Part(part) => row::row(page, index, part, lang),
            })
        }
    };
    let body = view! {
        <div id="breakdown">
            {back_button}
            <ul class="parts"><For each=move || 0..line_count.get() key=|index| *index children=draw /></ul>
            {more_button}
            {remark}
        </div>
    };
    Panel { tools: reveal_button.into_any(), body: body.into_any() }
}

fn lines(breakdown: &Breakdown) -> Vec<Line> {
    let mut lines: Vec<_> =
        breakdown.parts.iter().map(|part| Line::Part(Arc::new(part.clone()))).collect();
    if let Some(first_param) = breakdown.parts.iter().position(|part| part.kind == PartKind::Param)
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
