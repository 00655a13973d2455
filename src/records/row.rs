//! One record as the table shows it.

use super::report::Warning;
use super::store::Record;
use super::survey::Facet;
use crate::charset::Charset;
use crate::codec::Options;
use crate::secrets::Concealment;
use crate::text::first_chars;
use crate::tree::{MASK, Tree};

/// How much of a text is prepared for the screen. It is far more than a cell shows, so that a
/// password near its start is still recognised.
pub(super) const PREVIEW_LENGTH: usize = 2_000;

/// One request, decoded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The record's index among all records.
    pub index: usize,
    /// The record's line in the file, from 1.
    pub line: usize,
    /// The request's method, which is empty if it has none.
    pub method: String,
    /// The request's host, which is empty if it has none.
    pub host: String,
    /// The request's path.
    pub path: String,
    /// The values of the chosen parameter.
    pub chosen: Vec<String>,
    /// Each other parameter as `name=value`, and then any `#fragment`.
    pub others: Vec<String>,
    /// The legacy charset that the record was read in.
    pub charset: Option<Charset>,
    /// The record's fault, if it has one.
    pub warning: Option<Warning>,
}

impl Row {
    /// Decodes `record`, keeping about `most` characters of each text, and of all other parameters
    /// together.
    pub(super) fn new(
        index: usize,
        record: &Record,
        facet: Option<&Facet>,
        concealment: Concealment,
        most: usize,
    ) -> Self {
        let shown = |facet: &Facet, text: &str| shown(facet, first_chars(text, most), concealment);
        let mut room = most;
        let (fields, warning) = (record.fields(), record.has_fault.then(|| warning(record)));
        let concealed = concealed_fields(record, concealment, most);
        let record = match &concealed {
            Some([path, query, form, fragment]) => {
                &Record { path, query, form, fragment, ..*record }
            }
            None => record,
        };
        let mut row = Self {
            index,
            line: record.line,
            method: record.method.to_owned(),
            host: record.decoded_host().into_owned(),
            path: shown(&Facet::Path, &record.decoded_path()),
            charset: fields.iter().find_map(|field| field.legacy_charset()),
            warning,
            ..Self::default()
        };
        for form in &record.forms() {
            for param in form.params() {
                let name = form.decode(param.name);
                let param_facet = Facet::Param(name.to_string());
                if facet != Some(&param_facet) {
                    if room == 0 {
                        continue;
                    }
                    room = room.saturating_sub(param.text.len());
                }
                let value = shown(&param_facet, &form.decode(param.value.unwrap_or_default()));
                let name = concealment.apply(first_chars(&name, most));
                match param.value {
                    _ if facet == Some(&param_facet) => row.chosen.push(value),
                    Some(_) => row.others.push(format!("{name}={value}")),
                    None => row.others.push(name),
                }
            }
        }
        if !record.fragment.is_empty() {
            row.others.push(format!("#{}", first_chars(&record.decoded_fragment(), most)));
        }
        row
    }

    /// Whether the row has a masked password.
    pub fn is_masked(&self) -> bool {
        self.chosen.iter().chain(&self.others).chain([&self.path]).any(|text| text.contains(MASK))
    }
}

fn warning(record: &Record) -> Warning {
    let has_lost_bytes = record.source.contains(char::REPLACEMENT_CHARACTER);
    let other = if has_lost_bytes { Warning::NotText } else { Warning::CutOff };
    record.fields().iter().find_map(|field| field.fault()).unwrap_or(other)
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
