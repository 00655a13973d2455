use leptos::html::Button;
use leptos::prelude::*;
use urlens::secrets::masked;
use urlens::text::is_longer_than;
use urlens::workbench::MAX_CHARACTERS;
use web_sys::KeyboardEvent;

use super::breakdown::{BreakdownTab, Editor};
use super::bytes::BytesTab;
use super::compare::CompareTab;
use super::inspection::Inspection;
use super::query_json::JsonTab;
use super::servers::ServersTab;
use super::signature::SignatureTab;
use super::tab::Tab;
use crate::ui::dom;
use crate::ui::state::{Page, lang, t};
use crate::ui::text::labels;
use crate::ui::widgets::{Menu, ShowIf, live};

#[component]
pub fn Inspector(is_phone: ReadSignal<bool>) -> impl IntoView {
    let inspection = expect_context::<Inspection>();
    provide_context(Editor::new(expect_context(), expect_context()));
    let open = Memo::new(move |_| inspection.tab());
    let content = move || match open.get() {
        Tab::Breakdown => view! { <BreakdownTab /> }.into_any(),
        Tab::Bytes => view! { <BytesTab /> }.into_any(),
        Tab::Servers => view! { <ServersTab /> }.into_any(),
        Tab::Json => view! { <JsonTab /> }.into_any(),
        Tab::Compare => view! { <CompareTab /> }.into_any(),
        Tab::Signature => view! { <SignatureTab /> }.into_any(),
    };

    view! {
        <section class="card inspector" class:bare=move || inspection.is_empty() aria-label=t(labels::INSPECTOR)>
            <ShowIf when=is_phone fallback=move || view! { <TabList open /> }>
                <TabMenu open />
            </ShowIf>
            <RevealButton />
            {live(content)}
        </section>
    }
}

#[component]
fn TabList(open: Memo<Tab>) -> impl IntoView {
    let inspection = expect_context::<Inspection>();
    let tabs = Tab::ALL.map(|tab| (tab, NodeRef::<Button>::new()));
    let on_keydown = move |event: KeyboardEvent| {
        let present: Vec<_> = tabs.into_iter().filter(|&(tab, _)| inspection.has(tab)).collect();
        let index = present.iter().position(|&(tab, _)| tab == open.get()).unwrap_or(0);
        if let Some(target) = dom::arrow_target(&event, index, present.len()) {
            let (tab, button) = present[target];
            inspection.picked.set(tab);
            dom::focus(button.get_untracked());
        }
    };
    let button = |(tab, button): (Tab, NodeRef<Button>)| {
        view! {
            <ShowIf when=move || inspection.has(tab)>
                <button
                    role="tab"
                    id=tab.id()
                    data-action=tab.id()
                    node_ref=button
                    aria-selected=move || (open.get() == tab).to_string()
                    tabindex=move || if open.get() == tab { "0" } else { "-1" }
                    on:click=move |_| inspection.picked.set(tab)
                >
                    {t(tab.label())}
                </button>
            </ShowIf>
        }
    };

    view! { <div class="segmented tabs" role="tablist" on:keydown=on_keydown>{tabs.map(button)}</div> }
}

#[component]
fn TabMenu(open: Memo<Tab>) -> impl IntoView {
    let inspection = expect_context::<Inspection>();
    let item = move |tab: Tab| {
        let pick = move |_| inspection.picked.set(tab);
        inspection.has(tab).then(|| view! { <button id=tab.id() data-action=tab.id() on:click=pick>{t(tab.label())}</button> })
    };

    view! {
        <Menu attr:id="tabs" label=Signal::derive(move || open.get().label())>
            {live(move || Tab::ALL.into_iter().filter_map(item).collect_view())}
        </Menu>
    }
}

/// Shows the passwords in every panel, until another text comes.
#[component]
fn RevealButton() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let compares_password = move || {
        let second = page.panels().second;
        inspection.tab() == Tab::Compare
            && !is_longer_than(&second, MAX_CHARACTERS)
            && masked(&second) != *second
    };

    view! {
        <ShowIf when=move || !page.document().passwords.is_empty() || compares_password()>
            <button class="quiet reveal" data-action="reveal" on:click=move |_| page.reveal(!page.is_revealed())>
                {live(move || if page.is_revealed() { labels::HIDE } else { labels::REVEAL }.of(lang()))}
            </button>
        </ShowIf>
    }
}
