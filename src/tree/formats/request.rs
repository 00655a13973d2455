//! What the formats of requests have in common. A reader only says which slice of the text is what,
//! and a text that is cut off or malformed gives what could be read, with a [`Remark`].

use crate::tree::builder::{Candidate, Child, Children};
use crate::tree::kind::Kind;
use crate::tree::role::{Remark, Role};
use crate::tree::spelling::Spelling;

/// The name of a [`RequestPart`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name<'a> {
    /// A slice of the text, before the value.
    Written(&'a str),
    /// What an option stands for, as `-A` does for `User-Agent`.
    Implied(&'static str),
}

impl<'a> Name<'a> {
    /// The name, whether written or implied.
    pub fn text(self) -> &'a str {
        let (Self::Written(text) | Self::Implied(text)) = self;
        text
    }
}

/// One stretch of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestPart<'a> {
    /// What the part is to the request.
    pub role: Role,
    /// The name of the header, field or option that the part is the value of.
    pub name: Option<Name<'a>>,
    /// The part as a slice of the text, with its escapes.
    pub value: &'a str,
}

impl<'a> RequestPart<'a> {
    pub(super) fn new(role: Role, value: &'a str) -> Self {
        Self { role, name: None, value }
    }

    pub(super) fn named(role: Role, name: &'a str, value: &'a str) -> Self {
        Self { role, name: Some(Name::Written(name)), value }
    }

    pub(super) fn implied(role: Role, name: &'static str, value: &'a str) -> Self {
        Self { role, name: Some(Name::Implied(name)), value }
    }

    pub(super) fn remark(remark: Remark, place: &'a str) -> Self {
        Self::new(Role::Remark(remark), place)
    }

    /// The part's value, if it is the header called `name`.
    pub(super) fn as_header(&self, name: &str) -> Option<&'a str> {
        let is_match = self.role == Role::Header && self.name?.text().eq_ignore_ascii_case(name);
        is_match.then_some(self.value)
    }
}

/// The first `.` or `..` in the path of `url`, which a client resolves before it sends the request.
pub(super) fn dot_segment(url: &str) -> Option<&str> {
    let path = url.split(['?', '#']).next()?;
    path.split('/').find(|segment| matches!(*segment, "." | ".."))
}

/// The candidate's text, if it is a line of the user's own. Only those are read as requests.
pub(super) fn outer_line<'a>(candidate: &Candidate<'a>) -> Option<&'a str> {
    let is_line = candidate.is_outer && matches!(candidate.kind, Kind::Line | Kind::Content);
    is_line.then_some(candidate.text)
}

/// Adds `part` with its name, and with its value in `spelling`.
pub(super) fn add_part(children: &mut Children, part: RequestPart, spelling: Spelling) {
    match part.name {
        Some(Name::Written(name)) => _ = children.add(Kind::Name, name, Spelling::Verbatim),
        Some(Name::Implied(name)) => {
            children.add(Kind::Name, &part.value[..0], Spelling::Sealed).text =
                Some(name.to_owned());
        }
        None if part.role == Role::Words && part.value.trim().is_empty() => return,
        None => {}
    }
    add_value(children, part.role, part.value, spelling);
}

pub(super) fn add_value<'c>(
    children: &'c mut Children,
    role: Role,
    raw: &str,
    spelling: Spelling,
) -> &'c mut Child {
    let child = children.add(role.into(), raw, spelling);
    child.is_outer = child.kind.is_link();
    child
}
