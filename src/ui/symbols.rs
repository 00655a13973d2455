//! The strip of 35 keys, and the card that explains one.

use leptos::prelude::*;
use urlens::codec::{Options, Rule};
use urlens::inspect::symbols::{Class, Place, SYMBOLS, is_changed, spelling};
use web_sys::KeyboardEvent;

use super::dom::{self, aria};
use super::page::Page;
use super::text::{Lang, labels, names, symbols as words};

pub fn symbol_map(page: Page) -> AnyView {
    let count = SYMBOLS.chars().count();
    let focused = RwSignal::new(0);
    let open = RwSignal::new(None);
    let navigate = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            open.set(None);
        }
        let Some(index) = dom::arrow_target(&event, focused.get(), count) else { return };
        dom::focus(&format!(".keys :nth-child({})", index + 1));
        open.update(|open| *open = open.and(SYMBOLS.chars().nth(index)));
    };
    let key = move |(index, symbol): (usize, char)| {
        let changes = Memo::new(move |_| is_changed(symbol, page.options.get()));
        view! {
            <button
                data-symbol=symbol.to_string()
                class:changed=changes
                tabindex=move || if focused.get() == index { "0" } else { "-1" }
                aria-label=move || words::key_label(symbol, changes.get(), page.lang.get())
                aria-expanded=move || aria(open.get() == Some(symbol))
                on:focus=move |_| focused.set(index)
                on:click=move |_| open.update(|open| *open = (*open != Some(symbol)).then_some(symbol))
            >
                {drawn(&symbol.to_string())}
            </button>
        }
    };
    view! {
        <div class="symbols">
            <div class="keys" role="toolbar" aria-label=page.say(labels::SYMBOLS) on:keydown=navigate>
                {SYMBOLS.chars().enumerate().map(key).collect_view()}
            </div>
            <div aria-live="polite">
                {move || open.get().map(|symbol| card(symbol, page.options.get(), page.lang.get()))}
            </div>
        </div>
    }
    .into_any()
}

fn card(symbol: char, options: Options, lang: Lang) -> AnyView {
    let result = |rule: Rule| {
        let at = |place| spelling(symbol, Options { rule, ..options }, place);
        let in_query = at(Place::Query);
        let elsewhere = [(Place::Path, labels::IN_PATH), (Place::Fragment, labels::IN_FRAGMENT)]
            .into_iter()
            .filter(|(place, _)| at(*place) != in_query)
            .map(|(place, label)| view! { <span class="muted">{label.of(lang)}</span><code>{drawn(&at(place))}</code> })
            .collect_view();
        view! {
            <div class:current=rule == options.rule>
                <dt>{names::rule(rule).of(lang)}</dt>
                <dd><code>{drawn(&in_query)}</code>{elsewhere}</dd>
            </div>
        }
    };
    view! {
        <div class="card symbol-card" id="symbol-detail">
            <p>
                <strong>{words::name(symbol).of(lang)}</strong>
                <span class="tag">{words::class(Class::of(symbol)).of(lang)}</span>
                {words::reason(symbol).of(lang)}
            </p>
            <dl>{Rule::ALL.map(result)}</dl>
        </div>
    }
    .into_any()
}

pub fn drawn(text: &str) -> String {
    text.replace(' ', "␣").replace('\n', "↵")
}
