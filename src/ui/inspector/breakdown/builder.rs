//! The form that makes a link from nothing.

use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::state::{Landmarks, Page, t};
use crate::ui::text::editing;
use crate::ui::widgets::{LineField, Refusal};
use leptos::html::Input;
use leptos::prelude::*;
use urlens::edit::build;
use urlens::workbench::Action;

const FEWEST_ROWS: usize = 2;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct ParamFields {
    name: RwSignal<String>,
    value: RwSignal<String>,
}

impl ParamFields {
    fn is_filled(&self) -> bool {
        !self.name.read().is_empty() || !self.value.read().is_empty()
    }
}

#[component]
pub fn Builder() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let landmarks = expect_context::<Landmarks>();
    let (base, base_field, error) =
        (RwSignal::new(String::new()), NodeRef::<Input>::new(), RwSignal::new(None));
    base_field.on_load(|field| _ = field.focus());
    let params =
        RwSignal::new((0..FEWEST_ROWS).map(|_| ParamFields::default()).collect::<Vec<_>>());
    // There is always an empty row to type in. Its signals must outlive this effect's run.
    let owner = Owner::current();
    Effect::new(move || {
        let is_full = params.read().last().is_some_and(ParamFields::is_filled);
        if let Some(owner) = owner.as_ref().filter(|_| is_full) {
            params.write().push(owner.with(ParamFields::default));
        }
    });
    let close = move || {
        inspection.is_building.set(false);
        dom::hand_focus_to(move || landmarks.encoded.get_untracked());
    };
    let submit = move || {
        let filled: Vec<_> = params
            .get()
            .into_iter()
            .filter(ParamFields::is_filled)
            .map(|param| (param.name.get(), param.value.get()))
            .collect();
        match build(&base.get(), filled.iter().map(|(name, value)| (name.as_str(), value.as_str())))
        {
            Ok(link) => {
                page.act(Action::Build(link.into()));
                close();
            }
            Err(refusal) => error.set(Some(refusal)),
        }
    };

    view! {
        <div class="builder" id="builder">
            <div class="task">
                <LineField label=editing::BASE text=base on_enter=submit node_ref=base_field attr:data-edit="base" />
            </div>
            <For each=move || params.get() key=|param| *param let:param>
                <div class="task">
                    <LineField label=editing::NAME text=param.name on_enter=submit attr:data-edit="new-name" />
                    <LineField label=editing::VALUE text=param.value on_enter=submit attr:data-edit="new-value" />
                </div>
            </For>
            <div class="task">
                <button class="button primary" data-action="build" on:click=move |_| submit()>{t(editing::BUILD)}</button>
                <button class="quiet" data-action="cancel-build" on:click=move |_| close()>{t(editing::CANCEL)}</button>
                <Refusal error />
            </div>
        </div>
    }
}
