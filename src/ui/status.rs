//! The notices under the boxes.

use std::time::Duration;

use leptos::prelude::*;
use urlens::inspect::notices::{Finding, Level, Notice, Places, Remedy};
use urlens::text::offset_in_textarea;
use urlens::workbench::Action;

use super::dom;
use super::page::Page;
use super::text::{Lang, labels, notices as words};
use super::user_text::user_text;

/// A screen reader hears the notices once typing has paused for this long.
const PAUSE_BEFORE_ANNOUNCING: Duration = Duration::from_millis(900);

pub fn status_line(page: Page) -> AnyView {
    let notices = Memo::new(move |_| page.bench.read().notices());
    let list = move || {
        let lang = page.lang.get();
        notices.read().iter().map(|notice| line(page, notice, lang)).collect_view()
    };
    view! {
        <ul class="status" id="status" aria-label=page.say(labels::STATUS)>{list}</ul>
        <p class="spoken" id="announcement" aria-live="polite">{announcement(page, notices)}</p>
    }
    .into_any()
}

fn announcement(page: Page, notices: Memo<Vec<Notice>>) -> RwSignal<String> {
    let spoken = RwSignal::new(String::new());
    let announce = move || {
        let lang = page.lang.get_untracked();
        let sentences =
            notices.get_untracked().into_iter().map(|notice| words::sentence(&notice, lang));
        let text = sentences.collect::<Vec<_>>().join(" ");
        if text != *spoken.read_untracked() {
            spoken.set(text);
        }
    };
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        page.bench.track();
        timer.flatten().inspect(TimeoutHandle::clear);
        set_timeout_with_handle(announce, PAUSE_BEFORE_ANNOUNCING).ok()
    });
    spoken
}

fn line(page: Page, notice: &Notice, lang: Lang) -> AnyView {
    let finding = &notice.finding;
    let first = notice.places.as_ref().map(|places| places.first);
    let excerpt = match finding {
        Finding::Plus { other_reading, .. } => {
            Some(view! { <code>{user_text(other_reading)}</code> })
        }
        _ => None,
    };
    let remedies =
        finding.remedies().into_iter().map(|remedy| remedy_button(page, finding, remedy, lang));
    view! {
        <li
            data-notice=finding.id()
            data-level=if finding.level() == Level::Warning { "warning" } else { "info" }
            data-position=first.map(|position| position.character)
            data-line=first.and_then(|position| position.line)
        >
            <span>{words::sentence(notice, lang)} " " {excerpt}</span>
            {notice.places.clone().map(|places| show_button(page, places, lang))}
            {remedies.collect_view()}
        </li>
    }
    .into_any()
}

fn remedy_button(page: Page, finding: &Finding, remedy: Remedy, lang: Lang) -> AnyView {
    let press = move |_| {
        page.act(Action::Remedy(remedy));
        dom::hand_focus_to("[data-action=undo]");
    };
    let reading = match finding {
        Finding::CharsetDetected { others, .. } => {
            others.iter().find(|other| Remedy::ReadAs(other.charset) == remedy)
        }
        _ => None,
    };
    view! {
        <button class="link" class:played-down=*finding == Finding::NestedEscapes data-action=remedy.id() on:click=press>
            {words::remedy(remedy, finding, lang)}
            {reading.map(|other| view! { <code>{user_text(&other.reading)}</code> })}
        </button>
    }
    .into_any()
}

/// Each press selects the next place in its box.
fn show_button(page: Page, places: Places, lang: Lang) -> AnyView {
    let mut presses = 0;
    let show = move |_| {
        let spans = places.spans.listed();
        let (Some(span), Some(textarea)) =
            (spans.get(presses % spans.len().max(1)), dom::textarea(places.side))
        else {
            return;
        };
        presses += 1;
        let text = page.bench.read_untracked().text(places.side);
        let offset = |byte| offset_in_textarea(&text, byte) as u32;
        dom::select(&textarea, (offset(span.start), offset(span.end)));
    };
    view! { <button class="link" data-action="show" on:click=show>{labels::SHOW.of(lang)}</button> }
        .into_any()
}
