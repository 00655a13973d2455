//! The requests. Only the rows near the view exist.

use leptos::html::Div;
use leptos::prelude::*;
use urlens::codec::Side;
use urlens::records::{Facet, Row};
use urlens::text::first_chars;
use urlens::workbench::Action;
use web_sys::{KeyboardEvent, MouseEvent};

use super::view::View;
use crate::ui::dom;
use crate::ui::state::{Page, lang, t};
use crate::ui::text::{Lang, files as words, names};
use crate::ui::widgets::{UserText, live};

/// The height of a row in pixels. The style sheet repeats this and [`ROWS_IN_VIEW`].
const ROW_HEIGHT: f64 = 28.0;
const ROWS_IN_VIEW: usize = 11;
const ROWS_ABOVE: usize = 10;
const ROWS_DRAWN: usize = 40;
/// The most pixels that the rows take. Browsers cannot scroll much further, so past this a pixel
/// stands for more than one.
const MAX_HEIGHT: f64 = 8_000_000.0;
const LONGEST_CELL: usize = 300;

/// Turns the scroller's offset into an offset among all rows, and back.
#[derive(Clone, Copy)]
struct Scale {
    height: f64,
    factor: f64,
}

impl Scale {
    fn for_rows(count: usize) -> Self {
        let (full, view) = (count as f64 * ROW_HEIGHT, ROWS_IN_VIEW as f64 * ROW_HEIGHT);
        let factor = if full > MAX_HEIGHT { (full - view) / (MAX_HEIGHT - view) } else { 1.0 };
        Self { height: full.min(MAX_HEIGHT), factor }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct GridColumns {
    method: bool,
    host: bool,
    chosen: bool,
}

#[component]
pub fn Grid() -> impl IntoView {
    let (view, page, scroller) =
        (expect_context::<View>(), expect_context::<Page>(), NodeRef::<Div>::new());
    let scroll_top = RwSignal::new(0.0);
    // The keyboard's position among the matches.
    let active = RwSignal::new(0);
    // The index of the record that is in the boxes.
    let loaded = RwSignal::new(None);
    let scale = move || Scale::for_rows(view.matches.get());
    let first = Memo::new(move |_| {
        ((scroll_top.get() * scale().factor / ROW_HEIGHT) as usize).saturating_sub(ROWS_ABOVE)
    });
    let rows = Memo::new(move |_| {
        let (first, passwords) = (first.get(), view.passwords.get());
        view.files.with(|file| {
            (first..first + ROWS_DRAWN)
                .map_while(|at| Some((at, file.table.row_preview(at, passwords)?)))
                .collect::<Vec<_>>()
        })
    });
    view.watch_for_masks(move || rows.read().iter().any(|(_, row)| row.is_masked()));
    let columns = Memo::new(move |_| {
        let (method, host) =
            view.files.with(|file| (file.table.has_methods(), file.table.has_hosts()));
        GridColumns { method, host, chosen: matches!(*view.facet.read(), Some(Facet::Param(_))) }
    });

    let go_to = move |position: usize| {
        let Some(scroller) = scroller.get_untracked() else { return };
        active.set(position);
        let factor = untrack(scale).factor;
        let highest = (position as f64 * ROW_HEIGHT / factor).floor();
        let lowest =
            ((position + 1).saturating_sub(ROWS_IN_VIEW) as f64 * ROW_HEIGHT / factor).ceil();
        scroller.set_scroll_top(f64::from(scroller.scroll_top()).min(highest).max(lowest) as i32);
        scroll_top.set(scroller.scroll_top().into());
    };
    Effect::new(move || {
        view.files.filter.track();
        go_to(0);
    });
    let load = move |position: usize| {
        let index =
            rows.read_untracked().iter().find(|(at, _)| *at == position).map(|(_, row)| row.index);
        if let Some(source) =
            index.and_then(|index| view.files.with(|file| file.table.source(index)))
        {
            active.set(position);
            loaded.set(index);
            page.act(Action::Put(Side::Encoded, source.into()));
        }
    };
    let on_click = move |event: MouseEvent| {
        let position = dom::closest(&event, "[data-record]")
            .and_then(|row| row.get_attribute("aria-rowindex")?.parse::<usize>().ok());
        if let Some(position) = position.filter(|_| !dom::has_selected_text()) {
            load(position - FIRST_ROW_INDEX);
        }
    };
    let on_keydown = move |event: KeyboardEvent| {
        let (at, last) = (active.get(), view.matches.get().saturating_sub(1));
        match event.key().as_str() {
            "ArrowDown" => go_to((at + 1).min(last)),
            "ArrowUp" => go_to(at.saturating_sub(1)),
            "PageDown" => go_to((at + ROWS_IN_VIEW).min(last)),
            "PageUp" => go_to(at.saturating_sub(ROWS_IN_VIEW)),
            "Home" => go_to(0),
            "End" => go_to(last),
            "Enter" | " " => load(at),
            _ => return,
        }
        event.prevent_default();
    };
    let drawn = move || {
        let (columns, active, loaded, lang) = (columns.get(), active.get(), loaded.get(), lang());
        let row = |(position, row): &(usize, Row)| {
            view! { <RecordRow row position=*position columns is_active={*position == active} is_loaded={loaded == Some(row.index)} lang /> }
        };
        rows.read().iter().map(row).collect_view()
    };
    let active_id =
        move || rows.read().iter().any(|(at, _)| *at == active.get()).then_some(ACTIVE_ID);
    let top = move || first.get() as f64 * ROW_HEIGHT - scroll_top.get() * (scale().factor - 1.0);

    view! {
        <div
            class="grid"
            role="grid"
            tabindex="0"
            node_ref=scroller
            aria-label=t(words::REQUESTS)
            aria-rowcount=move || view.matches.get() + 1
            aria-activedescendant=active_id
            on:scroll:target=move |event| scroll_top.set(event.target().scroll_top().into())
            on:click=on_click
            on:keydown=on_keydown
        >
            {live(move || headings(view, columns.get(), lang()))}
            <div class="grid-length" role="rowgroup" style:height=move || pixels(scale().height)>
                <div class="grid-window" style:top=move || pixels(top())>{live(drawn)}</div>
            </div>
        </div>
    }
}

/// The `aria-rowindex` of the first record. ARIA counts from 1, and counts the headings.
const FIRST_ROW_INDEX: usize = 2;
const ACTIVE_ID: &str = "active-record";

fn pixels(length: f64) -> String {
    format!("{}px", length as i64)
}

fn headings(view: View, columns: GridColumns, lang: Lang) -> impl IntoView {
    let titles = words::titles(
        untrack(|| view.files.with(|file| file.table.report().counts_entries())),
        lang,
    );
    let chosen = view
        .facet
        .get()
        .filter(|_| columns.chosen)
        .map(|facet| words::facet(&facet, view.passwords.get(), lang));
    let heading = |class: &'static str, text: &str| {
        let text = view! { <UserText text /> };
        view! { <span role="columnheader" class=class>{text}</span> }
    };

    view! {
        <div class="record headings" role="row" aria-rowindex="1">
            {heading("line", titles.line)}
            {columns.method.then(|| heading("method", titles.method))}
            {columns.host.then(|| heading("host", titles.host))}
            {heading("path", titles.path)}
            {chosen.map(|name| heading("chosen", &name))}
            {heading("others", if columns.chosen { titles.others } else { words::PARAMETERS.of(lang) })}
        </div>
    }
}

#[component]
fn RecordRow<'a>(
    row: &'a Row,
    position: usize,
    columns: GridColumns,
    is_active: bool,
    is_loaded: bool,
    lang: Lang,
) -> impl IntoView + use<> {
    let text = |text: &str| view! { <UserText text=first_chars(text, LONGEST_CELL) /> };
    let cell = |class: &'static str, content: &str| view! { <span role="gridcell" class=class>{text(content)}</span> };
    let tag = match (row.warning, row.charset) {
        (Some(warning), _) => Some(("tag warn", words::warning(warning).of(lang).to_owned())),
        (None, charset) => charset.map(|charset| ("tag", names::charset(charset))),
    };

    view! {
        <div
            class="record"
            role="row"
            id=is_active.then_some(ACTIVE_ID)
            data-record=row.line.to_string()
            aria-rowindex=position + FIRST_ROW_INDEX
            aria-selected=is_loaded.to_string()
        >
            {cell("line", &lang.number(row.line))}
            {columns.method.then(|| cell("method", &row.method))}
            {columns.host.then(|| cell("host", &row.host))}
            {cell("path", &row.path)}
            {columns.chosen.then(|| cell("chosen", &row.chosen.join(" | ")))}
            <span role="gridcell" class="others">
                <span>{text(&row.others.join("  "))}</span>
                {tag.map(|(class, words)| view! { <span class=class>{words}</span> })}
            </span>
        </div>
    }
}
