//! Keeps one textarea and the workbench in step.

use std::sync::Arc;

use crate::ui::dom;
use crate::ui::state::{Files, Page};
use leptos::html::Textarea;
use leptos::prelude::*;
use urlens::codec::Side;
use urlens::text::{
    Change, line_at_textarea_offset, offset_from_textarea, offset_in_textarea, textarea_offsets_of,
    textarea_value,
};
use urlens::workbench::{Action, Caret, Scope, Typing};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlTextAreaElement, InputEvent};

/// How the `inputType` of a paste or drop starts, and that of an input method's text.
const PASTE: &str = "insertFrom";
const COMPOSITION: &str = "insertComposition";

#[derive(Clone, Copy)]
pub struct Binding {
    page: Page,
    files: Files,
    side: Side,
    textarea: NodeRef<Textarea>,
    /// What the textarea holds. Writing it needlessly would cost its caret, composition and layout.
    held: StoredValue<Arc<str>>,
    /// How much the input that is under way replaces.
    scope: StoredValue<Scope>,
    /// What that input pastes, if it has a carriage return, which the textarea would not keep.
    pasted: StoredValue<Option<Arc<str>>>,
}

impl Binding {
    pub fn new(page: Page, files: Files, side: Side, textarea: NodeRef<Textarea>) -> Self {
        Self {
            page,
            files,
            side,
            textarea,
            held: StoredValue::default(),
            scope: StoredValue::default(),
            pasted: StoredValue::default(),
        }
    }

    pub fn write(self, text: Arc<str>) {
        let Some(textarea) = self.textarea.get() else { return };
        let held = self.held.get_value();
        let (old, new) = (textarea_value(&held), textarea_value(&text));
        if old == new {
            return;
        }
        textarea.set_value(&text);
        // After an Undo, typing goes on where the text changed.
        if dom::has_focus(&textarea) {
            let Change { removed, inserted } = Change::between(&old, &new, new.len());
            let caret = offset_in_textarea(&new, removed.start + inserted.len()) as u32;
            _ = textarea.set_selection_range(caret, caret);
        }
        self.held.set_value(text.clone());
    }

    pub fn before_input(self, event: &InputEvent) {
        let textarea = event_target::<HtmlTextAreaElement>(event);
        // A browser's menu, or a shake of the phone, asks for a step of our history. A step that was
        // asked for in another field and has run on into this box is dropped.
        let steps = [("historyUndo", Action::Undo), ("historyRedo", Action::Redo)];
        if let Some((_, step)) = steps.into_iter().find(|(name, _)| is_of_type(event, name)) {
            event.prevent_default();
            if dom::has_focus(&textarea) {
                self.page.act(step);
            }
            return;
        }
        let is_all_selected = dom::selection(&textarea) == (0, textarea.text_length());
        // Tools that rewrite a field select all of it and insert their version, however small the change.
        let is_rewrite = || event.data().is_some_and(|text| text.chars().nth(1).is_some());
        self.scope.set_value(match is_all_selected {
            true if !is_of_type(event, PASTE) && is_rewrite() => Scope::Unknown,
            true => Scope::Whole,
            false => Scope::Part,
        });
    }

    pub fn note_paste(self, event: &ClipboardEvent) {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        let Some(text) = text else { return };
        // Links past the limit go to the table before the box has to lay them out.
        if self.files.take_if_too_long(&text) {
            return event.prevent_default();
        }
        self.pasted.set_value(text.contains('\r').then(|| text.into()));
    }

    pub fn read(self, event: &Event) {
        let textarea = event_target::<HtmlTextAreaElement>(event);
        let text: Arc<str> = textarea.value().into();
        if self.files.take_if_too_long(&text) {
            return textarea.set_value(&self.held.get_value());
        }
        self.held.set_value(text.clone());
        let typing = Typing {
            caret: dom::selection(&textarea).1 as usize,
            scope: std::mem::take(&mut *self.scope.write_value()),
            is_paste: is_of_type(event, PASTE),
            pasted: self.pasted.write_value().take(),
            is_composition: is_of_type(event, COMPOSITION),
            lone_surrogates: lone_surrogates(&textarea, &text),
            text,
        };
        let is_new_text = typing.is_paste && typing.scope == Scope::Whole;
        self.page.act(Action::Type(self.side, typing));
        self.note_caret(&textarea);
        if is_new_text {
            // The browser scrolls to the caret at the end, but people read a text from its start.
            request_animation_frame(move || textarea.set_scroll_top(0));
        }
    }

    pub fn follow_caret(self) {
        // Writing a box moves its caret too, but that is not the user's doing.
        if let Some(textarea) =
            self.textarea.get_untracked().filter(|textarea| dom::has_focus(textarea))
        {
            self.note_caret(&textarea);
        }
    }

    fn note_caret(self, textarea: &HtmlTextAreaElement) {
        let caret = dom::selection(textarea).0 as usize;
        let (line, column) = line_at_textarea_offset(&self.held.get_value(), caret);
        self.page.move_caret(Caret { side: self.side, line, column });
        if self.side == Side::Plain && self.page.bench(|bench| bench.has_left_ampersand(None)) {
            let plain = self.page.conversion().plain.clone();
            self.page.follow_plain_caret(Some(offset_from_textarea(&plain, caret)));
        }
    }

    pub fn leave(self) {
        self.page.follow_plain_caret(None);
    }
}

fn is_of_type(event: &Event, start: &str) -> bool {
    event.dyn_ref::<InputEvent>().is_some_and(|event| event.input_type().starts_with(start))
}

/// A lone surrogate reaches Rust as U+FFFD, so each of those is looked up in the box itself.
fn lone_surrogates(textarea: &HtmlTextAreaElement, text: &str) -> Vec<usize> {
    if !text.contains(char::REPLACEMENT_CHARACTER) {
        return Vec::new();
    }
    let Ok(value) = js_sys::Reflect::get(textarea, &"value".into()) else { return Vec::new() };
    let value = js_sys::JsString::from(value);
    let is_lone =
        |&(_, units): &(usize, usize)| value.char_code_at(units as u32) != f64::from(0xFFFD);
    textarea_offsets_of(text, char::REPLACEMENT_CHARACTER)
        .filter(is_lone)
        .map(|(at, _)| at)
        .collect()
}
