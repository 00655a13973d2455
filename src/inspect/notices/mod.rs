//! The status line: what is worth saying about a conversion, and what the user can do about it.

mod checks;
mod damage;
mod deception;
mod finding;

pub use damage::repairs_on_request;
pub use finding::{Finding, Level, OtherReading, Remedy, StrayCause};

use crate::codec::{Conversion, Side};
use crate::text::{Position, Spans, sort_by_key};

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

/// The notices for `conversion`, the gravest first.
pub fn notices(conversion: &Conversion) -> Vec<Notice> {
    if conversion.plain.is_empty() && conversion.encoded.is_empty() {
        return Vec::new();
    }
    let checked = checks::ALL.iter().filter_map(|check| check(conversion));
    let mut notices: Vec<_> =
        checks::faults(conversion).chain(damage::repairs(conversion)).chain(checked).collect();
    sort_by_key(&mut notices, |notice| notice.finding.level() as usize);
    notices
}
