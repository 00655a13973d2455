//! The notices under the boxes.

use std::time::Duration;

use leptos::prelude::*;
use urlens::charset::Charset;
use urlens::findings::{Cure, Finding, Level, Notice, Places};
use urlens::percent::Plus;
use urlens::text::offset_in_textarea;
use urlens::workbench::Action;

use super::dom::{self, Timer};
use super::state::{Landmarks, Page, Preferences, lang, t};
use super::text::{Lang, labels, names, notices as words};
use super::widgets::{UserText, live};

/// A screen reader hears the notices once typing has paused for this long.
const PAUSE_BEFORE_ANNOUNCING: Duration = Duration::from_millis(900);

#[component]
pub fn StatusLine() -> impl IntoView {
    let page = expect_context::<Page>();
    let lines = move || {
        let (notices, lang) = (page.notices(), lang());
        let cures = notices.iter().flat_map(|notice| notice.finding.cures());
        let has_rivals = cures.filter(|cure| cure.decodes_further()).count() > 1;
        if has_rivals {
            // Their results change with the text, even where the notices do not.
            page.conversion();
        }
        let line = |notice: &Notice| view! { <Line notice=notice.clone() has_rivals lang /> };
        notices.iter().map(line).collect_view()
    };

    view! {
        <ul class="status" id="status" aria-label=t(labels::STATUS)>{live(lines)}</ul>
        <Announcement />
    }
}

#[component]
fn Announcement() -> impl IntoView {
    let (page, preferences) = (expect_context::<Page>(), expect_context::<Preferences>());
    let spoken = RwSignal::new(String::new());
    let timer = Timer::new(move || {
        let sentence = |notice| words::sentence(notice, preferences.lang());
        spoken.set(page.notices().iter().map(sentence).collect::<Vec<_>>().join(" "));
    });
    Effect::new(move || {
        page.conversion();
        page.notices();
        timer.restart(PAUSE_BEFORE_ANNOUNCING);
    });

    view! { <p class="spoken" id="announcement" aria-live="polite">{spoken}</p> }
}

#[component]
fn Line(
    notice: Notice,
    /// Whether several buttons would decode further, so that each must show what it gives.
    has_rivals: bool,
    lang: Lang,
) -> impl IntoView {
    let (page, landmarks) = (expect_context::<Page>(), expect_context::<Landmarks>());
    let finding = &notice.finding;
    let button = |cure: Cure| {
        let result = match finding {
            Finding::CharsetDetected(guess) if cure == Cure::KeepPercent => guess.sample.clone(),
            Finding::CharsetDetected(guess) => {
                let other = guess.others.iter().find(|other| Cure::ReadAs(other.charset) == cure);
                other.map(|other| other.reading.clone())
            }
            _ if has_rivals && cure.decodes_further() => page.bench(|bench| bench.preview(cure)),
            _ => None,
        };
        let is_played_down = *finding == Finding::NestedEscapes { doubtful: None };
        let label = words::cure(cure, &notice, lang);
        let apply = move |_| {
            page.act(Action::Cure(cure));
            landmarks.hand_focus_to_undo();
        };
        view! {
            <button class="link" class:muted=is_played_down data-action=cure.id() on:click=apply>
                {label}
                {result.map(|text| view! { <Sample text /> })}
            </button>
        }
    };
    let buttons = finding.cures().into_iter().map(button).collect_view();
    let other_reading = match finding {
        Finding::Plus { other_reading, .. } => Some(other_reading.clone()),
        Finding::BreaksValue(value) => {
            value.received.clone().filter(|received| !received.is_empty())
        }
        _ => None,
    };
    let sample = match finding {
        Finding::CharsetDetected(guess) if !guess.is_declared => guess.sample.clone(),
        _ => None,
    };
    let (kind, sentence) = (finding.id(), words::sentence(&notice, lang));
    let level = if finding.level() == Level::Warning { "warning" } else { "info" };
    let first = notice.places.as_ref().map(|places| places.first);

    view! {
        <li
            data-notice=kind
            data-level=level
            data-position=first.map(|first| first.character.to_string())
            data-line=first.map(|first| first.line.unwrap_or(1).to_string())
        >
            <span>{sentence} {other_reading.map(|text| view! { <Sample text /> })}</span>
            {notice.places.map(|places| view! { <ShowButton places /> })}
            {buttons}
            {sample.map(|sample| view! { <EveryCharset sample /> })}
        </li>
    }
}

/// How each charset reads `sample`, for someone who can tell the right one only by seeing it.
#[component]
fn EveryCharset(sample: String) -> impl IntoView {
    let (page, landmarks) = (expect_context::<Page>(), expect_context::<Landmarks>());
    let is_open = RwSignal::new(false);
    let choice = move |charset: Charset| {
        let text = charset.percent_decode(&sample, Plus::Space);
        let choose = move |_| {
            page.act(Action::Cure(Cure::ReadAs(charset)));
            landmarks.hand_focus_to_undo();
        };
        let is_text = !text
            .contains(|found: char| found.is_control() || found == char::REPLACEMENT_CHARACTER);
        is_text.then(|| view! {
            <button class="link" data-action="read-in" on:click=choose>{names::charset(charset)} <Sample text /></button>
        })
    };
    let list = move || {
        is_open.get().then(|| view! { <div class="readings">{Charset::all().filter_map(&choice).collect_view()}</div> })
    };

    view! {
        <button
            class="link muted"
            data-action="every-charset"
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| is_open.set(!is_open.get())
        >
            {t(labels::ALL_CHARSETS)}
        </button>
        {live(list)}
    }
}

#[component]
fn Sample(text: String) -> impl IntoView {
    let text = view! { <UserText text=&text /> };
    view! { <code>{text}</code> }
}

/// Each press selects the next place in its box.
#[component]
fn ShowButton(places: Places) -> impl IntoView {
    let page = expect_context::<Page>();
    let textarea = expect_context::<Landmarks>().textarea(places.side);
    let mut spans = places.spans.listed().to_vec().into_iter().cycle();
    let show_next = move |_| {
        let (Some(span), Some(textarea)) = (spans.next(), textarea.get_untracked()) else { return };
        let text = page.bench(|bench| bench.text(places.side));
        let offset = |byte| offset_in_textarea(&text, byte) as u32;
        dom::select(&textarea, (offset(span.start), offset(span.end)));
    };

    view! { <button class="link" data-action="show" on:click=show_next>{t(labels::SHOW)}</button> }
}
