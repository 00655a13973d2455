use leptos::html::Details;
use leptos::prelude::*;

use super::live::live;
use crate::ui::state::t;
use crate::ui::text::Phrase;

/// A card that opens on request. While it is shut, its content does not exist and computes nothing.
#[component]
pub fn Folded(
    title: Phrase,
    #[prop(optional)] details: NodeRef<Details>,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let toggle =
        move |_| is_open.set(details.get_untracked().is_some_and(|details| details.open()));

    view! {
        <details class="card folded" node_ref=details on:toggle=toggle>
            <summary>{t(title)}</summary>
            {live(move || is_open.get().then(|| children()))}
        </details>
    }
}
