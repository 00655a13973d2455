//! The name and the value of a part.

use leptos::either::Either;
use leptos::prelude::*;
use urlens::workbench::breakdown::{Part, Tag};

use crate::ui::text::{Lang, names};
use crate::ui::widgets::{LinkText, UserText};

#[component]
pub fn Name<'a>(part: &'a Part, lang: Lang) -> impl IntoView + use<> {
    match &part.name {
        Some(text) => {
            let name = view! { <UserText text /> };
            Either::Left(view! { <span data-field="name">{name}</span> })
        }
        None => Either::Right(names::part(part.kind).of(lang)),
    }
}

#[component]
pub fn Value<'a>(part: &'a Part) -> impl IntoView + use<> {
    let text = if part.layers.is_empty() && !part.tags.contains(&Tag::Link) {
        view! { <UserText text=&part.shown /> }.into_any()
    } else {
        view! { <LinkText text=&part.shown /> }.into_any()
    };
    view! { <span class="value" data-field="value">{text}</span> }
}
