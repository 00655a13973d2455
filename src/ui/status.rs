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
use super::widgets::{Disclosure, UserText, live};

/// A screen reader hears the notices once typing has paused for this long.
const PAUSE_BEFORE_ANNOUNCING: Duration = Duration::from_millis(900);

#[component]
pub fn StatusLine() -> impl IntoView {
    let page = expect_context::<Page>();
    let lines = move || {
        let line = |notice: &Notice| view! { <Line notice=notice.clone() lang=lang() /> };
        page.notices()
            .iter()
            .filter(|notice| !notice.finding.is_harmless())
            .map(line)
            .collect_view()
    };

    view! {
        <ul class="status" id="status" aria-label=t(labels::STATUS)>{live(lines)}</ul>
        <Announcement />
    }
}

/// The notices that report nothing wrong. Each is only its button, with its sentence as the title.
#[component]
pub fn HarmlessNotices() -> impl IntoView {
    let page = expect_context::<Page>();
    let button = move |notice: &Notice| {
        let cure = *notice.finding.cures().first().filter(|_| notice.finding.is_harmless())?;
        let button = view! { <CureButton cure notice class="link" /> };
        Some(
            view! { <span data-notice=notice.finding.id() data-level="info" title=words::sentence(notice, lang())>{button}</span> },
        )
    };

    live(move || page.notices().iter().filter_map(button).collect_view())
}

#[component]
fn CureButton<'a>(cure: Cure, notice: &'a Notice, class: &'static str) -> impl IntoView + use<> {
    let (page, landmarks) = (expect_context::<Page>(), expect_context::<Landmarks>());
    let is_twice_encoded = |other: &Notice| matches!(other.finding, Finding::DoubleEncoded { .. });
    let keeps_escapes = |other: &Notice| matches!(other.finding, Finding::KeptEscapes { .. });
    // Two buttons that both decode further must each show what it gives.
    let has_rival = move || {
        page.notices().iter().any(is_twice_encoded) && page.notices().iter().any(keeps_escapes)
    };
    let result = match &notice.finding {
        Finding::CharsetDetected(guess) if cure == Cure::KeepPercent => guess.sample.clone(),
        Finding::CharsetDetected(guess) => {
            let other = guess.others.iter().find(|other| Cure::ReadAs(other.charset) == cure);
            other.map(|other| other.reading.clone())
        }
        _ => None,
    };
    let result = move || match cure.decodes_further() && has_rival() {
        true => page.bench(|bench| bench.preview(cure)),
        false => result.clone(),
    };
    let label = words::cure(cure, notice, lang());
    let apply = move |_| {
        page.act(Action::Cure(cure));
        landmarks.hand_focus_to_undo();
    };

    view! {
        <button class=class data-action=cure.id() on:click=apply>
            {label}
            {live(move || result().map(|text| view! { <Sample text /> }))}
        </button>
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
fn Line(notice: Notice, lang: Lang) -> impl IntoView {
    let finding = &notice.finding;
    let button = |cure| view! { <CureButton cure notice=&notice class="button small" /> };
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
        <Disclosure class="link muted" action="every-charset" is_open>{t(labels::ALL_CHARSETS)}</Disclosure>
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
