//! A comparison, with its differences first.

use leptos::prelude::*;
use urlens::compare::{ComparedRow, Comparison, Counts, Difference, Verdict};

use crate::ui::state::Landmarks;
use crate::ui::text::{Lang, Phrase, comparing, labels, names, sentences};
use crate::ui::widgets::{Disclosure, Excerpt, LinkText, MarkedText, live};

#[component]
pub fn Report(
    comparison: Comparison,
    /// The index of the line that is compared, if it is one of several.
    line: Option<usize>,
    /// Whether the parts that are the same are listed too.
    shows_same: RwSignal<bool>,
    lang: Lang,
) -> impl IntoView {
    let Comparison { verdict, inner_verdict, counts, needs_same_bytes, omitted, .. } = comparison;
    let landmarks = expect_context::<Landmarks>();
    let has_counts = counts != Counts::default();
    let sentence = match has_counts {
        true => comparing::counts(counts, lang),
        false => comparing::verdict(verdict, inner_verdict).of(lang).to_owned(),
    };
    let line =
        line.map(|index| view! { <span class="muted">{comparing::line(index + 1, lang)}</span> });
    let is_same = |row: &&ComparedRow| row.verdict == Verdict::Identical;
    let same = comparison.rows.iter().filter(is_same).count();
    let fold = (same > 0).then(|| {
        view! {
            <Disclosure class="link end" action="show-same" is_open=shows_same>
                {live(move || comparing::same_parts(same, shows_same.get(), lang))}
            </Disclosure>
        }
    });
    // The rows say it better, unless every byte counts.
    let is_told_by_rows = has_counts && !needs_same_bytes;
    let difference = comparison.first_difference.map(|difference| {
        view! { <Excerpts difference needs_same_bytes lang attr:hidden=move || is_told_by_rows && !shows_same.get() /> }
    });
    let rows = comparison.rows.iter().map(|row| view! { <ComparedRow row lang /> }).collect_view();
    let (has_no_rows, are_all_same) = (comparison.rows.is_empty(), same == comparison.rows.len());
    let omitted = (omitted > 0).then(|| sentences::not_shown(omitted, lang));

    view! {
        <div class="summary verdict" tabindex="-1" node_ref=landmarks.verdict>
            <strong data-verdict=verdict.id()>{sentence}</strong>
            {line}
            {fold}
        </div>
        <table class="compared" class:unfolded=shows_same hidden=move || has_no_rows || (are_all_same && !shows_same.get())>
            <thead>
                <tr>
                    <th scope="col">{labels::PART.of(lang)}</th>
                    <th scope="col">{labels::FIRST.of(lang)}</th>
                    <th scope="col">{labels::SECOND.of(lang)}</th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
        {difference}
        {omitted.map(|note| view! { <p class="note">{note}</p> })}
    }
}

#[component]
fn Excerpts(difference: Difference, needs_same_bytes: bool, lang: Lang) -> impl IntoView {
    let Difference { character, excerpts } = difference;
    let excerpts = excerpts.map(|pieces| view! { <Excerpt pieces /> });

    view! {
        <div class="note difference" data-position=character.to_string()>
            <p>{comparing::first_difference(character, lang)} " " {needs_same_bytes.then(|| comparing::ONLY_IDENTICAL.of(lang))}</p>
            {excerpts}
        </div>
    }
}

#[component]
fn ComparedRow<'a>(row: &'a ComparedRow, lang: Lang) -> impl IntoView + use<> {
    let cell = |(excerpt, absence): (Option<(String, Vec<_>)>, Phrase)| {
        let content = match excerpt {
            None => view! { <span class="absent">{absence.of(lang)}</span> }.into_any(),
            Some((text, marks)) => view! { <MarkedText text=&text marks=&marks /> }.into_any(),
        };
        view! { <td>{content}</td> }
    };
    let cells = row
        .excerpts()
        .into_iter()
        .zip([comparing::ADDED, comparing::REMOVED])
        .map(cell)
        .collect_view();
    let title = names::compared_title(row, lang);
    let title = view! { <LinkText text=&title /> };
    let tag = (row.verdict == Verdict::EncodingOnly)
        .then(|| view! { <span class="tag">{labels::SPELLING.of(lang)}</span> });

    view! {
        <tr data-compared=row.verdict.id()>
            <th scope="row">{title} " " {tag}</th>
            {cells}
        </tr>
    }
}
