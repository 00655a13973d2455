//! The tabs on the left. Only the open one exists, so the others compute nothing.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::dom::{self, aria};
use super::page::Page;
use super::text::{Phrase, labels};
use super::{breakdown, bytes, compare, query_json, servers};

/// What one tab shows.
pub struct Panel {
    /// Buttons beside the tabs.
    pub tools: AnyView,
    pub body: AnyView,
}

struct Tab {
    id: &'static str,
    label: Phrase,
    panel: fn(Page) -> Panel,
}

static TABS: &[Tab] = &[
    Tab { id: "tab-breakdown", label: labels::BREAKDOWN, panel: breakdown::panel },
    Tab { id: "tab-bytes", label: labels::BYTES, panel: bytes::panel },
    Tab { id: "tab-servers", label: labels::SERVERS, panel: servers::panel },
    Tab { id: "tab-json", label: labels::AS_JSON, panel: query_json::panel },
    Tab { id: "tab-compare", label: labels::COMPARE, panel: compare::panel },
];

pub fn inspector(page: Page) -> AnyView {
    let open = RwSignal::new(0);
    let navigate = move |event: KeyboardEvent| {
        if let Some(index) = dom::arrow_target(&event, open.get(), TABS.len()) {
            open.set(index);
            dom::focus(&format!("#{}", TABS[index].id));
        }
    };
    let tabs = TABS.iter().enumerate().map(|(index, tab)| {
        view! {
            <button
                role="tab"
                id=tab.id
                data-action=tab.id
                aria-selected=move || aria(open.get() == index)
                tabindex=move || if open.get() == index { "0" } else { "-1" }
                on:click=move |_| open.maybe_update(|open| std::mem::replace(open, index) != index)
            >
                {page.say(tab.label)}
            </button>
        }
    });
    let content = move || {
        let tab = &TABS[open.get()];
        let Panel { tools, body } = untrack(|| (tab.panel)(page));
        view! {
            <div class="tools">{tools}</div>
            <div class="tab-body" role="tabpanel" aria-labelledby=tab.id>{body}</div>
        }
    };
    view! {
        <section class="card inspector" aria-label=page.say(labels::INSPECTOR)>
            <div class="segmented tabs" role="tablist" on:keydown=navigate>{tabs.collect_view()}</div>
            {content}
        </section>
    }
    .into_any()
}
