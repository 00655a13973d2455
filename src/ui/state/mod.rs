//! What the components share, each through Leptos's context.

mod clipboard;
mod clock;
mod files;
mod landmarks;
mod page;
mod per_text;
mod preferences;
mod release;
mod slices;
mod stored;

pub use clipboard::{Clipboard, ToastMessage};
pub use clock::Clock;
pub use files::Files;
pub use landmarks::Landmarks;
pub use page::Page;
pub use per_text::PerText;
pub use preferences::{Preferences, lang, t};
pub use release::{released, released_memo};
pub use slices::in_slices;
