//! The line under the rows: how many are listed, and by what they are narrowed.

use leptos::prelude::*;
use urlens::records::Pick;

use super::facets::drawn;
use super::save::{ExportButton, Exported};
use super::view::View;
use crate::ui::state::{lang, t};
use crate::ui::text::{editing, files as words};
use crate::ui::widgets::{ShowIf, live};

#[component]
pub fn Footer() -> impl IntoView {
    let view = expect_context::<View>();
    let files = view.files;
    let chip = move |pick: &Pick| {
        let (text, facet) = (
            words::pick(pick, view.passwords.get(), view.has_masks.get(), lang()),
            pick.facet.clone(),
        );
        let drop_it = move |_| files.change_filter(|filter| *filter = filter.without(&facet));
        view! {
            <button class="facet removable" data-action="drop-filter" title=words::DROP_FILTER.of(lang()) on:click=drop_it>
                <code>{drawn(&text)}</code>
            </button>
        }
    };

    view! {
        <div class="facet-list filters">
            <span class="caption" role="status" aria-busy=move || view.is_busy.get().to_string()>
                {live(move || words::matches(view.matches.get(), lang()))}
            </span>
            {live(move || files.filter.read().picks.iter().map(chip).collect_view())}
            <ShowIf when=move || !files.filter.read().text.trim().is_empty()>
                <span class="caption">{t(words::FILTER_SCOPE)}</span>
            </ShowIf>
            <span class="end">
                <ExportButton exported=Exported::Rows is_file=false />
            </span>
        </div>
        <ShowIf when=files.is_comparing>
            <p class="banner" role="status">
                {t(words::PICK_OTHER_ROW)}
                <button class="link" data-action="cancel-compare" on:click=move |_| files.is_comparing.set(false)>{t(editing::CANCEL)}</button>
            </p>
        </ShowIf>
    }
}
