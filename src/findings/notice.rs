use super::finding::Finding;
use crate::codec::{Conversion, Side};
use crate::edit::Patch;
use crate::text::{Position, Spans};
use crate::tree::Tree;

/// One sentence of the status line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// What was found.
    pub finding: Finding,
    /// Where, if it has a place.
    pub places: Option<Places>,
}

/// The places in one box that a notice speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Places {
    /// The box.
    pub side: Side,
    /// The places.
    pub spans: Spans,
    /// The first of them, as people count.
    pub first: Position,
}

impl From<Finding> for Notice {
    fn from(finding: Finding) -> Self {
        Self { finding, places: None }
    }
}

impl Notice {
    /// A notice about what `cure` would change in the user's text, or `None` if that is nothing.
    pub(super) fn of_patch(
        finding: Finding,
        conversion: &Conversion,
        tree: &Tree,
        cure: &Patch,
    ) -> Option<Self> {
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
