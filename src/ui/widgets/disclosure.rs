use leptos::prelude::*;

/// A button that shows or hides something else.
#[component]
pub fn Disclosure(
    class: &'static str,
    action: &'static str,
    is_open: RwSignal<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            class=class
            data-action=action
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| is_open.set(!is_open.get())
        >
            {children()}
        </button>
    }
}
