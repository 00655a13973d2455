use leptos::html::Section;
use leptos::prelude::*;
use urlens::records::Passwords;

use super::facets::Facets;
use super::footer::Footer;
use super::grid::Grid;
use super::report::{ColumnChoice, SkippedLines, StopNotices, Summary};
use super::save::{ExportButton, Exported};
use super::values::Values;
use super::view::View;
use crate::ui::dom;
use crate::ui::state::{Files, Landmarks, lang, t};
use crate::ui::text::{editing, files as words, labels};
use crate::ui::widgets::{ShowIf, UserText, live, private};

/// The input behind "Open file", and the card once a file is open.
#[component]
pub fn FileCard() -> impl IntoView {
    let (files, landmarks) = (expect_context::<Files>(), expect_context::<Landmarks>());
    let open = move |_| {
        let Some(input) = landmarks.file.get_untracked() else { return };
        files.open_files(input.files());
        // Otherwise the same file could not be chosen again.
        input.set_value("");
    };

    view! {
        <input type="file" id="file" multiple hidden node_ref=landmarks.file on:change=open />
        {live(move || files.number.get().map(|_| view! { <Card /> }))}
    }
}

#[component]
fn Card() -> impl IntoView {
    let view = View::new(expect_context());
    provide_context(view);
    let files = view.files;
    // While another column is read, the controls stay, and so does the focus.
    let has_rows = Memo::new(move |had_rows| {
        files.with(|file| {
            file.table.total() > 0 || (had_rows == Some(&true) && file.progress.is_some())
        })
    });
    let state = move || {
        if view.is_busy.get() {
            "reading"
        } else if has_rows.get() {
            "done"
        } else {
            "failed"
        }
    };
    let lists_skipped = RwSignal::new(false);
    let card = NodeRef::<Section>::new();
    card.on_load(|card| _ = card.focus());

    view! {
        <section
            class="card file"
            id="table"
            tabindex="-1"
            node_ref=card
            aria-label=t(words::TABLE)
            data-state=state
            data-records=move || view.matches.get().to_string()
        >
            <div class="card-head">
                <Title />
                <Summary lists_skipped />
                <Tools has_rows />
            </div>
            <Progress />
            <StopNotices />
            <ShowIf when=lists_skipped>
                <SkippedLines />
            </ShowIf>
            <ShowIf when=has_rows>
                <div class="file-body">
                    <div class="facets">
                        <ColumnChoice />
                        <Facets />
                        <Values />
                    </div>
                    <div class="records">
                        <Grid />
                        <Footer />
                    </div>
                </div>
            </ShowIf>
        </section>
    }
}

#[component]
fn Title() -> impl IntoView {
    let names: Vec<_> = untrack(|| {
        expect_context::<Files>().with(|file| file.names().map(str::to_owned).collect())
    });
    let title = move || {
        let text = words::title(&names, lang());
        view! { <UserText text=&text /> }
    };

    view! { <h2>{live(title)}</h2> }
}

#[component]
fn Tools(has_rows: Memo<bool>) -> impl IntoView {
    let (view, landmarks) = (expect_context::<View>(), expect_context::<Landmarks>());
    let is_revealed = move || view.passwords.get() == Passwords::Revealed;
    let reveal = move |_| {
        view.passwords.set(if is_revealed() { Passwords::Masked } else { Passwords::Revealed })
    };
    let close = move |_| {
        view.files.close();
        dom::focus(landmarks.encoded.get_untracked());
    };

    view! {
        <div class="buttons end">
            <ShowIf when=move || view.has_masks.get()>
                <button class="quiet" data-action="reveal" on:click=reveal>
                    {live(move || if is_revealed() { labels::HIDE } else { labels::REVEAL }.of(lang()))}
                </button>
            </ShowIf>
            <ShowIf when=has_rows>
                <input
                    {..private()}
                    type="text"
                    class="field"
                    id="filter"
                    aria-label=t(words::FILTER)
                    placeholder=t(words::FILTER_HINT)
                    title=t(words::FILTER_SCOPE)
                    value=view.files.filter.read_untracked().text.clone()
                    on:input:target=move |event| view.files.change_filter(|filter| filter.text = event.target().value())
                />
                <ExportButton exported=Exported::Rows is_file=true />
            </ShowIf>
            <button class="button" data-action="close-file" on:click=close>{t(labels::CLOSE)}</button>
        </div>
    }
}

#[component]
fn Progress() -> impl IntoView {
    let files = expect_context::<Files>();

    view! {
        <ShowIf when=move || files.with(|file| file.progress.is_some())>
            <div class="progress">
                <progress aria-label=t(words::READING) max="100" value=move || files.with(|file| (100.0 * file.progress.unwrap_or(1.0)) as u32) />
                <button class="link" data-action="cancel-file" on:click=move |_| files.cancel()>{t(editing::CANCEL)}</button>
            </div>
        </ShowIf>
    }
}
