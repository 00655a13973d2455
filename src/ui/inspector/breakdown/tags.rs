//! The remarks beside a value.

use crate::ui::state::{Clock, Landmarks, Page};
use crate::ui::text::notation::hex;
use crate::ui::text::{Lang, formats, labels, names, requests, sentences, time};
use crate::ui::widgets::{MAX_DRAWN, live};
use leptos::prelude::*;
use urlens::text::{first_chars, is_longer_than};
use urlens::tree::summaries::{Moment, TimeKind};
use urlens::tree::{Kind, Layer};
use urlens::workbench::Action;
use urlens::workbench::breakdown::{Format, Part, Tag};

#[component]
pub fn Tags<'a>(part: &'a Part, lang: Lang) -> impl IntoView + use<> {
    let mut tags: Vec<_> = part.layers.iter().map(|&kind| layer(kind, part, lang)).collect();
    for tag in &part.tags {
        tags.push(match tag {
            Tag::Assumed => span("tag", labels::ASSUMED.of(lang)),
            Tag::Punycode(ascii) => span("tag", first_chars(ascii, MAX_DRAWN)),
            Tag::NoValue => span("tag", labels::NO_VALUE.of(lang)),
            Tag::StrayPercent => span("tag warn", labels::STRAY.of(lang)),
            Tag::Variable => span("tag", requests::VARIABLE.of(lang)),
            Tag::File if &*part.value == "-" => span("tag", requests::STANDARD_INPUT.of(lang)),
            Tag::File => span("tag", requests::FILE.of(lang)),
            Tag::Masked => span("tag", labels::MASKED.of(lang)),
            Tag::Charset(charset) => span("tag", &names::charset(*charset)),
            Tag::Bytes(bytes) => {
                let bytes = hex(&bytes[..bytes.len().min(MAX_DRAWN / 3)]);
                (span("tag warn", labels::NOT_TEXT.of(lang)), span("hex", &bytes)).into_any()
            }
            Tag::Link => {
                let (page, landmarks) = (expect_context::<Page>(), expect_context::<Landmarks>());
                let url = part.value.clone();
                let open = move |_| {
                    page.act(Action::OpenNested(url.clone()));
                    landmarks.hand_focus_to_back();
                };
                view! {
                    <button class="link" data-action="open-nested" on:click=open>
                        {labels::OPEN_NESTED.of(lang)}
                    </button>
                }
                .into_any()
            }
            &Tag::Time(moment) => view! { <RelativeTime moment lang /> }.into_any(),
            Tag::Facts(facts) => {
                let is_fault = facts.iter().any(|fact| fact.breaks_link());
                span(if is_fault { "tag warn" } else { "muted" }, &formats::facts(facts, lang))
            }
            Tag::Through(wrappers) => span("tag", &formats::through(wrappers, lang)),
            Tag::Stopped(bound) => {
                let words = formats::stopped(*bound, lang);
                view! { <span class="tag warn" data-bound="">{words}</span> }.into_any()
            }
        });
    }
    if is_longer_than(&part.shown, MAX_DRAWN) {
        tags.push(span("tag", &sentences::first_shown(MAX_DRAWN, lang)));
    }
    if part.shown.is_empty() && tags.is_empty() && part.kind != Kind::Segment {
        tags.push(span("tag", labels::EMPTY.of(lang)));
    }
    tags
}

fn span(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

fn layer(kind: Format, part: &Part, lang: Lang) -> AnyView {
    let time = part.tags.iter().find_map(|tag| match tag {
        Tag::Time(moment) if kind == Format::Layer(Layer::Time) => Some(moment.to_string()),
        _ => None,
    });
    let text = time.unwrap_or_else(|| formats::format(kind, lang));
    view! { <span class="tag good" data-layer=kind.id()>{text}</span> }.into_any()
}

#[component]
fn RelativeTime(moment: Moment, lang: Lang) -> impl IntoView {
    let clock = expect_context::<Clock>();
    let ahead = move || moment.seconds() - clock.now();
    let has_expired = move || moment.role == TimeKind::Expiry && ahead() <= 0;

    view! { <span class="tag" class:warn=has_expired>{live(move || time::relative(ahead(), moment.role, lang))}</span> }
}
