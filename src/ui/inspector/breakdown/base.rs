//! The field for the base of a relative link.

use leptos::html::Textarea;
use leptos::prelude::*;
use urlens::link::browser::resolve;

use crate::ui::state::{Page, t};
use crate::ui::text::requests;
use crate::ui::widgets::{ShowIf, TextField};

#[component]
pub fn BaseField() -> impl IntoView {
    let page = expect_context::<Page>();
    let base = Memo::new(move |_| page.panels().base);
    let is_open = RwSignal::new(!base.read_untracked().is_empty());
    let field = NodeRef::<Textarea>::new();
    if !is_open.get_untracked() {
        field.on_load(|field| _ = field.focus());
    }
    let button = move || view! { <button class="link" data-action="resolve" on:click=move |_| is_open.set(true)>{t(requests::RESOLVE)}</button> };

    view! {
        <div class="note base">
            <ShowIf when=is_open fallback=button>
                <TextField
                    label=requests::BASE
                    value=base
                    on_input=move |text: String| page.set_panels(|panels| panels.base = text.into())
                    node_ref=field
                    attr:id="base"
                />
                <p hidden=move || base.read().trim().is_empty() || resolve(&base.read(), "").is_some()>{t(requests::NO_BASE)}</p>
            </ShowIf>
        </div>
    }
}
