//! The Servers tab.

use super::tab::{Tab, TabPanel};
use crate::ui::state::{Page, PerText, lang, t};
use crate::ui::text::{Lang, labels, queries, requests, sentences};
use crate::ui::widgets::{ShowIf, UserText, live};
use leptos::either::Either;
use leptos::prelude::*;
use urlens::json::Json;
use urlens::servers::grid::{Cell, Grid, GridRow};
use urlens::servers::{ParsedQuery, ParserGroup, RACK_2, read_by_all, refused_by_tomcat};
use urlens::text;
use urlens::tree::{Masks, Section};
use urlens::workbench::breakdown::ROWS_AT_A_TIME;

/// How much of one name or value a cell draws.
const LONGEST_IN_A_CELL: usize = 200;

#[component]
pub fn ServersTab() -> impl IntoView {
    let page = expect_context::<Page>();
    let sections = Memo::new(move |_| {
        let focus = page.focus();
        let has_params = |&section: &Section| focus.params(section, Masks::none()).is_some();
        [Section::Query, Section::Body, Section::Fragment]
            .into_iter()
            .filter(has_params)
            .collect::<Vec<_>>()
    });
    let preferred = PerText::<Option<Section>>::new(page);
    let shown = Memo::new(move |_| {
        let is_in_body =
            page.selection().is_some_and(|part| part.kind.section() == Some(Section::Body));
        let wanted = preferred.get().or(is_in_body.then_some(Section::Body));
        let all = sections.get();
        wanted.filter(|section| all.contains(section)).or(all.first().copied()).unwrap_or_default()
    });
    let has_fragment = move || page.focus().url().is_some_and(|url| url.written.fragment.is_some());
    let grid = move || {
        let focus = page.focus();
        let params = focus.params(shown.get(), focus.masks(page.is_revealed()));
        let refused =
            params.as_deref().filter(|_| shown.get() == Section::Query).and_then(refused_by_tomcat);
        let real =
            focus.params(shown.get(), Masks::none()).filter(|real| Some(real) != params.as_ref());
        match params.map(|params| Grid::of(&params, ROWS_AT_A_TIME)) {
            Some(grid) => {
                let is_mask_misleading =
                    real.is_some_and(|real| !have_same_parsers(&read_by_all(&real), &grid.columns));
                Either::Left(
                    view! { <ParserTable grid=&grid refused is_mask_misleading lang=lang() /> },
                )
            }
            None => Either::Right(view! { <p class="empty">{t(labels::NO_QUERY)}</p> }),
        }
    };
    let choice = move |section: Section| {
        let (action, label) = match section {
            Section::Query => ("servers-query", labels::QUERY),
            Section::Body => ("servers-body", requests::BODY),
            Section::Fragment => ("servers-fragment", labels::FRAGMENT),
        };
        view! {
            <button
                data-action=action
                aria-pressed=move || (shown.get() == section).to_string()
                on:click=move |_| preferred.set(Some(section))
            >
                {t(label)}
            </button>
        }
    };

    view! {
        <ShowIf when=move || sections.read().iter().any(|&section| section != shown.get() || section == Section::Body)>
            <div class="tools end">
                <div class="segmented">{live(move || sections.get().into_iter().map(choice).collect_view())}</div>
            </div>
        </ShowIf>
        <TabPanel tab=Tab::Servers>
            <ShowIf when=has_fragment>
                <p class="banner">{t(labels::FRAGMENT_NOTE)}</p>
            </ShowIf>
            {live(grid)}
        </TabPanel>
    }
}

fn have_same_parsers(first: &[ParserGroup], second: &[ParserGroup]) -> bool {
    first.iter().map(|group| &group.parsers).eq(second.iter().map(|group| &group.parsers))
}

#[component]
fn ParserTable<'a>(
    grid: &'a Grid,
    refused: Option<char>,
    is_mask_misleading: bool,
    lang: Lang,
) -> impl IntoView + use<> {
    let agreement = if is_mask_misleading {
        queries::MASK_MISLEADS.of(lang).to_owned()
    } else {
        queries::agreement(&grid.columns, lang)
    };
    let headings = grid.columns.iter().map(|column| view! { <Heading column /> }).collect_view();
    let rows = grid.rows.iter().map(|row| view! { <GridRow row lang /> }).collect_view();
    let notes = [
        (grid.omitted > 0).then(|| sentences::not_shown(grid.omitted, lang)),
        grid.columns
            .iter()
            .any(|column| column.reading.is_none())
            .then(|| queries::not_modelled(lang)),
        refused.map(|character| queries::tomcat_refuses(character, lang)),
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
fn Heading<'a>(column: &'a ParserGroup) -> impl IntoView + use<> {
    let result = match &column.reading {
        None => "unmodelled".to_owned(),
        Some(ParsedQuery { error: Some(_), .. }) => "error".to_owned(),
        Some(parsed) => parsed.value.compact(),
    };
    let names = column.parsers.iter().map(|&parser| {
        let id = (*parser != RACK_2).then_some(parser.id);
        view! { <span class="parser" data-parser=id data-reading=result.clone()>{parser.name}</span> }
    });
    let names = names.collect_view();

    view! { <th scope="col">{names}</th> }
}

#[component]
fn GridRow<'a>(row: &'a GridRow, lang: Lang) -> impl IntoView + use<> {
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
    let causes: Vec<_> = cell
        .causes
        .iter()
        .map(|cause| queries::cause(cause, !cell.members.is_empty(), lang))
        .collect();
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
    text::shortened(text, LONGEST_IN_A_CELL)
}
