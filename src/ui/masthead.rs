use leptos::prelude::*;

use super::dom::aria;
use super::page::Page;
use super::text::{Lang, labels};

pub fn masthead(page: Page) -> AnyView {
    let switch = move |lang: Lang| {
        let choose = move |_| {
            lang.set_on_document();
            page.lang.set(lang);
        };
        view! {
            <button
                class="quiet"
                lang=lang.code()
                data-lang=lang.code()
                aria-pressed=move || aria(page.lang.get() == lang)
                on:click=choose
            >
                {lang.own_name()}
            </button>
        }
    };
    view! {
        <header class="masthead">
            <h1>"Urlens"</h1>
            <p class="tagline">{page.say(labels::TAGLINE)}</p>
            <p class="tag good privacy" title=page.say(labels::PRIVACY_DETAIL)>{page.say(labels::PRIVACY)}</p>
            <div class="languages" role="group" aria-label=page.say(labels::LANGUAGE)>
                {Lang::ALL.map(switch)}
            </div>
        </header>
    }
    .into_any()
}
