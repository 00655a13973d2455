//! HTTP messages, headers alone, and the values of the headers that have a syntax.

pub(super) mod authorization;
pub(crate) mod body;
pub(super) mod cookies;
pub(super) mod disposition;
pub(crate) mod headers;
pub(super) mod links;
pub(super) mod message;
pub mod multipart;
mod panel;
pub(crate) mod request_line;

use super::request::{Name, RequestPart, add_part, outer_line};
use crate::link::{Link, Shape};
use crate::text::{filled_lines, has_several_lines};
use crate::tree::Role;
use crate::tree::builder::{Candidate, Children};
use crate::tree::formats::pairs::pairs;
use crate::tree::kind::Kind;
use crate::tree::spelling::Spelling;

/// Opens a request with its responses, a response, or headers alone.
pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let text = outer_line(candidate)?;
    let message =
        message::read(text).filter(|message| message.is_evident && message.text == text)?;
    add_parts(children, message.parts);
    Some(())
}

/// Opens the value of a `Cookie` or `Set-Cookie` header, pasted without the name.
pub(super) fn open_cookie_list(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let value = outer_line(candidate).filter(|line| headers::is_cookie_list(line))?;
    let has_attributes =
        pairs(value, b';').skip(1).all(|pair| headers::is_cookie_attribute(pair.name));
    let name = Some(Name::Implied(if has_attributes { "Set-Cookie" } else { "Cookie" }));
    add_part(children, RequestPart { role: Role::Header, name, value }, Spelling::Verbatim);
    Some(())
}

/// Opens a `multipart/form-data` body.
pub(super) fn open_multipart(candidate: &Candidate, children: &mut Children) -> Option<()> {
    if candidate.kind != Kind::Request(Role::Body) {
        return None;
    }
    add_parts(children, multipart::read(candidate.text)?);
    Some(())
}

/// Opens a body that has a form on each line, as a batch of analytics events does.
pub(super) fn open_forms(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let is_form = |line: &str| {
        Link::parse(line).is_some_and(|link| link.shape == Shape::BareQuery) && !line.contains(' ')
    };
    let text = candidate.text;
    let is_body = candidate.kind == Kind::Request(Role::Body);
    (is_body && has_several_lines(text) && text.contains('&') && filled_lines(text).all(is_form))
        .then(|| {
            children.add_each(filled_lines(text), |children, line| {
                _ = children.add(Kind::Item, line, Spelling::Verbatim)
            })
        })
}

fn add_parts(children: &mut Children, parts: Vec<RequestPart>) {
    children
        .add_each(parts.into_iter(), |children, part| add_part(children, part, Spelling::Verbatim));
}
