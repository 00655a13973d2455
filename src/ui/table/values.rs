//! The values of one facet with their counts, of which any can be picked.

use leptos::prelude::*;
use urlens::records::{Counted, Facet};
use urlens::tree::MASK;

use super::facets::{More, drawn};
use super::save::{ExportButton, Exported};
use super::view::View;
use crate::ui::state::{lang, t};
use crate::ui::text::{files as words, labels};
use crate::ui::widgets::{ShowIf, UserText, live};

const VALUES_AT_A_TIME: usize = 50;
const VALUES_IN_VIEW: usize = 6;
const MAX_SPACES: usize = 40;

#[component]
pub fn Values() -> impl IntoView {
    let view = expect_context::<View>();
    let most = RwSignal::new(VALUES_AT_A_TIME);
    let values = Memo::new(move |_| {
        view.files
            .with(|file| (file.table.values(most.get(), view.passwords.get()), file.table.absent()))
    });
    view.watch_for_masks(move || values.read().0.iter().any(|value| value.shown.contains(MASK)));
    let distinct = Memo::new(move |_| view.files.with(|file| file.table.distinct_values()));
    let heading = move || {
        let text =
            words::values_of(&view.facet.get()?, view.passwords.get(), distinct.get(), lang());
        Some(view! { <UserText text=&text /> })
    };
    let rows = move || {
        let (facet, (values, absent)) = (view.facet.get()?, values.get());
        let highest = values.first().map_or(1, |first| first.count).max(absent);
        let row = |value: Option<Counted>| {
            let count = value.as_ref().map_or(absent, |value| value.count);
            view! { <Value facet=facet.clone() value count highest /> }
        };
        // The requests without a value come after a short list, and before one that must be scrolled.
        let mut values: Vec<_> = values.into_iter().map(Some).collect();
        if absent > 0 {
            values.insert(if values.len() < VALUES_IN_VIEW { values.len() } else { 0 }, None);
        }
        Some(values.into_iter().map(row).collect_view())
    };
    let pick = move || view.files.filter.read().pick(&view.facet.get()?).cloned();
    let invert = move |_| {
        if let Some(facet) = view.facet.get_untracked() {
            view.files.change_filter(|filter| filter.invert(&facet));
        }
    };

    view! {
        <ShowIf when=move || view.facet.read().is_some()>
            <div class="values-head">
                <h3 class="caption">{live(heading)}</h3>
                <button class="link" data-action="invert-values" disabled=move || pick().is_none() on:click=invert>
                    {t(words::ALL_BUT_THESE)}
                </button>
            </div>
            <div class="distinct">
                {live(rows)}
                <More action="more-values" left=Signal::derive(move || distinct.get().saturating_sub(most.get())) most step=VALUES_AT_A_TIME />
            </div>
            <div class="buttons values-foot">
                <ExportButton exported=Exported::Counts is_file=false />
                <ExportButton exported=Exported::Counts is_file=true />
            </div>
        </ShowIf>
        <ShowIf when=move || view.files.with(|file| file.table.is_partial())>
            <p class="caption" data-notice="partial-counts" data-level="info">{live(move || words::partial(lang()))}</p>
        </ShowIf>
    }
}

/// One value, or with `None` the requests that have none.
#[component]
fn Value(facet: Facet, value: Option<Counted>, count: usize, highest: usize) -> impl IntoView {
    let files = expect_context::<View>().files;
    let label = match &value {
        Some(Counted { shown, .. }) => view! { <ValueText text=shown.clone() /> }.into_any(),
        None => {
            view! { <span class="muted absent">{words::WITHOUT_IT.of(lang())}</span> }.into_any()
        }
    };
    let hook = if value.is_none() { "absent" } else { "" };
    let choice = StoredValue::new((facet, value.map(|value| value.text)));
    let is_picked = move || {
        let (facet, value) = &*choice.read_value();
        files.filter.read().pick(facet).is_some_and(|pick| pick.takes(value.as_deref())).to_string()
    };
    let toggle = move |_| {
        let (facet, value) = choice.get_value();
        files.change_filter(|filter| filter.toggle(&facet, value));
    };

    // With counts of one width, the bars start in one place.
    let count_width = format!("{}ch", lang().number(highest).chars().count());

    view! {
        <button role="checkbox" aria-checked=is_picked data-distinct=hook data-count=count.to_string() on:click=toggle>
            <span class="distinct-text">{label}</span>
            <span class="bar" style:width=format!("{}%", 100 * count / highest) />
            <span class="count" style:min-width=count_width>{lang().number(count)}</span>
        </button>
    }
}

/// A value with a mark on each space at its ends, which would otherwise make it look like another.
#[component]
pub fn ValueText(text: String) -> impl IntoView {
    let inner = text.trim_matches(' ');
    let before = text.len() - text.trim_start_matches(' ').len();
    let spaces = |count: usize| {
        (count > 0)
            .then(|| view! { <span class="spaces">{" ".repeat(count.min(MAX_SPACES))}</span> })
    };
    let empty =
        text.is_empty().then(|| view! { <span class="tag">{labels::EMPTY.of(lang())}</span> });
    let (start, middle, end) =
        (spaces(before), drawn(inner), spaces(text.len() - before - inner.len()));

    view! { <span data-field="value">{start} {middle} {end}</span> {empty} }
}
