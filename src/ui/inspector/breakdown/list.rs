//! The rows of the breakdown, with what stands above and below them.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;
use urlens::link::browser::Departure;
use urlens::workbench::breakdown::{Breakdown, Part, Topic};
use urlens::workbench::{Action, Workbench};

use super::address::AddressPart;
use super::base::BaseField;
use super::finder::Finder;
use super::heading::GroupHeading;
use super::row::Row;
use super::scope::Scope;
use super::selected::Selected;
use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::{Landmarks, Page, lang, t};
use crate::ui::text::{Lang, labels, names};
use crate::ui::widgets::{LinkText, ShowIf, live};

const TEXTS_PER_LIST: u64 = 50;

#[component]
pub fn PartList() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let landmarks = expect_context::<Landmarks>();
    let go_back = move |_| {
        page.act(Action::Back);
        dom::hand_focus_to(move || landmarks.encoded.get_untracked());
    };
    // A row's words are fixed, so another language makes another row.
    let rows = move || {
        let lang = lang();
        inspection.breakdown(items).into_iter().map(move |item| (item, lang))
    };
    let row = |(item, lang)| view! { <Item item lang /> };
    // `<For>` keeps a few bytes for each row that it has discarded, until it is discarded itself.
    let generation = Memo::new(move |_| page.text_number() / TEXTS_PER_LIST);
    let list = move || {
        generation.get();
        view! { <For each=rows key=Clone::clone children=row /> }
    };
    let finds_nothing = move || {
        !inspection.find.get().is_empty() && inspection.breakdown(Breakdown::row_count) == 0
    };
    let departure = move || inspection.breakdown(|found| found.departure.clone());

    view! {
        <div id="breakdown">
            <ShowIf when=move || page.bench(Workbench::is_nested)>
                <button class="link back" data-action="back" node_ref=landmarks.back on:click=go_back>
                    {t(labels::BACK)}
                </button>
            </ShowIf>
            <Scope />
            <Finder />
            <ul class="parts" class:unfolded=move || inspection.is_unfolded.get()>{live(list)}</ul>
            {live(move || finds_nothing().then(|| view! { <p class="note" role="status">{t(labels::NOTHING_FOUND)}</p> }))}
            <ShowIf when=move || inspection.breakdown(|found| found.takes_base)>
                <BaseField />
            </ShowIf>
            {live(move || departure().map(|departure| view! { <BrowserLine departure /> }))}
            <Selected />
        </div>
    }
}

/// One line of the list. It is told from all others, and stays the same while its content does.
#[derive(Clone, PartialEq, Eq)]
struct ListItem {
    /// One row, or the parts of an address, or none.
    parts: Vec<Arc<Part>>,
    /// A heading, with its index among all. That of an empty query shares the line of the address.
    heading: Option<(usize, Topic)>,
    /// How many equal items precede it.
    repeat: usize,
}

impl Hash for ListItem {
    /// A value can be megabytes long, so its length stands for it.
    fn hash<H: Hasher>(&self, state: &mut H) {
        let first = self.parts.first().map(|part| (part.node, &part.name, part.value.len()));
        (first, self.repeat).hash(state);
    }
}

impl ListItem {
    fn is_address(&self) -> bool {
        self.parts.first().is_some_and(|part| part.is_in_address())
    }
}

fn items(breakdown: &Breakdown) -> Vec<ListItem> {
    let mut items = Vec::<ListItem>::new();
    let mut headings = breakdown.headings.iter().enumerate().peekable();
    for place in 0..=breakdown.parts.len() {
        while let Some((index, found)) = headings.next_if(|(_, heading)| heading.before == place) {
            let heading = Some((index, found.topic));
            match open_address(&mut items, 0) {
                Some(address) if found.count == 0 => address.heading = heading,
                _ => items.push(ListItem { parts: Vec::new(), heading, repeat: 0 }),
            }
        }
        let Some(part) = breakdown.parts.get(place) else { break };
        match open_address(&mut items, part.depth) {
            Some(address) if part.is_in_address() => address.parts.push(part.clone()),
            _ => items.push(ListItem { parts: vec![part.clone()], heading: None, repeat: 0 }),
        }
    }
    let mut taken = HashSet::new();
    for item in &mut items {
        while !taken.insert(item.clone()) {
            item.repeat += 1;
        }
    }
    items
}

/// The last of `items`, if it is an address at `depth` that can take more.
fn open_address(items: &mut [ListItem], depth: usize) -> Option<&mut ListItem> {
    items
        .last_mut()
        .filter(|last| last.is_address() && last.parts[0].depth == depth && last.heading.is_none())
}

#[component]
fn Item(item: ListItem, lang: Lang) -> impl IntoView {
    let is_address = item.is_address();
    if let ([part], false) = (&item.parts[..], is_address) {
        return Either::Left(view! { <Row part=part.clone() lang /> });
    }
    let depth = item.parts.first().map_or(0, |part| part.depth);
    let parts =
        item.parts.into_iter().map(|part| view! { <AddressPart part depth lang /> }).collect_view();
    let heading = item.heading.map(|(index, topic)| view! { <GroupHeading index topic /> });

    Either::Right(
        view! { <li class:address=is_address data-depth=is_address.then(|| depth.to_string())>{parts} {heading}</li> },
    )
}

#[component]
fn BrowserLine(departure: Departure) -> impl IntoView {
    let content = match departure {
        Departure::Rewrites(version) => {
            let version = view! { <LinkText text=&version /> };
            Either::Left(view! { {t(labels::BROWSER_REWRITES)} " " <code>{version}</code> })
        }
        Departure::Rejects(reason) => Either::Right(t(names::rejection(reason))),
    };

    view! { <p class="note clamped" id="browser-line">{content}</p> }
}
