use std::sync::Arc;

use leptos::attr::Attribute;
use leptos::attr::custom::custom_attribute;
use leptos::html::Textarea;
use leptos::prelude::*;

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
