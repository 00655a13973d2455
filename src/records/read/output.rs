//! Where the readers put what they find.

use crate::records::record::Record;
use crate::records::report::{Report, Skip, Stop};
use crate::records::store::Store;
use crate::records::target::{split, with_parts_of, with_whole_passwords};
use crate::records::time::time_of;

/// The most requests in a table.
pub const MAX_RECORDS: usize = 5_000_000;
/// How many records at the start of a file are searched for a time.
const SEARCHED_FOR_TIMES: usize = 20;

/// What the requests of a table have between them, which decides its columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "each name says it all")]
pub struct Contents {
    pub has_times: bool,
    pub has_statuses: bool,
    pub has_methods: bool,
    pub has_hosts: bool,
    pub has_forms: bool,
    /// How many requests have a status of 4xx or 5xx.
    pub failures: usize,
    /// Whether any request has its host in another field than its link.
    pub(in crate::records) has_host_fields: bool,
    /// Whether any request is not the row of a CSV.
    pub(in crate::records) has_records_without_cells: bool,
}

#[derive(Default)]
pub struct Output {
    pub store: Store,
    pub contents: Contents,
    /// The report of the latest file.
    pub report: Report,
    earlier_reports: Vec<Report>,
    has_begun: bool,
    /// How many bytes all files have had, after decompression.
    pub bytes: u64,
    /// Each `#Fields` line, with the index of the first record that it holds for. It is empty where none does.
    directives: Vec<(usize, String)>,
}

impl Output {
    pub fn begin(&mut self, name: String) {
        let report = Report { name, first_record: self.store.len(), ..Report::default() };
        let last = std::mem::replace(&mut self.report, report);
        self.earlier_reports.extend(self.has_begun.then_some(last));
        self.has_begun = true;
        self.note_directive("");
    }

    pub fn reports(&self) -> impl DoubleEndedIterator<Item = &Report> {
        self.earlier_reports.iter().chain([&self.report])
    }

    /// How many records the latest file has had.
    pub fn records_of_file(&self) -> usize {
        self.store.len() - self.report.first_record
    }

    /// Counts a line, row or entry, and returns it unless it is too long or reading has stopped.
    pub fn next_line<'a>(&mut self, line: Result<&'a str, &'a str>) -> Option<&'a str> {
        let report = &mut self.report;
        if report.stop.is_some() {
            return None;
        }
        report.line += 1;
        match line {
            Ok(line) if has_lost_bytes(line) => report.skip(report.line, Skip::NotText, line),
            Ok(_) => {}
            Err(start) => report.skip(report.line, Skip::TooLong, start),
        }
        line.ok()
    }

    /// Reports that the current line, whose text is `text`, has no link.
    pub fn skip(&mut self, text: &str) {
        if !has_lost_bytes(text) {
            self.report.skip(self.report.line, Skip::NoLink, text);
        }
    }

    /// Adds the request of the current line. `found` has its target, but not yet the parts of that.
    pub fn add(&mut self, found: &Record) {
        if self.report.stop.is_some() {
            return;
        }
        if self.store.len() == MAX_RECORDS {
            self.report.line -= 1;
            self.report.stop = Some(Stop::TooManyRecords);
            return;
        }
        let target = with_whole_passwords(found.target);
        let record = Record { line: self.report.line, ..with_parts_of(&split(&target), *found) };
        if self.store.add(&record).is_err() {
            self.report.stop = Some(Stop::OutOfMemory);
            return;
        }
        let is_early = self.records_of_file() <= SEARCHED_FOR_TIMES;
        let contents = &mut self.contents;
        contents.has_times |= is_early && !time_of(&record).is_empty();
        contents.has_statuses |= !record.status.is_empty();
        contents.has_methods |= !record.method.is_empty();
        contents.has_hosts |= !record.host.is_empty();
        contents.has_forms |= !record.form.is_empty();
        contents.failures += usize::from(record.has_failed());
        contents.has_host_fields |= !found.host.is_empty();
        contents.has_records_without_cells |= record.cells.is_empty();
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
            Some((_, directive)) if !directive.is_empty() => format!("{directive}\n{source}"),
            _ => source.to_owned(),
        }
    }
}

/// Whether `text` has U+FFFD, which stands for bytes that were not text.
pub fn has_lost_bytes(text: &str) -> bool {
    const FIRST_BYTE: u8 = "\u{FFFD}".as_bytes()[0];
    memchr::memchr(FIRST_BYTE, text.as_bytes()).is_some()
        && text.contains(char::REPLACEMENT_CHARACTER)
}
