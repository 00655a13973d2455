//! The card under the pasted text, which says what most people came for.

use leptos::prelude::*;
use urlens::codec::Side;
use urlens::text::{first_chars, shortened};
use urlens::tree::summaries::TimeKind;
use urlens::workbench::answer::{Answer, BetterLink, SignInError};
use urlens::workbench::{Action, Workbench};

use super::state::{Clipboard, Clock, Landmarks, Page, lang, t};
use super::text::{Lang, answer as words, labels, time};
use super::widgets::{Lines, LinkText, MAX_DRAWN, ShowIf, UserText, live};

/// The most characters drawn of a host, or of the names of trackers.
const LONGEST_DETAIL: usize = 200;

#[component]
pub fn AnswerCard() -> impl IntoView {
    let (page, clock) = (expect_context::<Page>(), expect_context::<Clock>());
    let seconds_expired = move || {
        page.answer().expiry.map(|end| clock.now() - end.seconds()).filter(|&seconds| seconds >= 0)
    };
    let has_any = move || {
        let Answer { sign_in_error, link, .. } = &*page.answer();
        sign_in_error.is_some() || link.is_some() || seconds_expired().is_some()
    };
    let is_of_paste = move || page.conversion().original() == Side::Encoded;
    let expired = move || {
        let ago = time::relative(-seconds_expired()?, TimeKind::Expiry, lang());
        Some(
            view! { <p class="problem"><strong>{t(words::SIGNED_LINK)} " " {ago} "."</strong></p> },
        )
    };

    view! {
        <ShowIf when=has_any>
            <section class="card answer" class:of-paste=is_of_paste data-answer="" aria-label=t(words::ANSWER)>
                {live(move || page.answer().sign_in_error.clone().map(|error| view! { <SignInLine error /> }))}
                {live(expired)}
                {live(move || page.answer().link.clone().map(|link| view! { <LinkLine link lang=lang() /> }))}
            </section>
        </ShowIf>
    }
}

#[component]
fn SignInLine(error: SignInError) -> impl IntoView {
    let title = if error.is_of_sign_in { words::SIGN_IN_FAILED } else { words::ERROR };
    let code = view! { <UserText text=&error.code /> };
    let description = view! { <Lines text=first_chars(&error.description, MAX_DRAWN) /> };

    view! {
        <p class="problem">
            <strong>{t(title)}</strong>
            <code>{code}</code>
            <span>{description}</span>
        </p>
    }
}

#[component]
fn LinkLine(link: BetterLink, lang: Lang) -> impl IntoView {
    let (page, clipboard) = (expect_context::<Page>(), expect_context::<Clipboard>());
    let (landmarks, text) = (expect_context::<Landmarks>(), StoredValue::new(link.copied.clone()));
    let leads_to = link.host.as_ref().map(|host| {
        view! { {words::LEADS_TO.of(lang)} " " <strong>{shortened(host, LONGEST_DETAIL)}</strong> ". " }
    });
    let trackers = shortened(&link.trackers.join(", "), LONGEST_DETAIL);
    let (names, shown) =
        (view! { <UserText text=&trackers /> }, view! { <LinkText text=&link.shown /> });
    let is_cleaned = link.is_cleaned();
    let (action, label) = if is_cleaned {
        ("copy-clean", words::COPY_CLEAN)
    } else {
        ("copy-readable", labels::COPY)
    };
    let open = move |_| {
        page.act(Action::OpenNested(text.get_value()));
        landmarks.hand_focus_to_back();
    };

    view! {
        <div class="better-link">
            <p class="caption" title=trackers>
                {leads_to}
                {words::changes(&link, lang)}
                {(!link.trackers.is_empty()).then(|| view! { <span class="names">" (" {names} ")"</span> })}
            </p>
            <code>{shown}</code>
            <button
                class="button"
                class:primary=move || is_cleaned && !page.bench(Workbench::is_rewritten)
                data-action=action
                on:click=move |_| clipboard.copy(text.get_value())
            >
                {label.of(lang)}
            </button>
            {(!link.wrappers.is_empty()).then(|| view! {
                <button class="button" data-action="open-clean" on:click=open>{words::SEE_PARTS.of(lang)}</button>
            })}
        </div>
    }
}
