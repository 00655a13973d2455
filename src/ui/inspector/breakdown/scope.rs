//! Says which part of the text the rows are of, and steps to the others.

use leptos::prelude::*;
use urlens::text::shortened;
use urlens::tree::Role;
use urlens::workbench::{Caret, Focus, Stepper};

use crate::ui::inspector::compare::CompareNeighbours;
use crate::ui::state::{Page, lang, t};
use crate::ui::text::{labels, sentences};
use crate::ui::widgets::{ShowIf, UserText, live};

const LONGEST_HOST: usize = 80;

#[component]
pub fn Scope() -> impl IntoView {
    let page = expect_context::<Page>();
    let stepper = Memo::new(move |_| page.focus().stepper());
    let has_several = move || stepper.read().as_ref().is_some_and(|stepper| stepper.count > 1);
    let sentence = move || {
        let focus = page.focus();
        let phrase = match (focus.subject(), stepper.get(), focus.line) {
            _ if focus.is_referrer() => labels::REFERRER,
            (_, Some(Stepper { count: 2.., .. }), _) | (Some(_), _, None) => return None,
            (Some(_), Some(_), Some(line)) => return Some(sentences::only_link(line + 1, lang())),
            (subject, None, Some(line)) if subject.is_some() || page.document().tree.is_cut() => {
                return Some(sentences::line_shown(line + 1, lang()));
            }
            (_, _, Some(_)) => labels::NO_LINK_IN_LINES,
            _ if focus.document.tree.root().text().trim().is_empty() => labels::NO_TEXT,
            _ => labels::NO_LINK,
        };
        Some(phrase.of(lang()).to_owned())
    };

    view! {
        <ShowIf when=has_several>
            <LinkStepper stepper />
        </ShowIf>
        {live(move || sentence().map(|sentence| view! { <p class="caption scope">{sentence}</p> }))}
    }
}

#[component]
fn LinkStepper(stepper: Memo<Option<Stepper>>) -> impl IntoView {
    let page = expect_context::<Page>();
    let button = |action: &'static str, label, arrow: &'static str, to: fn(Stepper) -> Caret| {
        let step = move |_| page.move_caret(to(stepper.get().unwrap_or_default()));
        view! { <button class="quiet" data-action=action aria-label=t(label) on:click=step>{arrow}</button> }
    };
    let place = move || {
        let (Stepper { index, count, .. }, focus) = (stepper.get()?, page.focus());
        let host = host(&focus, page.is_revealed());
        let line = focus.line.map(|line| sentences::line_number(line + 1, lang()));
        Some(view! {
            <span>{sentences::place_among(index + 1, count, lang())}</span>
            " "
            <code><UserText text=&host /></code>
            " "
            <span>{line}</span>
        })
    };

    view! {
        <div class="scope stepper">
            {button("previous-link", labels::PREVIOUS_LINK, "‹", |stepper| stepper.previous)}
            {button("next-link", labels::NEXT_LINK, "›", |stepper| stepper.next)}
            <p class="caption" aria-live="polite">{live(place)}</p>
            <CompareNeighbours />
        </div>
    }
}

/// The host of the link or request that is shown, which may be none.
fn host(focus: &Focus, is_revealed: bool) -> String {
    let host = focus.url().and_then(|url| url.host()).or_else(|| focus.request()?.part(Role::Host));
    host.map(|host| shortened(&focus.masks(is_revealed).text(host), LONGEST_HOST))
        .unwrap_or_default()
}
