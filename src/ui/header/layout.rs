//! The header's controls, arranged for a wide screen and for a phone.

use leptos::prelude::*;
use urlens::workbench::Example;

use super::buttons::{
    Clear, Examples, GuideLink, LanguageSwitch, OpenFile, Repairs, UndoAndRedo, repairs_on_offer,
};
use super::choices::{CharsetChoice, FixedCharset, LineByLine, RulePurpose, Rules};
use super::symbols::SymbolMap;
use crate::ui::state::{Page, t};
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
                <UndoAndRedo />
                <OpenFile />
                <Menu attr:id="examples" label=labels::EXAMPLES>
                    <Examples examples=Example::IN_MENU action="example" />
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
                <UndoAndRedo />
                <Clear />
                <Menu attr:id="more" label=labels::MORE>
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
                    <Examples examples=Example::IN_MENU action="example" />
                </Menu>
            </div>
        </header>
    }
}

#[component]
pub fn PhoneControls() -> impl IntoView {
    view! {
        <Rules />
        <p class="caption"><RulePurpose /> " " <FixedCharset /></p>
    }
}

/// What the empty page says in the place of an answer.
#[component]
pub fn Welcome() -> impl IntoView {
    let page = expect_context::<Page>();

    view! {
        <ShowIf when=move || page.bench(|bench| bench.text(bench.source()).is_empty())>
            <div class="welcome">
                <p class="muted">{t(labels::WELCOME)}</p>
                <Examples examples=Example::FIRST action="try-example" />
                <p class="tag good privacy">{t(labels::PRIVACY)}</p>
            </div>
        </ShowIf>
    }
}
