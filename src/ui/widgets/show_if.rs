use leptos::prelude::*;

/// Leptos's `Show`, compiled once. `Show` itself is compiled again for each place that uses it.
#[component]
pub fn ShowIf(
    #[prop(into)] when: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    view! { <Show when=move || when.get() fallback>{children()}</Show> }
}
