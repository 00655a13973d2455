//! The notices under the boxes.

use std::time::Duration;

use leptos::prelude::*;
use urlens::inspect::notices::{Finding, Level, Notice, Places, Remedy};
use urlens::text::offset_in_textarea;
use urlens::workbench::Action;

use super::controls::action;
use super::dom::{self, Timer};
use super::node::{Node, effect, el, group, live, memo};
use super::page::Page;
use super::text::{Lang, labels, notices as words};
use super::user_text::user_text;

/// A screen reader hears the notices once typing has paused for this long.
const PAUSE_BEFORE_ANNOUNCING: Duration = Duration::from_millis(900);

pub fn status_line(page: Page) -> Node {
    let notices = memo(|| page.bench.read().notices());
    let timer = Timer::new(Box::new(move || announce(&notices.read_untracked())));
    effect(move || {
        page.bench.track();
        timer.restart(PAUSE_BEFORE_ANNOUNCING);
    });
    let list =
        live(move || group().children(notices.read().iter().map(|notice| line(page, notice))));
    group()
        .child(
            el("ul")
                .class("status")
                .attr("id", "status")
                .said("aria-label", labels::STATUS)
                .child(list),
        )
        .child(el("p").class("spoken").attr("id", "announcement").attr("aria-live", "polite"))
}

fn announce(notices: &[Notice]) {
    let text = notices
        .iter()
        .map(|notice| words::sentence(notice, Lang::now()))
        .collect::<Vec<_>>()
        .join(" ");
    if let Some(region) =
        dom::find("#announcement").filter(|region| region.text_content().as_ref() != Some(&text))
    {
        region.set_text_content(Some(&text));
    }
}

fn line(page: Page, notice: &Notice) -> Node {
    let finding = &notice.finding;
    let mut sentence = el("span").text(&words::sentence(notice, Lang::now()));
    if let Finding::Plus { other_reading, .. } = finding {
        sentence = sentence.text(" ").child(el("code").child(user_text(other_reading)));
    }
    let level = if finding.level() == Level::Warning { "warning" } else { "info" };
    let mut line =
        el("li").attr("data-notice", finding.id()).attr("data-level", level).child(sentence);
    if let Some(places) = &notice.places {
        let number = places.first.line.unwrap_or(1);
        line = line
            .attr("data-position", &places.first.character.to_string())
            .attr("data-line", &number.to_string());
        line = line.child(show_button(page, places.clone()));
    }
    line.children(finding.remedies().into_iter().map(|remedy| remedy_button(page, finding, remedy)))
}

fn remedy_button(page: Page, finding: &Finding, remedy: Remedy) -> Node {
    let reading = match finding {
        Finding::CharsetDetected { others, .. } => {
            others.iter().find(|other| Remedy::ReadAs(other.charset) == remedy)
        }
        _ => None,
    };
    action(
        if *finding == (Finding::NestedEscapes { doubtful: None }) {
            "link played-down"
        } else {
            "link"
        },
        remedy.id(),
    )
    .text(&words::remedy(remedy, finding, Lang::now()))
    .children(reading.map(|other| el("code").child(user_text(&other.reading))))
    .on_click(move || {
        page.act(Action::Remedy(remedy));
        dom::hand_focus_to("[data-action=undo]");
    })
}

/// Each press selects the next place in its box.
fn show_button(page: Page, places: Places) -> Node {
    let mut spans = places.spans.listed().to_vec().into_iter().cycle();
    action("link", "show").text(labels::SHOW.now()).on_click(move || {
        let (Some(span), Some(textarea)) = (spans.next(), dom::textarea(places.side.id())) else {
            return;
        };
        let text = page.bench.read_untracked().text(places.side);
        let offset = |byte| offset_in_textarea(&text, byte) as u32;
        dom::select(&textarea, (offset(span.start), offset(span.end)));
    })
}
