use super::counts::{Matches, Values};
use super::filter::{Facet, Filter};
use super::problems::{Problem, Problems};
use super::read::{Contents, FileOptions, Output, Reader};
use super::record::Record;
use super::report::{Report, Stop};
use super::row::{self, Extent, PREVIEW_LENGTH, Row};
use super::tally::Tallied;
use super::time::{date_and_clock, time_of};
use crate::secrets::Passwords;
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
    /// The index of a record that has the name or value.
    pub record: usize,
}

/// The requests of one or more files, with the user's filter and counts.
#[derive(Default)]
pub struct Table {
    /// The reader of the file that is being read.
    reader: Option<Reader>,
    output: Output,
    matches: Matches,
    values: Option<Values>,
    problems: Problems,
}

impl Table {
    /// The table of a whole file, with all its problems found.
    pub fn of_bytes(mut bytes: &[u8]) -> Self {
        let mut table = Self::default();
        table.begin(FileOptions { size: bytes.len() as u64, ..FileOptions::default() });
        while !bytes.is_empty() {
            bytes = &bytes[table.read(bytes)..];
        }
        table.finish();
        while table.advance() || table.check() {}
        table
    }

    /// Starts a file, whose requests follow those of any earlier one.
    pub fn begin(&mut self, options: FileOptions) {
        self.reader = Some(Reader::new(options, &mut self.output));
    }

    /// Reads some of the file's next `bytes`, and says how many it took. That may be none for a few calls.
    pub fn read(&mut self, bytes: &[u8]) -> usize {
        self.reader.as_mut().map_or(bytes.len(), |reader| reader.read(bytes, &mut self.output))
    }

    /// Says that the file has no more bytes. [`Table::advance`] reads what is left of its text.
    pub fn finish(&mut self) {
        if let Some(reader) = &mut self.reader {
            reader.finish(&mut self.output);
        }
    }

    /// Ends reading before the end of the file. What was read stays.
    pub fn stop(&mut self, cause: Stop) {
        if self.is_reading() {
            self.output.report.stop = Some(cause);
        }
    }

    /// Whether the file has not been read to its end, or to a stop.
    pub fn is_reading(&self) -> bool {
        self.reader.as_ref().is_some_and(|reader| reader.is_reading(&self.output))
    }

    /// Whether the matches and counts lag behind the bytes that were taken, or behind a new filter.
    pub fn is_behind(&self) -> bool {
        let store = &self.output.store;
        self.matches.scan.is_behind(store)
            || self.values.as_ref().is_some_and(|values| values.scan.is_behind(store))
            || self.reader.as_ref().is_some_and(|reader| reader.is_behind(&self.output))
    }

    /// Does one step of filtering and counting, and says whether there is more to do.
    pub fn advance(&mut self) -> bool {
        let Self { reader, output, matches, values, problems } = self;
        if matches.scan.is_behind(&output.store) {
            if matches.scan.waits_for(problems) {
                problems.step(&output.store);
            }
            matches.step(&output.store, problems);
        } else if let Some(values) =
            values.as_mut().filter(|values| values.scan.is_behind(&output.store))
        {
            values.step(&output.store, problems);
        } else if let Some(reader) = reader {
            reader.step(output);
        }
        self.is_behind()
    }

    /// Does one step of looking for problems, and says whether there is more to do.
    pub fn check(&mut self) -> bool {
        self.problems.step(&self.output.store);
        self.is_checking()
    }

    /// Whether some requests have not been searched for problems yet.
    pub fn is_checking(&self) -> bool {
        self.problems.checked() < self.total()
    }

    /// How reading the latest file has gone.
    pub fn report(&self) -> &Report {
        &self.output.report
    }

    /// The report of each file, in order.
    pub fn reports(&self) -> impl DoubleEndedIterator<Item = &Report> {
        self.output.reports()
    }

    /// The report of the file that has the record with this index.
    pub fn report_of(&self, index: usize) -> &Report {
        self.reports().rfind(|report| report.first_record <= index).unwrap_or(self.report())
    }

    /// How many requests there are.
    pub fn total(&self) -> usize {
        self.output.store.len()
    }

    /// What the requests have between them.
    pub fn contents(&self) -> Contents {
        self.output.contents
    }

    /// Whether the first and the last request are of different days.
    pub fn has_several_dates(&self) -> bool {
        let date = |index| date_and_clock(&time_of(&self.record(index))).0.to_owned();
        self.contents().has_times && date(0) != date(self.total() - 1)
    }

