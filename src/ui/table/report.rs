//! What is said of the file as a whole.

use super::view::View;
use crate::ui::state::{Files, lang, t};
use crate::ui::text::files as words;
use crate::ui::widgets::{ShowIf, UserText, Warning, live};
use leptos::prelude::*;
use urlens::records::{Column, Skip, SkippedLine};
use urlens::text::first_chars;
use urlens::tree::MASK;

const LONGEST_SKIPPED: usize = 300;

/// The file's format and counts. The counts of skipped lines and of faults are buttons.
#[component]
pub fn Summary(lists_skipped: RwSignal<bool>) -> impl IntoView {
    let files = expect_context::<Files>();
    let sentence = move || {
        files.with(|file| words::summary(file.table.report().format, file.table.total(), lang()))
    };
    let skipped = move || files.with(|file| words::skipped(file.table.report(), lang()));
    let faults = move || files.with(|file| file.table.faults());
    let shows_faults = move || files.filter.read().needs_fault;

    view! {
        <p class="caption file-summary">
            <span>{live(sentence)}</span>
            <button
                class="link muted"
                data-action="show-skipped"
                hidden=move || skipped().is_empty()
                aria-expanded=move || lists_skipped.get().to_string()
                on:click=move |_| lists_skipped.set(!lists_skipped.get())
            >
                {live(skipped)}
            </button>
            <button
                class="link"
                data-action="only-faults"
                hidden=move || faults() == 0
                aria-pressed=move || shows_faults().to_string()
                on:click=move |_| files.change_filter(|filter| filter.needs_fault ^= true)
            >
                {live(move || words::faults(faults(), lang()))}
            </button>
        </p>
    }
}

#[component]
pub fn StopNotice() -> impl IntoView {
    let files = expect_context::<Files>();
    let stop = Memo::new(move |_| {
        files.with(|file| Some((file.table.report().stop?, file.table.report().line)))
    });

    live(move || {
        let (stop, line) = stop.get()?;
        let is_in_entries = untrack(|| files.with(|file| file.table.report().counts_entries()));
        Some(
            view! { <Warning kind=stop.id()>{live(move || words::stop(stop, line, is_in_entries, lang()))}</Warning> },
        )
    })
}

#[component]
pub fn SkippedLines() -> impl IntoView {
    let view = expect_context::<View>();
    let count = Memo::new(move |_| view.files.with(|file| file.table.report().skipped.len()));
    let lines = Memo::new(move |_| {
        count.get();
        let passwords = view.passwords.get();
        untrack(|| view.files.with(|file| file.table.report().shown_lines(passwords)))
    });
    view.watch_for_masks(move || lines.read().iter().any(|line| line.start.contains(MASK)));
    let item = move |SkippedLine { line, cause, start }: &SkippedLine| {
        let text = view! { <UserText text=first_chars(start, LONGEST_SKIPPED) /> };
        let tag = (*cause != Skip::NoLink)
            .then(|| view! { <span class="tag warn">{words::cause(*cause).of(lang())}</span> });
        view! { <li data-skipped=line.to_string()><span class="muted">{lang().number(*line)}</span> <code>{text}</code> {tag}</li> }
    };

    view! {
        <div class="skipped" tabindex="0" role="group" aria-label=t(words::SKIPPED)>
            <p class="caption">{t(words::SKIPPED)}</p>
            <ul>{live(move || lines.read().iter().map(item).collect_view())}</ul>
        </div>
    }
}

#[component]
pub fn ColumnChoice() -> impl IntoView {
    let files = expect_context::<Files>();
    // The columns are unknown for a moment when the file is read again.
    let columns = Memo::new(move |last: Option<&Vec<Column>>| {
        let columns = files.with(|file| file.table.columns().to_vec());
        if columns.is_empty() { last.cloned().unwrap_or_default() } else { columns }
    });
    let option = |Column { index, name, is_chosen }: Column| {
        let title = if name.is_empty() {
            words::column(index + 1, lang())
        } else {
            first_chars(&name, 60).to_owned()
        };
        view! { <option value=index.to_string() selected=is_chosen>{title}</option> }
    };
    let choose = move |event| {
        if let Ok(column) = event_target_value(&event).parse() {
            files.read_column(column);
        }
    };

    view! {
        <ShowIf when=move || { columns.read().len() > 1 }>
            <label class="check">
                {t(words::LINKS_FROM)}
                <select class="button" id="column" on:change=choose>{live(move || columns.get().into_iter().map(option).collect_view())}</select>
            </label>
        </ShowIf>
    }
}
