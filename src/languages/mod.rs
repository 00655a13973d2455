//! What each language's own functions return. `./x record` holds the tables to the real runtimes.

mod code;
mod decoder;
mod encoder;
mod literal;
mod marks;
mod place;
mod resync;
mod table;

pub use code::Sibling;
pub use decoder::{Decoder, NIL, Outcome, OutcomeKind};
pub use encoder::Encoder;
pub(crate) use literal::literal;
pub use marks::{Baseline, Expectation, Marked, SHOWN_CHARACTERS};
pub use place::{Hazard, Place};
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
    Swift,
    Dart,
    Rust,
    Shell,
}

impl Language {
    /// All languages, in the page's order.
    pub const ALL: [Self; 11] = [
        Self::JavaScript,
        Self::Python,
        Self::Php,
        Self::Java,
        Self::Go,
        Self::CSharp,
        Self::Ruby,
        Self::Swift,
        Self::Dart,
        Self::Rust,
        Self::Shell,
    ];

    /// The language's stable name, with which the ids of its functions start.
    pub fn id(self) -> &'static str {
        match self {
            Self::JavaScript => "js",
            Self::Python => "python",
            Self::Php => "php",
            Self::Java => "java",
            Self::Go => "go",
            Self::CSharp => "csharp",
            Self::Ruby => "ruby",
            Self::Swift => "swift",
            Self::Dart => "dart",
            Self::Rust => "rust",
            Self::Shell => "shell",
        }
    }

    /// The runtime that the language's functions were recorded from.
    pub fn runtime(self) -> &'static str {
        match self {
            Self::JavaScript => "Chromium 156",
            Self::Python => "Python 3.14",
            Self::Php => "PHP 8.5",
            Self::Java => "Java 25",
            Self::Go => "Go 1.26",
            Self::CSharp => ".NET 10",
            Self::Ruby => "Ruby 4.0",
            Self::Swift => "Swift 6.0",
            Self::Dart => "Dart 3.12",
            Self::Rust => "form_urlencoded 1.2, urlencoding 2.1",
            Self::Shell => "curl 8.23, jq 1.8",
        }
    }

    /// The language's proper name.
    pub fn name(self) -> &'static str {
        match self {
            Self::JavaScript => "JavaScript",
            Self::Python => "Python",
            Self::Php => "PHP",
            Self::Java => "Java",
            Self::Go => "Go",
            Self::CSharp => "C#",
            Self::Ruby => "Ruby",
            Self::Swift => "Swift",
            Self::Dart => "Dart",
            Self::Rust => "Rust",
            Self::Shell => "Shell",
        }
    }
}

/// The names and the code of an encoder or a decoder.
#[derive(Debug, PartialEq, Eq)]
pub struct Function {
    /// The function's stable name, such as `python.quote`.
    pub id: &'static str,
    /// The language that has the function.
    pub language: Language,
    /// The name that programmers know the function by.
    pub name: &'static str,
    /// The call, with `$` for the text.
    call: &'static str,
}
