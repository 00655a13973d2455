//! Saving as CSV, and copying for a spreadsheet. A file is made in the tab, and handed to the browser
//! as a download.

use std::time::Duration;

use super::view::View;
use crate::ui::state::{Clipboard, ToastMessage, in_slices, lang};
use crate::ui::text::{Lang, files as words};
use crate::ui::widgets::live;
use js_sys::Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use urlens::records::{Destination, Export, Passwords};
use urlens::tree::REDACTED;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

/// How long a download's URL stays valid. A browser may read the file only after it has asked where
/// to put it.
const KEPT_FOR: Duration = Duration::from_secs(60);

/// The most lines that are copied. More can only be saved.
const MAX_COPIED: usize = 5_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Exported {
    Rows,
    Counts,
}

/// The button that saves the rows or the counts as a file, or else copies them.
#[component]
pub fn ExportButton(exported: Exported, is_file: bool) -> impl IntoView {
    let (view, clipboard) = (expect_context::<View>(), expect_context::<Clipboard>());
    let is_writing = RwSignal::new(false);
    let hand_over = move |Written { pieces, has_hidden_secrets }: Written| {
        if has_hidden_secrets {
            view.has_masks.set(true);
        }
        if !is_file {
            return clipboard.copy(String::from(pieces.join("")).into());
        }
        _ = download(
            &pieces,
            if exported == Exported::Rows { "requests.csv" } else { "values.csv" },
        );
        if has_hidden_secrets {
            clipboard.show(ToastMessage::SavedWithoutSecrets);
        }
    };
    let on_click = move |_| {
        if is_writing.get() {
            return;
        }
        is_writing.set(true);
        let export = start(view, exported, is_file);
        spawn_local(async move {
            match write(view, export).await {
                Some(written) => hand_over(written),
                None => clipboard.show(ToastMessage::NotSaved),
            }
            is_writing.try_set(false);
        });
    };
    let lines = move || match exported {
        Exported::Rows => view.matches.get(),
        Exported::Counts => view.files.with(|file| file.table.distinct_values()),
    };
    let (class, action, label) = match (exported, is_file) {
        (Exported::Rows, true) => ("button", "save-csv", words::SAVE_CSV),
        (Exported::Rows, false) => ("link", "copy-rows", words::COPY_ROWS),
        (Exported::Counts, true) => ("link", "save-counts", words::SAVE_COUNTS),
        (Exported::Counts, false) => ("link", "copy-counts", words::COPY_COUNTS),
    };

    view! {
        <button
            class=class
            data-action=action
            hidden=move || !is_file && !(1..=MAX_COPIED).contains(&lines())
            disabled=move || view.is_busy.get()
            on:click=on_click
        >
            {live(move || if is_writing.get() && is_file { words::SAVING } else { label }.of(lang()))}
        </button>
    }
}

fn start(view: View, exported: Exported, is_file: bool) -> Option<Export> {
    let (lang, passwords) = (lang(), view.passwords.get());
    // Spreadsheets split at semicolons where the comma is the decimal mark.
    let destination = if is_file {
        Destination::File { prefers_semicolons: lang == Lang::Spanish }
    } else {
        Destination::Clipboard
    };
    view.files.with(|file| {
        let numbering = file.table.report_of(0).numbering();
        let wording = Box::new(move |term| words::term(term, numbering, lang));
        Some(match exported {
            Exported::Rows => {
                Export::of_rows(&file.table, &view.columns.read(), destination, passwords, wording)
            }
            Exported::Counts => Export::of_counts(&file.table, destination, passwords, wording),
        })
    })
}

struct Written {
    pieces: Array,
    has_hidden_secrets: bool,
}

/// Writes the text, or gives `None` if the user changes the table meanwhile.
async fn write(view: View, export: Option<Export>) -> Option<Written> {
    let (mut export, pieces, mut has_hidden_secrets) = (export?, Array::new(), false);
    let hides_secrets = view.passwords.get_untracked() == Passwords::Masked;
    let state = || {
        (
            view.files.generation.get_untracked(),
            view.files.filter.get_untracked(),
            view.facet.try_get_untracked(),
            view.is_busy.try_get_untracked(),
        )
    };
    let at_start = state();
    let mut step = || {
        let piece = (state() == at_start)
            .then(|| untrack(|| view.files.with(|file| export.next_piece(&file.table))));
        let Some(piece) = piece.flatten() else { return false };
        has_hidden_secrets |= hides_secrets && piece.contains(REDACTED);
        pieces.push(&piece.into());
        true
    };
    in_slices(&mut step, &|| false).await;
    (state() == at_start).then_some(Written { pieces, has_hidden_secrets })
}

fn download(pieces: &Array, name: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("text/csv");
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(
        pieces, &options,
    )?)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.dyn_into()?;
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), KEPT_FOR);
    Ok(())
}
