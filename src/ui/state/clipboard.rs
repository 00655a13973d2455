use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use urlens::codec::Side;
use wasm_bindgen_futures::JsFuture;

use super::landmarks::Landmarks;
use crate::ui::dom;

/// What the toast says.
#[derive(Clone, PartialEq)]
pub enum ToastMessage {
    Copied,
    /// The function raises, so it has no result.
    NothingToCopy,
    NoTextDropped,
    /// The browser did not hand over the clipboard, or it held no text.
    NotPasted,
    /// The table changed while it was being saved.
    NotSaved,
    /// The saved table has `REDACTED` in the place of some values.
    SavedWithoutSecrets,
    /// The clipboard refused, and the text is selected in its box.
    RefusedInBox,
    /// The clipboard refused this text, which stands whole nowhere on the page.
    Refused(Arc<str>),
}

/// Copies, and says how that went.
#[derive(Clone, Copy)]
pub struct Clipboard {
    landmarks: Landmarks,
    pub message: RwSignal<Option<ToastMessage>>,
}

impl Clipboard {
    pub fn new(landmarks: Landmarks) -> Self {
        Self { landmarks, message: RwSignal::new(None) }
    }

    pub fn show(self, message: ToastMessage) {
        self.message.set(Some(message));
    }

    pub fn copy(self, text: Arc<str>) {
        self.write(text, None);
    }

    pub fn copy_box(self, side: Side, text: Arc<str>) {
        self.write(text, Some(side));
    }

    /// Gives the clipboard's text to `take`, or else has the user paste into the encoded box by hand.
    pub fn paste(self, take: impl FnOnce(String) + 'static) {
        let reading = system_clipboard().map(|clipboard| JsFuture::from(clipboard.read_text()));
        spawn_local(async move {
            if let Some(reading) = reading
                && let Some(text) = reading.await.ok().and_then(|text| text.as_string())
                && !text.is_empty()
            {
                return take(text);
            }
            dom::focus(self.landmarks.encoded.get_untracked());
            self.show(ToastMessage::NotPasted);
        });
    }

    fn write(self, text: Arc<str>, side: Option<Side>) {
        // It would only wipe what the user has on the clipboard.
        if text.is_empty() {
            return;
        }
        let writing =
            system_clipboard().map(|clipboard| JsFuture::from(clipboard.write_text(&text)));
        spawn_local(async move {
            if let Some(writing) = writing
                && writing.await.is_ok()
            {
                return self.show(ToastMessage::Copied);
            }
            match side.and_then(|side| self.landmarks.textarea(side).get_untracked()) {
                Some(textarea) if textarea.text_length() > 0 => {
                    dom::select_all(&textarea);
                    self.show(ToastMessage::RefusedInBox);
                }
                _ => self.show(ToastMessage::Refused(text)),
            }
        });
    }
}

/// Pages served over plain http have none.
fn system_clipboard() -> Option<web_sys::Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}
