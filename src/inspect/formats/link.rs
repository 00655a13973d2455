//! A link or a query string inside a value.

use super::{Candidate, Content, Layer, LayerKind};
use crate::charset::Charset;
use crate::link::{Link, Shape};
use crate::percent::Plus;
use crate::text::strip_prefix_ignore_case;

pub fn recognise(candidate: &Candidate) -> Option<Layer> {
    let Some(link) = candidate.link else { return encoded_again(candidate.text) };
    let kind = match link.shape {
        Shape::BareQuery => link.is_evident_query().then_some(LayerKind::Query)?,
        Shape::Relative if link.path.is_empty() => LayerKind::Query,
        _ => is_url(&link).then_some(LayerKind::Url)?,
    };
    Some(Layer::new(kind, Content::Link))
}

/// `/a`, `urn:a:b` and `10.0.0.0/8` have a link's shape, but nothing to open.
fn is_url(link: &Link) -> bool {
    match link.shape {
        Shape::Absolute => {
            link.authority.is_some() || link.query.is_some() || link.family.is_opaque()
        }
        Shape::Schemeless => {
            link.query.is_some() || link.path.bytes().any(|byte| byte.is_ascii_alphabetic())
        }
        _ => link.params().chain(link.fragment_params()).any(|param| param.value.is_some()),
    }
}

fn encoded_again(text: &str) -> Option<Layer> {
    ["https%3A%2F%2F", "http%3A%2F%2F"]
        .iter()
        .find_map(|start| strip_prefix_ignore_case(text, start))?;
    Some(Layer::new(
        LayerKind::Url,
        Content::Text(Charset::UTF_8.percent_decode(text, Plus::Literal)),
    ))
}
