//! Saving as CSV. The file is made in the tab, and handed to the browser as a download.

use std::time::Duration;

use super::view::View;
use crate::ui::state::{Clipboard, ToastMessage, in_slices, lang};
use crate::ui::text::files as words;
use crate::ui::widgets::live;
use js_sys::Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use urlens::records::{CsvExport, Passwords};
use urlens::tree::REDACTED;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

/// How long a download's URL stays valid. A browser may read the file only after it has asked where
/// to put it.
const KEPT_FOR: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq)]
pub enum Saved {
    Rows,
    Counts,
}

#[component]
pub fn SaveButton(saved: Saved) -> impl IntoView {
    let (view, clipboard) = (expect_context::<View>(), expect_context::<Clipboard>());
    let is_saving = RwSignal::new(false);
    let save = move |_| {
        if !is_saving.get() {
            is_saving.set(true);
            let export = start(view, saved);
            spawn_local(async move {
                let name = if saved == Saved::Rows { "requests.csv" } else { "values.csv" };
                match write(view, export).await {
                    Some(Written { pieces, has_hidden_secrets }) => {
                        _ = download(&pieces, name);
                        if has_hidden_secrets {
                            view.has_masks.set(true);
                            clipboard.show(ToastMessage::SavedWithoutSecrets);
                        }
                    }
                    None => clipboard.show(ToastMessage::NotSaved),
                }
                is_saving.try_set(false);
            });
        }
    };
    let (class, action, label) = match saved {
        Saved::Rows => ("button", "save-csv", words::SAVE_CSV),
        Saved::Counts => ("link", "save-counts", words::SAVE),
    };

    view! {
        <button class=class data-action=action disabled=move || view.is_busy.get() on:click=save>
            {live(move || if is_saving.get() { words::SAVING } else { label }.of(lang()))}
        </button>
    }
}

fn start(view: View, saved: Saved) -> Option<CsvExport> {
    let begin = if saved == Saved::Rows { CsvExport::of_rows } else { CsvExport::of_counts };
    view.files.with(|file| {
        Some(begin(
            &file.table,
            words::titles(file.table.report().counts_entries(), lang()),
            view.passwords.get(),
        ))
    })
}

struct Written {
    pieces: Array,
    has_hidden_secrets: bool,
}

/// Writes the CSV, or gives `None` if the user changes the table meanwhile.
async fn write(view: View, export: Option<CsvExport>) -> Option<Written> {
    let (mut export, pieces, mut has_hidden_secrets) = (export?, Array::new(), false);
    let hides_secrets = view.passwords.get_untracked() == Passwords::Masked;
    let state = || {
        (
            view.files.number.get_untracked(),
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
    in_slices(&mut step, &|| {}).await;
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
