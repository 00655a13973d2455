use std::sync::Arc;

use leptos::attr::Attribute;
use leptos::attr::custom::custom_attribute;
use leptos::html::Textarea;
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

/// A field that grows with its text, and shows its label while it is empty.
#[component]
pub fn TextField(
    label: Phrase,
    #[prop(into)] value: Signal<Arc<str>>,
    #[prop(into)] on_input: Callback<String>,
    /// What Enter does in the place of a line break, which is then Shift+Enter.
    #[prop(optional_no_strip)]
    on_enter: Option<Callback<()>>,
    #[prop(optional)] node_ref: NodeRef<Textarea>,
) -> impl IntoView {
    let on_keydown = move |event: KeyboardEvent| {
        if let Some(on_enter) = on_enter.filter(|_| is_enter(&event)) {
            event.prevent_default();
            on_enter.run(());
        }
    };

    view! {
        <textarea
            {..private()}
            class="field"
            rows="1"
            aria-label=t(label)
            placeholder=t(label)
            node_ref=node_ref
            prop:value=move || value.read().to_string()
            on:input:target=move |event| on_input.run(event.target().value())
            on:keydown=on_keydown
        />
    }
}

/// Whether `event` is the Enter that ends an entry.
pub fn is_enter(event: &KeyboardEvent) -> bool {
    event.key() == "Enter" && !event.shift_key() && !event.is_composing()
}
