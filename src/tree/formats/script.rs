//! What `fetch` and PowerShell have in common: a call whose arguments are strings, each with its own quotes.

use super::defaults::Defaults;
use super::http::body::is_form;
use super::http::request_line::is_target;
use super::request::{RequestPart, add_part, add_value, dot_segment};
use crate::text::{sort_by_key, span_in};
use crate::tree::builder::Children;
use crate::tree::outline::Outline;
use crate::tree::spelling::Spelling;
use crate::tree::{Remark, Role, Section};

/// The request that a piece of code makes.
pub(super) struct Script<'a> {
    /// All the lines of the code.
    pub text: &'a str,
    parts: Vec<(RequestPart<'a>, Spelling)>,
    /// The method as it is sent.
    pub method: String,
    pub has_target: bool,
}

impl<'a> Script<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, parts: Vec::new(), method: "GET".to_owned(), has_target: false }
    }

    pub fn add(&mut self, part: RequestPart<'a>, spelling: Spelling) {
        let text = text_of(part, spelling);
        // Clients rewrite or refuse a padded or non-ASCII header, and a URL with a dot segment.
        let is_sent_as_written = match part.role {
            Role::Header => {
                text.bytes().all(|byte| matches!(byte, b' '..=b'~')) && text.trim() == text
            }
            Role::Target => {
                (is_target(&text) || text.starts_with('$')) && dot_segment(&text).is_none()
            }
            _ => true,
        };
        self.parts.push((part, spelling));
        self.has_target |= part.role == Role::Target;
        if !is_sent_as_written {
            self.remark(Remark::Unmodelled, part.value);
        }
    }

    pub fn add_words(&mut self, words: &'a str) {
        self.add(RequestPart::new(Role::Words, words.trim()), Spelling::Verbatim);
    }

    /// Adds `code`, which only running it would explain.
    pub fn add_code(&mut self, code: &'a str) {
        self.add_words(code);
        self.remark(Remark::Code, code);
    }

    pub fn remark(&mut self, remark: Remark, place: &'a str) {
        self.add(RequestPart::remark(remark, place), Spelling::Verbatim);
    }

    /// The first part with this role, as it is written and as it reads.
    pub fn part(&self, role: Role) -> Option<(&'a str, String)> {
        let &(part, spelling) = self.parts.iter().find(|(part, _)| part.role == role)?;
        Some((part.value, text_of(part, spelling)))
    }

    /// Adds the parts to the tree. `default_type` is what the client sends unless it is given a content type.
    pub fn add_to(mut self, children: &mut Children, default_type: Option<&'static str>) {
        let given = self.parts.iter().find(|(part, _)| part.as_header("Content-Type").is_some());
        let given_type = given.map(|&(part, spelling)| text_of(part, spelling));
        let default_type = default_type.filter(|_| given.is_none());
        let content_type = given_type.as_deref().or(default_type).unwrap_or_default();
        let headers = default_type.map(|name| ("content-type", name)).into_iter().collect();
        children.outline = Some(Outline::Command(Defaults { resolves_dots: true, headers }));
        sort_by_key(&mut self.parts, |(part, _)| span_in(self.text, part.value).start);
        children.add_each(self.parts.into_iter(), |children, (part, spelling)| match part.role {
            Role::Method => {
                add_value(children, part.role, part.value, spelling).text =
                    Some(self.method.clone());
            }
            Role::Body if is_form(Some(content_type), &text_of(part, spelling)) => {
                add_value(children, Role::Form(Section::Body), part.value, spelling);
            }
            _ => add_part(children, part, spelling),
        });
    }
}

fn text_of(part: RequestPart, spelling: Spelling) -> String {
    spelling.read(part.value).unwrap_or_else(|| part.value.to_owned())
}
