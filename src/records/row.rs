//! One record as the table shows it.

use super::filter::Facet;
use super::problems::Problem;
use super::record::Record;
use super::target::split;
use super::time::{date_and_clock, time_of};
use crate::charset::Charset;
use crate::codec::Options;
use crate::secrets::Concealment;
use crate::text::first_chars;
use crate::tree::{MASK, Tree};

/// How much of a text is prepared for the screen. It is far more than a cell shows, so that a
/// password near its start is still recognised.
pub(super) const PREVIEW_LENGTH: usize = 2_000;

/// How much of a record goes into its row, in characters.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// How much of the query and of the form is searched for the columns' values.
    searched: usize,
    /// How much of one name, value, path or fragment is decoded.
    text: usize,
    /// After how much a cell takes no more parameters.
    cell: usize,
}

impl Extent {
    pub const WHOLE: Self = Self { searched: usize::MAX, text: usize::MAX, cell: usize::MAX };
    pub const PREVIEW: Self = Self { searched: 64_000, text: PREVIEW_LENGTH, cell: 200 };
}

/// One request, decoded. A text is empty where the request has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The record's index among all records.
    pub index: usize,
    /// The record's line, row or entry in its file, from 1.
    pub line: usize,
    /// The date and time, as the file writes them.
    pub time: String,
    /// The status of the response.
    pub status: String,
    /// Whether the status is 4xx or 5xx.
    pub has_failed: bool,
    /// The request's method.
    pub method: String,
    /// The scheme before the host.
    pub scheme: String,
    /// The request's host.
    pub host: String,
    /// The request's path.
    pub path: String,
    /// The values of each parameter that is a column.
    pub columns: Vec<Vec<String>>,
    /// Each other parameter as `name=value`, and then any `#fragment`.
    pub others: Vec<String>,
    /// Whether the request was too long for all of it to be searched for the columns' values.
    pub is_partial: bool,
    /// The legacy charset that the record was read in.
    pub charset: Option<Charset>,
    /// The request's problem, if one has been found.
    pub problem: Option<Problem>,
}

impl Row {
    /// Decodes `whole`, with a column for each parameter in `columns`.
    pub(super) fn new(
        whole: &Record,
        columns: &[String],
        concealment: Concealment,
        extent: Extent,
    ) -> Self {
        let [query, form] =
            [whole.query, whole.form].map(|list| first_chars(list, extent.searched));
        let [target, host, path, fragment] = [whole.target, whole.host, whole.path, whole.fragment]
            .map(|text| first_chars(text, extent.text));
        let written = Record { target, host, path, query, fragment, form, ..*whole };
        let concealed = concealed_fields(&written, concealment, extent.text);
        let record = match &concealed {
            Some([path, query, form, fragment]) => {
                Record { path, query, form, fragment, ..written }
            }
            None => written,
        };
        let searched = if concealed.is_some() { extent.text } else { extent.searched };
        let link = split(target);
        let mut row = Self {
            line: record.line,
            time: time_of(&written),
            status: record.status.to_owned(),
            has_failed: record.has_failed(),
            method: first_chars(record.method, extent.text).to_owned(),
            scheme: link
                .scheme
                .filter(|_| link.endpoints().next().is_some())
                .unwrap_or_default()
                .to_owned(),
            host: record.decoded_host().into_owned(),
            path: concealment.apply(&record.decoded_path()),
            columns: vec![Vec::new(); columns.len()],
            is_partial: whole.query.len().max(whole.form.len()) > searched,
            charset: written.fields().iter().find_map(|field| field.legacy_charset()),
            ..Self::default()
        };
        row.add_params(&record, columns, concealment, extent);
        if !record.fragment.is_empty() {
            row.others.push(format!("#{}", record.decoded_fragment()));
        }
        row
    }

    fn add_params(
        &mut self,
        record: &Record,
        columns: &[String],
        concealment: Concealment,
        extent: Extent,
    ) {
        // The room that is left in each column, and last in the cell of all other parameters.
        let mut rooms = vec![extent.cell; columns.len() + 1];
        for form in &record.forms() {
            for param in form.params() {
                if rooms.iter().all(|&room| room == 0) {
                    return;
                }
                let name = form.decode(first_chars(param.name, extent.text));
                let column = columns.iter().position(|column| *column == name);
                let room = &mut rooms[column.unwrap_or(columns.len())];
                if *room == 0 {
                    continue;
                }
                *room = room.saturating_sub(param.text.len());
                let value = form.decode(param.value.unwrap_or_default());
                let value = concealment.apply_to_value(&name, first_chars(&value, extent.text));
                match (column, param.value) {
                    (Some(column), _) => self.columns[column].push(value),
                    (None, Some(_)) => {
                        self.others.push(format!("{}={value}", concealment.apply(&name)))
                    }
                    (None, None) => self.others.push(concealment.apply(&name)),
                }
            }
        }
    }

    /// The time split into its date, and its hours, minutes and seconds.
    pub fn date_and_clock(&self) -> (&str, &str) {
        date_and_clock(&self.time)
    }

    /// Whether the row has a masked password.
    pub fn is_masked(&self) -> bool {
        self.columns
            .iter()
            .flatten()
            .chain(&self.others)
            .chain([&self.path])
            .any(|text| text.contains(MASK))
    }
}

/// The path, query, form and fragment of `record` without their secrets, if they must be searched
/// together.
///
/// One parameter can name another's value, or repeat it. And once a fragment is decoded, a `%26` in
/// its password would pass for a delimiter.
fn concealed_fields(record: &Record, concealment: Concealment, most: usize) -> Option<[String; 4]> {
    let fields = [record.path, record.query, record.form, record.fragment]
        .map(|field| first_chars(field, most));
    let names_secret =
        |field: &&str| field.split(['&', '=']).any(|word| concealment.hides_values_of(word));
    if concealment == Concealment::Off
        || (record.fragment.is_empty() && !fields.iter().any(names_secret))
    {
        return None;
    }
    let (mut text, mut spans) = (String::new(), Vec::new());
    for (lead, field) in ["", "?", "\n?", "\n/#"].into_iter().zip(fields) {
        text.extend([lead, field]);
        spans.push(text.len() - field.len()..text.len());
    }
    let tree = Tree::parse(&text, Options::default());
    let masks = concealment.masks(&tree);
    Some([0, 1, 2, 3].map(|index| masks.stretch(tree.root(), spans[index].clone()).into_owned()))
}

/// A decoded `value` of `facet`, without what `concealment` hides.
pub fn shown(facet: &Facet, value: &str, concealment: Concealment) -> String {
    match facet {
        Facet::Param(name) => concealment.apply_to_value(name, value),
        _ => concealment.apply(value),
    }
}

/// Like [`shown`], but also without what only the rest of `record`, which has the value, makes a secret.
pub(super) fn shown_in(
    record: &Record,
    facet: &Facet,
    value: &str,
    concealment: Concealment,
) -> String {
    let in_context = || {
        let Facet::Param(name) = facet else { return None };
        let [_, query, form, _] = &concealed_fields(record, concealment, PREVIEW_LENGTH)?;
        let [written_query, written_form] =
            [record.query, record.form].map(|list| first_chars(list, PREVIEW_LENGTH));
        let written = Record { query: written_query, form: written_form, ..*record }.values(name);
        let index = written.iter().position(|other| other == value)?;
        Some(Record { query, form, ..*record }.values(name).get(index)?.to_string())
    };
    shown(facet, in_context().as_deref().unwrap_or(value), concealment)
}
