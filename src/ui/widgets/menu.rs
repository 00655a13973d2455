use leptos::either::Either;
use leptos::html::{Details, Summary};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, KeyboardEvent, MouseEvent};

use super::live::live;
use crate::ui::dom;
use crate::ui::state::lang;
use crate::ui::text::Phrase;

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
    let details = NodeRef::<Details>::new();
    let close = move || {
        if let Some(details) = details.try_get_untracked().flatten() {
            details.set_open(false);
        }
    };
    let return_to_button = move || {
        close();
        dom::focus(button.get_untracked());
    };
    let on_keydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            return_to_button();
        }
    };
    let on_focusout = move |event: FocusEvent| {
        if let (Some(details), Some(next)) =
            (details.try_get_untracked().flatten(), event.related_target())
            && !details.contains(next.dyn_ref())
        {
            close();
        }
    };
    // The click is captured before the item's own handler, which may send the focus elsewhere.
    let on_click = move |event: MouseEvent| {
        if dom::closest(&event, "button").is_some() {
            return_to_button();
        }
    };
    let label = move || label.get().of(lang());
    let summary = if is_icon {
        Either::Left(view! { <summary class="icon dots" aria-label=label node_ref=button /> })
    } else {
        Either::Right(view! { <summary class="button" node_ref=button>{live(label)}</summary> })
    };

    view! {
        <details class="menu" node_ref=details on:keydown=on_keydown on:focusout=on_focusout>
            {summary}
            <div class="menu-items" on:click:capture=on_click>{children()}</div>
        </details>
    }
}

/// Closes the open menu at a press outside it. One listener serves all, since each row has a menu.
pub fn close_menus_on_press() {
    window_event_listener(leptos::ev::pointerdown, |event| {
        let open = document().query_selector("details.menu[open]").ok().flatten();
        if let Some(menu) = open
            && dom::closest(&event, "details.menu").as_ref() != Some(&menu)
        {
            _ = menu.remove_attribute("open");
        }
    });
}
