//! The remarks beside a value.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::inspect::breakdown::{Part, PartKind, Tag};
use urlens::inspect::formats::{Label, LayerKind, Moment, Role};
use urlens::text::{first_chars, is_longer_than};
use urlens::workbench::Action;
use web_sys::MouseEvent;

use crate::ui::dom;
use crate::ui::page::Page;
use crate::ui::text::{Lang, formats, labels, names, sentences};
use crate::ui::user_text::{MOST_DRAWN, hex};

pub fn tags(page: Page, part: &Part, lang: Lang) -> Vec<AnyView> {
    let mut views: Vec<_> = part.layers.iter().map(|&kind| layer(kind, part, lang)).collect();
    views.extend(part.tags.iter().map(|found| {
        match found {
            Tag::Assumed => tag("tag", labels::ASSUMED.of(lang)),
            Tag::Punycode(ascii) => tag("tag", first_chars(ascii, MOST_DRAWN)),
            Tag::NoValue => tag("tag", labels::NO_VALUE.of(lang)),
            Tag::StrayPercent => tag("tag warn", labels::STRAY.of(lang)),
            Tag::Masked => tag("tag", labels::MASKED.of(lang)),
            Tag::Charset(charset) => tag("tag", &names::charset(*charset)),
            Tag::Bytes(bytes) => {
                let hex = tag("hex", &hex(&bytes[..bytes.len().min(MOST_DRAWN / 3)]));
                vec![tag("tag warn", labels::NOT_TEXT.of(lang)), hex].into_any()
            }
            Tag::Link => open_button(page, part.value.clone(), lang),
            Tag::Time(moment) => relative_time(*moment, lang),
            Tag::Through(wrappers) => tag("tag", &formats::through(wrappers, lang)),
            Tag::Stopped(bound) => {
                view! { <span class="tag warn" data-bound>{formats::stopped(*bound, lang)}</span> }
                    .into_any()
            }
        }
    }));
    if part.kind == PartKind::Field(Label::Permissions) {
        views.push(tag("muted", &formats::permissions(&part.value, lang)));
    }
    if is_longer_than(&part.shown, MOST_DRAWN) {
        views.push(tag("tag", &sentences::first_shown(MOST_DRAWN, lang)));
    }
    if part.shown.is_empty() && views.is_empty() && part.kind != PartKind::Segment {
        views.push(tag("tag", labels::EMPTY.of(lang)));
    }
    views
}

pub fn tag(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

fn layer(kind: LayerKind, part: &Part, lang: Lang) -> AnyView {
    let time = part
        .tags
        .iter()
        .find_map(|tag| if let Tag::Time(moment) = tag { Some(moment) } else { None });
    let text = time
        .filter(|_| kind == LayerKind::Time)
        .map_or_else(|| formats::layer(kind).of(lang).to_owned(), Moment::to_string);
    view! { <span class="tag good" data-layer=kind.id()>{text}</span> }.into_any()
}

fn relative_time(moment: Moment, lang: Lang) -> AnyView {
    let ahead = moment.seconds() - (js_sys::Date::now() / 1_000.0) as i64;
    let has_expired = moment.role == Role::Expiry && ahead <= 0;
    tag(
        if has_expired { "tag warn" } else { "tag" },
        &formats::relative_time(ahead, moment.role, lang),
    )
}

fn open_button(page: Page, url: Arc<str>, lang: Lang) -> AnyView {
    let open = move |event: MouseEvent| {
        event.stop_propagation();
        page.act(Action::OpenNested(url.clone()));
        dom::hand_focus_to("[data-action=back]");
    };
    view! { <button class="link" data-action="open-nested" on:click=open>{labels::OPEN_NESTED.of(lang)}</button> }.into_any()
}
