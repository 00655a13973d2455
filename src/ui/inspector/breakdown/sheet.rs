//! The sheet that shows the copy for sharing, on which each value can be hidden or brought back.

use leptos::either::Either;
use leptos::html::Pre;
use leptos::prelude::*;
use urlens::secrets::{Redaction, Stretch, Treatment};
use urlens::text::shortened;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use crate::ui::dom;
use crate::ui::state::{Clipboard, lang, t};
use crate::ui::text::{labels, sharing};
use crate::ui::widgets::{Lines, MAX_DRAWN};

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

    view! {
        <div class="banner sheet" id="copied">
            <p>
                <strong role="status">{title}</strong>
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

/// The values share one tab stop, and the arrow keys move among them.
#[component]
fn SheetText(redaction: RwSignal<Redaction>) -> impl IntoView {
    let block = NodeRef::<Pre>::new();
    let (most_drawn, tab_stop) = (RwSignal::new(MAX_DRAWN), RwSignal::new(0));
    let drawn = Memo::new(move |_| first_stretches(&redaction.read(), most_drawn.get()));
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
        let count = drawn.read().0.iter().filter(|stretch| stretch.value.is_some()).count();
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
    let stretches = move || {
        let stretches = drawn.get().0.into_iter();
        stretches
            .map(|stretch| view! { <SheetStretch stretch tab_stop=tab_stop.get() /> })
            .collect_view()
    };

    view! {
        // It may scroll, and so takes keyboard focus.
        <pre tabindex="0" aria-describedby="sheet-hint" node_ref=block on:click=move |event| on_click(event.into()) on:keydown=on_keydown>
            {stretches}
        </pre>
        <Show when=move || drawn.read().1>
            <button class="link" data-action="more-copied" on:click=move |_| *most_drawn.write() += 4 * MAX_DRAWN>
                {t(labels::SHOW_MORE)}
            </button>
        </Show>
    }
}

#[component]
fn SheetStretch(stretch: Stretch<'static>, tab_stop: usize) -> impl IntoView {
    let text = view! { <Lines text=&stretch.text /> };
    let Some((index, treatment)) = stretch.value else { return Either::Left(text) };

    Either::Right(view! {
        <span
            role="button"
            class:kept=treatment == Treatment::Kept
            data-value=index.to_string()
            aria-pressed=(treatment == Treatment::Hidden).to_string()
            tabindex=if index == tab_stop { "0" } else { "-1" }
        >
            {text}
        </span>
    })
}

/// The stretches that make up about `most` bytes, and whether there are more.
fn first_stretches(redaction: &Redaction, most: usize) -> (Vec<Stretch<'static>>, bool) {
    let (mut first, mut length) = (Vec::new(), 0);
    for Stretch { text, value } in redaction.stretches() {
        if length > most {
            return (first, true);
        }
        let text = shortened(&text, MAX_DRAWN - 1);
        length += text.len();
        first.push(Stretch { text: text.into(), value });
    }
    (first, false)
}

/// The index of the value in which `event` happened.
fn value_at(event: &Event) -> Option<usize> {
    dom::closest(event, "[data-value]")?.get_attribute("data-value")?.parse().ok()
}
