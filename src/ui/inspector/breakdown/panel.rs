use std::sync::Arc;

use leptos::html::Summary;
use leptos::prelude::*;
use urlens::inspect::breakdown::ROWS_AT_A_TIME;
use urlens::inspect::trackers::Trackers;
use urlens::workbench::Action;

use super::editor::Editor;
use super::exports::{CopiedText, CopyMenu};
use super::list::PartList;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::inspector::tab::{Tab, TabPanel};
use crate::ui::state::{Landmarks, Page, PerText, lang, t};
use crate::ui::text::{labels, sentences};
use crate::ui::widgets::Warning;

#[component]
pub fn BreakdownTab() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let landmarks = expect_context::<Landmarks>();
    let is_link = move || inspection.breakdown(|found| found.is_link);
    let is_editing = RwSignal::new(false);
    let shows_editor = move || is_editing.get() && is_link();
    let (copied, copy_button) = (PerText::<Option<Arc<str>>>::new(page), NodeRef::<Summary>::new());

    let trackers = Memo::new(move |_| {
        let conversion = page.conversion();
        Trackers::find(conversion.text(conversion.original()))
    });
    let is_confirming = PerText::<bool>::new(page);
    let remove_trackers = move || {
        page.act(Action::RemoveTrackers);
        landmarks.hand_focus_to_undo();
    };
    let ask_to_remove = move |_| match trackers.get() {
        Some(found) if found.are_signed => is_confirming.set(true),
        _ => remove_trackers(),
    };
    let warns_of_signature = move || {
        is_confirming.get() || (shows_editor() && inspection.breakdown(|found| found.is_signed))
    };

    view! {
        <div class="buttons tools end">
            <Show when=move || inspection.breakdown(|found| found.has_secrets)>
                <RevealButton />
            </Show>
            <Show when=move || trackers.read().is_some()>
                <button class="quiet" data-action="remove-trackers" on:click=ask_to_remove>
                    {t(labels::REMOVE_TRACKERS)}
                </button>
            </Show>
            <Show when=is_link>
                <button class="quiet" data-action="edit" on:click=move |_| is_editing.set(!is_editing.get())>
                    {move || if is_editing.get() { labels::DONE } else { labels::EDIT }.of(lang())}
                </button>
                <CopyMenu copied button=copy_button />
            </Show>
        </div>
        <TabPanel tab=Tab::Breakdown>
            <CopiedText copied button=copy_button />
            <Show when=warns_of_signature>
                <Warning kind="signed-link">
                    {t(labels::SIGNATURE_WARNING)}
                    <Show when=move || is_confirming.get()>
                        <button class="link" data-action="remove-trackers-anyway" on:click=move |_| remove_trackers()>
                            {t(labels::REMOVE_ANYWAY)}
                        </button>
                    </Show>
                </Warning>
            </Show>
            <Show when=shows_editor fallback=PartList>
                <Editor />
            </Show>
            <MoreRows />
        </TabPanel>
    }
}

#[component]
fn RevealButton() -> impl IntoView {
    let (page, revealed) = (expect_context::<Page>(), expect_context::<Inspection>().revealed);
    let toggle = move |_| {
        revealed.set(!revealed.get());
        // A selected part is a copy, which would stay as it was.
        page.select(None);
    };

    view! {
        <button class="quiet" data-action="reveal" on:click=toggle>
            {move || if revealed.get() { labels::HIDE } else { labels::REVEAL }.of(lang())}
        </button>
    }
}

#[component]
fn MoreRows() -> impl IntoView {
    let inspection = expect_context::<Inspection>();
    let omitted = move || inspection.breakdown(|found| found.omitted);
    let show_more =
        move |_| inspection.extra_rows.set(inspection.extra_rows.get() + ROWS_AT_A_TIME);

    view! {
        <Show when=move || omitted() != 0>
            <p class="note" data-bound="">
                <button class="link" data-action="more" on:click=show_more>
                    {move || sentences::show_more(omitted(), lang())}
                </button>
            </p>
        </Show>
    }
}
