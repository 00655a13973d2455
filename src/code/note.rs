//! The comments that say what the code does not do, and why.

use crate::languages::{Language, literal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Signed,
    NotUtf8,
    NoValue,
    InexactJson,
    /// With the file's name.
    File(String),
    /// With the variable as it is written.
    Variable(String),
    NoPassword,
    PartlyRead,
    Options,
    /// With what the client refuses.
    Refused(&'static str),
}

impl Note {
    /// The comment's text, on one line. The user's text in it is quoted, so it cannot end the comment.
    pub fn text(&self) -> String {
        let quoted = |text| literal(text, Language::Python);
        match self {
            Self::Signed => "What is signed stays as written: one other byte breaks the signature.",
            Self::NotUtf8 => "Escapes that are not UTF-8 text stay as written.",
            Self::NoValue => "A parameter without a name or a value stays as written.",
            Self::InexactJson => {
                "The JSON stays as text: parsing could change its keys or numbers."
            }
            Self::File(name) => {
                return format!("Not sent: the content of the file {}.", quoted(name));
            }
            Self::Variable(name) => {
                return format!("Replace {} with the variable's value.", quoted(name));
            }
            Self::NoPassword => "The password is not known, so no credentials are sent.",
            Self::PartlyRead => "Not all of the request could be read, so this may send less.",
            Self::Options => "The client's own options are left out.",
            Self::Refused(what) => return format!("This client cannot send {what}."),
        }
        .to_owned()
    }
}

/// Adds `note` to `notes`, unless they have it or are already too many to read.
pub fn add(notes: &mut Vec<Note>, note: Note) {
    const MAX_NOTES: usize = 40;
    if notes.len() < MAX_NOTES && !notes.contains(&note) {
        notes.push(note);
    }
}
