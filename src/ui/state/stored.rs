//! The one value that the page stores. `docs/privacy.md` has its format.

use leptos::prelude::window;
use serde::{Deserialize, Serialize};
use web_sys::Storage;

const KEY: &str = "urlens.preferences";
const VERSION: u32 = 1;

/// The stored preferences: only what the user has chosen, by ids that may be unknown to this
/// release.
#[derive(Default, Serialize, Deserialize)]
pub struct Stored {
    version: u32,
    /// The page's language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lang: Option<String>,
    /// The programming languages.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub languages: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct AnyVersion {
    version: u32,
}

impl Stored {
    /// Loads the preferences. A missing, damaged or newer value counts as no choice at all.
    pub fn load() -> Self {
        let stored = text().and_then(|text| serde_json::from_str::<Self>(&text).ok());
        stored.filter(|stored| stored.version == VERSION).unwrap_or_default()
    }

    /// Changes what is stored now, which another tab may have written.
    pub fn update(change: impl FnOnce(&mut Self)) {
        let current = text().and_then(|text| serde_json::from_str::<AnyVersion>(&text).ok());
        // A later release will want its own value back.
        if current.is_some_and(|current| current.version > VERSION) {
            return;
        }
        let mut stored = Self { version: VERSION, ..Self::load() };
        change(&mut stored);
        if let (Some(storage), Ok(text)) = (storage(), serde_json::to_string(&stored)) {
            _ = storage.set_item(KEY, &text);
        }
    }
}

/// The local storage, unless the browser has none or refuses access.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn text() -> Option<String> {
    storage()?.get_item(KEY).ok()?
}