    /// How many requests have been found to have a problem.
    pub fn problems(&self) -> usize {
        self.problems.count
    }

    /// The problem of the record with this index, if one has been found.
    pub fn problem(&self, index: usize) -> Option<Problem> {
        self.problems.of(index)
    }

    /// What a request must have to be listed.
    pub fn filter(&self) -> &Filter {
        &self.matches.scan.filter
    }

    /// Lists and counts only the requests that pass `filter`.
    pub fn filter_by(&mut self, filter: Filter) {
        if let Some(values) = &mut self.values
            && values.scan.filter != filter.without(&values.facet)
        {
            *values = Values::new(values.facet.clone(), &filter);
        }
        if filter != *self.filter() {
            self.matches = Matches::new(filter);
        }
    }

    /// Counts the values of `facet`.
    pub fn choose(&mut self, facet: Option<Facet>) {
        if facet.as_ref() != self.facet() {
            self.values = facet.map(|facet| Values::new(facet, self.filter()));
        }
    }

    /// The facet whose values are counted.
    pub fn facet(&self) -> Option<&Facet> {
        Some(&self.values.as_ref()?.facet)
    }

    /// How many requests pass the filter.
    pub fn matches(&self) -> usize {
        self.matches.indices.len()
    }

    /// The index of the record at this `position` among the matches.
    pub fn index_at(&self, position: usize) -> Option<usize> {
        Some(*self.matches.indices.get(position)? as usize)
    }

    /// The match at this `position`, with a column for each parameter in `columns`.
    pub fn row(&self, position: usize, columns: &[String], passwords: Passwords) -> Option<Row> {
        self.row_within(Extent::WHOLE, position, columns, passwords)
    }

    /// Like [`Table::row`], with only the start of each long text, which is enough for a screen.
    #[doc(hidden)]
    pub fn row_preview(
        &self,
        position: usize,
        columns: &[String],
        passwords: Passwords,
    ) -> Option<Row> {
        self.row_within(Extent::PREVIEW, position, columns, passwords)
    }

    fn row_within(
        &self,
        extent: Extent,
        position: usize,
        columns: &[String],
        passwords: Passwords,
    ) -> Option<Row> {
        let index = self.index_at(position)?;
        let row = Row::new(&self.record(index), columns, passwords.on_screen(), extent);
        Some(Row { index, problem: self.problem(index), ..row })
    }

    pub(super) fn record(&self, index: usize) -> Record<'_> {
        self.output.store.get(index)
    }

    /// The text of the record with this index, with what the boxes need to read it.
    pub fn source(&self, index: usize) -> Option<String> {
        (index < self.total()).then(|| self.output.source(index))
    }

    /// The `most` commonest parameters of the matches.
    pub fn names(&self, most: usize, passwords: Passwords) -> Vec<Counted> {
        counted(self.matches.names.commonest(most), &|name, _| passwords.on_screen().apply(name))
    }

    /// The `most` commonest values of the chosen facet, whichever of them are picked.
    pub fn values(&self, most: usize, passwords: Passwords) -> Vec<Counted> {
        let Some(Values { facet, tally, .. }) = &self.values else { return Vec::new() };
        counted(tally.commonest(most), &|value, index| {
            row::shown_in(&self.record(index), facet, value, passwords.on_screen())
        })
    }

    /// How many of the requests that are counted have no value for the chosen facet.
    pub fn absent(&self) -> usize {
        self.values.as_ref().map_or(0, |values| values.absent)
    }

    /// How many distinct parameters the matches have.
    pub fn distinct_names(&self) -> usize {
        self.matches.names.len()
    }

    /// How many distinct values the chosen facet has.
    pub fn distinct_values(&self) -> usize {
        self.values.as_ref().map_or(0, |values| values.tally.len())
    }

    /// Whether there were too many names or values to count them all.
    pub fn is_partial(&self) -> bool {
        self.matches.names.is_partial
            || self.values.as_ref().is_some_and(|values| values.tally.is_partial)
    }
}

/// `show` masks the start of a text, given the index of a record that has it.
fn counted(tallied: Vec<Tallied>, show: &dyn Fn(&str, usize) -> String) -> Vec<Counted> {
    let counted = |Tallied { text, count, record }| Counted {
        text: text.to_owned(),
        shown: show(first_chars(text, PREVIEW_LENGTH), record),
        count,
        record,
    };
    tallied.into_iter().map(counted).collect()
}
