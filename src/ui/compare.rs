//! The Compare tab.

use leptos::prelude::*;
use urlens::inspect::breakdown::Part;
use urlens::inspect::compare::{Comparison, Row, Verdict, compare, first_text};
use urlens::text::{Position, around, is_longer_than};
use urlens::workbench::MOST_CHARACTERS;

use super::controls::{bound_field, checkbox, paragraph, span, table, warning};
use super::inspector::Panel;
use super::node::{Node, el, group, live, memo};
use super::page::Page;
use super::text::{Lang, Phrase, comparing, labels, names, notices, sentences};
use super::user_text::user_text;

pub fn panel(page: Page) -> Panel {
    let uses_selection = RwSignal::new(true);
    let second = memo(|| page.aside().second);
    let first = move || match page.selected.get().filter(|_| uses_selection.get()) {
        Some(selected) => (selected.part.value.clone(), None),
        None => {
            let conversion = page.conversion.get();
            let (text, line) = first_text(&conversion, page.caret_line.get(), &second.read());
            (text.into(), line)
        }
    };
    let result = live(move || match (first(), second.get()) {
        ((first, _), second) if first.is_empty() || second.is_empty() => {
            paragraph("empty", labels::NO_COMPARISON.now())
        }
        (_, second) if is_longer_than(&second, MOST_CHARACTERS) => {
            warning("too-long", &notices::too_long(Lang::now()))
        }
        ((first, line), second) => group()
            .children(line.map(|index| paragraph("note", &comparing::line(index + 1, Lang::now()))))
            .child(report(&compare(&first, &second))),
    });
    let selection_switch = live(move || {
        let Some(selected) = page.selected.get() else { return group() };
        let label =
            comparing::use_selection(&names::part_title(&selected.part, Lang::now()), Lang::now());
        el("label")
            .class("check")
            .child(checkbox(
                "compare-selection",
                move || uses_selection.get(),
                move |on| uses_selection.set(on),
            ))
            .text(&label)
    });
    let keep = |text: String| page.set_aside(&|aside| aside.second = text.as_str().into());
    let field = bound_field("textarea", labels::SECOND_LINK, move || second.get(), keep)
        .attr("id", "compare")
        .said("placeholder", labels::SECOND_LINK);
    group()
        .child(el("div").class("entry").child(field).child(selection_switch))
        .child(result)
        .into()
}

fn report(comparison: &Comparison) -> Node {
    let lang = Lang::now();
    let difference = comparison.first_difference.map(|offset| {
        let excerpts = comparison.texts.iter().map(|text| {
            let [before, at, after] = around(text, offset);
            let mark = el("mark").child(user_text(if at.is_empty() { "∎" } else { &at }));
            el("code").child(user_text(&before)).child(mark).child(user_text(&after))
        });
        let character = Position::of(&comparison.texts[0], offset).character;
        let sentence = paragraph("muted", &comparing::first_difference(character, lang));
        el("div")
            .class("difference")
            .attr("data-position", &character.to_string())
            .child(sentence)
            .children(excerpts)
    });
    let verdict = el("strong")
        .attr("data-verdict", comparison.verdict.id())
        .text(comparing::verdict(comparison.verdict, comparison.inner_verdict).now());
    let headings = [labels::PART, labels::FIRST, labels::SECOND].map(Phrase::now);
    group()
        .child(el("div").class("summary").child(verdict).children(difference))
        .child(table("compared", &headings, comparison.rows.iter().map(row).collect()))
        .children(
            (comparison.omitted > 0)
                .then(|| paragraph("note", &sentences::not_shown(comparison.omitted, lang))),
        )
}

fn row(row: &Row) -> Node {
    let cell = |side: &Option<Part>| {
        el("td").child(match side {
            None => span("tag warn", labels::MISSING.now()),
            Some(part) if row.verdict == Verdict::EncodingOnly => user_text(&part.raw),
            Some(part) => user_text(&part.shown),
        })
    };
    let title = row
        .sides
        .iter()
        .flatten()
        .next()
        .map(|part| names::part_title(part, Lang::now()))
        .unwrap_or_default();
    let remark = match row.verdict {
        Verdict::Different => span("tag warn", labels::DIFFERS.now()),
        Verdict::EncodingOnly => span("tag", labels::SPELLING.now()),
        Verdict::Identical | Verdict::OrderOnly => group(),
    };
    let heading = el("th").attr("scope", "row").child(user_text(&title)).text(" ").child(remark);
    el("tr")
        .attr("data-compared", row.verdict.id())
        .child(heading)
        .children(row.sides.iter().map(cell))
}
