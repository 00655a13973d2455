use super::finding::Finding;
use crate::codec::{Conversion, Side};
use crate::document::Document;
use crate::edit::Patch;
use crate::text::{Position, Spans};

/// One sentence of the status line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// What was found.
    pub finding: Finding,
    /// Where it was found, if the finding has a place.
    pub places: Option<Places>,
}

/// The places in one box that a notice speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Places {
    /// The box that has the places.
    pub side: Side,
    /// The stretches of that box's text.
    pub spans: Spans,
    /// The start of the first stretch, as people count.
    pub first: Position,
}

impl From<Finding> for Notice {
    fn from(finding: Finding) -> Self {
        Self { finding, places: None }
    }
}

impl Notice {
    /// A notice about what `cure` would change in the user's text, or `None` if that is nothing.
    pub(super) fn of_patch(finding: Finding, document: &Document, cure: &Patch) -> Option<Self> {
        let Document { conversion, tree, .. } = document;
        Self::located(
            finding,
            conversion,
            conversion.original(),
            cure.places(tree).into_iter().collect(),
        )
    }

    /// A notice about `spans` of one side, or `None` if there are none.
    pub(crate) fn located(
        finding: Finding,
        conversion: &Conversion,
        side: Side,
        spans: Spans,
    ) -> Option<Self> {
        let first = Position::of(conversion.text(side), spans.listed().first()?.start);
        Some(Self { finding, places: Some(Places { side, spans, first }) })
    }
}
