//! The recipients of a `mailto:` link.

use super::{Candidate, Content, Field, Label, Layer, LayerKind};
use crate::charset::Charset;
use crate::link::Family;
use crate::percent::Plus;

pub fn recognise(candidate: &Candidate) -> Option<Layer> {
    let link = candidate.link.filter(|link| link.family == Family::Mailto)?;
    let addresses =
        link.path.split(',').map(|raw| Charset::UTF_8.percent_decode(raw, Plus::Literal));
    let fields: Vec<_> = addresses
        .filter(|address| address.contains('@'))
        .filter_map(|address| Field::text(Label::Recipient, address))
        .collect();
    (!fields.is_empty()).then(|| Layer::new(LayerKind::Mailto, Content::Fields(fields)))
}
