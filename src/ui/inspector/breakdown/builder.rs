//! The form that makes a link from nothing.

use leptos::html::Textarea;
use leptos::prelude::*;
use urlens::workbench::Action;
use urlens::workbench::drafts::{Field, Template};

use super::draft_field::DraftField;
use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::{Landmarks, Page, t};
use crate::ui::text::editing;
use crate::ui::widgets::{Refusal, live};

#[component]
pub fn Builder() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let (landmarks, error) = (expect_context::<Landmarks>(), RwSignal::new(None));
    let template = Memo::new(move |_| page.panels().drafts.template);
    let close = move || {
        inspection.is_building.set(false);
        dom::hand_focus_to(move || landmarks.encoded.get_untracked());
    };
    let submit = Callback::new(move |()| match page.panels().drafts.link() {
        Ok(link) => {
            page.act(Action::Build(link.into()));
            close();
        }
        Err(refusal) => error.set(Some(refusal)),
    });
    let choice = move |choice: Template| {
        let choose = move |_| {
            error.set(None);
            page.set_panels(|panels| panels.drafts.template = choice);
        };
        view! {
            <button data-template=choice.id() aria-pressed=move || (template.get() == choice).to_string() on:click=choose>
                {t(editing::template(choice))}
            </button>
        }
    };
    let fields = move || {
        let (template, first) = (template.get(), NodeRef::<Textarea>::new());
        // The button that opened the form is gone, but a tab or a template keeps the focus.
        first.on_load(|field| dom::focus_if_lost(Some(field)));
        let row = |(index, &field): (usize, &Field)| {
            let node_ref = if index == 0 { first } else { NodeRef::new() };
            view! {
                <label class="task">
                    <span class="caption">{t(editing::field(field))}</span>
                    <DraftField field on_enter=submit node_ref />
                </label>
            }
        };
        let params = template.takes_params().then(|| view! { <ParamRows index=0 submit /> });
        (template.fields().iter().enumerate().map(row).collect_view(), params)
    };

    view! {
        <div class="builder" id="builder">
            <div class="segmented" role="group" aria-label=t(editing::TEMPLATE)>{Template::ALL.map(choice)}</div>
            {live(fields)}
            <div class="task">
                <button class="button primary" data-action="build" on:click=move |_| submit.run(())>{t(editing::BUILD)}</button>
                <button class="quiet" data-action="cancel-build" on:click=move |_| close()>{t(editing::CANCEL)}</button>
                <Refusal error />
            </div>
        </div>
    }
}

/// The fields of the parameter at `index` and of those after it. The last are always empty.
#[component]
fn ParamRows(index: usize, submit: Callback<()>) -> AnyView {
    let page = expect_context::<Page>();
    let has_next = Memo::new(move |_| page.panels().drafts.param_count() > index);

    view! {
        <div class="task">
            <DraftField field=Field::Name(index) on_enter=submit />
            <DraftField field=Field::Value(index) on_enter=submit />
        </div>
        {live(move || has_next.get().then(|| view! { <ParamRows index=index + 1 submit /> }))}
    }
    .into_any()
}
