use super::read::{Column, Reader};
use super::report::{Report, Stop};
use super::row::{self, PREVIEW_LENGTH, Row};
use super::store::Store;
use super::survey::{Facet, Filter, Survey};
use crate::secrets::{Concealment, Passwords};
use crate::text::first_chars;

/// A name or value, with the number of matching requests that have it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counted {
    /// The name or value, decoded.
    pub text: String,
    /// The start of `text` with its passwords masked, for showing.
    pub shown: String,
    /// How many matching requests have the name or value.
    pub count: usize,
}

/// The requests of one file, with the user's filter and counts.
pub struct Table {
    reader: Reader,
    survey: Survey,
}

impl Table {
    /// An empty table for a file of `size` bytes. Of a CSV, `column` is read, or else the likeliest.
    pub fn new(size: u64, column: Option<usize>) -> Self {
        Self { reader: Reader::new(size, column), survey: Survey::default() }
    }

    /// The table of a whole file.
    pub fn of_bytes(mut bytes: &[u8]) -> Self {
        let mut table = Self::new(bytes.len() as u64, None);
        while !bytes.is_empty() {
            bytes = &bytes[table.read(bytes)..];
        }
        table.finish();
        while table.advance() {}
        table
    }

    /// Reads some of the file's next `bytes`, and says how many it took.
    pub fn read(&mut self, bytes: &[u8]) -> usize {
        self.reader.read(bytes)
    }

    /// Ends the file.
    pub fn finish(&mut self) {
        self.reader.finish();
    }

    /// Ends reading before the end of the file. What was read stays.
    pub fn stop(&mut self, cause: Stop) {
        self.reader.stop(cause);
    }

    /// Whether the table takes more bytes.
    pub fn is_reading(&self) -> bool {
        self.reader.is_reading()
    }

    /// Whether the matches and counts lag behind what was read, or behind a new filter.
    pub fn is_behind(&self) -> bool {
        self.survey.is_behind(self.store())
    }

    /// Does one step of filtering and counting, and says whether there is more to do.
    pub fn advance(&mut self) -> bool {
        self.survey.step(&self.reader.output().store);
        self.is_behind()
    }

    /// How reading has gone.
    pub fn report(&self) -> &Report {
        &self.reader.output().report
    }

    /// The columns of a CSV that hold links.
    pub fn columns(&self) -> &[Column] {
        self.reader.columns()
    }

    /// How many requests there are.
    pub fn total(&self) -> usize {
        self.store().len()
    }

    /// How many requests have a fault.
    pub fn faults(&self) -> usize {
        self.reader.output().faults
    }

    /// Whether any request has a method.
    pub fn has_methods(&self) -> bool {
        self.reader.output().has_methods
    }

    /// Whether any request has a host.
    pub fn has_hosts(&self) -> bool {
        self.reader.output().has_hosts
    }

    /// Shows and counts only the requests that pass `filter`.
    pub fn filter_by(&mut self, filter: Filter) {
        if filter != self.survey.filter {
            self.survey = Survey::new(filter, self.survey.facet.take());
        }
    }

    /// Counts the values of `facet`.
    pub fn choose(&mut self, facet: Option<Facet>) {
        if facet != self.survey.facet {
            self.survey.choose(facet);
        }
    }

    /// The facet whose values are counted.
    pub fn facet(&self) -> Option<&Facet> {
        self.survey.facet.as_ref()
    }

    /// How many requests pass the filter.
    pub fn matches(&self) -> usize {
        self.survey.matches.len()
    }

    /// The match at this `position` among the matches.
    pub fn row(&self, position: usize, passwords: Passwords) -> Option<Row> {
        self.start_of_row(position, passwords.on_screen(), usize::MAX)
    }

    /// The match at this `position`, with only the start of each long text, which is enough for a
    /// screen.
    #[doc(hidden)]
    pub fn row_preview(&self, position: usize, passwords: Passwords) -> Option<Row> {
        self.start_of_row(position, passwords.on_screen(), PREVIEW_LENGTH)
    }

    pub(super) fn start_of_row(
        &self,
        position: usize,
        concealment: Concealment,
        most: usize,
    ) -> Option<Row> {
        let index = *self.survey.matches.get(position)? as usize;
        Some(Row::new(index, &self.store().get(index), self.facet(), concealment, most))
    }

    /// The text of the record with this index, with what the boxes need to read it.
    pub fn source(&self, index: usize) -> Option<String> {
        (index < self.total()).then(|| self.reader.output().source(index))
    }

    /// The `most` commonest parameters of the matches.
    pub fn names(&self, most: usize, passwords: Passwords) -> Vec<Counted> {
        counted(self.survey.names.commonest(most), &|name| passwords.on_screen().apply(name))
    }

    /// The `most` commonest values of the chosen facet.
    pub fn values(&self, most: usize, passwords: Passwords) -> Vec<Counted> {
        let Some(facet) = self.facet() else { return Vec::new() };
        counted(self.survey.values.commonest(most), &|value| {
            row::shown(facet, value, passwords.on_screen())
        })
    }

    /// How many distinct parameters the matches have.
    pub fn distinct_names(&self) -> usize {
        self.survey.names.len()
    }

    /// How many distinct values the chosen facet has.
    pub fn distinct_values(&self) -> usize {
        self.survey.values.len()
    }

    /// Whether there were too many names or values to count them all.
    pub fn is_partial(&self) -> bool {
        self.survey.names.is_partial || self.survey.values.is_partial
    }

    fn store(&self) -> &Store {
        &self.reader.output().store
    }
}

fn counted(texts: Vec<(&str, usize)>, show: &dyn Fn(&str) -> String) -> Vec<Counted> {
    texts
        .into_iter()
        .map(|(text, count)| Counted {
            text: text.to_owned(),
            shown: show(first_chars(text, PREVIEW_LENGTH)),
            count,
        })
        .collect()
}
