use leptos::html::{Details, Summary};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, KeyboardEvent, MouseEvent};

use crate::ui::dom;
use crate::ui::state::t;
use crate::ui::text::Phrase;

/// A drop-down list. It closes when one of its buttons is pressed, but not when a box is ticked.
#[component]
pub fn Menu(
    id: &'static str,
    label: Phrase,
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
    dom::on_press_outside(move || details.get_untracked(), close);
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
    // It runs before the item's own handler, which may send the focus elsewhere.
    let on_click = move |event: MouseEvent| {
        if dom::closest(&event, "button").is_some() {
            return_to_button();
        }
    };

    view! {
        <details class="menu" id=id node_ref=details on:keydown=on_keydown on:focusout=on_focusout>
            <summary class="button" node_ref=button>{t(label)}</summary>
            <div class="menu-items" on:click:capture=on_click>{children()}</div>
        </details>
    }
}
