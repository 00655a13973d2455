//! The choices of rule, charset and line mode, and the buttons that replace the text.

use leptos::prelude::*;
use urlens::charset::{Charset, Choice};
use urlens::codec::Rule;
use urlens::inspect::notices::{Remedy, repairs_on_request};
use urlens::inspect::repairs::Repair;
use urlens::workbench::{Action, Example, Workbench};

use super::controls::{action, checkbox};
use super::node::{Node, el, group, live, when};
use super::page::Page;
use super::text::{Lang, Phrase, labels, names};
use super::{dom, menu};

pub fn toolbar(page: Page) -> Node {
    let rules = el("div")
        .class("segmented rules")
        .attr("role", "radiogroup")
        .said("aria-label", labels::RULE);
    let line_by_line = checkbox(
        "line-by-line",
        || page.options.get().keeps_lines(),
        |on| page.act(Action::LineByLine(on)),
    )
    .flag("disabled", || page.options.get().rule == Rule::Url);
    let load = |&example| {
        menu::item("examples", "example", names::example(example), move || {
            page.act(Action::Load(example))
        })
    };
    let buttons = [
        history_button(page, "undo", labels::UNDO, || Action::Undo, Workbench::can_undo),
        history_button(page, "redo", labels::REDO, || Action::Redo, Workbench::can_redo),
        live(move || repair_menu(page)),
        menu::menu("examples", labels::EXAMPLES, Example::IN_MENU.iter().map(load).collect()),
        action("button", "clear").say(labels::CLEAR).on_click(|| page.act(Action::Clear)),
    ];
    el("div")
        .class("toolbar")
        .child(rules.children(Rule::ALL.map(|rule| rule_choice(page, rule))))
        .child(charset_choice(page))
        .child(el("label").class("check").child(line_by_line).say(labels::LINE_BY_LINE))
        .child(el("div").class("toolbar-end").children(buttons))
}

fn repair_menu(page: Page) -> Node {
    let repairs = repairs_on_request(&page.unhurried.read());
    if repairs.is_empty() {
        return group();
    }
    let item = |repair: Repair| {
        menu::item("repairs", repair.id(), names::repair(repair), move || {
            page.act(Action::Remedy(Remedy::Repair(repair)));
            dom::hand_focus_to("[data-action=undo]");
        })
    };
    menu::menu("repairs", labels::REPAIR, repairs.into_iter().map(item).collect())
}

fn rule_choice(page: Page, rule: Rule) -> Node {
    let is_chosen = move || page.options.get().rule == rule;
    let choose = move || page.act(Action::ChooseRule(rule));
    let radio = el("input").attr("type", "radio").attr("name", "rule").attr("value", rule.id());
    // A click, unlike a change, also pins the rule that was already picked automatically.
    let radio = radio.on_click(choose).on("change", move |_| {
        if !is_chosen() {
            choose();
        }
    });
    el("label")
        .said("title", names::rule_purpose(rule))
        .child(radio.prop("checked", move || is_chosen().into()))
        .child(el("span").say(names::rule(rule)))
}

fn charset_choice(page: Page) -> Node {
    let automatic = el("option").attr("value", "auto").live_text(|| {
        let guess = page.conversion.read().first_guess.as_ref().map(|(_, charset)| *charset);
        names::automatic(guess.unwrap_or(Charset::UTF_8), Lang::now())
    });
    let option = |charset: Charset| {
        el("option").attr("value", charset.name()).text(&names::charset_in_menu(charset))
    };
    let chosen = || {
        if let Choice::Fixed(charset) = page.options.get().charset {
            charset.name()
        } else {
            "auto"
        }
        .into()
    };
    let choose = |event| {
        let charset = Charset::for_label(&event_target_value(&event));
        page.act(Action::ChooseCharset(charset.map_or(Choice::Automatic, Choice::Fixed)));
    };
    let select =
        el("select").class("button").attr("id", "charset").said("aria-label", labels::CHARSET);
    select
        .prop("value", chosen)
        .on("change", choose)
        .child(automatic)
        .children(Charset::all().map(option))
}

fn history_button(
    page: Page,
    name: &'static str,
    label: Phrase,
    step: fn() -> Action,
    is_possible: fn(&Workbench) -> bool,
) -> Node {
    let press = move || {
        page.act(step());
        dom::hand_focus_to("[data-action=undo], [data-action=redo]");
    };
    when(
        move || is_possible(&page.bench.read()),
        move || action("button", name).say(label).on_click(press),
    )
}
