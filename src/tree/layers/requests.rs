//! What the layers of requests have in common.

use crate::request::{Name, Part, Role};
use crate::tree::kind::Kind;
use crate::tree::layer::{Candidate, Child, Children, Layer};
use crate::tree::spelling::Spelling;

pub const fn request_layer(
    id: &'static str,
    name: &'static str,
    open: fn(&Candidate, &mut Children) -> Option<()>,
) -> Layer {
    Layer { is_request: true, ..Layer::new(id, Some(name), open) }
}

/// The candidate's text, if it is a line of the user's own. Only those are read as requests.
pub fn own_line<'a>(candidate: &Candidate<'a>) -> Option<&'a str> {
    let is_line = candidate.is_outer && matches!(candidate.kind, Kind::Line | Kind::Content);
    is_line.then_some(candidate.text)
}

/// Adds `part` with its name, and with its value in `spelling`.
pub fn add_part(children: &mut Children, part: Part, spelling: Spelling) {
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

pub fn add_value<'c>(
    children: &'c mut Children,
    role: Role,
    raw: &str,
    spelling: Spelling,
) -> &'c mut Child {
    let child = children.add(role.into(), raw, spelling);
    child.is_outer = child.kind.is_link();
    child
}
