//! The headings of the table, and one of its rows.

use leptos::prelude::*;
use urlens::records::{Contents, Facet, Numbering, Passwords, Problem, Row, Term};
use urlens::text::first_chars;

use super::values::ValueText;
use crate::ui::text::{Lang, files as words, names};
use crate::ui::widgets::UserText;

const LONGEST_CELL: usize = 200;
/// The `aria-rowindex` of the first record. ARIA counts from 1, and counts the headings.
pub const FIRST_ROW_INDEX: usize = 2;
pub const ACTIVE_ID: &str = "active-record";

/// Which columns the table has.
#[derive(Clone, Default, PartialEq)]
pub struct GridColumns {
    pub numbering: Numbering,
    pub has_files: bool,
    /// Whether the requests are of several days, so that a time needs its date.
    pub has_dates: bool,
    pub contents: Contents,
    pub params: Vec<String>,
}

/// A row with what is needed to draw it.
#[derive(Clone, PartialEq)]
pub struct Listed {
    /// The row's position among the matches.
    pub position: usize,
    pub file: String,
    pub row: Row,
}

pub fn headings(columns: &GridColumns, passwords: Passwords, lang: Lang) -> impl IntoView + use<> {
    let GridColumns { numbering, has_files, contents, params, .. } = columns;
    let heading = |class: &'static str, text: &str| {
        let text = view! { <UserText text /> };
        view! { <span role="columnheader" class=class>{text}</span> }
    };
    let fixed = [
        ("source", Term::File, *has_files),
        ("line", Term::Number, true),
        ("time", Term::Time, contents.has_times),
        ("code", Term::Status, contents.has_statuses),
        ("method", Term::Method, contents.has_methods),
        ("host", Term::Host, contents.has_hosts),
        ("path", Term::Path, true),
    ];
    let present = fixed.into_iter().filter(|&(.., is_there)| is_there);
    let mut cells: Vec<_> = present
        .map(|(class, term, _)| heading(class, &words::term(term, *numbering, lang)))
        .collect();
    cells.extend(params.iter().map(|name| {
        heading("chosen", &words::facet(&Facet::Param(name.clone()), passwords, lang))
    }));
    cells.push(heading(
        "others",
        if params.is_empty() { words::PARAMETERS } else { words::OTHER_PARAMETERS }.of(lang),
    ));

    view! { <div class="record headings" role="row" aria-rowindex="1">{cells}</div> }
}

#[component]
pub fn RecordRow<'a>(
    listed: &'a Listed,
    columns: &'a GridColumns,
    is_active: bool,
    is_loaded: bool,
    lang: Lang,
) -> impl IntoView + use<> {
    let (Listed { position, file, row }, contents) = (listed, columns.contents);
    let text = |text: &str| view! { <UserText text=first_chars(text, LONGEST_CELL) /> };
    let cell = |class: &'static str, content: &str| view! { <span role="gridcell" class=class>{text(content)}</span> };
    let time = match row.date_and_clock() {
        (date, clock) if columns.has_dates => [date, clock].join(" "),
        (date, "") => date.to_owned(),
        (_, clock) => clock.to_owned(),
    };
    // Only the usual scheme goes without saying.
    let host = match &*row.scheme {
        "" | "https" => row.host.clone(),
        scheme => format!("{scheme}://{}", row.host),
    };
    let fixed = [
        ("source", file, columns.has_files),
        ("line", &lang.number(row.line), true),
        ("time", &time, contents.has_times),
        (if row.has_failed { "code failed" } else { "code" }, &row.status, contents.has_statuses),
        ("method", &row.method, contents.has_methods),
        ("host", &host, contents.has_hosts),
        ("path", &row.path, true),
    ];
    let fixed: Vec<_> = fixed
        .into_iter()
        .filter(|&(.., is_there)| is_there)
        .map(|(class, content, _)| cell(class, content))
        .collect();
    let chosen = |values: &Vec<String>| {
        let text = if values.is_empty() {
            row.is_partial.then(|| "…".to_owned())
        } else {
            Some(values.join(" | "))
        };
        view! { <span role="gridcell" class="chosen">{text.map(|text| view! { <ValueText text /> })}</span> }
    };
    let chosen: Vec<_> = row.columns.iter().map(chosen).collect();
    let problem = |problem: Problem| ("tag warn", words::problem(problem, lang));
    let tag =
        row.problem.map(problem).or(row.charset.map(|charset| ("tag", names::charset(charset))));

    view! {
        <div
            class="record"
            class:has-problem=row.problem.is_some()
            role="row"
            id=is_active.then_some(ACTIVE_ID)
            data-record=row.line.to_string()
            aria-rowindex=position + FIRST_ROW_INDEX
            aria-selected=is_loaded.to_string()
        >
            {fixed}
            {chosen}
            <span role="gridcell" class="others">
                <span>{text(&row.others.join("  "))}</span>
                {tag.map(|(class, words)| view! { <span class=class>{words}</span> })}
            </span>
        </div>
    }
}
