//! The choices of rule, charset and line mode, and the buttons that replace the text.

use leptos::prelude::*;
use urlens::charset::{Charset, Choice};
use urlens::codec::Rule;
use urlens::workbench::{Action, Example, Workbench};

use super::controls::{button, when};
use super::dom;
use super::menu::menu;
use super::page::Page;
use super::text::{Phrase, labels, names};

pub fn toolbar(page: Page) -> AnyView {
    let load = |&example| {
        button(page, "", "example", names::example(example), move || {
            page.act(Action::Load(example))
        })
    };
    let examples = Example::ALL.iter().map(load);
    view! {
        <div class="toolbar">
            <div class="segmented rules" role="radiogroup" aria-label=page.say(labels::RULE)>
                {Rule::ALL.map(|rule| rule_choice(page, rule))}
            </div>
            {charset_choice(page)}
            <label class="check">
                <input
                    type="checkbox"
                    id="line-by-line"
                    prop:checked=move || page.options.get().keeps_lines()
                    disabled=move || page.options.get().rule == Rule::Url
                    on:change=move |event| page.act(Action::LineByLine(event_target_checked(&event)))
                />
                {page.say(labels::LINE_BY_LINE)}
            </label>
            <div class="toolbar-end">
                {history_button(page, "undo", labels::UNDO, Action::Undo, Workbench::can_undo)}
                {history_button(page, "redo", labels::REDO, Action::Redo, Workbench::can_redo)}
                {menu(page, "examples", labels::EXAMPLES, examples.collect())}
                {button(page, "button", "clear", labels::CLEAR, move || page.act(Action::Clear))}
            </div>
        </div>
    }
    .into_any()
}

fn rule_choice(page: Page, rule: Rule) -> AnyView {
    // A click, unlike a change, also pins the rule that was already picked automatically.
    let choose = move || page.act(Action::ChooseRule(rule));
    let choose_if_new = move |_| {
        if page.options.get_untracked().rule != rule {
            choose();
        }
    };
    view! {
        <label title=page.say(names::rule_purpose(rule))>
            <input
                type="radio"
                name="rule"
                value=rule.id()
                prop:checked=move || page.options.get().rule == rule
                on:click=move |_| choose()
                on:change=choose_if_new
            />
            <span>{page.say(names::rule(rule))}</span>
        </label>
    }
    .into_any()
}

fn charset_choice(page: Page) -> AnyView {
    let fixed = Memo::new(move |_| match page.options.get().charset {
        Choice::Fixed(charset) => Some(charset),
        Choice::Automatic | Choice::Guess(_) => None,
    });
    let guess = Memo::new(move |_| {
        page.conversion.read().first_guess.as_ref().map(|(_, charset)| *charset)
    });
    let option = move |charset: Option<Charset>| {
        view! {
            <option
                value=charset.map_or("auto", Charset::name)
                prop:selected=move || fixed.get() == charset
            >
                {move || match charset {
                    Some(charset) => names::charset_in_menu(charset),
                    None => names::automatic(guess.get().unwrap_or(Charset::UTF_8), page.lang.get()),
                }}
            </option>
        }
    };
    let choose = move |event| {
        page.act(Action::ChooseCharset(
            Charset::for_label(&event_target_value(&event))
                .map_or(Choice::Automatic, Choice::Fixed),
        ))
    };
    view! {
        <select id="charset" class="button" aria-label=page.say(labels::CHARSET) on:change=choose>
            {std::iter::once(None).chain(Charset::all().map(Some)).map(option).collect_view()}
        </select>
    }
    .into_any()
}

fn history_button(
    page: Page,
    id: &'static str,
    label: Phrase,
    action: Action,
    is_possible: fn(&Workbench) -> bool,
) -> AnyView {
    when(
        move || is_possible(&page.bench.read()),
        move || {
            let action = action.clone();
            button(page, "button", id, label, move || {
                page.act(action.clone());
                dom::hand_focus_to("[data-action=undo], [data-action=redo]");
            })
        },
    )
}
