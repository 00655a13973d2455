//! The two linked textareas.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use urlens::codec::Side;
use urlens::text::{offset_from_textarea, textarea_value};
use urlens::workbench::{Action, Scope, Typing};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement, InputEvent};

use super::controls::{action, private_field};
use super::node::{Node, effect, el, memo};
use super::page::Page;
use super::text::{Lang, labels, names, sentences};
use super::{clipboard, dom};

pub fn boxes(page: Page) -> Node {
    el("div").class("boxes").children([Side::Plain, Side::Encoded].map(|side| text_box(page, side)))
}

fn text_box(page: Page, side: Side) -> Node {
    let drawn = memo(move || page.bench.read().drawn(side));
    let length = memo(move || page.bench.read().text(side).chars().count());
    let binding = Rc::new(Binding { page, side, held: RefCell::default(), scope: Cell::default() });
    let handler = |handle: fn(&Binding, &Event)| {
        let binding = binding.clone();
        move |event| handle(&binding, &event)
    };
    let invitation = move || names::invitation(side, length.get() > 0 && drawn.read().is_empty());
    let textarea = private_field("textarea")
        .attr("id", side.id())
        .live_attr("placeholder", move || Some(invitation().now().to_owned()))
        .on("beforeinput", handler(Binding::note_scope))
        .on("input", handler(Binding::read));
    let caret_events = ["keyup", "click", "select", "selectionchange"];
    let textarea = caret_events
        .into_iter()
        .fold(textarea, |textarea, event| textarea.on(event, handler(Binding::note_caret)));
    effect(move || binding.write(drawn.get()));

    let copy = action("button", &format!("copy-{}", side.id()))
        .said("aria-label", names::copy_side(side))
        .say(labels::COPY);
    let head = el("div")
        .class("card-head")
        .child(el("label").attr("for", side.id()).say(names::side(side)))
        .child(
            el("span")
                .class("muted length")
                .live_text(move || sentences::length(length.get(), Lang::now())),
        )
        .child(copy.on_click(move || clipboard::copy_box(page, side)));
    let is_source = move || page.conversion.read().source() == side && length.get() > 0;
    el("div").class("card box").class_when("source", is_source).child(head).child(textarea)
}

/// Keeps one textarea and the workbench in step.
struct Binding {
    page: Page,
    side: Side,
    /// What the textarea holds. Writing it needlessly would cost its caret, undo history and layout.
    held: RefCell<Arc<str>>,
    /// How much the input that is under way replaces.
    scope: Cell<Scope>,
}

impl Binding {
    fn write(&self, text: Arc<str>) {
        if let Some(textarea) = dom::textarea(self.side.id())
            && textarea_value(&text) != textarea_value(&self.held.borrow())
        {
            self.held.replace(text.clone());
            textarea.set_value(&text);
        }
    }

    fn note_scope(&self, event: &Event) {
        let textarea = event_target::<HtmlTextAreaElement>(event);
        let is_all_selected = dom::selection(&textarea) == (0, textarea.text_length());
        // Tools that rewrite a field select all of it and insert their version, however small the change.
        let is_rewrite = || {
            event
                .dyn_ref()
                .and_then(InputEvent::data)
                .is_some_and(|text| text.chars().nth(1).is_some())
        };
        self.scope.set(match is_all_selected {
            _ if is_of_type(event, HISTORY) => Scope::Unknown,
            true if !is_of_type(event, PASTE) && is_rewrite() => Scope::Unknown,
            true => Scope::Whole,
            false => Scope::Part,
        });
    }

    fn read(&self, event: &Event) {
        let textarea = event_target::<HtmlTextAreaElement>(event);
        let text: Arc<str> = textarea.value().into();
        self.held.replace(text.clone());
        let typing = Typing {
            caret: dom::selection(&textarea).1 as usize,
            scope: self.scope.take(),
            is_paste: is_of_type(event, PASTE),
            is_history: is_of_type(event, HISTORY),
            lone_surrogates: lone_surrogates(&textarea, &text),
            text,
        };
        self.page.act(Action::Type(self.side, typing));
        self.follow_caret(&textarea);
    }

    fn note_caret(&self, event: &Event) {
        // Writing a box moves its caret too, but that is not the user's doing.
        if dom::has_focus(self.side) {
            self.follow_caret(&event_target(event));
        }
    }

    fn follow_caret(&self, textarea: &HtmlTextAreaElement) {
        let held = self.held.borrow().clone();
        let text = textarea_value(&held);
        let caret = if text.contains('\n') {
            offset_from_textarea(&text, dom::selection(textarea).0 as usize)
        } else {
            0
        };
        let line = text[..caret].matches('\n').count();
        if line != self.page.caret_line.get_untracked() {
            self.page.deselect();
            self.page.caret_line.set(line);
        }
    }
}

const PASTE: &str = "insertFrom";
const HISTORY: &str = "history";

fn is_of_type(event: &Event, start: &str) -> bool {
    event.dyn_ref::<InputEvent>().is_some_and(|event| event.input_type().starts_with(start))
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
