use leptos::prelude::*;

/// A warning inside a tab. `kind` is its `data-notice`.
#[component]
pub fn Warning(kind: &'static str, children: Children) -> impl IntoView {
    view! {
        <p class="banner warn" role="status" data-notice=kind data-level="warning">
            {children()}
        </p>
    }
}
