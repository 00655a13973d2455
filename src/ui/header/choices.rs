//! The choices of rule, charset and line mode.

use leptos::prelude::*;
use urlens::charset::{Charset, Choice};
use urlens::codec::Rule;
use urlens::workbench::Action;

use crate::ui::state::{Page, lang, t};
use crate::ui::text::{labels, names};
use crate::ui::widgets::live;

const AUTOMATIC: &str = "auto";

#[component]
pub fn Rules() -> impl IntoView {
    view! {
        <div class="segmented rules" role="radiogroup" aria-label=t(labels::RULE)>
            {Rule::ALL.map(|rule| view! { <RuleChoice rule /> })}
        </div>
    }
}

#[component]
fn RuleChoice(rule: Rule) -> impl IntoView {
    let page = expect_context::<Page>();
    let choose = move || page.act(Action::ChooseRule(rule));

    view! {
        <label>
            // A click, unlike a change, also pins the rule that was already picked automatically.
            <input
                type="radio"
                name="rule"
                value=rule.id()
                prop:checked=move || page.options().rule == rule
                on:click=move |_| choose()
                on:change=move |_| {
                    if page.options().rule != rule {
                        choose();
                    }
                }
            />
            <span>{t(names::rule(rule))}</span>
        </label>
    }
}

#[component]
pub fn RulePurpose() -> impl IntoView {
    let page = expect_context::<Page>();

    view! {
        <strong>{live(move || names::rule(page.options().rule).of(lang()))}</strong>
        ": "
        {live(move || names::rule_purpose(page.options().rule).of(lang()))}
    }
}

#[component]
pub fn CharsetChoice() -> impl IntoView {
    let page = expect_context::<Page>();
    let guess = move || page.conversion().first_guess.as_ref().map(|(_, charset)| *charset);
    let chosen = move || match page.options().charset {
        Choice::Fixed(charset) => charset.name(),
        Choice::Automatic | Choice::Guess(_) => AUTOMATIC,
    };
    let choose = move |name: String| {
        let choice = Charset::for_label(&name).map_or(Choice::Automatic, Choice::Fixed);
        page.act(Action::ChooseCharset(choice));
    };
    let option = |charset: Charset| view! { <option value=charset.name()>{names::charset_in_menu(charset)}</option> };

    view! {
        <select
            id="charset"
            class="quiet"
            aria-label=t(labels::CHARSET)
            prop:value=chosen
            on:change:target=move |event| choose(event.target().value())
        >
            <option value=AUTOMATIC>{live(move || names::automatic(guess(), lang()))}</option>
            {Charset::all().map(option).collect_view()}
        </select>
    }
}

/// The charset that the user has fixed, for a page whose menu of charsets is out of sight.
#[component]
pub fn FixedCharset() -> impl IntoView {
    let page = expect_context::<Page>();

    live(move || {
        let Choice::Fixed(charset) = page.options().charset else { return None };
        let reset = move |_| page.act(Action::ChooseCharset(Choice::Automatic));
        Some(view! {
            <button class="button" data-action="automatic-charset" title=t(labels::AUTOMATIC_CHARSET) on:click=reset>
                {names::charset(charset)} " ×"
            </button>
        })
    })
}

#[component]
pub fn LineByLine() -> impl IntoView {
    let page = expect_context::<Page>();

    view! {
        <label class="check">
            <input
                type="checkbox"
                id="line-by-line"
                prop:checked=move || page.options().keeps_lines()
                disabled=move || page.options().rule == Rule::Url
                on:change:target=move |event| page.act(Action::LineByLine(event.target().checked()))
            />
            {t(labels::LINE_BY_LINE)}
        </label>
    }
}
