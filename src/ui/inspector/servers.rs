//! The Servers tab.

use leptos::either::Either;
use leptos::prelude::*;
use urlens::json::Json;
use urlens::link::Link;
use urlens::servers::Group;
use urlens::servers::grid::{Cell, Grid, Row};
use urlens::text::{first_chars, is_longer_than, span_in};
use urlens::workbench::breakdown::ROWS_AT_A_TIME;

use super::tab::{Tab, TabPanel};
use crate::ui::state::{Page, PerText, lang, t};
use crate::ui::text::{Lang, Phrase, labels, queries, sentences};
use crate::ui::widgets::UserText;

/// How much of one name or value a cell draws.
const LONGEST_IN_A_CELL: usize = 200;

#[component]
pub fn ServersTab() -> impl IntoView {
    let page = expect_context::<Page>();
    let has =
        move |test: fn(&Link) -> bool| page.focus().link().is_some_and(|(_, link)| test(&link));
    let has_query = move || has(|link| link.params().next().is_some());
    let has_route = move || has(|link| link.fragment_params().next().is_some());
    let has_fragment = move || has(|link| link.fragment.is_some());
    let prefers_fragment = PerText::<bool>::new(page);
    let reads_fragment =
        Memo::new(move |_| has_route() && (prefers_fragment.get() || !has_query()));
    let grid = move || {
        let focus = page.focus();
        let grid = focus.link().and_then(|(node, link)| {
            let query = if reads_fragment.get() { link.fragment_query() } else { link.query };
            let span = span_in(node.text(), query.filter(|query| !query.is_empty())?);
            Some(Grid::of(&focus.cover(page.is_revealed()).stretch(node, span), ROWS_AT_A_TIME))
        });
        match grid {
            Some(grid) => Either::Left(view! { <Readings grid=&grid lang=lang() /> }),
            None => Either::Right(view! { <p class="empty">{t(labels::NO_QUERY)}</p> }),
        }
    };
    let choice = move |action: &'static str, label: Phrase, is_fragment: bool| {
        view! {
            <button
                data-action=action
                aria-pressed=move || (reads_fragment.get() == is_fragment).to_string()
                on:click=move |_| prefers_fragment.set(is_fragment)
            >
                {t(label)}
            </button>
        }
    };

    view! {
        <Show when=move || has_query() && has_route()>
            <div class="tools end">
                <div class="segmented">
                    {choice("servers-query", labels::QUERY, false)}
                    {choice("servers-fragment", labels::FRAGMENT, true)}
                </div>
            </div>
        </Show>
        <TabPanel tab=Tab::Servers>
            <Show when=has_fragment>
                <p class="banner">{t(labels::FRAGMENT_NOTE)}</p>
            </Show>
            {grid}
        </TabPanel>
    }
}

#[component]
fn Readings<'a>(grid: &'a Grid, lang: Lang) -> impl IntoView + use<> {
    let agreement = queries::agreement(&grid.columns, lang);
    let headings = grid.columns.iter().map(|column| view! { <Heading column /> }).collect_view();
    let rows = grid.rows.iter().map(|row| view! { <GridRow row lang /> }).collect_view();
    let notes = [
        (grid.omitted > 0).then(|| sentences::not_shown(grid.omitted, lang)),
        grid.columns
            .iter()
            .any(|column| column.reading.is_none())
            .then(|| queries::not_modelled(lang)),
        Some(labels::SERVERS_NOTE.of(lang).to_owned()),
    ];
    let notes =
        notes.into_iter().flatten().map(|note| view! { <p class="note">{note}</p> }).collect_view();

    view! {
        <p class="summary">{agreement}</p>
        <div class="scroller" tabindex="0" role="group" aria-label=labels::SERVERS.of(lang)>
            <table class="servers">
                <thead>
                    <tr>
                        <th scope="col">{labels::PARAMETER.of(lang)}</th>
                        {headings}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
        {notes}
    }
}

#[component]
fn Heading<'a>(column: &'a Group) -> impl IntoView + use<> {
    let reading = column
        .reading
        .as_ref()
        .map_or_else(|| "unmodelled".to_owned(), |reading| reading.value.compact());
    let names = column.parsers.iter().map(|parser| {
        view! { <span data-parser=parser.id data-reading=reading.clone()>{parser.name}</span> }
    });
    let names = names.collect_view();

    view! { <th scope="col">{names}</th> }
}

#[component]
fn GridRow<'a>(row: &'a Row, lang: Lang) -> impl IntoView + use<> {
    let name = shortened(&row.name);
    let name = view! { <UserText text=&name /> };
    // Neighbours that agree share one cell.
    let cells = row.cells.chunk_by(PartialEq::eq).map(|alike| match (&alike[0], alike.len()) {
        (Some(cell), width) => {
            Either::Left(view! { <GridCell cell width row_name=&row.name lang /> })
        }
        (None, width) => Either::Right(
            view! { <td class="cause" colspan=width>{labels::NOT_MODELLED.of(lang)}</td> },
        ),
    });
    let cells = cells.collect_view();

    view! {
        <tr>
            <th scope="row">{name}</th>
            {cells}
        </tr>
    }
}

#[component]
fn GridCell<'a>(
    cell: &'a Cell,
    width: usize,
    row_name: &'a str,
    lang: Lang,
) -> impl IntoView + use<> {
    let member = |(name, value): &(Vec<u8>, Json)| {
        let mut text = shortened(&value.compact());
        if name != row_name.as_bytes() {
            text = format!("{}: {text}", shortened(&String::from_utf8_lossy(name)));
        }
        let text = view! { <UserText text=&text /> };
        view! { <code>{text}</code> }
    };
    let members = cell.members.iter().take(ROWS_AT_A_TIME).map(member).collect_view();
    let causes: Vec<_> = cell.causes.iter().map(|cause| queries::cause(cause, lang)).collect();
    let causes = shortened(&causes.join("; "));
    let causes = view! { <UserText text=&causes /> };

    view! {
        <td class:differs=cell.differs colspan=width>
            {members}
            <span class="cause">{causes}</span>
        </td>
    }
}

fn shortened(text: &str) -> String {
    let ellipsis = if is_longer_than(text, LONGEST_IN_A_CELL) { "…" } else { "" };
    [first_chars(text, LONGEST_IN_A_CELL), ellipsis].concat()
}
