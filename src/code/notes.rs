//! The comments that say what the code does not do, and why.

use crate::languages::{Language, literal};

pub const SIGNED: &str = "What is signed stays as written: one other byte breaks the signature.";
pub const NOT_TEXT: &str = "Escapes that are no text in UTF-8 stay as written.";
pub const NO_PAIR: &str = "A parameter that is not one name=value stays as written.";
pub const INEXACT_JSON: &str = "The JSON stays as text: parsing could change its keys or numbers.";
pub const NO_CREDENTIALS: &str =
    "No credentials are sent: they are not a user and a password for Basic.";
pub const NO_HOST: &str = "The host is not known: put it before the path.";
pub const DOT_SEGMENTS: &str = "The client resolves . and .. in the path.";
pub const PART_TYPES: &str = "The media types of the body's parts are left out.";
pub const PARTLY_READ: &str = "Not all of the request is known, so this may send less.";

/// The comments of one program, each on one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(Vec<String>);

impl Notes {
    pub fn add(&mut self, note: &str) {
        if !self.has(note) {
            self.0.push(note.to_owned());
        }
    }

    /// Adds `note` with the user's `text` for its `@`. That is quoted, so a line break cannot end the comment.
    pub fn add_about(&mut self, note: &str, text: &str) {
        const MAX_NOTES: usize = 30;
        if self.0.len() < MAX_NOTES {
            self.add(&note.replace('@', &literal(text, Language::Python)));
        } else {
            self.add(PARTLY_READ);
        }
    }

    pub fn has(&self, note: &str) -> bool {
        self.0.iter().any(|added| added == note)
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }
}
