//! The "By language" panel: the text as each function encodes it.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::codec::Options;
use urlens::languages::{Baseline, ENCODERS, Encoder, Language, Marked, SHOWN_CHARACTERS};

use super::clipboard::copy;
use super::page::Page;
use super::text::{labels, names, sentences};

/// The rows of a longer text are folded to one line each.
const LONGEST_UNFOLDED: usize = 48;
/// More characters than that one line holds.
const FOLDED_LINE: usize = 72;

pub fn panel(page: Page) -> AnyView {
    let subject = Memo::new(move |_| match page.selected.get() {
        Some(selected) => (selected.part.value.clone(), selected.part.kind.usual_rule().into()),
        None => (page.conversion.read().plain.clone(), page.options.get()),
    });
    let is_unfolded = RwSignal::new(false);
    let baseline = Memo::new(move |_| {
        let compared = if is_unfolded.get() { SHOWN_CHARACTERS } else { FOLDED_LINE };
        subject
            .with(|(text, options): &(Arc<str>, Options)| Baseline::new(text, *options, compared))
    });
    let is_empty = Memo::new(move |_| subject.read().0.is_empty());
    let is_long = Memo::new(move |_| subject.read().0.len() > LONGEST_UNFOLDED);

    let is_folded = Memo::new(move |_| is_long.get() && !is_unfolded.get());

    let caption = move || {
        let lang = page.lang.get();
        let title = page.selected.get().map(|selected| names::part_title(&selected.part, lang));
        sentences::compared_with(title.as_deref(), subject.read().1.rule, lang)
    };
    let fold_button = move || {
        let label = move || {
            if is_unfolded.get() { labels::FOLD } else { labels::UNFOLD }.of(page.lang.get())
        };
        let toggle = move |_| is_unfolded.set(!is_unfolded.get());
        is_long.get().then(|| view! { <p class="note"><button class="link" data-action="unfold" on:click=toggle>{label}</button></p> })
    };
    let group = move |language: Language| {
        let encoders = ENCODERS.iter().filter(move |encoder| encoder.language == language);
        let rows = encoders.map(|encoder| {
            let copy_result = move || copy(page, encoder.encode(&subject.read().0));
            row(page, encoder, baseline, is_folded, copy_result)
        });
        view! { <div class="language"><h3>{language.name()}</h3><div>{rows.collect_view()}</div></div> }
    };
    view! {
        <section class="card" id="functions" aria-labelledby="functions-title">
            <div class="card-head">
                <h2 id="functions-title">{page.say(labels::BY_LANGUAGE)}</h2>
                <span class="muted caption">{caption}</span>
            </div>
            <div class="functions" class:idle=is_empty class:folded=is_folded translate="no">
                {Language::ALL.map(group)}
            </div>
            {fold_button}
        </section>
    }
    .into_any()
}

fn row(
    page: Page,
    encoder: &'static Encoder,
    baseline: Memo<Baseline>,
    is_folded: Memo<bool>,
    copy_result: impl Fn() + 'static,
) -> AnyView {
    let marked = Memo::new(move |_| baseline.read().compare(encoder));
    let cut_note = move || {
        marked.read().is_cut.then(|| sentences::first_shown(SHOWN_CHARACTERS, page.lang.get()))
    };
    view! {
        <button
            class="function"
            data-function=encoder.id
            data-outcome="text"
            title=page.say(labels::COPY)
            on:click=move |_| copy_result()
        >
            <span class="function-name">{encoder.name} <span class="cut">{cut_note}</span></span>
            <span class="result" data-field="result">{move || with_marks(&marked.read(), is_folded.get())}</span>
        </button>
    }
    .into_any()
}

/// Laying out text costs more than all the rest, so a folded row does the least for what is past
/// its edge: it gets no marks, and is hidden outright when there is much of it.
fn with_marks(marked: &Marked, is_folded: bool) -> impl IntoView + use<> {
    let (drawn, past_edge) = marked
        .text
        .split_at_checked(FOLDED_LINE)
        .filter(|_| is_folded)
        .unwrap_or((&marked.text, ""));
    let mut done = 0;
    let stretches = marked.marks.iter().take_while(|mark| mark.start < drawn.len()).map(|mark| {
        let unmarked = drawn[done..mark.start].to_owned();
        done = mark.end.min(drawn.len());
        (unmarked, view! { <mark>{drawn[mark.start..done].to_owned()}</mark> })
    });
    let is_much = past_edge.len() > 8 * FOLDED_LINE;
    (
        stretches.collect_view(),
        drawn[done..].to_owned(),
        view! { <span hidden=is_much>{past_edge.to_owned()}</span> },
    )
}
