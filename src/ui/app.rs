//! The page's layout, and the context that its panels share.

use leptos::prelude::*;

use super::answer::AnswerCard;
use super::boxes::Boxes;
use super::early::Frame;
use super::functions::{Functions, Room};
use super::guide::Guide;
use super::header::{PhoneControls, PhoneMasthead, SymbolMap, Welcome, WideControls, WideMasthead};
use super::inspector::{Inspection, Inspector};
use super::state::{Clipboard, Clock, Files, Landmarks, Page, Preferences, t};
use super::status::StatusLine;
use super::table::FileCard;
use super::text::labels;
use super::toast::Toast;
use super::widgets::{Folded, ShowIf, listen_for_menus};
use super::{dom, shortcuts};

/// The style sheets have the same widths.
const PHONE: &str = "(width < 720px)";
const ONE_COLUMN: &str = "(width < 1000px)";

/// Replaces the static frame of `index.html` with the page.
pub fn mount() {
    let frame = Frame::take();
    let landmarks = Landmarks::default();
    let early = frame.clone();
    let Some(root) = frame.root() else { return };
    leptos::mount::mount_to(root, move || view! { <App landmarks early /> }).forget();
    frame.restore_focus(landmarks);
}

#[component]
fn App(landmarks: Landmarks, early: Frame) -> impl IntoView {
    let page = Page::new();
    let (clipboard, files) = (Clipboard::new(landmarks), Files::new());
    provide_context(page);
    provide_context(landmarks);
    provide_context(clipboard);
    provide_context(Preferences::load());
    provide_context(Clock::start());
    provide_context(files);
    provide_context(Inspection::new(page));
    early.put_into(page);
    shortcuts::listen(page, landmarks, clipboard, files);
    listen_for_menus();
    let is_phone = dom::media_query(PHONE);

    // On a phone, the style sheet moves the encoded box and its answer to the top.
    view! {
        <main class="page" class:has-loaded-row=move || files.loaded.read().is_some()>
            <ShowIf when=is_phone fallback=WideMasthead>
                <PhoneMasthead />
            </ShowIf>
            <FileCard />
            <ShowIf when=is_phone fallback=WideControls>
                <PhoneControls />
            </ShowIf>
            <Boxes />
            <Welcome />
            <AnswerCard />
            <StatusLine />
            <Panels is_phone />
            <ShowIf when=is_phone>
                <Folded title=labels::SYMBOLS_TITLE>
                    <p class="caption">{t(labels::SYMBOLS_KEY)}</p>
                    <SymbolMap />
                </Folded>
            </ShowIf>
            <Guide />
            <Toast />
        </main>
    }
}

#[component]
fn Panels(is_phone: ReadSignal<bool>) -> impl IntoView {
    let inspection = expect_context::<Inspection>();
    let is_one_column = dom::media_query(ONE_COLUMN);
    let is_stacked = Memo::new(move |_| is_one_column.get() || inspection.is_empty());
    let room = Signal::derive(move || {
        if is_stacked.get() && !is_one_column.get() { Room::Wide } else { Room::Narrow }
    });

    view! {
        <div class="panels" class:stacked=is_stacked>
            <Inspector is_phone />
            <ShowIf when=is_phone fallback=move || view! { <Functions room /> }>
                <Folded title=labels::BY_LANGUAGE>
                    <Functions room=Room::Narrow />
                </Folded>
            </ShowIf>
        </div>
    }
}
