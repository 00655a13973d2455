use std::sync::Arc;

use leptos::attr::Attribute;
use leptos::attr::custom::custom_attribute;
use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::ui::state::t;
use crate::ui::text::Phrase;

/// Turns off all that could send a field's text away. Spread it onto every field.
pub fn private() -> impl Attribute {
    let standard = view! {
        <{..} spellcheck="false" translate="no" autocomplete="off" autocapitalize="off" data-gramm="false" />
    };
    (standard, custom_attribute("autocorrect", "off"))
}

/// A field that grows with its text.
#[component]
pub fn TextField(
    label: Phrase,
    #[prop(into)] value: Signal<Arc<str>>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(optional)] node_ref: NodeRef<Textarea>,
) -> impl IntoView {
    view! {
        <textarea
            class="field"
            rows="1"
            aria-label=t(label)
            node_ref=node_ref
            prop:value=move || value.read().to_string()
            on:input:target=move |event| on_input.run(event.target().value())
            {..private()}
        />
    }
}

/// A field of one line, which shows its label while it is empty.
#[component]
pub fn LineField(
    label: Phrase,
    text: RwSignal<String>,
    #[prop(into)] on_enter: Callback<()>,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> impl IntoView {
    let on_keydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            on_enter.run(());
        }
    };

    view! {
        <input
            {..private()}
            type="text"
            class="field"
            aria-label=t(label)
            placeholder=t(label)
            node_ref=node_ref
            bind:value=text
            on:keydown=on_keydown
        />
    }
}
