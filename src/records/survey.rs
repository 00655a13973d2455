//! Which records pass the filter, with the counts of their names and values. The work resumes as
//! more records arrive.

use std::borrow::Cow;

use memchr::memmem::Finder;

use super::store::{Record, Store};
use super::tally::Tally;

/// How much text one step goes through.
const BYTES_PER_STEP: usize = 64_000;

/// Something whose values can be counted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Facet {
    /// The host.
    Host,
    /// The path.
    Path,
    /// The parameter with this decoded name, in a query or a form.
    Param(String),
}

impl Facet {
    /// Calls `visit` with each decoded value that `record` has for this facet.
    pub(super) fn each_value(&self, record: &Record, visit: &mut dyn FnMut(Cow<str>)) {
        match self {
            Self::Host if record.host.is_empty() => {}
            Self::Host => visit(record.decoded_host()),
            Self::Path => visit(record.decoded_path()),
            Self::Param(name) => {
                for form in &record.forms() {
                    for param in form.params() {
                        if form.decode(param.name) == *name {
                            visit(form.decode(param.value.unwrap_or_default()));
                        }
                    }
                }
            }
        }
    }
}

/// What a record must have to be shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Text that the decoded record must contain, in any letter case.
    pub text: String,
    /// Values that the record must all have.
    pub values: Vec<(Facet, String)>,
    /// Whether the record must have a fault.
    pub needs_fault: bool,
}

#[derive(Default)]
pub struct Survey {
    pub filter: Filter,
    needle: Option<Finder<'static>>,
    /// The indices of the records that pass.
    pub matches: Vec<u32>,
    pub names: Tally,
    pub facet: Option<Facet>,
    pub values: Tally,
    /// How many records were tested against the filter, and how many matches had their values
    /// counted.
    tested: usize,
    counted: usize,
    /// The decoded text of the record that is being tested.
    haystack: String,
}

impl Survey {
    pub fn new(filter: Filter, facet: Option<Facet>) -> Self {
        let text = filter.text.trim().to_lowercase();
        let needle = (!text.is_empty()).then(|| Finder::new(&text).into_owned());
        Self { filter, needle, facet, ..Self::default() }
    }

    pub fn choose(&mut self, facet: Option<Facet>) {
        (self.facet, self.values, self.counted) = (facet, Tally::default(), 0);
    }

    pub fn is_behind(&self, store: &Store) -> bool {
        self.tested < store.len() || (self.facet.is_some() && self.counted < self.matches.len())
    }

    pub fn step(&mut self, store: &Store) {
        let mut bytes = 0;
        while bytes < BYTES_PER_STEP && self.is_behind(store) {
            let record = match (&self.facet, self.matches.get(self.counted)) {
                (Some(facet), Some(&index)) => {
                    let record = store.get(index as usize);
                    facet.each_value(&record, &mut |value| self.values.add(&value, self.counted));
                    self.counted += 1;
                    record
                }
                _ => {
                    let record = store.get(self.tested);
                    self.test(&record);
                    self.tested += 1;
                    record
                }
            };
            bytes += record.source.len();
        }
    }

    fn test(&mut self, record: &Record) {
        if !self.passes(record) {
            return;
        }
        self.matches.push(self.tested as u32);
        for form in &record.forms() {
            for param in form.params() {
                self.names.add(&form.decode(param.name), self.tested);
            }
        }
    }

    fn passes(&mut self, record: &Record) -> bool {
        let has_value = |(facet, wanted): &(Facet, String)| {
            let mut is_there = false;
            facet.each_value(record, &mut |value| is_there |= value == *wanted);
            is_there
        };
        if (self.filter.needs_fault && !record.has_fault)
            || !self.filter.values.iter().all(has_value)
        {
            return false;
        }
        let Some(needle) = &self.needle else { return true };
        write_decoded(record, &mut self.haystack);
        needle.find(self.haystack.as_bytes()).is_some()
    }
}

/// Replaces `text` with the record's searchable form, such as `post example.com/a?b=c&d=e#f`, in
/// lower case.
fn write_decoded(record: &Record, text: &mut String) {
    text.clear();
    text.extend([record.method, " ", &record.decoded_host(), &record.decoded_path()]);
    let mut separator = "?";
    for form in &record.forms() {
        for param in form.params() {
            text.extend([
                separator,
                &form.decode(param.name),
                "=",
                &form.decode(param.value.unwrap_or_default()),
            ]);
            separator = "&";
        }
    }
    if !record.fragment.is_empty() {
        text.extend(["#", &record.decoded_fragment()]);
    }
    if text.is_ascii() { text.make_ascii_lowercase() } else { *text = text.to_lowercase() }
}
