//! The body of a request, as code makes it.

use super::address::{Pair, Params};
use super::json::JsonValue;
use super::notes::{self, Notes};
use crate::edit::is_under_signature;
use crate::percent::Plus;
use crate::tree::{Kind, Layer, Masks, Node, Request, Role};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    None,
    Form(Params),
    Multipart(Vec<Pair>),
    /// The text, with its value if code can hold that exactly.
    Json(String, Option<JsonValue>),
    Text(String),
}

/// The body that `request` sends. `notes` get what it lacks of that.
pub fn of(request: &Request, masks: &Masks, notes: &mut Notes) -> Body {
    if let Some(fields) = multipart(request, masks, notes) {
        if request.header("Content-Type").is_some_and(|given| !given.text().contains("form-data")) {
            notes.add("The body is sent as multipart/form-data, whatever type it had.");
        }
        return Body::Multipart(fields);
    }
    for file in request.parts_with(Role::BodyFile) {
        notes.add_about(
            "Not sent: the body, which has the content of the file @.",
            &masks.text(file),
        );
    }
    let Some(text) = request.body(masks) else { return Body::None };
    let names_signature = |name: Node| name.text().to_lowercase().contains("signature");
    // A webhook has the signature of its body in a header of its own.
    if is_under_signature(request.node)
        || request.parts_with(Role::Header).filter_map(Node::name).any(names_signature)
    {
        notes.add(notes::SIGNED);
        return Body::Text(text);
    }
    // A bulk API needs the line break after its JSON.
    let is_value =
        |body: Node| body.layer() == Some(Layer::Json) && masks.text(body) == text.trim_end();
    match request.part(Role::Body) {
        None => Body::Form(Params::of(&text, Plus::Space, false, notes)),
        Some(json) if is_value(json) => Body::Json(text, JsonValue::of(json, masks)),
        Some(_) => Body::Text(text),
    }
}

/// The fields of the request's body that are text, if that body is multipart.
fn multipart(request: &Request, masks: &Masks, notes: &mut Notes) -> Option<Vec<Pair>> {
    let pasted = request.part(Role::Body).filter(|body| body.layer() == Some(Layer::Multipart));
    let parts =
        pasted.map_or_else(|| request.sent_parts().to_vec(), |body| body.children().collect());
    let mut fields = None::<Vec<Pair>>;
    for part in parts {
        match (part.role(), part.name()) {
            (Some(Role::Multipart), Some(name)) => {
                fields
                    .get_or_insert_default()
                    .push([name, part].map(|node| masks.text(node).into_owned()));
            }
            (Some(Role::BodyFile), Some(name)) => {
                fields.get_or_insert_default();
                notes.add_about(
                    "Not sent: the file of the field @. Add it to the body.",
                    &masks.text(name),
                );
            }
            (None, None)
                if pasted.is_some()
                    && part.kind() == Kind::Words
                    && !part.text().trim().is_empty() =>
            {
                notes.add(notes::PARTLY_READ);
            }
            _ => {}
        }
    }
    let (holder, mark) = pasted.map_or((request.node, ";type="), |body| (body, "content-type:"));
    if fields.is_some() && holder.text().to_lowercase().contains(mark) {
        notes.add(notes::PART_TYPES);
    }
    fields
}
