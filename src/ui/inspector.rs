//! The tabs on the left. Only the open one exists, so the others compute nothing.

use leptos::prelude::*;

use super::controls::action;
use super::node::{Node, el, group, live};
use super::page::{Page, settle};
use super::text::{Phrase, labels};
use super::{breakdown, bytes, compare, dom, query_json, servers};

/// What one tab shows.
pub struct Panel {
    /// Buttons beside the tabs.
    pub tools: Node,
    pub body: Node,
}

impl From<Node> for Panel {
    fn from(body: Node) -> Self {
        Self { tools: group(), body }
    }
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

pub fn inspector(page: Page) -> Node {
    let open = RwSignal::new(0);
    let navigate = move |event| {
        if let Some(index) = dom::arrow_target(&event, open.get(), TABS.len()) {
            open.set(index);
            dom::focus(&format!("#{}", TABS[index].id));
        }
    };
    let tabs = TABS.iter().enumerate().map(|(index, tab)| {
        let is_open = move || open.get() == index;
        let button = action("", tab.id)
            .attr("role", "tab")
            .attr("id", tab.id)
            .state("aria-selected", is_open);
        button.tab_stop(is_open).say(tab.label).on_click(move || settle(open, index))
    });
    let content = live(move || {
        let tab = &TABS[open.get()];
        let Panel { tools, body } = untrack(|| (tab.panel)(page));
        let panel =
            el("div").class("tab-body").attr("role", "tabpanel").attr("aria-labelledby", tab.id);
        group().child(el("div").class("tools").child(tools)).child(panel.child(body))
    });
    el("section")
        .class("card inspector")
        .said("aria-label", labels::INSPECTOR)
        .child(
            el("div")
                .class("segmented tabs")
                .attr("role", "tablist")
                .on("keydown", navigate)
                .children(tabs),
        )
        .child(content)
}
