//! All wording, with English and Spanish side by side. A missing translation does not compile.

/// Formats a sentence in `lang`.
macro_rules! say {
    ($lang:expr, $english:literal, $spanish:literal) => {
        match $lang {
            $crate::ui::text::Lang::English => format!($english),
            $crate::ui::text::Lang::Spanish => format!($spanish),
        }
    };
}

pub mod answer;
mod breaks;
pub mod comparing;
pub mod editing;
pub mod files;
pub mod formats;
pub mod functions;
pub mod guide;
pub mod labels;
mod lang;
pub mod names;
pub mod notation;
pub mod notices;
pub mod queries;
pub mod requests;
pub mod sentences;
pub mod sharing;
pub mod signatures;
pub mod symbols;
pub mod time;

pub use lang::{Lang, Phrase};
