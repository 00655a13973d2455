//! What is said of the file as a whole.

use leptos::prelude::*;
use urlens::charset::Charset;
use urlens::records::{Column, Filter, Skip, SkippedLine};
use urlens::text::first_chars;
use urlens::tree::MASK;

use super::view::View;
use crate::ui::state::{Files, lang, t};
use crate::ui::text::{Lang, files as words, names};
use crate::ui::widgets::{Disclosure, ShowIf, UserText, Warning, live};

const LONGEST_SKIPPED: usize = 300;

/// The format, encoding and counts. The counts of failures, problems and skipped lines are buttons.
#[component]
pub fn Summary(lists_skipped: RwSignal<bool>) -> impl IntoView {
    let view = expect_context::<View>();
    let files = view.files;
    let formats = move || files.with(|file| words::formats(&file.table, lang()));
    let requests = move || files.with(|file| words::requests(file.table.total(), lang()));
    let skipped = Memo::new(move |_| files.with(|file| words::skipped(&file.table, lang())));
    let failures = Signal::derive(move || view.contents.get().failures);
    let problems = Signal::derive(move || files.with(|file| file.table.problems()));
    let is_checking =
        move || files.with(|file| file.progress.is_none() && file.table.is_checking());

    view! {
        <div class="caption file-summary">
            <span hidden=move || formats().is_empty()>{live(formats)} " · " {live(requests)}</span>
            <EncodingChoice />
            <Narrowing action="only-failed" count=failures label=words::failures flag=|filter| &mut filter.needs_failure />
            <Narrowing action="only-faults" count=problems label=words::problems flag=|filter| &mut filter.needs_problem />
            <ShowIf when=is_checking>
                <span data-checking="">{t(words::CHECKING)}</span>
            </ShowIf>
            <Disclosure class="link muted" action="show-skipped" is_open=lists_skipped attr:hidden=move || skipped.read().is_empty()>
                {live(move || skipped.get())}
            </Disclosure>
        </div>
    }
}

/// A count of requests, which a press makes the only ones listed.
#[component]
fn Narrowing(
    action: &'static str,
    count: Signal<usize>,
    label: fn(usize, Lang) -> String,
    flag: fn(&mut Filter) -> &mut bool,
) -> impl IntoView {
    let files = expect_context::<Files>();
    let is_on = move || *flag(&mut files.filter.get());

    view! {
        <button
            class="facet"
            data-action=action
            hidden=move || count.get() == 0 && !is_on()
            aria-pressed=move || is_on().to_string()
            on:click=move |_| files.change_filter(|filter| *flag(filter) ^= true)
        >
            {live(move || label(count.get(), lang()))}
        </button>
    }
}

/// Names the encoding, and reads the files again in another. Pasted text has none.
#[component]
fn EncodingChoice() -> impl IntoView {
    let files = expect_context::<Files>();
    let is_pasted = untrack(|| files.with(|file| file.names().all(str::is_empty)));
    // One of several files may be all ASCII.
    let current = Memo::new(move |_| {
        files.with(|file| {
            file.table
                .reports()
                .filter(|report| report.format.is_some())
                .map(|report| report.encoding)
                .find(|name| !matches!(*name, "" | "UTF-8"))
        })
    });
    let option = move |name: &'static str| {
        view! { <option value=name prop:selected=move || current.get().unwrap_or("UTF-8") == name>{names::encoding(name)}</option> }
    };
    let choose = move |event| {
        let name = event_target_value(&event);
        files.read_again(|options| options.encoding = Some(name.clone()));
    };

    (!is_pasted).then(|| {
        let names = Charset::all().map(Charset::name).chain(["UTF-16LE", "UTF-16BE"]);
        view! {
            <select class="quiet" id="file-encoding" aria-label=t(words::ENCODING) title=t(words::ENCODING) on:change=choose>
                {names.map(option).collect_view()}
            </select>
        }
    })
}

#[component]
pub fn StopNotices() -> impl IntoView {
    let files = expect_context::<Files>();
    let notices = Memo::new(move |_| {
        files.with(|file| {
            let is_one = file.names().nth(1).is_none();
            let stopped = file.table.reports().filter_map(|report| {
                let sentence = words::stop(report.stop?, report.line, report.numbering(), lang());
                Some((
                    report.stop?.id(),
                    if is_one { sentence } else { format!("{}: {sentence}", report.name) },
                ))
            });
            stopped.collect::<Vec<_>>()
        })
    });
    let notice = |(kind, text): (&'static str, String)| {
        let text = view! { <UserText text=&text /> };
        view! { <Warning kind><span>{text}</span></Warning> }
    };

    live(move || notices.get().into_iter().map(notice).collect_view())
}

#[component]
pub fn SkippedLines() -> impl IntoView {
    let view = expect_context::<View>();
    let count = Memo::new(move |_| {
        view.files
            .with(|file| file.table.reports().map(|report| report.skipped.len()).sum::<usize>())
    });
    let lines = Memo::new(move |_| {
        count.get();
        let passwords = view.passwords.get();
        untrack(|| {
            view.files.with(|file| {
                let reports = file.table.reports().filter(|report| !report.skipped.is_empty());
                let has_several = file.names().nth(1).is_some();
                reports
                    .map(|report| {
                        (has_several.then(|| report.name.clone()), report.shown_lines(passwords))
                    })
                    .collect::<Vec<_>>()
            })
        })
    });
    view.watch_for_masks(move || {
        lines.read().iter().flat_map(|(_, lines)| lines).any(|line| line.start.contains(MASK))
    });
    let item = move |SkippedLine { line, cause, start }: &SkippedLine| {
        let text = view! { <UserText text=first_chars(start, LONGEST_SKIPPED) /> };
        let tag = (*cause != Skip::NoLink)
            .then(|| view! { <span class="tag warn">{words::cause(*cause).of(lang())}</span> });
        view! { <li data-skipped=line.to_string()><span class="muted">{lang().number(*line)}</span> <code>{text}</code> {tag}</li> }
    };
    let of_file = move |(name, lines): &(Option<String>, Vec<SkippedLine>)| {
        let name = name.as_deref().map(|text| view! { <UserText text /> });
        view! { {name.map(|name| view! { <h3>{name}</h3> })} <ul>{lines.iter().map(item).collect_view()}</ul> }
    };

    view! {
        <div class="skipped" tabindex="0" role="group" aria-label=t(words::SKIPPED)>
            <p class="caption">{t(words::SKIPPED)}</p>
            {live(move || lines.read().iter().map(of_file).collect_view())}
        </div>
    }
}

#[component]
pub fn ColumnChoice() -> impl IntoView {
    let files = expect_context::<Files>();
    // The columns are unknown for a moment when the file is read again.
    let columns = Memo::new(move |last: Option<&Vec<Column>>| {
        let columns = files.with(|file| file.table.report_of(0).columns.clone());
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
        let index = event_target_value(&event).parse().ok();
        let column = columns.get_untracked().into_iter().find(|column| Some(column.index) == index);
        files.read_again(|options| options.column.clone_from(&column));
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
