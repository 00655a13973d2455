//! What a request must have to be listed.

use std::borrow::Cow;

use super::record::{Piece, Record};
use super::search::Search;

/// Something whose values can be counted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Facet {
    /// The host.
    Host,
    /// The path.
    Path,
    /// The status of the response.
    Status,
    /// The parameter with this decoded name, in a query or a form.
    Param(String),
}

impl Facet {
    /// Calls `visit` with each decoded value that `piece` has for this facet.
    pub(super) fn each_value(&self, piece: &Piece, visit: &mut dyn FnMut(Cow<str>)) {
        let record = &piece.record;
        match self {
            Self::Param(name) => record.each_value(name, visit),
            _ if !piece.is_first => {}
            Self::Host if !record.host.is_empty() => visit(record.decoded_host()),
            Self::Status if !record.status.is_empty() => visit(record.status.into()),
            Self::Host | Self::Status => {}
            Self::Path => visit(record.decoded_path()),
        }
    }
}

/// The values of one facet, of which a request must have at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pick {
    /// The facet whose values are picked.
    pub facet: Facet,
    /// The decoded values. `None` stands for a request that has no value for the facet.
    pub values: Vec<Option<String>>,
    /// Whether all values but these are taken.
    pub is_inverted: bool,
}

impl Pick {
    /// Whether a request with this value is taken.
    pub fn takes(&self, value: Option<&str>) -> bool {
        self.values.iter().any(|listed| listed.as_deref() == value) != self.is_inverted
    }
}

/// What a request must have to be listed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Text that the method, status, link or form must contain, as written or decoded, in any letter case.
    pub text: String,
    /// The picked values, with at most one pick for each facet.
    pub picks: Vec<Pick>,
    /// Whether the request must have a problem.
    pub needs_problem: bool,
    /// Whether the status must be 4xx or 5xx.
    pub needs_failure: bool,
}

impl Filter {
    /// The picked values of `facet`, if there are any.
    pub fn pick(&self, facet: &Facet) -> Option<&Pick> {
        self.picks.iter().find(|pick| pick.facet == *facet)
    }

    /// Picks `value` of `facet`, or drops it if it is picked.
    pub fn toggle(&mut self, facet: &Facet, value: Option<String>) {
        let Some(pick) = self.picks.iter_mut().find(|pick| pick.facet == *facet) else {
            return self.picks.push(Pick {
                facet: facet.clone(),
                values: vec![value],
                is_inverted: false,
            });
        };
        match pick.values.iter().position(|listed| *listed == value) {
            Some(index) => drop(pick.values.remove(index)),
            None => pick.values.push(value),
        }
        self.picks.retain(|pick| !pick.values.is_empty());
    }

    /// Takes all other values of `facet` in the place of the picked ones.
    pub fn invert(&mut self, facet: &Facet) {
        for pick in self.picks.iter_mut().filter(|pick| pick.facet == *facet) {
            pick.is_inverted = !pick.is_inverted;
        }
    }

    /// The filter with every value of `facet` taken.
    pub fn without(&self, facet: &Facet) -> Self {
        let mut filter = self.clone();
        filter.picks.retain(|pick| pick.facet != *facet);
        filter
    }
}

/// Tests a record against the text and the picks of a filter, piece by piece.
#[derive(Default)]
pub struct Matcher {
    search: Option<Search>,
    has_text: bool,
    picks: Vec<(Pick, Evidence)>,
}

/// What the pieces so far say about one pick.
#[derive(Clone, Copy, Default)]
struct Evidence {
    has_any_value: bool,
    has_taken_value: bool,
}

impl Matcher {
    pub fn new(filter: &Filter) -> Self {
        let picks = filter.picks.iter().map(|pick| (pick.clone(), Evidence::default())).collect();
        Self { search: Search::new(&filter.text), has_text: false, picks }
    }

    pub fn takes_all(&self) -> bool {
        self.search.is_none() && self.picks.is_empty()
    }

    /// Looks at the next `piece` of `whole`.
    pub fn look_at(&mut self, whole: &Record, piece: &Piece) {
        if let Some(search) = &mut self.search {
            let had_text = self.has_text && !piece.is_first;
            self.has_text = had_text
                || (piece.is_first && search.is_written_in(whole))
                || search.is_decoded_in(piece);
        }
        for (pick, evidence) in &mut self.picks {
            if piece.is_first {
                *evidence = Evidence::default();
            }
            pick.facet.each_value(piece, &mut |value| {
                evidence.has_any_value = true;
                evidence.has_taken_value |= pick.takes(Some(&value));
            });
        }
    }

    /// Whether the record passes, once all its pieces have been looked at.
    pub fn passes(&self) -> bool {
        let holds = |(pick, evidence): &(Pick, Evidence)| {
            if evidence.has_any_value { evidence.has_taken_value } else { pick.takes(None) }
        };
        (self.search.is_none() || self.has_text) && self.picks.iter().all(holds)
    }
}
