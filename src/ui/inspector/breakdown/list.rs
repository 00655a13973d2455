//! The rows of the breakdown, with what stands above and below them.

use std::collections::HashSet;
use std::sync::Arc;

use leptos::either::Either;
use leptos::html::Button;
use leptos::prelude::*;
use urlens::inspect::breakdown::{Breakdown, Part, PartKind};
use urlens::inspect::edit::Step;
use urlens::link::Link;
use urlens::link::browser::Departure;
use urlens::text::{has_several_lines, nearest_filled_line};
use urlens::workbench::{Action, Workbench};

use super::row::Row;
use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::{Landmarks, Page, RowKey, lang, t};
use crate::ui::text::{labels, names, sentences};
use crate::ui::widgets::UserText;

const TEXTS_PER_LIST: u64 = 50;

#[component]
pub fn PartList() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let (landmarks, back) = (expect_context::<Landmarks>(), NodeRef::<Button>::new());
    let open_nested = Callback::new(move |url| {
        page.act(Action::OpenNested(url));
        dom::hand_focus_to(move || back.try_get_untracked()?);
    });
    let go_back = move |_| {
        page.act(Action::Undo);
        dom::hand_focus_to(move || landmarks.encoded.get_untracked());
    };
    // A row's words are fixed, so another language makes another row.
    let rows = move || {
        let lang = lang();
        inspection.breakdown(keys).into_iter().map(move |key| (key, lang))
    };
    let row = move |(key, lang): (RowKey, _)| {
        let heading = starts_query(&key.part).then(|| view! { <QueryHeading /> });
        (heading, view! { <Row key lang open_nested /> })
    };
    // `<For>` keeps a few bytes for each row that it has discarded, until it is discarded itself.
    let generation = Memo::new(move |_| page.text_number() / TEXTS_PER_LIST);
    let list = move || {
        generation.get();
        view! { <For each=rows key=Clone::clone children=row /> }
    };
    let departure = move || inspection.breakdown(|found| found.departure.clone());

    view! {
        <div id="breakdown">
            <Show when=move || page.bench(Workbench::is_nested)>
                <button class="link back" data-action="back" node_ref=back on:click=go_back>
                    {t(labels::BACK)}
                </button>
            </Show>
            <Scope />
            <ul class="parts">{list}</ul>
            {move || departure().map(|departure| view! { <BrowserLine departure /> })}
        </div>
    }
}

fn keys(breakdown: &Breakdown) -> Vec<RowKey> {
    let mut taken = HashSet::new();
    let key = |part: &Arc<Part>| {
        let mut key = RowKey { part: part.clone(), repeat: 0 };
        while !taken.insert(key.clone()) {
            key.repeat += 1;
        }
        key
    };
    breakdown.parts.iter().map(key).collect()
}

fn starts_query(part: &Part) -> bool {
    part.kind == PartKind::Param && matches!(part.address.as_deref(), Some([Step { index: 0, .. }]))
}

#[component]
fn QueryHeading() -> impl IntoView {
    let inspection = expect_context::<Inspection>();
    let count = move || inspection.breakdown(|found| found.param_count);

    view! { <li class="heading">{move || sentences::query_heading(count(), lang())}</li> }
}

/// Says which line the rows are of, or why there are none.
#[component]
fn Scope() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let sentence = move || {
        let conversion = page.conversion();
        let text = conversion.text(conversion.original());
        let is_list = has_several_lines(text) && Link::of_request(text).is_none();
        let phrase = match inspection.breakdown(|found| Some(found.is_link)) {
            Some(true) if is_list => {
                let (index, _) = nearest_filled_line(text, page.caret_line())?;
                return Some(sentences::line_shown(index + 1, lang()));
            }
            Some(_) => return None,
            None if text.trim().is_empty() => labels::NO_TEXT,
            None if is_list => labels::NO_LINK_IN_LINE,
            None => labels::NO_LINK,
        };
        Some(phrase.of(lang()).to_owned())
    };

    move || sentence().map(|sentence| view! { <p class="caption scope">{sentence}</p> })
}

#[component]
fn BrowserLine(departure: Departure) -> impl IntoView {
    let content = match departure {
        Departure::Rewrites(version) => {
            let version = view! { <UserText text=&version /> };
            Either::Left(view! { {t(labels::BROWSER_REWRITES)} " " <code>{version}</code> })
        }
        Departure::Rejects(reason) => Either::Right(t(names::rejection(reason))),
    };

    view! { <p class="note clamped" id="browser-line">{content}</p> }
}
