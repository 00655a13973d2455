//! The listed rows, or the counts of their values, as text for a spreadsheet.

use super::filter::Facet;
use super::problems::Problem;
use super::record::{CELL_SEPARATOR, Record};
use super::row::shown;
use super::spreadsheet::write_row;
use super::table::{Counted, Table};
use super::target::{split, with_parts_of, with_whole_passwords};
use super::time::time_of;
use crate::secrets::{Concealment, Passwords};

/// Without a byte order mark, Excel reads a file in the system's legacy charset.
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const BYTES_PER_PIECE: usize = 4_000;

/// Where an export goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A CSV file. It has semicolons if the user prefers them, or if a file that was read has them.
    File {
        /// Whether the user's spreadsheet is likely to expect semicolons.
        prefers_semicolons: bool,
    },
    /// The clipboard, from which a spreadsheet takes cells between tabs.
    Clipboard,
}

/// A word of an export that is in the user's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own wording")]
pub enum Term {
    File,
    /// The heading of the records' numbers.
    Number,
    Time,
    Status,
    Method,
    Host,
    Path,
    Link,
    Form,
    Requests,
    Problems,
    Problem(Problem),
}

/// Gives the user's word for a term.
pub type Wording = Box<dyn Fn(Term) -> String>;

/// One column of the saved rows.
#[derive(PartialEq)]
enum Field {
    File,
    Number,
    /// A column of the source with this heading, and with so many namesakes before it.
    Own(String, usize),
    Time,
    Status,
    Method,
    Host,
    Link,
    Form,
    Param(String),
    Problem,
}

enum Content {
    Rows(Vec<Field>),
    Counts(Facet, Vec<Counted>),
}

/// An export that is written piece by piece.
pub struct Export {
    content: Content,
    wording: Wording,
    concealment: Concealment,
    delimiter: char,
    pending: String,
    written: usize,
}

impl Export {
    /// Starts an export of the rows that pass the filter, with a column for each parameter in `columns`.
    pub fn of_rows(
        table: &Table,
        columns: &[String],
        destination: Destination,
        passwords: Passwords,
        wording: Wording,
    ) -> Self {
        let fields = fields(table, columns);
        let headings: Vec<_> =
            fields.iter().map(|field| heading(field, passwords.in_copy(), &wording)).collect();
        Self::new(table, Content::Rows(fields), &headings, destination, passwords, wording)
    }

    /// Starts an export of the chosen facet's values with their counts, the commonest first.
    pub fn of_counts(
        table: &Table,
        destination: Destination,
        passwords: Passwords,
        wording: Wording,
    ) -> Self {
        let facet = table.facet().cloned().unwrap_or(Facet::Path);
        let name = match &facet {
            Facet::Host => wording(Term::Host),
            Facet::Path => wording(Term::Path),
            Facet::Status => wording(Term::Status),
            Facet::Param(name) => passwords.in_copy().apply(name),
        };
        // The values are masked later, piece by piece, since masking takes longer than counting.
        let content = Content::Counts(facet, table.values(usize::MAX, Passwords::Revealed));
        Self::new(table, content, &[name, wording(Term::Requests)], destination, passwords, wording)
    }

    fn new(
        table: &Table,
        content: Content,
        headings: &[String],
        destination: Destination,
        passwords: Passwords,
        wording: Wording,
    ) -> Self {
        let (mut pending, delimiter) = match destination {
            Destination::Clipboard => (String::new(), '\t'),
            Destination::File { prefers_semicolons } => {
                let has_semicolons =
                    prefers_semicolons || table.reports().any(|report| report.has_semicolons);
                (BYTE_ORDER_MARK.into(), if has_semicolons { ';' } else { ',' })
            }
        };
        write_row(&mut pending, headings, delimiter);
        Self { content, wording, concealment: passwords.in_copy(), delimiter, pending, written: 0 }
    }

    /// The next lines, or `None` after the last. `table` must stay as it was.
    pub fn next_piece(&mut self, table: &Table) -> Option<String> {
        while self.pending.len() < BYTES_PER_PIECE
            && let Some(cells) = self.next_row(table)
        {
            write_row(&mut self.pending, &cells, self.delimiter);
            self.written += 1;
        }
        Some(std::mem::take(&mut self.pending)).filter(|piece| !piece.is_empty())
    }

