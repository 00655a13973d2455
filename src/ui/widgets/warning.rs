use super::live::live;
use crate::ui::state::t;
use crate::ui::text::editing;
use leptos::prelude::*;
use urlens::edit::EditError;

/// A warning inside a tab. `kind` is its `data-notice`.
#[component]
pub fn Warning(kind: &'static str, children: Children) -> impl IntoView {
    view! {
        <p class="banner warn" role="status" data-notice=kind data-level="warning">
            {children()}
        </p>
    }
}

/// Why an edit was not made, if one was not.
#[component]
pub fn Refusal(#[prop(into)] error: Signal<Option<EditError>>) -> impl IntoView {
    live(move || {
        error.get().map(
            |error| view! { <Warning kind="edit-refused">{t(editing::error(error))}</Warning> },
        )
    })
}
