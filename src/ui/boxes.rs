//! The two linked textareas.

use std::sync::Arc;

use leptos::html::Textarea;
use leptos::prelude::*;
use urlens::codec::Side;
use urlens::text::{offset_from_textarea, textarea_value};
use urlens::workbench::{Action, Scope, Typing};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement, InputEvent};

use super::page::Page;
use super::text::{labels, names, sentences};
use super::{clipboard, dom};

pub fn boxes(page: Page) -> AnyView {
    view! { <div class="boxes">{text_box(page, Side::Plain)} {text_box(page, Side::Encoded)}</div> }
        .into_any()
}

fn text_box(page: Page, side: Side) -> AnyView {
    let node = NodeRef::<Textarea>::new();
    // What the textarea holds. Writing it needlessly would cost its caret, undo history and layout.
    let held = StoredValue::new(Arc::<str>::default());
    let scope = StoredValue::new(Scope::Unknown);
    let drawn = Memo::new(move |_| page.bench.read().drawn(side));
    let length = Memo::new(move |_| page.bench.read().text(side).chars().count());

    Effect::new(move || {
        let text = drawn.get();
        if let Some(textarea) = node.get()
            && textarea_value(&text) != textarea_value(&held.read_value())
        {
            textarea.set_value(&text);
            held.set_value(text);
        }
    });
    let follow_caret = move |textarea: &HtmlTextAreaElement| {
        let held = held.read_value();
        let text = textarea_value(&held);
        let caret = offset_from_textarea(&text, dom::selection(textarea).0 as usize);
        let line = text[..caret].matches('\n').count();
        if line != page.caret_line.get_untracked() {
            page.deselect();
            page.caret_line.set(line);
        }
    };
    let on_input = move |event: Event| {
        let textarea = event_target::<HtmlTextAreaElement>(&event);
        let text: Arc<str> = textarea.value().into();
        let typing = Typing {
            lone_surrogates: lone_surrogates(&textarea, &text),
            is_history: event.dyn_ref().is_some_and(is_history),
            text,
            caret: dom::selection(&textarea).1 as usize,
            scope: scope.get_value(),
            is_paste: event.dyn_ref().is_some_and(is_paste),
        };
        scope.set_value(Scope::Unknown);
        held.set_value(typing.text.clone());
        page.act(Action::Type(side, typing));
        follow_caret(&textarea);
    };
    // Writing a box moves its caret too, but that is not the user's doing.
    let on_caret_move = move |event: &Event| {
        if has_focus(side) {
            follow_caret(&event_target(event));
        }
    };
    let copy = move |_| clipboard::copy_box(page, side);
    view! {
        <div class="card box" class:source=move || page.conversion.read().source() == side && length.get() != 0>
            <div class="card-head">
                <label for=side.id()>{page.say(names::side(side))}</label>
                <span class="muted length">{move || sentences::length(length.get(), page.lang.get())}</span>
                <button
                    class="button"
                    data-action=format!("copy-{}", side.id())
                    aria-label=page.say(names::copy_side(side))
                    on:click=copy
                >
                    {page.say(labels::COPY)}
                </button>
            </div>
            <textarea
                id=side.id()
                node_ref=node
                placeholder=move || names::invitation(side, length.get() != 0 && drawn.read().is_empty()).of(page.lang.get())
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                translate="no"
                data-gramm="false"
                on:beforeinput=move |event| scope.set_value(scope_of(&event))
                on:input=on_input
                on:keyup=move |event| on_caret_move(&event)
                on:click=move |event| on_caret_move(&event)
                on:select=move |event| on_caret_move(&event)
                on:selectionchange=move |event| on_caret_move(&event)
            ></textarea>
        </div>
    }
    .into_any()
}

fn has_focus(side: Side) -> bool {
    document().active_element().is_some_and(|active| active.id() == side.id())
}

fn is_paste(event: &InputEvent) -> bool {
    event.input_type().starts_with("insertFrom")
}

fn is_history(event: &InputEvent) -> bool {
    event.input_type().starts_with("history")
}

/// A lone surrogate reaches Rust as U+FFFD, so each of those is looked up in the box itself.
fn lone_surrogates(textarea: &HtmlTextAreaElement, text: &str) -> Vec<usize> {
    let value = text
        .contains(char::REPLACEMENT_CHARACTER)
        .then(|| js_sys::Reflect::get(textarea, &"value".into()));
    let Some(Ok(value)) = value else { return Vec::new() };
    let value = js_sys::JsString::from(value);
    let mut units = 0;
    let offsets = text.char_indices().filter_map(|(at, character)| {
        units += character.len_utf16() as u32;
        (character == char::REPLACEMENT_CHARACTER
            && value.char_code_at(units - 1) != f64::from(0xFFFD))
        .then_some(at)
    });
    offsets.collect()
}

fn scope_of(event: &InputEvent) -> Scope {
    let textarea = event_target::<HtmlTextAreaElement>(event);
    let is_all_selected = dom::selection(&textarea) == (0, textarea.text_length());
    // Tools that rewrite a field select all of it and insert their version, however small the change.
    let is_rewrite =
        !is_paste(event) && event.data().is_some_and(|text| text.chars().nth(1).is_some());
    match is_all_selected {
        _ if is_history(event) => Scope::Unknown,
        true if is_rewrite => Scope::Unknown,
        true => Scope::Whole,
        false => Scope::Part,
    }
}

/// What the user did to the static frame's textareas before the page started.
pub struct EarlyText(Vec<EarlyBox>);

struct EarlyBox {
    side: Side,
    text: String,
    selection: Option<(u32, u32)>,
}

impl EarlyText {
    pub fn take() -> Self {
        let read = |side| {
            let textarea = dom::textarea(side)?;
            let selection = has_focus(side).then(|| dom::selection(&textarea));
            Some(EarlyBox { side, text: textarea.value(), selection })
        };
        let mut boxes: Vec<_> = [Side::Plain, Side::Encoded].into_iter().filter_map(read).collect();
        // The box in use comes last, and so becomes the source.
        boxes.sort_by_key(|early| early.selection.is_some());
        Self(boxes)
    }

    pub fn restore(self) {
        for early in self.0 {
            let Some(textarea) = dom::textarea(early.side) else { continue };
            if !early.text.is_empty() {
                textarea.set_value(&early.text);
                _ = Event::new("input").map(|event| textarea.dispatch_event(&event));
            }
            early.selection.into_iter().for_each(|selection| dom::select(&textarea, selection));
        }
    }
}
