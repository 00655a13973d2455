//! Undoes what other software did to a link. Each repair looks for its own evidence, and returns
//! `None` without it.

mod html;
mod json;
mod log;
mod mail;
mod mojibake;
mod refang;
mod shell;
mod wrap;

use crate::percent::{hex_pair, sets};
use crate::text::{Span, lines, span_in, splice};

/// A kind of damage that can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    /// `&amp;` and other entities.
    Html,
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
}

impl Repair {
    /// All repairs, in the order in which they are offered.
    pub const ALL: [Self; 8] = [
        Self::Mail,
        Self::Wrap,
        Self::Json,
        Self::Html,
        Self::Log,
        Self::Shell,
        Self::Mojibake,
        Self::Refang,
    ];

    /// Its stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Html => "repair-html",
            Self::Json => "repair-json",
            Self::Log => "repair-log",
            Self::Mail => "repair-mail",
            Self::Wrap => "repair-wrap",
            Self::Shell => "repair-shell",
            Self::Mojibake => "repair-mojibake",
            Self::Refang => "refang",
        }
    }

    /// `text` repaired, if it shows this damage.
    ///
    /// ```
    /// use urlens::inspect::repairs::Repair;
    /// assert_eq!(Repair::Html.apply("/?a=1&amp;b=2").as_deref(), Some("/?a=1&b=2"));
    /// assert_eq!(Repair::Html.apply("/?a=1&copy=2"), None);
    /// ```
    pub fn apply(self, text: &str) -> Option<String> {
        match self {
            Self::Html => html::repair(text),
            Self::Json => each_line(text, json::repair),
            Self::Log => log::repair(text),
            Self::Mail => mail::repair(text),
            Self::Wrap => wrap::repair(text),
            Self::Shell => each_line(text, shell::repair),
            Self::Mojibake => each_line(text, mojibake::repair),
            Self::Refang => each_line(text, refang::repair),
        }
    }
}

fn each_line(text: &str, repair: fn(&str) -> Option<String>) -> Option<String> {
    edited(text, lines(text).filter_map(|line| Some((span_in(text, line), repair(line)?))))
}

/// `text` after `edits`, or `None` if there are none.
fn edited(text: &str, edits: impl Iterator<Item = (Span, impl AsRef<str>)>) -> Option<String> {
    let mut edits = edits.peekable();
    edits.peek()?;
    Some(splice(text, edits))
}

/// Replaces what `read` recognises at each `marker`. It gives the length read, and the new text.
fn replace_at(
    text: &str,
    marker: char,
    read: impl Fn(&str) -> Option<(usize, String)>,
) -> Option<String> {
    let mut done = 0;
    let edits = text.match_indices(marker).filter_map(|(at, _)| {
        let (length, replacement) = (at >= done).then(|| read(&text[at..]))??;
        done = at + length;
        Some((at..done, replacement))
    });
    edited(text, edits)
}

/// Reads a run of bytes that are each written as `prefix` and two hex digits. They come back as
/// text, or as percent-escapes where they are none.
fn read_byte_run(text: &str, prefix: &str) -> Option<(usize, String)> {
    let width = prefix.len() + 2;
    let spelled = text.as_bytes().chunks_exact(width);
    let bytes: Vec<_> =
        spelled.map_while(|byte| hex_pair(byte.strip_prefix(prefix.as_bytes())?)).collect();
    let mut read = String::new();
    for chunk in bytes.utf8_chunks() {
        read.extend(chunk.valid().chars().map(without_controls));
        read += &sets::STRICT.encode(chunk.invalid());
    }
    (!bytes.is_empty()).then_some((bytes.len() * width, read))
}

/// A raw control would break the line, or vanish from it.
fn without_controls(character: char) -> String {
    if character.is_control() {
        sets::STRICT.encode(character.to_string())
    } else {
        character.to_string()
    }
}
