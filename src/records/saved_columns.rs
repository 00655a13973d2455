//! The columns of the saved rows, and each row's cells.

use std::collections::HashMap;

use super::problems::Problem;
use super::record::{CELL_SEPARATOR, Record};
use super::report::Report;
use super::table::Table;
use super::target::{split, with_parts_of, with_whole_passwords};
use super::time::time_of;
use crate::secrets::Concealment;

/// A word of an export that is in the user's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own wording")]
pub enum Term {
    File,
    /// The heading of the records' numbers.
    Number,
    /// The heading of a sheet's column that has none, by its number from 1.
    Column(usize),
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
enum Field {
    File,
    Number,
    /// The column with this index among those of all sheets.
    Sheet(usize),
    Time,
    Status,
    Method,
    Host,
    Link,
    Form,
    Param(String),
    Problem,
}

pub struct SavedColumns {
    fields: Vec<Field>,
    /// The headings of all sheets. Sheets that have the same heading share its column.
    sheet_headings: Vec<String>,
    /// By the index of a sheet's first record, where each of its columns is among those.
    places: HashMap<usize, Vec<usize>>,
}

impl SavedColumns {
    /// The columns for `table`, and then for `params`. A sheet keeps its own, which have its links.
    pub fn new(table: &Table, params: &[String]) -> Self {
        let mut columns =
            Self { fields: Vec::new(), sheet_headings: Vec::new(), places: HashMap::new() };
        let mut known = HashMap::<&str, Vec<usize>>::new();
        for report in table.reports() {
            let mut seen = HashMap::<&str, usize>::new();
            let mut places = Vec::new();
            for heading in &report.headings {
                let (namesakes, earlier) =
                    (known.entry(heading).or_default(), seen.entry(heading).or_default());
                if *earlier == namesakes.len() {
                    namesakes.push(columns.sheet_headings.len());
                    columns.sheet_headings.push(heading.clone());
                }
                places.push(namesakes[*earlier]);
                *earlier += 1;
            }
            columns.places.insert(report.first_record, places);
        }

        let (contents, fields) = (table.contents(), &mut columns.fields);
        fields.extend(table.reports().nth(1).map(|_| Field::File));
        fields.push(Field::Number);
        fields.extend((0..columns.sheet_headings.len()).map(Field::Sheet));
        if contents.has_records_without_cells {
            let request = [
                (Field::Time, contents.has_times),
                (Field::Status, contents.has_statuses),
                (Field::Method, contents.has_methods),
                (Field::Host, contents.has_host_fields),
                (Field::Link, true),
                (Field::Form, contents.has_forms),
            ];
            fields.extend(
                request.into_iter().filter_map(|(field, is_there)| is_there.then_some(field)),
            );
        }
        fields.extend(params.iter().cloned().map(Field::Param));
        fields.extend(table.filter().needs_problem.then_some(Field::Problem));
        columns
    }

    pub fn headings(&self, concealment: Concealment, wording: &Wording) -> Vec<String> {
        let heading = |field: &Field| {
            wording(match field {
                Field::Sheet(index) if self.sheet_headings[*index].is_empty() => {
                    Term::Column(index + 1)
                }
                Field::Sheet(index) => return concealment.apply(&self.sheet_headings[*index]),
                Field::Param(name) => return concealment.apply(name),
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
        };
        self.fields.iter().map(heading).collect()
    }

    /// The cells of the record with this index.
    pub fn cells(
        &self,
        table: &Table,
        index: usize,
        concealment: Concealment,
        wording: &Wording,
    ) -> Vec<String> {
        let (record, report) = (table.record(index), table.report_of(index));
        let original_link = record.link();
        let link = concealment.apply(&original_link);
        let query_of_form = if record.form.is_empty() {
            String::new()
        } else {
            concealment.apply(&["?", record.form].concat())
        };
        let form = query_of_form.strip_prefix('?').unwrap_or(&query_of_form);
        // The values are read from the link as it is saved, so that they hide all that it hides.
        let target = with_whole_passwords(&link);
        let saved = with_parts_of(&split(&target), Record { query: "", form, ..record });
        let mut sheet_cells = vec![String::new(); self.sheet_headings.len()];
        for (&place, cell) in self.places[&report.first_record].iter().zip(concealed_cells(
            &record,
            report,
            concealment,
        )) {
            sheet_cells[place] = if cell == original_link { link.clone() } else { cell };
        }

        let cell = |field: &Field| match field {
            Field::File => report.name.clone(),
            Field::Number => record.line.to_string(),
            Field::Sheet(index) => std::mem::take(&mut sheet_cells[*index]),
            Field::Time => time_of(&record),
            Field::Status => record.status.to_owned(),
            Field::Method => record.method.to_owned(),
            Field::Host => record.host.to_owned(),
            Field::Link => link.clone(),
            Field::Form => form.to_owned(),
            Field::Param(name) => saved.values(name).join(" | "),
            Field::Problem => table
                .problem(index)
                .map(|problem| wording(Term::Problem(problem)))
                .unwrap_or_default(),
        };
        self.fields.iter().map(cell).collect()
    }
}

/// The cells of a sheet's row without their secrets. The last column takes any cells past it.
fn concealed_cells(record: &Record, report: &Report, concealment: Concealment) -> Vec<String> {
    let cells = record.cells.splitn(report.headings.len(), CELL_SEPARATOR);
    let cells: Vec<_> = cells
        .map(|cell| cell.replace(CELL_SEPARATOR, if report.has_semicolons { ";" } else { "," }))
        .collect();
    // A column that is called only "Code" is more often a product's than a secret's.
    let names = report.headings.iter().map(|heading| {
        if heading.is_empty() || heading.eq_ignore_ascii_case("code") { "cell" } else { heading }
    });
    concealment.apply_to_values(&names.zip(cells.iter().map(String::as_str)).collect::<Vec<_>>())
}
