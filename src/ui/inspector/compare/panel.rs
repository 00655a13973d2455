//! Which two texts are compared.

use leptos::prelude::*;
use urlens::compare::{Comparison, Passwords, compare_in};
use urlens::text::is_longer_than;
use urlens::workbench::MAX_CHARACTERS;

use super::report::Report;
use crate::ui::dom;
use crate::ui::inspector::inspection::Inspection;
use crate::ui::inspector::tab::{Tab, TabPanel};
use crate::ui::state::{Landmarks, Page, lang, t};
use crate::ui::text::{comparing, labels, names, notices};
use crate::ui::widgets::{ShowIf, TextField, UserText, Warning, live};

#[component]
pub fn CompareTab() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let neighbours = move || {
        let (focus, lang) = (page.focus(), lang());
        let (index, [first, second]) = focus.neighbours()?;
        let comparison = compared(page, first, second);
        let leave = move |_| inspection.compares_neighbours.set(false);
        Some(view! {
            <p class="banner">
                {comparing::neighbours(index + 1, lang)}
                <button class="link" data-action="compare-other" on:click=leave>{t(labels::COMPARE_OTHER)}</button>
            </p>
            <Report comparison line=None shows_same=RwSignal::new(false) lang />
        })
    };

    view! {
        <TabPanel tab=Tab::Compare>
            <ShowIf when=move || inspection.compares_neighbours.get() fallback=WithOtherText>
                {live(neighbours)}
            </ShowIf>
        </TabPanel>
    }
}

fn compared(page: Page, first: &str, second: &str) -> Comparison {
    let passwords = if page.is_revealed() { Passwords::Revealed } else { Passwords::Masked };
    compare_in(page.options().charset, first, second, passwords)
}

#[component]
fn WithOtherText() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let (uses_selection, shows_same) = (RwSignal::new(true), RwSignal::new(false));
    let second = Memo::new(move |_| page.panels().second);
    let result = move || {
        let (document, focus, second, lang) = (page.document(), page.focus(), second.get(), lang());
        let selection = page.selection().filter(|_| uses_selection.get());
        let (first, line) = match &selection {
            Some(part) => (&*part.value, None),
            None => focus.compared(document.tree.root().text(), &second),
        };
        if first.is_empty() || second.is_empty() {
            return view! { <p class="empty">{t(labels::NO_COMPARISON)}</p> }.into_any();
        } else if is_longer_than(&second, MAX_CHARACTERS) {
            return view! { <Warning kind="too-long">{notices::too_long(lang)}</Warning> }
                .into_any();
        }
        let mut comparison = compared(page, first, &second);
        if let Some(part) = &selection {
            comparison.needs_same_bytes |= part.name.as_deref() == Some("redirect_uri");
            // Away from its name, a password is not recognised, so only the verdict is given.
            if part.is_masked_only_in_context() {
                comparison = Comparison { first_difference: None, rows: Vec::new(), ..comparison };
            }
        }
        view! { <Report comparison line shows_same lang /> }.into_any()
    };
    // The selected value or, without one, the value that the other text looks like.
    let value = Memo::new(move |_| {
        page.selection().or_else(|| {
            let (focus, second) = (page.focus(), second.get());
            let link = focus.subject()?.text();
            inspection.breakdown(|breakdown| breakdown.value_like(&second, link).cloned())
        })
    });
    let value_switch = move || {
        let part = value.get()?;
        let label = comparing::use_selection(&names::part_title(&part, lang()), lang());
        let label = view! { <UserText text=&label /> };
        let switch = move |event| {
            uses_selection.set(event_target_checked(&event));
            page.select(Some(part.clone()));
        };
        let is_used = move || uses_selection.get() && page.selection().is_some();
        Some(view! {
            <label class="check">
                <input type="checkbox" id="compare-selection" prop:checked=is_used on:change=switch />
                <span>{label}</span>
            </label>
        })
    };

    view! {
        <div class="entry compare-entry">
            <TextField
                label=labels::SECOND_LINK
                value=second
                on_input=move |text: String| page.set_panels(|panels| panels.second = text.into())
                attr:id="compare"
            />
            {live(value_switch)}
            <CompareNeighbours />
        </div>
        {live(result)}
    }
}

/// The button that compares the link that is shown with the next one of the text, if there are several.
#[component]
pub fn CompareNeighbours() -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let landmarks = expect_context::<Landmarks>();
    let compare = move |_| {
        inspection.compares_neighbours.set(true);
        inspection.picked.set(Tab::Compare);
        dom::hand_focus_to(move || landmarks.verdict.try_get_untracked()?);
    };

    live(move || {
        let label = comparing::compare_neighbours(page.focus().neighbours()?.0 + 1, lang());
        Some(
            view! { <button class="button compare-next" data-action="compare-next" on:click=compare>{label}</button> },
        )
    })
}
