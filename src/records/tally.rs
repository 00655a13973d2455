use foldhash::fast::RandomState;
use indexmap::IndexMap;

use crate::text::sort_by_key;

/// How many distinct names or values are counted. Those that first appear later are left out.
pub const MAX_DISTINCT: usize = 200_000;
const MAX_BYTES: usize = 24_000_000;

/// In how many records each text occurs.
#[derive(Default)]
pub struct Tally {
    counts: IndexMap<Box<str>, Count, RandomState>,
    bytes: usize,
    pub is_partial: bool,
}

struct Count {
    records: usize,
    last_record: usize,
}

/// A text, with the number of records that have it and the index of the last.
#[derive(Clone, Copy)]
pub struct Tallied<'a> {
    pub text: &'a str,
    pub count: usize,
    pub record: usize,
}

impl Tally {
    pub fn len(&self) -> usize {
        self.counts.len()
    }

    /// Counts `text` for `record`. Records come in order, and each counts once for a text.
    pub fn add(&mut self, text: &str, record: usize) {
        if let Some(count) = self.counts.get_mut(text) {
            count.records += usize::from(count.last_record != record);
            count.last_record = record;
        } else if self.is_partial
            || self.len() == MAX_DISTINCT
            || self.bytes + text.len() > MAX_BYTES
        {
            self.is_partial = true;
        } else {
            self.bytes += text.len();
            self.counts.insert(text.into(), Count { records: 1, last_record: record });
        }
    }

    /// The `most` commonest texts with their counts. Of two that tie, the earlier comes first.
    pub fn commonest(&self, most: usize) -> Vec<Tallied<'_>> {
        let mut kept = Vec::new();
        let mut least = 0;
        // Only the texts that can still make the list are sorted.
        for (text, count) in &self.counts {
            if count.records > least {
                kept.push(Tallied { text, count: count.records, record: count.last_record });
            }
            if kept.len() > most.saturating_mul(4) {
                keep_commonest(&mut kept, most);
                least = kept.last().map_or(usize::MAX, |last| last.count);
            }
        }
        keep_commonest(&mut kept, most);
        kept
    }
}

fn keep_commonest(tallied: &mut Vec<Tallied>, most: usize) {
    sort_by_key(tallied, |tallied| usize::MAX - tallied.count);
    tallied.truncate(most);
}
