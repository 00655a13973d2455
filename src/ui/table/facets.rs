//! The parameters with their counts, the values of one, and the values that filter the table.

use super::save::{SaveButton, Saved};
use super::view::View;
use crate::ui::state::{Clipboard, lang, t};
use crate::ui::text::{Phrase, files as words, labels, sentences};
use crate::ui::widgets::{ShowIf, UserText, live};
use leptos::prelude::*;
use urlens::records::{Counted, Facet, Passwords, as_text, shown};
use urlens::secrets::Concealment;
use urlens::text::first_chars;
use urlens::tree::MASK;

const NAMES_AT_A_TIME: usize = 30;
const VALUES_AT_A_TIME: usize = 50;
const LONGEST_DRAWN: usize = 200;

#[component]
pub fn Parameters() -> impl IntoView {
    let view = expect_context::<View>();
    let most = RwSignal::new(NAMES_AT_A_TIME);
    let names = Memo::new(move |_| {
        view.files.with(|file| file.table.names(most.get(), view.passwords.get()))
    });
    view.watch_for_masks(move || {
        names.read().iter().any(|name| Concealment::Redaction.hides_values_of(&name.text))
    });
    let toggle = move |facet: &Facet| {
        view.files
            .choose((view.facet.get_untracked().as_ref() != Some(facet)).then(|| facet.clone()));
    };
    let chip = move |Counted { text, shown, count }: Counted| {
        let facet = Facet::Param(text);
        let (is_chosen, name) = (view.facet.get().as_ref() == Some(&facet), drawn(&shown));
        view! {
            <button class="facet" data-param=shown aria-pressed=is_chosen.to_string() on:click=move |_| toggle(&facet)>
                <code>{name}</code> " " {lang().number(count)}
            </button>
        }
    };
    let other = move |action: &'static str, label: Phrase, facet: Facet| {
        let pressed_facet = facet.clone();
        view! {
            <button
                class="facet"
                data-action=action
                aria-pressed=move || (view.facet.get().as_ref() == Some(&pressed_facet)).to_string()
                on:click=move |_| toggle(&facet)
            >
                {t(label)}
            </button>
        }
    };
    let has_hosts = move || view.files.with(|file| file.table.has_hosts());
    let left =
        move || view.files.with(|file| file.table.distinct_names()).saturating_sub(most.get());

    view! {
        <h3 class="caption">{t(words::COUNT_BY)}</h3>
        <div class="facet-list">
            {live(move || names.get().into_iter().map(chip).collect_view())}
            {other("count-paths", words::PATHS, Facet::Path)}
            <ShowIf when=has_hosts>{other("count-hosts", words::HOSTS, Facet::Host)}</ShowIf>
            <More action="more-params" left=Signal::derive(left) most step=NAMES_AT_A_TIME />
        </div>
    }
}

#[component]
pub fn Values() -> impl IntoView {
    let view = expect_context::<View>();
    let most = RwSignal::new(VALUES_AT_A_TIME);
    let values = Memo::new(move |_| {
        view.files.with(|file| file.table.values(most.get(), view.passwords.get()))
    });
    view.watch_for_masks(move || values.read().iter().any(|value| value.shown.contains(MASK)));
    let distinct = Memo::new(move |_| view.files.with(|file| file.table.distinct_values()));
    let heading = move || {
        let text =
            words::values_of(&view.facet.get()?, view.passwords.get(), distinct.get(), lang());
        Some(view! { <UserText text=&text /> })
    };
    let rows = move || {
        let values = values.get();
        let highest = values.first().map_or(1, |first| first.count);
        values.into_iter().map(|value| view! { <Value value highest /> }).collect_view()
    };

    view! {
        <ShowIf when=move || view.facet.read().is_some()>
            <div class="values-head">
                <h3 class="caption">{live(heading)}</h3>
                <CopyCounts />
                <SaveButton saved=Saved::Counts />
            </div>
            <div class="distinct">
                {live(rows)}
                <More action="more-values" left=Signal::derive(move || distinct.get().saturating_sub(most.get())) most step=VALUES_AT_A_TIME />
            </div>
        </ShowIf>
        <ShowIf when=move || view.files.with(|file| file.table.is_partial())>
            <p class="caption" data-notice="partial-counts" data-level="info">{live(move || words::partial(lang()))}</p>
        </ShowIf>
    }
}

#[component]
fn Value(value: Counted, highest: usize) -> impl IntoView {
    let view = expect_context::<View>();
    let Counted { text, shown, count } = value;
    let toggle = move |_| {
        let Some(condition) = view.facet.get_untracked().map(|facet| (facet, text.clone())) else {
            return;
        };
        view.files.change_filter(|filter| {
            match filter.values.iter().position(|other| *other == condition) {
                Some(index) => drop(filter.values.remove(index)),
                None => filter.values.push(condition),
            }
        });
    };
    let empty = shown
        .trim()
        .is_empty()
        .then(|| view! { <span class="tag">{labels::EMPTY.of(lang())}</span> });

    view! {
        <button data-distinct="" data-count=count.to_string() on:click=toggle>
            <span class="distinct-text"><span data-field="value">{drawn(&shown)}</span> {empty}</span>
            <span class="bar" style:width=format!("{}%", 100 * count / highest) />
            <span class="count">{lang().number(count)}</span>
        </button>
    }
}

/// Copies the values as two columns for a spreadsheet. A longer list can only be saved.
#[component]
fn CopyCounts() -> impl IntoView {
    const MAX_COPIED: usize = 5_000;
    let (view, clipboard) = (expect_context::<View>(), expect_context::<Clipboard>());
    let copy = move |_| {
        let values = view.files.with(|file| file.table.values(MAX_COPIED, Passwords::Revealed));
        let Some(facet) = view.facet.get() else { return };
        let line = |value: &Counted| {
            let text = shown(&facet, &value.text, view.passwords.get().in_copy())
                .replace(['\t', '\r', '\n'], " ");
            format!("{}\t{}\n", as_text(&text), value.count)
        };
        clipboard.copy(values.iter().map(line).collect::<String>().into());
    };
    let is_short = move || view.files.with(|file| file.table.distinct_values()) <= MAX_COPIED;

    view! { <button class="link" data-action="copy-counts" hidden=move || !is_short() on:click=copy>{t(labels::COPY)}</button> }
}

#[component]
fn More(
    action: &'static str,
    left: Signal<usize>,
    most: RwSignal<usize>,
    step: usize,
) -> impl IntoView {
    view! {
        <button class="link" data-action=action hidden=move || left.get() == 0 on:click=move |_| *most.write() += 4 * step>
            {live(move || sentences::show_more(left.get(), lang()))}
        </button>
    }
}

/// How many requests match, and the values that they must have, each of which a press drops.
#[component]
pub fn Filters() -> impl IntoView {
    let view = expect_context::<View>();
    let chip = move |(index, (facet, value)): (usize, &(Facet, String))| {
        let passwords = view.passwords.get();
        let text = format!(
            "{} = {}",
            words::facet(facet, passwords, lang()),
            shown(facet, value, passwords.on_screen())
        );
        let drop_it = move |_| view.files.change_filter(|filter| drop(filter.values.remove(index)));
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
            {live(move || view.files.filter.read().values.iter().enumerate().map(chip).collect_view())}
        </div>
    }
}

fn drawn(text: &str) -> impl IntoView + use<> {
    view! { <UserText text=first_chars(text, LONGEST_DRAWN) /> }
}
