//! The requests. Only the rows near the view exist.

use leptos::prelude::*;
use urlens::records::{Passwords, Row, Table};
use urlens::workbench::Action;
use web_sys::{KeyboardEvent, MouseEvent};

use super::record::{ACTIVE_ID, FIRST_ROW_INDEX, GridColumns, Listed, RecordRow, headings};
use super::view::View;
use crate::ui::dom;
use crate::ui::inspector::{Inspection, Tab};
use crate::ui::state::{Landmarks, Page, lang, t};
use crate::ui::text::files as words;
use crate::ui::widgets::live;

/// The height of a row in pixels. The style sheet repeats this and [`ROWS_IN_VIEW`].
const ROW_HEIGHT: f64 = 28.0;
const ROWS_IN_VIEW: usize = 9;
const ROWS_ABOVE: usize = 6;
const ROWS_DRAWN: usize = 24;
/// The most pixels that the rows take. Browsers cannot scroll much further, so past this a pixel
/// stands for more than one.
const MAX_HEIGHT: f64 = 8_000_000.0;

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

#[component]
pub fn Grid() -> impl IntoView {
    let (view, scroller) = (expect_context::<View>(), expect_context::<Landmarks>().grid);
    let scroll_top = RwSignal::new(0.0);
    // The keyboard's position among the matches.
    let active = RwSignal::new(0);
    let scale = move || Scale::for_rows(view.matches.get());
    let first = Memo::new(move |_| {
        ((scroll_top.get() * scale().factor / ROW_HEIGHT) as usize).saturating_sub(ROWS_ABOVE)
    });
    let rows = rows_from(view, first);
    view.watch_for_masks(move || rows.read().iter().any(|listed| listed.row.is_masked()));
    let columns = Memo::new(move |_| GridColumns {
        params: view.columns.get(),
        ..view.files.with(|file| fixed_columns(&file.table))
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
    let open = row_opener(view);
    let load = move |position: usize| {
        active.set(position);
        if let Some(index) = view.files.with(|file| file.table.index_at(position)) {
            open(index);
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
            "Escape" => view.files.is_comparing.set(false),
            _ => return,
        }
        event.prevent_default();
    };
    let drawn = move || {
        let (columns, active, loaded, lang) =
            (&columns.get(), active.get(), view.files.loaded.get(), lang());
        let row = |listed: &Listed| {
            view! { <RecordRow listed columns is_active={listed.position == active} is_loaded={loaded == Some(listed.row.index)} lang /> }
        };
        rows.read().iter().map(row).collect_view()
    };
    let active_id = move || {
        rows.read().iter().any(|listed| listed.position == active.get()).then_some(ACTIVE_ID)
    };
    let top = move || first.get() as f64 * ROW_HEIGHT - scroll_top.get() * (scale().factor - 1.0);

    view! {
        <div
            class="grid"
            class:has-dates=move || columns.read().has_dates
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
            <div class="grid-width" role="rowgroup">
                {live(move || headings(&columns.get(), view.passwords.get(), lang()))}
                <div class="grid-length" style:height=move || pixels(scale().height)>
                    <div class="grid-window" style:top=move || pixels(top())>{live(drawn)}</div>
                </div>
            </div>
        </div>
    }
}

fn pixels(length: f64) -> String {
    format!("{}px", length as i64)
}

fn fixed_columns(table: &Table) -> GridColumns {
    GridColumns {
        numbering: table.report_of(0).numbering(),
        has_files: table.reports().nth(1).is_some(),
        has_dates: table.has_several_dates(),
        contents: table.contents(),
        params: Vec::new(),
    }
}

/// The rows to draw, from the position `first` on. A row is decoded once for as long as it stays among them.
fn rows_from(view: View, first: Memo<usize>) -> Memo<Vec<Listed>> {
    let decoded_for = StoredValue::new((0, Vec::new(), Passwords::Masked));
    Memo::new(move |last: Option<&Vec<Listed>>| {
        let settings = (view.files.generation.get(), view.columns.get(), view.passwords.get());
        let last =
            last.filter(|_| *decoded_for.read_value() == settings).map_or(&[][..], Vec::as_slice);
        decoded_for.set_value(settings.clone());
        let (_, columns, passwords) = settings;
        let listed = |table: &Table, position: usize| {
            let index = table.index_at(position)?;
            let row = match last.iter().find(|listed| listed.row.index == index) {
                Some(listed) => Row { problem: table.problem(index), ..listed.row.clone() },
                None => table.row_preview(position, &columns, passwords)?,
            };
            Some(Listed { position, file: table.report_of(index).name.clone(), row })
        };
        let positions = first.get()..first.get() + ROWS_DRAWN;
        view.files
            .with(|file| positions.map_while(|position| listed(&file.table, position)).collect())
    })
}

/// The function that puts a record into the boxes, or into Compare if a second one was asked for.
fn row_opener(view: View) -> impl Fn(usize) + Copy {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let (files, landmarks) = (view.files, expect_context::<Landmarks>());
    move |index| {
        let Some(source) = files.with(|file| file.table.source(index)) else { return };
        if files.is_comparing.get_untracked() {
            files.is_comparing.set(false);
            page.select(None);
            page.set_panels(|panels| panels.second = source.into());
            inspection.picked.set(Tab::Compare);
        } else {
            files.loaded.set(Some(index));
            page.act(Action::LoadRow(source.into()));
        }
        request_animation_frame(move || dom::show_what_follows(landmarks.grid.get_untracked()));
    }
}
