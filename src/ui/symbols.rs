//! The strip of 35 keys, and the card that explains one.

use leptos::prelude::*;
use urlens::codec::{Options, Rule};
use urlens::inspect::symbols::{Class, Place, SYMBOLS, is_changed, spelling};

use super::controls::span;
use super::dom;
use super::node::{Node, effect, el, group, live, memo};
use super::page::{Page, settle};
use super::text::{Lang, labels, names, symbols as words};

pub fn symbol_map(page: Page) -> Node {
    // The card is about the key that holds the tab stop.
    let (current, is_open) = (RwSignal::new(0), RwSignal::new(false));
    let options = RwSignal::new(Options::default());
    effect(move || settle(options, page.unhurried.read().options));
    let navigate = move |event| {
        if let Some(index) = dom::arrow_target(&event, current.get(), SYMBOLS.chars().count()) {
            current.set(index);
            dom::focus(&format!(".keys :nth-child({})", index + 1));
        } else if dom::key_of(&event) == "Escape" {
            is_open.set(false);
        }
    };
    let key = move |(index, symbol): (usize, char)| {
        let changes = memo(move || is_changed(symbol, options.get()));
        let is_explained = move || is_open.get() && current.get() == index;
        el("button")
            .attr("data-symbol", &symbol.to_string())
            .class_when("changed", move || changes.get())
            .tab_stop(move || current.get() == index)
            .live_attr("aria-label", move || {
                Some(words::key_label(symbol, changes.get(), Lang::now()))
            })
            .state("aria-expanded", is_explained)
            .on_click(move || {
                is_open.set(!is_explained());
                current.set(index);
            })
            .text(&drawn(&symbol.to_string()))
    };
    let keys = el("div")
        .class("keys")
        .attr("role", "toolbar")
        .said("aria-label", labels::SYMBOLS)
        .on("keydown", navigate);
    let detail = live(move || match SYMBOLS.chars().nth(current.get()).filter(|_| is_open.get()) {
        Some(symbol) => card(symbol, page.options.get()),
        None => group(),
    });
    el("div")
        .child(keys.children(SYMBOLS.chars().enumerate().map(key)))
        .child(el("div").attr("aria-live", "polite").child(detail))
}

fn card(symbol: char, options: Options) -> Node {
    let result = |rule: Rule| {
        let entry = el("div")
            .attr_if(rule == options.rule, "class", "current")
            .child(el("dt").text(names::rule(rule).now()));
        entry.child(el("dd").child(spellings(symbol, Options { rule, ..options })))
    };
    let reason = el("p")
        .child(el("strong").text(words::name(symbol).now()))
        .child(span("tag", words::class(Class::of(symbol)).now()))
        .text(words::reason(symbol).now());
    el("div")
        .class("card symbol-card")
        .attr("id", "symbol-detail")
        .child(reason)
        .child(el("dl").children(Rule::ALL.map(result)))
}

/// What `options` write for `symbol`: in a query, and elsewhere if that differs.
pub fn spellings(symbol: char, options: Options) -> Node {
    let at = |place| spelling(symbol, options, place);
    let code = |place| el("code").text(&drawn(&at(place)));
    let elsewhere = [(Place::Path, labels::IN_PATH), (Place::Fragment, labels::IN_FRAGMENT)];
    let differing = elsewhere.into_iter().filter(|(place, _)| at(*place) != at(Place::Query));
    group().child(code(Place::Query)).children(differing.map(|(place, label)| {
        el("span").class("elsewhere").child(span("muted", label.now())).child(code(place))
    }))
}

pub fn drawn(text: &str) -> String {
    text.replace(' ', "␣").replace('\n', "↵")
}
