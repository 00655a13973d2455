//! The Compare tab.

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;
use urlens::compare::{ComparedRow, Comparison, Difference, Passwords, Verdict, compare_in};
use urlens::text::is_longer_than;
use urlens::workbench::MAX_CHARACTERS;

use super::tab::{Tab, TabPanel};
use crate::ui::state::{Page, lang, t};
use crate::ui::text::{Lang, comparing, labels, names, notices, sentences};
use crate::ui::widgets::{Excerpt, TextField, UserText, Warning, live};

#[component]
pub fn CompareTab() -> impl IntoView {
    let page = expect_context::<Page>();
    let uses_selection = RwSignal::new(true);
    let second = Memo::new(move |_| page.panels().second);
    let result = move || {
        let (document, second, lang) = (page.document(), second.get(), lang());
        let selection = page.selection().filter(|_| uses_selection.get());
        let (first, line) = match &selection {
            Some(selection) => (&*selection.part.value, None),
            None => page.focus().compared(document.tree.root().text(), &second),
        };
        if first.is_empty() || second.is_empty() {
            EitherOf3::A(view! { <p class="empty">{t(labels::NO_COMPARISON)}</p> })
        } else if is_longer_than(&second, MAX_CHARACTERS) {
            EitherOf3::B(view! { <Warning kind="too-long">{notices::too_long(lang)}</Warning> })
        } else {
            let passwords =
                if page.is_revealed() { Passwords::Revealed } else { Passwords::Masked };
            let mut comparison = compare_in(page.options().charset, first, &second, passwords);
            // Away from its name, a password is not recognised, so only the verdict is given.
            if selection
                .as_ref()
                .is_some_and(|selection| selection.part.is_masked_only_in_context())
            {
                comparison = Comparison { first_difference: None, rows: Vec::new(), ..comparison };
            }
            let comparison = &comparison;
            EitherOf3::C(view! { <Report comparison line lang /> })
        }
    };
    let selection_switch = move || {
        let label =
            comparing::use_selection(&names::part_title(&page.selection()?.part, lang()), lang());
        let label = view! { <UserText text=&label /> };
        Some(view! {
            <label class="check">
                <input type="checkbox" id="compare-selection" bind:checked=uses_selection />
                <span>{label}</span>
            </label>
        })
    };

    view! {
        <TabPanel tab=Tab::Compare>
            <div class="entry">
                <TextField
                    label=labels::SECOND_LINK
                    value=second
                    on_input=move |text: String| page.set_panels(|panels| panels.second = text.into())
                    attr:id="compare"
                    attr:placeholder=t(labels::SECOND_LINK)
                />
                {live(selection_switch)}
            </div>
            {live(result)}
        </TabPanel>
    }
}

#[component]
fn Report<'a>(
    comparison: &'a Comparison,
    /// The index of the line that is compared, if it is one of several.
    line: Option<usize>,
    lang: Lang,
) -> impl IntoView + use<> {
    let verdict = comparison.verdict;
    let sentence = comparing::verdict(verdict, comparison.inner_verdict).of(lang);
    let line = line.map(|index| view! { <p class="muted">{comparing::line(index + 1, lang)}</p> });
    let difference = comparison
        .first_difference
        .clone()
        .map(|difference| view! { <Excerpts difference lang /> });
    let rows = comparison.rows.iter().map(|row| view! { <ComparedRow row lang /> }).collect_view();
    let has_no_rows = comparison.rows.is_empty();
    let omitted = (comparison.omitted > 0).then(|| sentences::not_shown(comparison.omitted, lang));

    view! {
        <div class="summary">
            <strong data-verdict=verdict.id()>{sentence}</strong>
            {line}
            {difference}
        </div>
        <table class="compared" hidden=has_no_rows>
            <thead>
                <tr>
                    <th scope="col">{labels::PART.of(lang)}</th>
                    <th scope="col">{labels::FIRST.of(lang)}</th>
                    <th scope="col">{labels::SECOND.of(lang)}</th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
        {omitted.map(|note| view! { <p class="note">{note}</p> })}
    }
}

#[component]
fn Excerpts(difference: Difference, lang: Lang) -> impl IntoView {
    let Difference { character, excerpts } = difference;
    let excerpts = excerpts.map(|pieces| view! { <Excerpt pieces /> });

    view! {
        <div class="difference" data-position=character.to_string()>
            <p class="muted">{comparing::first_difference(character, lang)}</p>
            {excerpts}
        </div>
    }
}

#[component]
fn ComparedRow<'a>(row: &'a ComparedRow, lang: Lang) -> impl IntoView + use<> {
    let verdict = row.verdict;
    let cell = |side: &Option<String>| {
        let content = match side {
            None => {
                Either::Left(view! { <span class="tag warn">{labels::MISSING.of(lang)}</span> })
            }
            Some(text) => Either::Right(view! { <UserText text /> }),
        };
        view! { <td>{content}</td> }
    };
    let cells = row.sides.each_ref().map(cell);
    let title = names::compared_title(row, lang);
    let title = view! { <UserText text=&title /> };
    let tag = match verdict {
        Verdict::Different => Some(("tag warn", labels::DIFFERS)),
        Verdict::EncodingOnly => Some(("tag", labels::SPELLING)),
        Verdict::Identical | Verdict::OrderOnly => None,
    };
    let tag = tag.map(|(class, label)| view! { <span class=class>{label.of(lang)}</span> });

    view! {
        <tr data-compared=verdict.id()>
            <th scope="row">{title} " " {tag}</th>
            {cells}
        </tr>
    }
}
