//! The rows of the breakdown, with what stands above and below them.

use std::collections::HashSet;
use std::sync::Arc;

use leptos::either::Either;
use leptos::html::Button;
use leptos::prelude::*;
use urlens::link::browser::Departure;
use urlens::workbench::breakdown::{Breakdown, Part, Topic};
use urlens::workbench::{Action, Workbench};

use super::base::BaseField;
use super::heading::GroupHeading;
use super::row::Row;
use super::scope::Scope;
use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::{Landmarks, Page, RowKey, lang, t};
use crate::ui::text::{labels, names};
use crate::ui::widgets::{ShowIf, UserText, live};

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
        page.act(Action::Back);
        dom::hand_focus_to(move || landmarks.encoded.get_untracked());
    };
    // A row's words are fixed, so another language makes another row.
    let rows = move || {
        let lang = lang();
        inspection.breakdown(items).into_iter().map(move |item| (item, lang))
    };
    let row = move |(item, lang)| match item {
        ListItem::Row(key) => Either::Left(view! { <Row key lang open_nested /> }),
        ListItem::Heading(index, topic) => Either::Right(view! { <GroupHeading index topic /> }),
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
            <ShowIf when=move || page.bench(Workbench::is_nested)>
                <button class="link back" data-action="back" node_ref=back on:click=go_back>
                    {t(labels::BACK)}
                </button>
            </ShowIf>
            <Scope />
            <ul class="parts" class:unfolded=move || inspection.is_unfolded.get()>{live(list)}</ul>
            <ShowIf when=move || inspection.breakdown(|found| found.takes_base)>
                <BaseField />
            </ShowIf>
            {live(move || departure().map(|departure| view! { <BrowserLine departure /> }))}
        </div>
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum ListItem {
    Row(RowKey),
    /// With its index among the headings.
    Heading(usize, Topic),
}

fn items(breakdown: &Breakdown) -> Vec<ListItem> {
    let mut taken = HashSet::new();
    let row = |part: &Arc<Part>| {
        let mut key = RowKey { part: part.clone(), repeat: 0 };
        while !taken.insert(key.clone()) {
            key.repeat += 1;
        }
        ListItem::Row(key)
    };
    let mut items: Vec<_> = breakdown.parts.iter().map(row).collect();
    for (index, heading) in breakdown.headings.iter().enumerate().rev() {
        items.insert(heading.before, ListItem::Heading(index, heading.topic));
    }
    items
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
