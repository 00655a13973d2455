//! The Bytes tab.

use leptos::prelude::*;
use urlens::codec::Side;
use urlens::inspect::breakdown::ROWS_AT_A_TIME;
use urlens::inspect::bytes::{Row, Table};

use super::controls::{live, paragraph};
use super::inspector::Panel;
use super::page::Page;
use super::text::{Lang, labels, names, sentences};
use super::user_text::{code_point, hex, user_text};

pub fn panel(page: Page) -> Panel {
    let most_rows = RwSignal::new(ROWS_AT_A_TIME);
    let table = Memo::new(move |_| Table::of(&page.conversion.read(), most_rows.get()));
    let body = move || {
        let (table, lang) = (table.read(), page.lang.get());
        if table.rows.is_empty() {
            return paragraph("empty", labels::NO_BYTES.of(lang));
        }
        let headings =
            [labels::CHARACTER, labels::CODE_POINT, labels::BYTES, names::side(Side::Encoded)];
        let more = move |_| *most_rows.write() += ROWS_AT_A_TIME;
        view! {
            <p class="summary">{sentences::totals(table.plain, table.encoded, lang)}</p>
            <table class="bytes" id="bytes">
                <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading.of(lang)}</th> })}</tr></thead>
                <tbody>{table.rows.iter().map(|found| row(found, lang)).collect_view()}</tbody>
            </table>
            <p class="note" hidden=!table.has_more>
                <button class="link" data-action="more" on:click=more>{labels::SHOW_MORE.of(lang)}</button>
            </p>
        }
        .into_any()
    };
    Panel { tools: ().into_any(), body: live(body) }
}

fn row(row: &Row, lang: Lang) -> AnyView {
    let drawn = |text: &str| user_text(&text.replace(' ', "␣"));
    let code_points = row.text.iter().flat_map(|text| text.chars()).map(code_point);
    let character = match &row.text {
        Some(text) => drawn(text),
        None => view! { <span class="tag warn">{labels::NOT_TEXT.of(lang)}</span> }.into_any(),
    };
    view! {
        <tr class:unchanged=row.text.as_ref() == Some(&row.spelling)>
            <td>{character}</td>
            <td>{code_points.collect::<Vec<_>>().join(" ")}</td>
            <td>{hex(&row.bytes)}</td>
            <td>{drawn(&row.spelling)}</td>
        </tr>
    }
    .into_any()
}
