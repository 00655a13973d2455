//! Where the readers put what they find.

use super::target::{path_of, split, with_whole_passwords};
use crate::link::Link;
use crate::percent::Plus;
use crate::records::report::{Report, Stop};
use crate::records::store::{Record, Store};

/// The most requests in a table.
pub const MAX_RECORDS: usize = 5_000_000;

/// A request as a reader found it, with its format's own escapes undone.
#[derive(Clone, Copy, Default)]
pub struct RawRecord<'a> {
    pub source: &'a str,
    pub method: &'a str,
    pub target: &'a str,
    /// The host that counts if the target has none.
    pub host: &'a str,
    /// The query that counts if the target has none.
    pub query: &'a str,
    pub form: &'a str,
    pub is_cut: bool,
}

#[derive(Default)]
pub struct Output {
    pub store: Store,
    pub report: Report,
    pub faults: usize,
    pub has_methods: bool,
    pub has_hosts: bool,
    /// Each `#Fields` line, with the index of the first record that it holds for.
    directives: Vec<(usize, String)>,
}

impl Output {
    pub fn add(&mut self, line: usize, raw: &RawRecord) {
        if self.store.len() == MAX_RECORDS {
            (self.report.line, self.report.stop) = (line - 1, Some(Stop::TooManyRecords));
        }
        if self.report.stop.is_some() {
            return;
        }
        let target = with_whole_passwords(raw.target);
        let link = split(&target);
        let host = match link.endpoints().next() {
            Some(endpoint) => endpoint.host,
            None if raw.host.is_empty() => "",
            None => Link::target(raw.host).endpoints().next().map_or("", |endpoint| endpoint.host),
        };
        let mut record = Record {
            line,
            source: raw.source,
            method: raw.method,
            host,
            path: path_of(&link),
            query: link.query.unwrap_or(raw.query),
            fragment: link.fragment.unwrap_or_default(),
            form: raw.form,
            keeps_plus: link.plus_in_params() == Plus::Literal,
            has_fault: raw.is_cut || has_lost_bytes(raw.target) || has_lost_bytes(raw.query),
        };
        record.has_fault |= record.fields().iter().any(|field| field.fault().is_some());
        if self.store.add(&record).is_err() {
            self.report.stop = Some(Stop::OutOfMemory);
            return;
        }
        self.faults += usize::from(record.has_fault);
        self.has_methods |= !record.method.is_empty();
        self.has_hosts |= !host.is_empty();
    }

    pub fn note_directive(&mut self, line: &str) {
        self.directives.pop_if(|(first, _)| *first == self.store.len());
        if self.directives.last().is_none_or(|(_, last)| last != line) {
            self.directives.push((self.store.len(), line.to_owned()));
        }
    }

    /// The text of a record, under the directive that names its columns.
    pub fn source(&self, index: usize) -> String {
        let source = self.store.get(index).source;
        match self.directives.iter().rfind(|(first, _)| *first <= index) {
            Some((_, directive)) => format!("{directive}\n{source}"),
            None => source.to_owned(),
        }
    }
}

/// Whether `text` has U+FFFD, which stands for bytes that were not text.
pub fn has_lost_bytes(text: &str) -> bool {
    const FIRST_BYTE: u8 = "\u{FFFD}".as_bytes()[0];
    memchr::memchr(FIRST_BYTE, text.as_bytes()).is_some()
        && text.contains(char::REPLACEMENT_CHARACTER)
}
