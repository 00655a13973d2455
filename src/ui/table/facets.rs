//! The parameters and other things whose values can be counted.

use leptos::prelude::*;
use urlens::records::{Counted, Facet};
use urlens::secrets::Concealment;
use urlens::text::first_chars;

use super::view::View;
use crate::ui::state::{lang, t};
use crate::ui::text::{Phrase, files as words, sentences};
use crate::ui::widgets::{ShowIf, UserText, live};

const NAMES_AT_A_TIME: usize = 30;
const LONGEST_DRAWN: usize = 200;

#[component]
pub fn Facets() -> impl IntoView {
    let view = expect_context::<View>();
    let most = RwSignal::new(NAMES_AT_A_TIME);
    let names = Memo::new(move |_| {
        let passwords = view.passwords.get();
        let mut names = view.files.with(|file| file.table.names(most.get(), passwords));
        // A column that no listed request has must still be there to press.
        for column in view.columns.get() {
            if names.iter().all(|name| name.text != column) {
                names.push(Counted {
                    shown: passwords.on_screen().apply(&column),
                    text: column,
                    count: 0,
                    record: 0,
                });
            }
        }
        names
    });
    view.watch_for_masks(move || {
        names.read().iter().any(|name| Concealment::Redaction.hides_values_of(&name.text))
    });
    let chip = move |Counted { text, shown, count, .. }: Counted| {
        let (is_column, name) = (view.columns.read().contains(&text), drawn(&shown));
        let facet = Facet::Param(text);
        view! {
            <button
                class="facet"
                class:counted=view.facet.read().as_ref() == Some(&facet)
                data-param=shown
                aria-pressed=is_column.to_string()
                on:click=move |_| view.press(facet.clone())
            >
                <code>{name}</code> " " {(count > 0).then(|| lang().number(count))}
            </button>
        }
    };
    let left =
        move || view.files.with(|file| file.table.distinct_names()).saturating_sub(most.get());

    view! {
        <h3 class="caption">{t(words::COUNT_BY)}</h3>
        <div class="facet-list">
            <ShowIf when=move || view.contents.get().has_statuses>
                <OtherFacet action="count-statuses" label=words::STATUS facet=Facet::Status />
            </ShowIf>
            <OtherFacet action="count-paths" label=words::PATHS facet=Facet::Path />
            <ShowIf when=move || view.contents.get().has_hosts>
                <OtherFacet action="count-hosts" label=words::HOSTS facet=Facet::Host />
            </ShowIf>
            {live(move || names.get().into_iter().map(chip).collect_view())}
            <More action="more-params" left=Signal::derive(left) most step=NAMES_AT_A_TIME />
        </div>
    }
}

#[component]
fn OtherFacet(action: &'static str, label: Phrase, facet: Facet) -> impl IntoView {
    let (view, pressed) = (expect_context::<View>(), facet.clone());

    view! {
        <button
            class="facet"
            data-action=action
            aria-pressed=move || (view.facet.read().as_ref() == Some(&pressed)).to_string()
            on:click=move |_| view.press(facet.clone())
        >
            {t(label)}
        </button>
    }
}

#[component]
pub fn More(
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

pub fn drawn(text: &str) -> impl IntoView + use<> {
    view! { <UserText text=first_chars(text, LONGEST_DRAWN) /> }
}
