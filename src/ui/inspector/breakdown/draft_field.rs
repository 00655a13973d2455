use leptos::html::Textarea;
use leptos::prelude::*;
use urlens::workbench::drafts::Field;

use crate::ui::state::Page;
use crate::ui::text::editing;
use crate::ui::widgets::TextField;

/// A field whose text is kept by the page, and so outlives it.
#[component]
pub fn DraftField(
    field: Field,
    on_enter: Callback<()>,
    #[prop(optional)] node_ref: NodeRef<Textarea>,
) -> impl IntoView {
    let page = expect_context::<Page>();

    view! {
        <TextField
            label=editing::field(field)
            value=Memo::new(move |_| page.panels().drafts.text(field).into())
            on_input=move |text: String| page.set_panels(|panels| panels.drafts.set(field, &text))
            on_enter=(field != Field::Message).then_some(on_enter)
            node_ref
            attr:data-edit=field.id()
        />
    }
}
