//! Says how a copy or a drop went.

use std::sync::Arc;
use std::time::Duration;

use leptos::either::Either;
use leptos::html::Textarea;
use leptos::prelude::*;

use super::dom::{self, Timer};
use super::state::{Clipboard, ToastMessage, t};
use super::text::{Phrase, files, labels};
use super::widgets::{live, private};

const SHOWN_FOR: Duration = Duration::from_millis(2_000);

/// The words of a message that goes away by itself.
fn passing(message: &ToastMessage) -> Option<Phrase> {
    match message {
        ToastMessage::Copied => Some(labels::COPIED),
        ToastMessage::NothingToCopy => Some(labels::NOTHING_TO_COPY),
        ToastMessage::NotSaved => Some(files::NOT_SAVED),
        ToastMessage::SavedWithoutSecrets => Some(files::SAVED_WITHOUT_SECRETS),
        ToastMessage::NoTextDropped => Some(labels::NO_TEXT_DROPPED),
        ToastMessage::NotPasted => Some(labels::NOT_PASTED),
        ToastMessage::RefusedInBox | ToastMessage::Refused(_) => None,
    }
}

#[component]
pub fn Toast() -> impl IntoView {
    let message = expect_context::<Clipboard>().message;
    let timer = Timer::new(move || {
        if message.get_untracked().as_ref().and_then(passing).is_some() {
            message.set(None);
        }
    });
    Effect::new(move || {
        if message.read().is_some() {
            timer.restart(SHOWN_FOR);
        }
    });
    let toast = |message: ToastMessage| match passing(&message) {
        Some(words) => Either::Left(view! { <p class="toast">{t(words)}</p> }),
        None => {
            let text = if let ToastMessage::Refused(text) = message { Some(text) } else { None };
            Either::Right(view! { <Refusal text /> })
        }
    };

    view! { <div id="toast" role="status">{live(move || message.get().map(toast))}</div> }
}

#[component]
fn Refusal(text: Option<Arc<str>>) -> impl IntoView {
    let message = expect_context::<Clipboard>().message;
    let field = NodeRef::<Textarea>::new();
    field.on_load(|field| request_animation_frame(move || dom::select_all(&field)));
    let selected = |text: Arc<str>| {
        view! {
            <textarea readonly aria-label=t(labels::TEXT_TO_COPY) node_ref=field prop:value=text.to_string() {..private()} />
        }
    };

    view! {
        <div class="toast refusal" data-notice="copy-refused" data-level="warning">
            <p>{t(labels::COPY_REFUSED)}</p>
            {text.map(selected)}
            <button class="button" data-action="close-toast" on:click=move |_| message.set(None)>
                {t(labels::CLOSE)}
            </button>
        </div>
    }
}
