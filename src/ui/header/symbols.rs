//! The map of 35 symbols, and the popover that explains one.

use leptos::html::{Button, Div};
use leptos::prelude::*;
use urlens::codec::{Options, Rule};
use urlens::workbench::symbols::{SYMBOLS, SymbolClass, SymbolPlace, is_changed, spelling};
use web_sys::KeyboardEvent;

use crate::ui::dom;
use crate::ui::state::{Page, lang, t};
use crate::ui::text::notation::with_signs;
use crate::ui::text::{labels, names, symbols as words};
use crate::ui::widgets::live;

#[component]
pub fn SymbolMap() -> impl IntoView {
    let page = expect_context::<Page>();
    let map = NodeRef::<Div>::new();
    let keys: Vec<_> = SYMBOLS.chars().map(|_| NodeRef::<Button>::new()).collect();
    let count = keys.len();
    // The popover is about the key that holds the tab stop.
    let (current, is_open) = (RwSignal::new(0), RwSignal::new(false));
    let close = move || {
        if is_open.get_untracked() {
            is_open.set(false);
        }
    };
    dom::on_press_outside(move || map.get_untracked(), close);

    let key = |(index, symbol): (usize, char)| {
        let changes = Memo::new(move |_| is_changed(symbol, page.options()));
        let is_explained = move || is_open.get() && current.get() == index;
        view! {
            <button
                node_ref=keys[index]
                data-symbol=symbol.to_string()
                class:changed=changes
                tabindex=move || if current.get() == index { "0" } else { "-1" }
                aria-label=move || words::key_label(symbol, changes.get(), lang())
                aria-expanded=move || is_explained().to_string()
                on:click=move |_| {
                    is_open.set(!is_explained());
                    current.set(index);
                }
            >
                {with_signs(&symbol.to_string())}
            </button>
        }
    };
    let buttons = SYMBOLS.chars().enumerate().map(key).collect_view();
    let on_keydown =
        move |event: KeyboardEvent| match dom::arrow_target(&event, current.get(), count) {
            Some(index) => {
                current.set(index);
                dom::focus(keys[index].get_untracked());
            }
            None if matches!(event.key().as_str(), "Escape" | "Tab") => close(),
            None => {}
        };
    let explanation = move || {
        let symbol = SYMBOLS.chars().nth(current.get()).filter(|_| is_open.get())?;
        Some(view! { <Explanation symbol options=page.options() /> })
    };
    let share_of_width = move || format!("{}%", 100 * current.get() / count);

    view! {
        <div class="symbols" node_ref=map>
            <div class="keys" role="toolbar" aria-label=t(labels::SYMBOLS) on:keydown=on_keydown>
                {buttons}
            </div>
            <div aria-live="polite" style=("--key", share_of_width)>{live(explanation)}</div>
        </div>
    }
}

#[component]
fn Explanation(symbol: char, options: Options) -> impl IntoView {
    let result = |rule: Rule| {
        view! {
            <div class:current=rule == options.rule>
                <dt>{t(names::rule(rule))}</dt>
                <dd><Spellings symbol options=Options { rule, ..options } /></dd>
            </div>
        }
    };

    view! {
        <div class="popover" id="symbol-detail">
            <p>
                <strong>{t(words::name(symbol))}</strong>
                <span class="tag">{t(words::class(SymbolClass::of(symbol)))}</span>
            </p>
            <p>{t(words::reason(symbol))}</p>
            <dl>{Rule::ALL.map(result)}</dl>
        </div>
    }
}

/// What `options` write for `symbol`: in a query, and elsewhere if that differs.
#[component]
pub fn Spellings(symbol: char, options: Options) -> impl IntoView {
    let at = |place| with_signs(&spelling(symbol, options, place));
    let in_query = at(SymbolPlace::Query);
    let elsewhere = [
        (at(SymbolPlace::Path), labels::IN_PATH),
        (at(SymbolPlace::Fragment), labels::IN_FRAGMENT),
    ];
    let differing = elsewhere.into_iter().filter(|(spelled, _)| *spelled != in_query).map(
        |(spelled, label)| {
            view! {
                <span class="elsewhere">
                    <span class="muted">{t(label)}</span>
                    <code>{spelled}</code>
                </span>
            }
        },
    );
    let differing = differing.collect_view();

    view! {
        <code>{in_query}</code>
        {differing}
    }
}
