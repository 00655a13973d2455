//! The Bytes tab.

use leptos::prelude::*;
use urlens::codec::Side;
use urlens::inspect::breakdown::ROWS_AT_A_TIME;
use urlens::inspect::bytes::{Filter, Row, Table};

use super::controls::{action, paragraph, span, table};
use super::dom;
use super::inspector::Panel;
use super::node::{Node, el, group, live};
use super::page::Page;
use super::text::{Lang, Phrase, labels, names, sentences};
use super::user_text::{code_point, hex, user_text};

pub fn panel(page: Page) -> Panel {
    let most_rows = RwSignal::new(ROWS_AT_A_TIME);
    let more = move || {
        most_rows.set(most_rows.get() + ROWS_AT_A_TIME);
        dom::hand_focus_to("[data-action=more]");
    };
    Panel::from(live(move || {
        let found = Table::of(&page.conversion.read(), Filter::All, most_rows.get());
        if found.rows.is_empty() {
            return paragraph("empty", labels::NO_BYTES.now());
        }
        let headings =
            [labels::CHARACTER, labels::CODE_POINT, labels::BYTES, names::side(Side::Encoded)];
        let more_button = || {
            el("p")
                .class("note")
                .child(action("link", "more").say(labels::SHOW_MORE).on_click(more))
        };
        group()
            .child(paragraph(
                "summary",
                &sentences::totals(found.plain, found.encoded, Lang::now()),
            ))
            .child(
                table("bytes", &headings.map(Phrase::now), found.rows.iter().map(row).collect())
                    .attr("id", "bytes"),
            )
            .children(found.has_more.then(more_button))
    }))
}

fn row(row: &Row) -> Node {
    let drawn = |text: &str| user_text(&text.replace(' ', "␣"));
    let code_points: Vec<_> =
        row.text.iter().flat_map(|text| text.chars()).map(code_point).collect();
    el("tr")
        .attr_if(row.text.as_ref() == Some(&row.spelling), "class", "unchanged")
        .child(el("td").child(
            row.text.as_deref().map_or_else(|| span("tag warn", labels::NOT_TEXT.now()), drawn),
        ))
        .child(el("td").text(&code_points.join(" ")))
        .child(el("td").text(&hex(&row.bytes)))
        .child(el("td").child(drawn(&row.spelling)))
}
