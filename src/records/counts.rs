//! The matches of a filter with their parameters, and the values of one facet.

use super::filter::{Facet, Filter};
use super::problems::Problems;
use super::scan::Scan;
use super::store::Store;
use super::tally::Tally;

/// The requests that pass the filter.
#[derive(Default)]
pub struct Matches {
    pub scan: Scan,
    /// The indices of their records.
    pub indices: Vec<u32>,
    /// The names of their parameters.
    pub names: Tally,
}

impl Matches {
    pub fn new(filter: Filter) -> Self {
        Self { scan: Scan::new(filter), ..Self::default() }
    }

    pub fn step(&mut self, store: &Store, problems: &Problems) {
        self.scan.step(store, problems, &mut |index, piece| {
            if piece.is_first {
                self.indices.push(index as u32);
            }
            for form in piece.record.forms().iter().filter(|form| !form.is_empty()) {
                for param in form.params() {
                    self.names.add(&form.decode(param.name), index);
                }
            }
        });
    }
}

/// The values of one facet. Its own pick does not narrow them, so that more can be picked.
pub struct Values {
    pub facet: Facet,
    pub scan: Scan,
    pub tally: Tally,
    /// How many requests have no value.
    pub absent: usize,
    /// Whether the current record has had a value so far.
    has_value: bool,
}

impl Values {
    pub fn new(facet: Facet, filter: &Filter) -> Self {
        let scan = Scan::new(filter.without(&facet));
        Self { facet, scan, tally: Tally::default(), absent: 0, has_value: false }
    }

    pub fn step(&mut self, store: &Store, problems: &Problems) {
        self.scan.step(store, problems, &mut |index, piece| {
            self.facet.each_value(piece, &mut |value| {
                self.has_value = true;
                self.tally.add(&value, index);
            });
            if piece.next.is_none() {
                self.absent += usize::from(!std::mem::take(&mut self.has_value));
            }
        });
    }
}
