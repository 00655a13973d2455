//! What each language's own functions return. `./x record` holds the tables to the real runtimes.

mod code;
mod decoder;
mod encoder;
mod marks;
mod resync;
mod table;

pub use decoder::{Decoder, Outcome, OutcomeKind};
pub use encoder::Encoder;
pub use marks::{Baseline, Expectation, Marked, SHOWN_CHARACTERS};
pub use table::{DECODERS, ENCODERS};

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own name")]
pub enum Language {
    JavaScript,
    Python,
    Php,
    Java,
    Go,
    CSharp,
    Ruby,
}

impl Language {
    /// All languages, in the page's order.
    pub const ALL: [Self; 7] =
        [Self::JavaScript, Self::Python, Self::Php, Self::Java, Self::Go, Self::CSharp, Self::Ruby];

    /// Its stable name, with which the ids of its functions start.
    pub fn id(self) -> &'static str {
        match self {
            Self::JavaScript => "js",
            Self::Python => "python",
            Self::Php => "php",
            Self::Java => "java",
            Self::Go => "go",
            Self::CSharp => "csharp",
            Self::Ruby => "ruby",
        }
    }

    /// The runtime that its functions were recorded from.
    pub fn runtime(self) -> &'static str {
        match self {
            Self::JavaScript => "Chromium 156",
            Self::Python => "Python 3.14",
            Self::Php => "PHP 8.5",
            Self::Java => "Java 25",
            Self::Go => "Go 1.26",
            Self::CSharp => ".NET 10",
            Self::Ruby => "Ruby 4.0",
        }
    }

    /// Its proper name.
    pub fn name(self) -> &'static str {
        match self {
            Self::JavaScript => "JavaScript",
            Self::Python => "Python",
            Self::Php => "PHP",
            Self::Java => "Java",
            Self::Go => "Go",
            Self::CSharp => "C#",
            Self::Ruby => "Ruby",
        }
    }
}

/// What encoders and decoders have in common.
#[derive(Debug, PartialEq, Eq)]
pub struct Function {
    /// Its stable name, such as `python.quote`.
    pub id: &'static str,
    /// Its language.
    pub language: Language,
    /// What its users call it.
    pub name: &'static str,
    /// The call, with `$` for the text.
    call: &'static str,
}
