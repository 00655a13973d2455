//! What each language's own functions return.

mod encoder;
mod marks;
mod table;

pub use encoder::Encoder;
pub use marks::{Baseline, Marked, SHOWN_CHARACTERS};
pub use table::ENCODERS;

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// As in Chromium.
    JavaScript,
    /// CPython's `urllib.parse`.
    Python,
    /// PHP.
    Php,
    /// `java.net`.
    Java,
}

impl Language {
    /// All languages, in the page's order.
    pub const ALL: [Self; 4] = [Self::JavaScript, Self::Python, Self::Php, Self::Java];

    /// Its proper name.
    pub fn name(self) -> &'static str {
        match self {
            Self::JavaScript => "JavaScript",
            Self::Python => "Python",
            Self::Php => "PHP",
            Self::Java => "Java",
        }
    }
}
