//! Goes through the requests that pass a filter. The work resumes as more of them arrive.

use super::filter::{Filter, Matcher};
use super::problems::Problems;
use super::record::{Piece, Record};
use super::store::Store;

/// How much text one step goes through.
const BYTES_PER_STEP: usize = 16_000;

#[derive(Default)]
pub struct Scan {
    pub filter: Filter,
    matcher: Matcher,
    /// The index of the current record.
    index: usize,
    /// The offset of its next piece.
    offset: usize,
    /// Whether that record has passed, so that its pieces are now being visited.
    has_passed: bool,
}

impl Scan {
    pub fn new(filter: Filter) -> Self {
        Self { matcher: Matcher::new(&filter), filter, ..Self::default() }
    }

    pub fn is_behind(&self, store: &Store) -> bool {
        self.index < store.len()
    }

    /// Whether the scan cannot go on until more problems have been looked for.
    pub fn waits_for(&self, problems: &Problems) -> bool {
        self.filter.needs_problem && self.index >= problems.checked()
    }

    /// Calls `visit` with the next few pieces of records that pass, each with its record's index.
    pub fn step(
        &mut self,
        store: &Store,
        problems: &Problems,
        visit: &mut dyn FnMut(usize, &Piece),
    ) {
        let mut bytes = 0;
        while bytes < BYTES_PER_STEP && self.is_behind(store) && !self.waits_for(problems) {
            let record = store.get(self.index);
            let piece = record.piece(self.offset);
            let Record { path, query, form, .. } = piece.record;
            bytes += 1 + path.len() + query.len() + form.len();

            let is_ruled_out = (self.filter.needs_failure && !record.has_failed())
                || (self.filter.needs_problem && problems.of(self.index).is_none());
            if is_ruled_out {
                self.index += 1;
            } else if self.has_passed || self.matcher.takes_all() {
                visit(self.index, &piece);
                self.offset = piece.next.unwrap_or(0);
                if piece.next.is_none() {
                    (self.index, self.has_passed) = (self.index + 1, false);
                }
            } else {
                self.matcher.look_at(&record, &piece);
                self.offset = piece.next.unwrap_or(0);
                if piece.next.is_none() {
                    self.has_passed = self.matcher.passes();
                    self.index += usize::from(!self.has_passed);
                }
            }
        }
    }
}
