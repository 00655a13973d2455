//! A JSON object or array that is not empty.

use super::{Candidate, Content, Field, Layer, LayerKind, Name};
use crate::json::{Node, unquoted};

pub fn recognise(candidate: &Candidate) -> Option<Layer> {
    let text = Some(candidate.text).filter(|text| text.trim_start().starts_with(['{', '[']))?;
    let members = match Node::parse(text).ok()? {
        Node::Object(members) => members,
        Node::Array(items) => {
            items.into_iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
        }
        Node::String(_) | Node::Literal(_) => return None,
    };
    let field = |(key, value)| Field::new(Name::Key(key), unquoted(value));
    (!members.is_empty()).then(|| {
        Layer::new(LayerKind::Json, Content::Fields(members.into_iter().map(field).collect()))
    })
}
