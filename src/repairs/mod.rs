//! Undoes what other software did to a link. Each repair looks for its own evidence, unless the user
//! has asked for it by name.

mod eaten;
mod html;
mod json;
mod log;
mod mail;
mod mojibake;
mod places;
mod refang;
mod scheme;
mod shared;
mod shell;
mod wrap;

use shared::{Evidence, each_line};

/// A kind of damage that can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    /// `&amp;` and other entities.
    Html,
    /// `×tamp=` for `&timestamp=`.
    EatenEntity,
    /// `\u0026`, `\/` and the quotes around a string.
    Json,
    /// `\x22` from server logs.
    Log,
    /// Quoted-printable.
    Mail,
    /// One link broken over lines, or in `<…>`.
    Wrap,
    /// A shell's backslashes and carets.
    Shell,
    /// UTF-8 that was read as Windows-1252.
    Mojibake,
    /// `hxxps://example[.]com`.
    Refang,
    /// `htps://`, `ttps://` and `https//`.
    Scheme,
}

impl Repair {
    /// All repairs, in the order in which they are offered.
    pub const ALL: [Self; 10] = [
        Self::Mail,
        Self::Wrap,
        Self::Json,
        Self::Html,
        Self::EatenEntity,
        Self::Log,
        Self::Shell,
        Self::Mojibake,
        Self::Refang,
        Self::Scheme,
    ];

    /// The repair's stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Html => "repair-html",
            Self::EatenEntity => "repair-eaten-entity",
            Self::Json => "repair-json",
            Self::Log => "repair-log",
            Self::Mail => "repair-mail",
            Self::Wrap => "repair-wrap",
            Self::Shell => "repair-shell",
            Self::Mojibake => "repair-mojibake",
            Self::Refang => "refang",
            Self::Scheme => "repair-scheme",
        }
    }

    /// The link in `text` repaired, if it shows this damage. For a request, see [`Self::patch`].
    ///
    /// ```
    /// use urlens::repairs::Repair;
    /// assert_eq!(Repair::Html.apply("/?a=1&amp;b=2").as_deref(), Some("/?a=1&b=2"));
    /// assert_eq!(Repair::Html.apply("/?a=1&copy=2"), None);
    /// ```
    pub fn apply(self, text: &str) -> Option<String> {
        self.run(text, Evidence::Required)
    }

    /// `text` repaired on the user's word, if that changes it.
    ///
    /// ```
    /// use urlens::repairs::Repair;
    /// assert_eq!(Repair::Mail.apply("/?id=3D12345"), None);
    /// assert_eq!(Repair::Mail.force("/?id=3D12345").as_deref(), Some("/?id=12345"));
    /// ```
    pub fn force(self, text: &str) -> Option<String> {
        self.run(text, Evidence::Waived)
    }

    fn run(self, text: &str, evidence: Evidence) -> Option<String> {
        // Most text lacks the very characters that most repairs undo.
        let has_any = |marks: &[u8]| {
            marks.iter().any(|&mark| memchr::memchr(mark, text.as_bytes()).is_some())
        };
        match self {
            Self::Html if !has_any(b";") => None,
            Self::Json | Self::Log if !has_any(b"\\\"") => None,
            Self::EatenEntity if !has_any(b"?") => None,
            Self::Shell if !has_any(b"\\^") => None,
            Self::Html => html::repair(text),
            Self::EatenEntity => each_line(text, eaten::repair),
            Self::Json => json::repair(text, evidence),
            Self::Log => each_line(text, |line| log::repair(line, evidence)),
            Self::Mail => mail::repair(text, evidence),
            Self::Wrap => wrap::repair(text, evidence),
            Self::Shell => each_line(text, |line| shell::repair(line, evidence)),
            Self::Mojibake => each_line(text, |line| mojibake::repair(line, evidence)),
            Self::Refang => each_line(text, |line| refang::repair(line, evidence)),
            Self::Scheme => scheme::repair(text),
        }
    }
}
