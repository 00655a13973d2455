//! The remarks beside a value.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::inspect::breakdown::{Part, PartKind, Tag};
use urlens::inspect::formats::{LayerKind, Moment, Role};
use urlens::text::{first_chars, is_longer_than};
use urlens::workbench::Action;

use crate::ui::controls::{action, span};
use crate::ui::dom;
use crate::ui::node::{Node, group, live};
use crate::ui::page::Page;
use crate::ui::text::{Lang, formats, labels, names, sentences, time};
use crate::ui::user_text::{MOST_DRAWN, hex};

pub fn tags(page: Page, part: &Part) -> Vec<Node> {
    let lang = Lang::now();
    let mut views: Vec<_> = part.layers.iter().map(|&kind| layer(kind, part, lang)).collect();
    views.extend(part.tags.iter().map(|found| match found {
        Tag::Assumed => span("tag", labels::ASSUMED.of(lang)),
        Tag::Punycode(ascii) => span("tag", first_chars(ascii, MOST_DRAWN)),
        Tag::NoValue => span("tag", labels::NO_VALUE.of(lang)),
        Tag::StrayPercent => span("tag warn", labels::STRAY.of(lang)),
        Tag::Masked => span("tag", labels::MASKED.of(lang)),
        Tag::Charset(charset) => span("tag", &names::charset(*charset)),
        Tag::Bytes(bytes) => {
            let hex = span("hex", &hex(&bytes[..bytes.len().min(MOST_DRAWN / 3)]));
            group().child(span("tag warn", labels::NOT_TEXT.of(lang))).child(hex)
        }
        Tag::Link => open_button(page, part.value.clone(), lang),
        Tag::Time(moment) => relative_time(page, *moment, lang),
        Tag::Facts(facts) => {
            let is_fault = facts.iter().any(|fact| fact.is_fault());
            span(if is_fault { "tag warn" } else { "muted" }, &formats::facts(facts, lang))
        }
        Tag::Through(wrappers) => span("tag", &formats::through(wrappers, lang)),
        Tag::Stopped(bound) => {
            span("tag warn", &formats::stopped(*bound, lang)).attr("data-bound", "")
        }
    }));
    if is_longer_than(&part.shown, MOST_DRAWN) {
        views.push(span("tag", &sentences::first_shown(MOST_DRAWN, lang)));
    }
    if part.shown.is_empty() && views.is_empty() && part.kind != PartKind::Segment {
        views.push(span("tag", labels::EMPTY.of(lang)));
    }
    views
}

fn layer(kind: LayerKind, part: &Part, lang: Lang) -> Node {
    let time = part
        .tags
        .iter()
        .find_map(|tag| if let Tag::Time(moment) = tag { Some(moment) } else { None });
    let text = time
        .filter(|_| kind == LayerKind::Time)
        .map_or_else(|| formats::layer(kind).of(lang).to_owned(), Moment::to_string);
    span("tag good", &text).attr("data-layer", kind.id())
}

fn relative_time(page: Page, moment: Moment, lang: Lang) -> Node {
    live(move || {
        page.seconds.track();
        let ahead = moment.seconds() - (js_sys::Date::now() / 1_000.0) as i64;
        let has_expired = moment.role == Role::Expiry && ahead <= 0;
        span(
            if has_expired { "tag warn" } else { "tag" },
            &time::relative(ahead, moment.role, lang),
        )
    })
}

fn open_button(page: Page, url: Arc<str>, lang: Lang) -> Node {
    action("link", "open-nested").text(labels::OPEN_NESTED.of(lang)).on_click(move || {
        page.act(Action::OpenNested(url.clone()));
        dom::hand_focus_to("[data-action=back]");
    })
}
