//! The sheet that shows the copy for sharing, on which each value can be hidden or brought back.

use leptos::either::Either;
use leptos::html::{Div, Pre};
use leptos::prelude::*;
use urlens::secrets::{RedactedPiece, Redaction, Visibility};
use urlens::text::shortened;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use crate::ui::dom;
use crate::ui::state::{Clipboard, lang, t};
use crate::ui::text::{labels, sharing};
use crate::ui::widgets::{Lines, MAX_DRAWN, ShowIf, live};

#[component]
pub fn Sheet(copied: Redaction, on_close: Callback<()>) -> impl IntoView {
    let clipboard = expect_context::<Clipboard>();
    let on_clipboard = RwSignal::new(copied.text());
    let redaction = RwSignal::new(copied);
    let title = move || {
        let redaction = redaction.read();
        sharing::title(redaction.hidden_count(), *on_clipboard.read() == redaction.text(), lang())
    };
    let copy_again = move |_| {
        let text = redaction.read().text();
        clipboard.copy(text.as_str().into());
        on_clipboard.set(text);
    };

    // The focus brings the sheet into view, and leaves the keyboard one Tab from its buttons.
    let sheet = NodeRef::<Div>::new();
    sheet.on_load(|sheet| request_animation_frame(move || _ = sheet.focus()));

    view! {
        <div class="banner sheet" id="copied" tabindex="-1" node_ref=sheet>
            <p>
                <strong role="status">{live(title)}</strong>
                " "
                <span class="muted" id="sheet-hint">{t(sharing::HINT)}</span>
            </p>
            <div class="buttons">
                <button class="button primary" data-action="copy-again" on:click=copy_again>{t(sharing::COPY_AGAIN)}</button>
                <button class="link" data-action="close-copied" on:click=move |_| on_close.run(())>{t(labels::CLOSE)}</button>
            </div>
            <SheetText redaction />
        </div>
    }
}

/// The text of the copy. Its values share one tab stop, and the arrow keys move among them.
#[component]
fn SheetText(redaction: RwSignal<Redaction>) -> impl IntoView {
    let block = NodeRef::<Pre>::new();
    let (most_drawn, tab_stop) = (RwSignal::new(MAX_DRAWN), RwSignal::new(0));
    let drawn = Memo::new(move |_| first_pieces(&redaction.read(), most_drawn.get()));
    let toggle = move |index: usize| {
        tab_stop.set(index);
        redaction.write().toggle(index);
    };
    let on_click = move |event| {
        // A drag over the text selects it, and means nothing more.
        if let Some(index) = value_at(&event).filter(|_| !dom::has_selected_text()) {
            toggle(index);
        }
    };
    let on_keydown = move |event: KeyboardEvent| {
        let Some(index) = value_at(&event) else { return };
        let count = drawn.read().0.iter().filter(|piece| piece.value.is_some()).count();
        if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            toggle(index);
        } else if let Some(next) = dom::arrow_target(&event, index, count) {
            tab_stop.set(next);
            let value = block
                .get()
                .and_then(|block| block.query_selector(&format!("[data-value='{next}']")).ok()?);
            dom::focus(value.and_then(|value| value.dyn_into::<HtmlElement>().ok()));
        }
    };
    // The pieces are rebuilt only when their number changes, so that a pressed value keeps the focus.
    let count = Memo::new(move |_| drawn.read().0.len());
    let piece = move |position: usize| {
        let piece = Memo::new(move |_| drawn.read().0.get(position).cloned());
        view! { <SheetPiece piece tab_stop /> }
    };

    view! {
        <pre aria-describedby="sheet-hint" node_ref=block on:click=move |event| on_click(event.into()) on:keydown=on_keydown>
            {live(move || (0..count.get()).map(piece).collect_view())}
        </pre>
        <ShowIf when=move || drawn.read().1>
            <button class="link" data-action="more-copied" on:click=move |_| *most_drawn.write() += 4 * MAX_DRAWN>
                {t(labels::SHOW_MORE)}
            </button>
        </ShowIf>
    }
}

#[component]
fn SheetPiece(
    piece: Memo<Option<RedactedPiece<'static>>>,
    tab_stop: RwSignal<usize>,
) -> impl IntoView {
    let text = move || piece.read().as_ref().map(|piece| view! { <Lines text=&piece.text /> });
    let value = move || piece.read().as_ref()?.value;
    let Some((index, _)) = untrack(value) else { return Either::Left(text) };
    let is = move |visibility| value() == Some((index, visibility));

    Either::Right(view! {
        <span
            role="button"
            class:kept=move || is(Visibility::KeptValue)
            data-value=index.to_string()
            aria-pressed=move || is(Visibility::Hidden).to_string()
            tabindex=move || if index == tab_stop.get() { "0" } else { "-1" }
        >
            {live(text)}
        </span>
    })
}

/// The pieces that make up about `most` bytes, and whether there are more.
fn first_pieces(redaction: &Redaction, most: usize) -> (Vec<RedactedPiece<'static>>, bool) {
    let (mut first, mut length) = (Vec::new(), 0);
    for RedactedPiece { text, value } in redaction.pieces() {
        if length > most {
            return (first, true);
        }
        let text = shortened(&text, MAX_DRAWN - 1);
        length += text.len();
        first.push(RedactedPiece { text: text.into(), value });
    }
    (first, false)
}

/// The index of the value in which `event` happened.
fn value_at(event: &Event) -> Option<usize> {
    dom::closest(event, "[data-value]")?.get_attribute("data-value")?.parse().ok()
}
