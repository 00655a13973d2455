//! The "By language" panel: the text as each function encodes it.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::codec::Options;
use urlens::languages::{Baseline, ENCODERS, Encoder, Language, Marked, SHOWN_CHARACTERS};

use super::clipboard::copy;
use super::page::Page;
use super::text::{labels, names, sentences};

/// About what fits in a row's three lines.
const FOLDED_LENGTH: usize = 60;

pub fn panel(page: Page) -> AnyView {
    let subject = Memo::new(move |_| match page.selected.get() {
        Some(selected) => {
            (selected.part.value.as_str().into(), selected.part.kind.usual_rule().into())
        }
        None => (page.conversion.read().plain.clone(), page.options.get()),
    });
    let baseline = Memo::new(move |_| {
        subject.with(|(text, options): &(Arc<str>, Options)| Baseline::new(text, *options))
    });
    let is_empty = Memo::new(move |_| subject.read().0.is_empty());
    let is_long = Memo::new(move |_| subject.read().0.len() > FOLDED_LENGTH);
    let is_unfolded = RwSignal::new(false);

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
            row(page, encoder, baseline, copy_result)
        });
        view! { <div class="language"><h3>{language.name()}</h3><div>{rows.collect_view()}</div></div> }
    };
    view! {
        <section class="card" id="functions" aria-labelledby="functions-title">
            <div class="card-head">
                <h2 id="functions-title">{page.say(labels::BY_LANGUAGE)}</h2>
                <span class="muted caption">{caption}</span>
            </div>
            <div class="functions" class:idle=is_empty class:unfolded=is_unfolded translate="no">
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
            <span class="result" data-field="result">{move || with_marks(&marked.read())}</span>
        </button>
    }
    .into_any()
}

fn with_marks(marked: &Marked) -> impl IntoView + use<> {
    let mut done = 0;
    let stretches = marked.marks.iter().map(|mark| {
        let unmarked = marked.text[done..mark.start].to_owned();
        done = mark.end;
        (unmarked, view! { <mark>{marked.text[mark.clone()].to_owned()}</mark> })
    });
    (stretches.collect_view(), marked.text[done..].to_owned())
}