    fn next_row(&self, table: &Table) -> Option<Vec<String>> {
        match &self.content {
            Content::Rows(fields) => Some(self.cells(table, table.index_at(self.written)?, fields)),
            Content::Counts(facet, counts) => {
                let Counted { text, count, .. } = counts.get(self.written)?;
                Some(vec![shown(facet, text, self.concealment), count.to_string()])
            }
        }
    }

    fn cells(&self, table: &Table, index: usize, fields: &[Field]) -> Vec<String> {
        let (record, report) = (table.record(index), table.report_of(index));
        let written = record.link();
        let link = self.concealment.apply(&written);
        let form = if record.form.is_empty() {
            String::new()
        } else {
            self.concealment.apply(&["?", record.form].concat())
        };
        let form = form.strip_prefix('?').unwrap_or(&form);
        // The values are read from the link as it is saved, so that they hide all that it hides.
        let target = with_whole_passwords(&link);
        let saved = with_parts_of(&split(&target), Record { query: "", form, ..record });
        let own_cells: Vec<_> = record.cells.split(CELL_SEPARATOR).collect();

        let cell = |field: &Field| match field {
            Field::File => report.name.clone(),
            Field::Number => record.line.to_string(),
            Field::Own(heading, namesakes) => {
                let mut columns =
                    report.headings.iter().zip(&own_cells).filter(|(name, _)| *name == heading);
                match columns.nth(*namesakes).map(|(_, &cell)| cell).unwrap_or_default() {
                    cell if cell == written => link.clone(),
                    cell if self.concealment.hides_values_of(heading) => {
                        self.concealment.apply_to_value(heading, cell)
                    }
                    cell => self.concealment.apply(cell),
                }
            }
            Field::Time => time_of(&record),
            Field::Status => record.status.to_owned(),
            Field::Method => record.method.to_owned(),
            Field::Host => record.host.to_owned(),
            Field::Link => link.clone(),
            Field::Form => form.to_owned(),
            Field::Param(name) => {
                let mut values = Vec::new();
                saved.each_value(name, &mut |value| values.push(value));
                values.join(" | ")
            }
            Field::Problem => table
                .problem(index)
                .map(|problem| (self.wording)(Term::Problem(problem)))
                .unwrap_or_default(),
        };
        fields.iter().map(cell).collect()
    }
}

/// The columns for the rows of `table`. A sheet keeps its own, which have its links and statuses.
fn fields(table: &Table, columns: &[String]) -> Vec<Field> {
    let mut fields = Vec::new();
    fields.extend(table.reports().nth(1).map(|_| Field::File));
    fields.push(Field::Number);
    for report in table.reports() {
        for (index, heading) in report.headings.iter().enumerate() {
            let namesakes =
                report.headings[..index].iter().filter(|earlier| *earlier == heading).count();
            let field = Field::Own(heading.clone(), namesakes);
            if !fields.contains(&field) {
                fields.push(field);
            }
        }
    }
    let contents = table.contents();
    if contents.has_other_than_sheets {
        let request = [
            (Field::Time, contents.has_times),
            (Field::Status, contents.has_statuses),
            (Field::Method, contents.has_methods),
            (Field::Host, contents.has_hosts_apart),
            (Field::Link, true),
            (Field::Form, contents.has_forms),
        ];
        fields
            .extend(request.into_iter().filter_map(|(field, is_there)| is_there.then_some(field)));
    }
    fields.extend(columns.iter().cloned().map(Field::Param));
    fields.extend(table.filter().needs_problem.then_some(Field::Problem));
    fields
}

fn heading(field: &Field, concealment: Concealment, wording: &Wording) -> String {
    wording(match field {
        Field::Own(name, _) | Field::Param(name) => return concealment.apply(name),
        Field::File => Term::File,
        Field::Number => Term::Number,
        Field::Time => Term::Time,
        Field::Status => Term::Status,
        Field::Method => Term::Method,
        Field::Host => Term::Host,
        Field::Link => Term::Link,
        Field::Form => Term::Form,
        Field::Problem => Term::Problems,
    })
}
