use super::code::Code;
use super::row::FunctionRow;
use super::subject::{Room, Subject};
use crate::ui::state::{Page, PerText, Preferences, lang, t};
use crate::ui::text::{Phrase, functions as words, labels, names};
use crate::ui::widgets::{ShowIf, UserText, live};
use leptos::prelude::*;
use urlens::codec::Side;
use urlens::languages::{DECODERS, ENCODERS, Language};
use urlens::workbench::functions::{Call, FunctionInput};

#[component]
pub fn Functions(#[prop(into)] room: Signal<Room>) -> impl IntoView {
    let (page, preferences) = (expect_context::<Page>(), expect_context::<Preferences>());
    let subject = Subject::new(page, room);
    let input = move || {
        let Some(part) = page.selection() else {
            let words = if page.focus().decoded_link().is_some() {
                words::OF_THE_LINK
            } else {
                words::OF_THE_TEXT
            };
            return words.of(lang()).into_any();
        };
        let title = names::part_title(&part, lang());
        let title = view! { <UserText text=&title /> };
        view! { {t(words::OF_THE_VALUE)} " " <code>{title}</code> }.into_any()
    };
    let rows = move |language| view! { <LanguageRows subject language /> };
    let languages = move || preferences.languages().into_iter().map(rows).collect_view();

    view! {
        <section
            class="card functions"
            class:wide=move || room.get() == Room::Wide
            class:unfolded=move || subject.line_length().is_none()
            class:no-text=move || subject.text().is_empty() && page.selection().is_none()
            id="functions"
            aria-labelledby="functions-title"
        >
            <div class="card-head">
                <h2 id="functions-title">{t(labels::BY_LANGUAGE)}</h2>
                <Chips />
            </div>
            <ShowIf when=move || page.selection().is_none()>
                <Code />
            </ShowIf>
            <div class="rows-head">
                <p class="caption">{live(input)}</p>
                <div class="segmented">
                    <SideButton subject side=Side::Plain action="functions-encode" label=labels::ENCODE />
                    <SideButton subject side=Side::Encoded action="functions-decode" label=labels::DECODE />
                </div>
            </div>
            {live(languages)}
            <ShowIf when=move || preferences.languages().is_empty() fallback=move || view! { <Legend subject /> }>
                <p class="note">{t(labels::NO_LANGUAGE)}</p>
            </ShowIf>
            <ShowIf when=move || page.selection().is_some()>
                <Code />
            </ShowIf>
        </section>
    }
}

#[component]
fn SideButton(subject: Subject, side: Side, action: &'static str, label: Phrase) -> impl IntoView {
    let page = expect_context::<Page>();

    view! {
        <button
            data-action=action
            aria-pressed=move || (subject.side() == side).to_string()
            on:click=move |_| page.set_panels(|panels| panels.functions = Some(side))
        >
            {t(label)}
        </button>
    }
}

#[component]
fn Chips() -> impl IntoView {
    let preferences = expect_context::<Preferences>();
    let is_chosen = move |language| preferences.languages().contains(&language);
    let chip = |language: Language| {
        view! {
            <button
                class="chip"
                data-language=language.id()
                aria-pressed=move || is_chosen(language).to_string()
                on:click=move |_| preferences.choose_languages(|other| is_chosen(other) != (other == language))
            >
                {language.name()}
            </button>
        }
    };

    view! {
        <div class="chips" role="group" aria-label=t(labels::LANGUAGES)>
            {Language::ALL.map(chip)}
            <button class="quiet" data-action="all-languages" on:click=move |_| preferences.choose_languages(|_| true)>
                {t(labels::ALL_LANGUAGES)}
            </button>
        </div>
    }
}

#[component]
fn LanguageRows(subject: Subject, language: Language) -> impl IntoView {
    let rows = move || {
        let mut calls: Vec<_> = match subject.side() {
            Side::Plain => ENCODERS.iter().map(Call::Encode).collect(),
            Side::Encoded => DECODERS.iter().map(Call::Decode).collect(),
        };
        calls.retain(|call| call.function().language == language);
        calls.into_iter().map(|call| view! { <FunctionRow subject call /> }).collect_view()
    };
    let runtime = language.runtime();
    let version = runtime.strip_prefix(language.name()).unwrap_or(runtime);

    view! {
        <div class="language">
            <h3>{language.name()} " " <span class="caption">{version}</span></h3>
            <div>{live(rows)}</div>
        </div>
    }
}

#[component]
fn Legend(subject: Subject) -> impl IntoView {
    let is_unfolded = subject.is_unfolded;

    view! {
        <div class="note legend" hidden=move || subject.text().is_empty()>
            <p>
                <mark>{t(labels::MARKED)}</mark>
                {live(move || words::where_it_differs(subject.input(|input| input.reference), lang()))}
            </p>
            <button
                class="link end"
                data-action="unfold"
                hidden=move || !subject.is_long()
                on:click=move |_| is_unfolded.set(!is_unfolded.get())
            >
                {live(move || if is_unfolded.get() { labels::FOLD } else { labels::UNFOLD }.of(lang()))}
            </button>
            {live(move || subject.place().map(|place| view! { <p class="right-call">{t(words::right_call(place))}</p> }))}
            <MadeBy subject />
        </div>
    }
}

/// The functions that could have made the pasted text, those of the user's own languages first.
#[component]
fn MadeBy(subject: Subject) -> impl IntoView {
    const FIRST_NAMED: usize = 3;
    let preferences = expect_context::<Preferences>();
    let names_all = PerText::<bool>::new(expect_context());

    live(move || {
        let (makers, chosen) = (subject.input(FunctionInput::makers), preferences.languages());
        let (likely, others): (Vec<_>, Vec<_>) =
            makers.into_iter().partition(|maker| chosen.contains(&maker.language));
        let makers = [likely, others].concat();
        let unnamed = makers.len().saturating_sub(FIRST_NAMED);
        let named = if names_all.get() { &makers[..] } else { &makers[..makers.len() - unnamed] };
        let toggle = (unnamed > 0).then(|| {
            let label = if names_all.get() { labels::FOLD.of(lang()).to_owned() } else { words::or_more(unnamed, lang()) };
            view! { <button class="link" data-action="all-makers" on:click=move |_| names_all.set(!names_all.get())>{label}</button> }
        });
        (!makers.is_empty())
            .then(|| view! { <p id="made-by">{words::made_by(named, lang())} " " {toggle}</p> })
    })
}
