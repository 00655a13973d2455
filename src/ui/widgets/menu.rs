use leptos::either::Either;
use leptos::ev;
use leptos::html::Summary;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::live::live;
use crate::ui::dom;
use crate::ui::state::lang;
use crate::ui::text::Phrase;

const MENU: &str = "details.menu";

/// A drop-down list. It closes when one of its buttons is pressed, but not when a box is ticked.
#[component]
pub fn Menu(
    #[prop(into)] label: Signal<Phrase>,
    /// Whether the menu's button is only `⋯`.
    #[prop(optional)]
    is_icon: bool,
    #[prop(optional)] button: NodeRef<Summary>,
    children: Children,
) -> impl IntoView {
    let label = move || label.get().of(lang());
    let summary = if is_icon {
        Either::Left(view! { <summary class="icon dots" aria-label=label node_ref=button /> })
    } else {
        Either::Right(view! { <summary class="button" node_ref=button>{live(label)}</summary> })
    };

    view! {
        <details class="menu">
            {summary}
            <div class="menu-items">{children()}</div>
        </details>
    }
}

/// Has every menu open within the view, and close when it should. One set of listeners serves all, since each row has a menu.
pub fn listen_for_menus() {
    window_event_listener(ev::pointerdown, |event| {
        let open = document().query_selector(&format!("{MENU}[open]")).ok().flatten();
        if let Some(menu) = open.filter(|menu| dom::closest(&event, MENU).as_ref() != Some(menu)) {
            close(&menu);
        }
    });
    window_event_listener(ev::keydown, |event| {
        if let Some(menu) = dom::closest(&event, MENU).filter(|_| event.key() == "Escape") {
            return_to_button(&menu);
        }
    });
    window_event_listener(ev::focusout, |event| {
        if let (Some(menu), Some(next)) = (dom::closest(&event, MENU), event.related_target())
            && !menu.contains(next.dyn_ref())
        {
            close(&menu);
        }
    });
    dom::capture_each("toggle", |event| {
        let opened = dom::closest(&event, &format!("{MENU}[open]"));
        if let Some(items) = opened.and_then(|menu| menu.last_element_child()) {
            dom::scroll_into_view(&items);
        }
    });
    // The item's own handler comes after this, and may send the focus elsewhere.
    dom::capture_each("click", |event| {
        if let Some(menu) =
            dom::closest(&event, ".menu-items button").and(dom::closest(&event, MENU))
        {
            return_to_button(&menu);
        }
    });
}

fn close(menu: &Element) {
    _ = menu.remove_attribute("open");
}

fn return_to_button(menu: &Element) {
    close(menu);
    dom::focus(menu.first_element_child().and_then(|button| button.dyn_into::<HtmlElement>().ok()));
}
