//! The buttons that replace the text, and those that lead elsewhere.

use leptos::prelude::*;
use urlens::findings::{Cure, repairs_on_request};
use urlens::repairs::Repair;
use urlens::workbench::{Action, Example, Workbench};

use crate::ui::dom;
use crate::ui::inspector::{Inspection, Tab};
use crate::ui::state::{Landmarks, Page, Preferences, t};
use crate::ui::text::{files, labels, names};
use crate::ui::widgets::live;

#[component]
pub fn UndoAndRedo() -> impl IntoView {
    let (page, landmarks) = (expect_context::<Page>(), expect_context::<Landmarks>());
    let button = move |is_undo: bool| {
        let (id, label, node_ref, opposite) = match is_undo {
            true => ("undo", labels::UNDO, landmarks.undo, landmarks.redo),
            false => ("redo", labels::REDO, landmarks.redo, landmarks.undo),
        };
        let is_possible =
            move || page.bench(if is_undo { Workbench::can_undo } else { Workbench::can_redo });
        let step = move |_| {
            page.act(if is_undo { Action::Undo } else { Action::Redo });
            // A disabled button drops the keyboard's focus.
            if !is_possible() {
                dom::hand_focus_to(move || opposite.get_untracked());
            }
        };
        view! {
            <button class=format!("quiet {id}") data-action=id node_ref=node_ref disabled=move || !is_possible() on:click=step>
                <span>{t(label)}</span>
            </button>
        }
    };
    [true, false].map(button)
}

#[component]
pub fn Clear() -> impl IntoView {
    let page = expect_context::<Page>();

    view! {
        <button class="button" data-action="clear" on:click=move |_| page.act(Action::Clear)>
            {t(labels::CLEAR)}
        </button>
    }
}

#[component]
pub fn OpenFile() -> impl IntoView {
    let input = expect_context::<Landmarks>().file;
    let choose = move |_| {
        if let Some(input) = input.get_untracked() {
            input.click();
        }
    };

    view! { <button class="button" data-action="open-file" on:click=choose>{t(files::OPEN_FILE)}</button> }
}

#[component]
pub fn Examples(examples: &'static [Example], action: &'static str) -> impl IntoView {
    let (page, inspection) = (expect_context::<Page>(), expect_context::<Inspection>());
    let landmarks = expect_context::<Landmarks>();
    let load = move |example| {
        page.act(Action::Load(example));
        request_animation_frame(move || dom::focus_if_lost(landmarks.undo.get_untracked()));
        if example == Example::BadSignature {
            inspection.picked.set(Tab::Signature);
        }
    };
    let item = |&example| {
        view! {
            <button data-action=action on:click=move |_| load(example)>
                {t(names::example(example))}
            </button>
        }
    };
    examples.iter().map(item).collect_view()
}

/// The repairs that the user can ask for, beside those that the status line offers.
pub fn repairs_on_offer() -> Memo<Vec<Repair>> {
    let page = expect_context::<Page>();
    Memo::new(move |_| repairs_on_request(&page.document()))
}

#[component]
pub fn Repairs(repairs: Memo<Vec<Repair>>) -> impl IntoView {
    let (page, landmarks) = (expect_context::<Page>(), expect_context::<Landmarks>());
    let apply = move |repair| {
        page.act(Action::Cure(Cure::Repair(repair)));
        landmarks.hand_focus_to_undo();
    };

    let button = move |repair: Repair| {
        view! {
            <button data-action=repair.id() on:click=move |_| apply(repair)>
                {t(names::repair(repair))}
            </button>
        }
    };

    live(move || repairs.get().into_iter().map(button).collect_view())
}

/// An anchor would change the address and the history.
#[component]
pub fn GuideLink() -> impl IntoView {
    let guide = expect_context::<Landmarks>().guide;
    let go = move |_| {
        if let Some(guide) = guide.get_untracked() {
            guide.set_open(true);
            // Its content is drawn first, or the page is too short to scroll that far.
            request_animation_frame(move || {
                guide.scroll_into_view();
                _ = guide.focus();
            });
        }
    };

    view! { <button class="quiet" data-action="guide" on:click=go>{t(labels::GUIDE)}</button> }
}

/// One button for both languages, so that it keeps the focus.
#[component]
pub fn LanguageSwitch() -> impl IntoView {
    let preferences = expect_context::<Preferences>();
    let other = move || preferences.lang().other();

    view! {
        <button
            class="quiet"
            lang=move || other().code()
            data-lang=move || other().code()
            on:click=move |_| preferences.choose_lang(other())
        >
            {live(move || other().own_name())}
        </button>
    }
}
