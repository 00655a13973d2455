//! HTTP messages, and headers alone.

use super::requests::{add_part, own_line, request_layer};
use crate::request::{Name, Part, Role, headers, message, multipart};
use crate::tree::kind::Kind;
use crate::tree::layer::{Children, Layer};
use crate::tree::spelling::Spelling;

pub static HTTP: Layer = request_layer("http", "HTTP", |candidate, children| {
    let text = own_line(candidate)?;
    let message = message::read(text).filter(|found| found.is_evident && found.text == text)?;
    add_parts(children, message.parts);
    Some(())
});

/// The value of a `Cookie` or `Set-Cookie` header, without that name.
pub static COOKIE_LIST: Layer = request_layer("cookies", "cookies", |candidate, children| {
    let value = own_line(candidate).filter(|line| headers::is_cookie_list(line))?;
    let has_attributes =
        headers::pairs(value, b';').skip(1).all(|pair| headers::is_cookie_attribute(pair.name));
    let name = Some(Name::Implied(if has_attributes { "Set-Cookie" } else { "Cookie" }));
    add_part(children, Part { role: Role::Header, name, value }, Spelling::Verbatim);
    Some(())
});

/// A `multipart/form-data` body.
pub static MULTIPART: Layer = Layer::new("multipart", Some("multipart"), |candidate, children| {
    if candidate.kind != Kind::Request(Role::Body) {
        return None;
    }
    add_parts(children, multipart::read(candidate.text)?);
    Some(())
});

fn add_parts(children: &mut Children, parts: Vec<Part>) {
    children
        .add_each(parts.into_iter(), |children, part| add_part(children, part, Spelling::Verbatim));
}
