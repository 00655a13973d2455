use super::builder::Builder;
use super::exports::{Copied, CopiedText, CopyMenu};
use super::list::PartList;
use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::inspector::tab::{Tab, TabPanel};
use crate::ui::state::{Files, Landmarks, Page, PerText, lang, t};
use crate::ui::text::files::{COMPARE_ROWS, SHOW_TABLE};
use crate::ui::text::{editing, labels, sentences};
use crate::ui::widgets::{ShowIf, Warning, live};
use leptos::html::{P, Summary};
use leptos::prelude::*;
use urlens::records::has_several_links;
use urlens::trackers::Trackers;
use urlens::tree::Layer;
use urlens::workbench::Action;
use urlens::workbench::breakdown::ROWS_AT_A_TIME;

#[component]
pub fn BreakdownTab() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let landmarks = expect_context::<Landmarks>();
    let (copied, copy_button) = (PerText::<Option<Copied>>::new(page), NodeRef::<Summary>::new());
    let has_link = move || inspection.breakdown(|found| found.is_link);

    let has_trackers = Memo::new(move |_| Trackers::are_in(&page.document().tree));
    let is_confirming = PerText::<bool>::new(page);
    let remove_trackers = move || {
        page.act(Action::RemoveTrackers);
        landmarks.hand_focus_to_undo();
    };
    let ask_to_remove = move |_| match Trackers::find(&page.document().tree) {
        Some(Trackers { are_signed: true, .. }) => is_confirming.set(true),
        _ => remove_trackers(),
    };

    view! {
        <div class="buttons tools end">
            <TableButton />
            <CompareRowsButton />
            <ShowIf when=has_trackers>
                <button class="button" data-action="remove-trackers" on:click=ask_to_remove>
                    {t(labels::REMOVE_TRACKERS)}
                </button>
            </ShowIf>
            <ShowIf when=move || !has_link() && !inspection.is_building.get()>
                <button class="button" data-action="build-link" on:click=move |_| inspection.is_building.set(true)>
                    {t(editing::BUILD_LINK)}
                </button>
            </ShowIf>
            <ShowIf when=move || !page.conversion().encoded.is_empty()>
                <CopyMenu copied button=copy_button />
            </ShowIf>
        </div>
        <TabPanel tab=Tab::Breakdown>
            <CopiedText copied button=copy_button />
            <ShowIf when=move || is_confirming.get()>
                <Warning kind="signed-link">
                    {t(editing::SIGNATURE_WARNING)}
                    <button class="link" data-action="remove-trackers-anyway" on:click=move |_| remove_trackers()>
                        {t(labels::REMOVE_ANYWAY)}
                    </button>
                </Warning>
            </ShowIf>
            <ShowIf when=move || inspection.is_building.get() fallback=PartList>
                <Builder />
            </ShowIf>
            <MoreRows />
        </TabPanel>
    }
}

#[component]
fn TableButton() -> impl IntoView {
    let (page, files) = (expect_context::<Page>(), expect_context::<Files>());
    let has_several = Memo::new(move |_| {
        let document = page.document();
        let root = document.tree.root();
        // The lines of one request are no list, but one JSON text may be a HAR.
        let may_be_list = root.children().len() > 1
            || root.children().any(|line| line.layer() == Some(Layer::Json));
        may_be_list && has_several_links(root.text())
    });

    view! {
        <ShowIf when=has_several>
            <button class="button" data-action="show-table" on:click=move |_| files.open_text(page.document().tree.root().text())>
                {t(SHOW_TABLE)}
            </button>
        </ShowIf>
    }
}

#[component]
fn CompareRowsButton() -> impl IntoView {
    let (files, landmarks) = (expect_context::<Files>(), expect_context::<Landmarks>());
    let ask_for_row = move |_| {
        files.is_comparing.set(true);
        dom::focus(landmarks.grid.get_untracked());
    };

    view! {
        <ShowIf when=move || files.loaded.read().is_some() && files.with(|file| file.table.total() > 1)>
            <button class="button" data-action="compare-rows" on:click=ask_for_row>{t(COMPARE_ROWS)}</button>
        </ShowIf>
    }
}

#[component]
fn MoreRows() -> impl IntoView {
    let inspection = expect_context::<Inspection>();
    let omitted = Memo::new(move |_| inspection.breakdown(|found| found.omitted));

    view! {
        <ShowIf when=move || omitted.get() != 0>
            <MoreButton omitted />
        </ShowIf>
    }
}

#[component]
fn MoreButton(omitted: Memo<usize>) -> impl IntoView {
    let (inspection, note) = (expect_context::<Inspection>(), NodeRef::<P>::new());
    let build_later_rows = move || {
        if !inspection.needs_later_rows.get_untracked() {
            inspection.needs_later_rows.set(true);
        }
    };
    // The button may go as soon as it comes into view, and would take the keyboard's focus along.
    let tab_index = move || if inspection.needs_later_rows.get() { "0" } else { "-1" };
    let watcher = StoredValue::new_local(None);
    note.on_load(move |note| watcher.set_value(dom::ViewWatcher::new(&note, build_later_rows)));
    let show_more = move |_| {
        build_later_rows();
        inspection.extra_rows.set(inspection.extra_rows.get() + ROWS_AT_A_TIME);
    };

    view! {
        <p class="note" data-bound="" node_ref=note>
            <button class="link" data-action="more" tabindex=tab_index on:click=show_more>
                {live(move || sentences::show_more(omitted.get(), lang()))}
            </button>
        </p>
    }
}
