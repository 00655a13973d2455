//! The "By language" panel: what each function makes of the text.

mod rows;

use std::sync::Arc;

use leptos::prelude::*;
use urlens::codec::{Direction, Options, Side};
use urlens::languages::{DECODERS, ENCODERS, Language};

use super::controls::{live, toggle_button, when};
use super::menu::menu_of_choices;
use super::page::Page;
use super::text::{Phrase, labels, names, sentences};

/// The rows of a longer text are folded to one line each.
const LONGEST_UNFOLDED: usize = 48;

/// The text that the rows work on: the selected value, or else all of it.
#[derive(Clone, PartialEq)]
struct Subject {
    plain: Arc<str>,
    encoded: Arc<str>,
    /// What the encoders are compared with.
    options: Options,
    /// Whether the encoded text came from elsewhere, so that one may ask what made it.
    is_pasted: bool,
}

impl Subject {
    fn text(&self, side: Side) -> &Arc<str> {
        if side == Side::Plain { &self.plain } else { &self.encoded }
    }
}

/// The panel's own signals.
#[derive(Clone, Copy)]
struct State {
    page: Page,
    subject: Memo<Subject>,
    /// The box whose text goes into the functions.
    side: Memo<Side>,
    /// The ids of the encoders that would have made the encoded text.
    makers: Memo<Vec<&'static str>>,
    is_folded: Memo<bool>,
}

pub fn panel(page: Page) -> AnyView {
    let subject = Memo::new(move |_| {
        let conversion = page.conversion.read();
        let is_pasted = conversion.direction == Direction::Decoding;
        match page.selected.get().map(|selected| selected.part) {
            Some(part) => Subject {
                plain: part.value.clone(),
                encoded: part.encoded.clone(),
                options: part.kind.usual_rule().into(),
                is_pasted,
            },
            None => Subject {
                plain: conversion.plain.clone(),
                encoded: conversion.encoded.clone(),
                options: conversion.options,
                is_pasted,
            },
        }
    });
    let side = Memo::new(move |_| {
        page.bench.read().aside().functions.unwrap_or_else(|| page.conversion.read().source())
    });
    let makers = Memo::new(move |_| {
        let subject = subject.read();
        let fitting = ENCODERS
            .iter()
            .filter(|encoder| subject.is_pasted && encoder.could_have_made(subject.encoded.trim()));
        fitting.map(|encoder| encoder.function.id).collect()
    });
    let length = move || subject.read().text(side.get()).len();
    let is_unfolded = RwSignal::new(false);
    let is_folded = Memo::new(move |_| length() > LONGEST_UNFOLDED && !is_unfolded.get());
    let state = State { page, subject, side, makers, is_folded };
    let chosen = RwSignal::new(Vec::<Language>::new());

    let caption = move || {
        let lang = page.lang.get();
        let title = page.selected.get().map(|selected| names::part_title(&selected.part, lang));
        sentences::subject(
            title.as_deref(),
            (side.get() == Side::Plain).then(|| subject.read().options.rule),
            lang,
        )
    };
    let fold_button = when(
        move || length() > LONGEST_UNFOLDED,
        move || toggle_button(page, "link", "unfold", is_unfolded, [labels::UNFOLD, labels::FOLD]),
    );
    let groups = live(move || {
        let (side, chosen) = (side.get(), chosen.get());
        let shown = Language::ALL
            .into_iter()
            .filter(|language| chosen.is_empty() || chosen.contains(language));
        untrack(|| groups(state, side, shown.collect()))
    });
    view! {
        <section class="card" id="functions" aria-labelledby="functions-title">
            <div class="card-head">
                <h2 id="functions-title">{page.say(labels::BY_LANGUAGE)}</h2>
                <div class="head-end">
                    {language_menu(page, chosen)}
                    <div class="segmented">
                        {side_button(state, Side::Plain, "functions-encode", labels::ENCODE)}
                        {side_button(state, Side::Encoded, "functions-decode", labels::DECODE)}
                    </div>
                </div>
            </div>
            <div class="captions" hidden=move || length() == 0>
                <span class="caption">{caption}</span>
                {fold_button}
                {made_by(state)}
            </div>
            <div class="functions" class:idle=move || length() == 0 class:folded=is_folded>{groups}</div>
        </section>
    }
    .into_any()
}

fn groups(state: State, side: Side, languages: Vec<Language>) -> AnyView {
    let baseline = rows::baseline(state);
    let group = |language: Language| {
        let rows: Vec<_> = match side {
            Side::Plain => ENCODERS
                .iter()
                .filter(|found| found.function.language == language)
                .map(|encoder| rows::encoder(state, encoder, baseline))
                .collect(),
            Side::Encoded => DECODERS
                .iter()
                .filter(|found| found.function.language == language)
                .map(|decoder| rows::decoder(state, decoder))
                .collect(),
        };
        view! { <div class="language"><h3>{language.name()}</h3><div>{rows}</div></div> }.into_any()
    };
    languages.into_iter().map(group).collect::<Vec<_>>().into_any()
}

fn side_button(state: State, side: Side, action: &'static str, label: Phrase) -> AnyView {
    let page = state.page;
    let pick = move |_| page.set_aside(&|aside| aside.functions = Some(side));
    view! { <button data-action=action aria-pressed=move || super::dom::aria(state.side.get() == side) on:click=pick>{page.say(label)}</button> }.into_any()
}

fn language_menu(page: Page, chosen: RwSignal<Vec<Language>>) -> AnyView {
    let choice = |language: Language| {
        let switch = move |event| {
            let mut chosen = chosen.write();
            chosen.retain(|&other| other != language);
            chosen.extend(event_target_checked(&event).then_some(language));
        };
        view! { <label class="check"><input type="checkbox" data-language=language.name() on:change=switch />{language.name()}</label> }.into_any()
    };
    menu_of_choices(page, "languages", labels::LANGUAGES, Language::ALL.map(choice).into())
}

/// Said only where it tells something: most encoders agree on most text.
fn made_by(state: State) -> AnyView {
    live(move || {
        let makers = state.makers.read();
        let fitting = ENCODERS
            .iter()
            .map(|encoder| &encoder.function)
            .filter(|function| makers.contains(&function.id));
        let names: Vec<_> = fitting
            .map(|function| format!("{} {}", function.language.name(), function.name))
            .collect();
        if names.is_empty() || names.len() == ENCODERS.len() {
            return ().into_any();
        }
        view! { <p id="made-by">{sentences::made_by(&names, state.page.lang.get())}</p> }.into_any()
    })
}
