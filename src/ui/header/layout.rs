//! The header's controls, arranged for a wide screen and for a phone.

use leptos::prelude::*;

use super::buttons::{
    Clear, Examples, GuideLink, LanguageSwitch, OpenFile, Redo, Repairs, Undo, repairs_on_offer,
};
use super::choices::{CharsetChoice, LineByLine, RulePurpose, Rules};
use super::symbols::SymbolMap;
use crate::ui::state::t;
use crate::ui::text::labels;
use crate::ui::widgets::{Menu, ShowIf};

#[component]
pub fn WideMasthead() -> impl IntoView {
    view! {
        <header class="masthead">
            <h1>"Urlens"</h1>
            <p class="muted">{t(labels::TAGLINE)}</p>
            <p class="tag good end" title=t(labels::PRIVACY_DETAIL)>{t(labels::PRIVACY)}</p>
            <GuideLink />
            <LanguageSwitch />
        </header>
    }
}

#[component]
pub fn WideControls() -> impl IntoView {
    let repairs = repairs_on_offer();

    view! {
        <div class="toolbar">
            <Rules />
            <CharsetChoice />
            <LineByLine />
            <div class="buttons end">
                <ShowIf when=move || !repairs.read().is_empty()>
                    <Menu attr:id="repairs" label=labels::REPAIR>
                        <Repairs repairs />
                    </Menu>
                </ShowIf>
                <Undo />
                <Redo />
                <OpenFile />
                <Menu attr:id="examples" label=labels::EXAMPLES>
                    <Examples />
                </Menu>
                <Clear />
            </div>
        </div>
        <div class="map">
            <p class="caption"><RulePurpose /> " " {t(labels::SYMBOLS_KEY)}</p>
            <SymbolMap />
        </div>
    }
}

#[component]
pub fn PhoneMasthead() -> impl IntoView {
    let repairs = repairs_on_offer();

    view! {
        <header class="masthead">
            <h1>"Urlens"</h1>
            <div class="buttons end">
                <Undo />
                <Clear />
                <Menu attr:id="more" label=labels::MORE>
                    <Redo />
                    <OpenFile />
                    <CharsetChoice />
                    <LineByLine />
                    <LanguageSwitch />
                    <GuideLink />
                    <ShowIf when=move || !repairs.read().is_empty()>
                        <h2>{t(labels::REPAIR)}</h2>
                        <Repairs repairs />
                    </ShowIf>
                    <h2>{t(labels::EXAMPLES)}</h2>
                    <Examples />
                </Menu>
            </div>
            <p class="caption tagline">{t(labels::TAGLINE)} ". " {t(labels::PRIVACY)} "."</p>
        </header>
    }
}

#[component]
pub fn PhoneControls() -> impl IntoView {
    view! {
        <Rules />
        <p class="caption"><RulePurpose /></p>
    }
}
