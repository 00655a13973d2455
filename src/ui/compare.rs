//! The Compare tab.

use leptos::prelude::*;
use urlens::inspect::breakdown::{Part, link_at};
use urlens::inspect::compare::{Comparison, Row, Verdict, compare};
use urlens::text::{Position, around, is_longer_than};
use urlens::workbench::MOST_CHARACTERS;

use super::breakdown::tag;
use super::controls::{live, paragraph, text_entry, warning, when};
use super::inspector::Panel;
use super::page::Page;
use super::text::{Lang, comparing, labels, names, notices, sentences};
use super::user_text::user_text;

pub fn panel(page: Page) -> Panel {
    let uses_selection = RwSignal::new(true);
    let first = move || match page.selected.get().filter(|_| uses_selection.get()) {
        Some(selected) => selected.part.value.clone(),
        None => {
            let conversion = page.conversion.read();
            let link = link_at(&conversion, page.caret_line.get());
            link.map_or_else(|| conversion.encoded.clone(), |(_, link)| link.text.into())
        }
    };
    let second = Memo::new(move |_| page.bench.read().aside().second.clone());
    let result = live(move || match (first(), second.get(), page.lang.get()) {
        (first, second, lang) if first.is_empty() || second.is_empty() => {
            paragraph("empty", labels::NO_COMPARISON.of(lang))
        }
        (_, second, lang) if is_longer_than(&second, MOST_CHARACTERS) => {
            warning("too-long", &notices::too_long(lang))
        }
        (first, second, lang) => report(&compare(&first, &second), lang),
    });
    let selection_switch = when(
        move || page.selected.read().is_some(),
        move || {
            let label = move || {
                let (selected, lang) = (page.selected.get(), page.lang.get());
                selected.map(|selected| {
                    comparing::use_selection(&names::part_title(&selected.part, lang), lang)
                })
            };
            let switch = move |event| uses_selection.set(event_target_checked(&event));
            view! { <label class="check"><input type="checkbox" id="compare-selection" checked=uses_selection.get_untracked() on:change=switch />{label}</label> }.into_any()
        },
    );
    let body = view! {
        <div class="entry">
            {text_entry(page, "compare", labels::SECOND_LINK, second, |aside, text| aside.second = text)}
            {selection_switch}
        </div>
        {result}
    };
    Panel { tools: ().into_any(), body: body.into_any() }
}

fn report(comparison: &Comparison, lang: Lang) -> AnyView {
    let difference = comparison.first_difference.map(|offset| {
        let excerpts = comparison.texts.each_ref().map(|text| {
            let [before, at, after] = around(text, offset);
            let at = if at.is_empty() { "∎" } else { &at };
            view! { <code>{user_text(&before)}<mark>{user_text(at)}</mark>{user_text(&after)}</code> }
        });
        let character = Position::of(&comparison.texts[0], offset).character;
        view! { <div class="difference" data-position=character><p class="muted">{comparing::first_difference(character, lang)}</p>{excerpts}</div> }
    });
    let headings = [labels::PART, labels::FIRST, labels::SECOND]
        .map(|label| view! { <th scope="col">{label.of(lang)}</th> });
    view! {
        <div class="summary" role="status">
            <strong data-verdict=comparison.verdict.id()>{comparing::verdict(comparison.verdict).of(lang)}</strong>
            {difference}
        </div>
        <table class="compared">
            <thead><tr>{headings}</tr></thead>
            <tbody>{comparison.rows.iter().map(|found| row(found, lang)).collect_view()}</tbody>
        </table>
        {(comparison.omitted > 0).then(|| view! { <p class="note">{sentences::not_shown(comparison.omitted, lang)}</p> })}
    }
    .into_any()
}

fn row(row: &Row, lang: Lang) -> AnyView {
    let cell = |side: &Option<Part>| {
        let content = match side {
            None => tag("tag warn", labels::MISSING.of(lang)),
            Some(part) if row.verdict == Verdict::EncodingOnly => user_text(&part.raw),
            Some(part) => user_text(&part.shown),
        };
        view! { <td>{content}</td> }
    };
    let title = row
        .sides
        .iter()
        .flatten()
        .next()
        .map(|part| names::part_title(part, lang))
        .unwrap_or_default();
    let remark = match row.verdict {
        Verdict::Different => Some(tag("tag warn", labels::DIFFERS.of(lang))),
        Verdict::EncodingOnly => Some(tag("tag", labels::SPELLING.of(lang))),
        Verdict::Identical | Verdict::OrderOnly => None,
    };
    view! { <tr data-compared=row.verdict.id()><th scope="row">{user_text(&title)} " " {remark}</th>{row.sides.each_ref().map(cell)}</tr> }.into_any()
}
