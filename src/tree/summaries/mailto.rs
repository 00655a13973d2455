//! The recipients of a `mailto:` link.

use super::summary::{Label, Summary, SummaryField, SummaryKind};
use crate::charset::Charset;
use crate::link::{Family, Link};
use crate::percent::Plus;

pub fn recognise(link: &Link) -> Option<Summary> {
    if link.family != Family::Mailto {
        return None;
    }
    let addresses =
        link.path.split(',').map(|raw| Charset::UTF_8.percent_decode(raw, Plus::Literal));
    let fields: Vec<_> = addresses
        .filter(|address| address.contains('@'))
        .filter_map(|address| SummaryField::text(Label::Recipient, address))
        .collect();
    (!fields.is_empty()).then(|| Summary {
        kind: SummaryKind::Mailto,
        title: String::new(),
        fields,
    })
}
