//! One record as the table shows it.

use super::store::Record;
use super::survey::Facet;
use crate::charset::Charset;
use crate::secrets::{MASK, Passwords, masked, masked_value};

/// What is wrong with a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It has a `%` that starts no escape.
    StrayPercent,
    /// It has bytes that are no text.
    NotText,
    /// Its line ends inside its link.
    CutOff,
}

/// One request, decoded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// Its index among all records.
    pub index: usize,
    /// Its line in the file, from 1.
    pub line: usize,
    /// Its method, or nothing.
    pub method: String,
    /// Its host, or nothing.
    pub host: String,
    /// Its path.
    pub path: String,
    /// The values of the chosen parameter.
    pub chosen: Vec<String>,
    /// Each other parameter as `name=value`, and then any `#fragment`.
    pub others: Vec<String>,
    /// The legacy charset that it was read in.
    pub charset: Option<Charset>,
    /// Its fault.
    pub warning: Option<Warning>,
}

impl Row {
    pub(super) fn new(
        index: usize,
        record: &Record,
        facet: Option<&Facet>,
        passwords: Passwords,
    ) -> Self {
        let fields = record.fields();
        let mut row = Self {
            index,
            line: record.line,
            method: record.method.to_owned(),
            host: record.decoded_host().into_owned(),
            path: shown(&Facet::Path, &record.decoded_path(), passwords),
            charset: fields.iter().find_map(|field| field.legacy_charset()),
            warning: record.has_fault.then(|| warning(record)),
            ..Self::default()
        };
        for form in &record.forms() {
            for param in form.params() {
                let (name, value) =
                    (form.decode(param.name), form.decode(param.value.unwrap_or_default()));
                let own = Facet::Param(name.to_string());
                let (name, value) = (shown_name(&name, passwords), shown(&own, &value, passwords));
                match param.value {
                    _ if facet == Some(&own) => row.chosen.push(value),
                    Some(_) => row.others.push(format!("{name}={value}")),
                    None => row.others.push(name),
                }
            }
        }
        if !record.fragment.is_empty() {
            row.others.push(
                shown(&Facet::Path, &format!("/#{}", record.decoded_fragment()), passwords)[1..]
                    .to_owned(),
            );
        }
        row
    }

    /// Whether it hides a password.
    pub fn is_masked(&self) -> bool {
        self.chosen.iter().chain(&self.others).chain([&self.path]).any(|text| text.contains(MASK))
    }
}

fn warning(record: &Record) -> Warning {
    let faults = record.fields().map(|field| field.faults());
    match () {
        () if faults.iter().any(|&(has_stray, _)| has_stray) => Warning::StrayPercent,
        () if faults.iter().any(|&(_, has_bytes)| has_bytes) => Warning::NotText,
        () if record.source.contains(char::REPLACEMENT_CHARACTER) => Warning::NotText,
        () => Warning::CutOff,
    }
}

/// A decoded `value` of `facet`, as it may be drawn.
pub fn shown(facet: &Facet, value: &str, passwords: Passwords) -> String {
    match facet {
        _ if passwords == Passwords::Revealed => value.to_owned(),
        Facet::Param(name) => masked_value(name, value),
        _ => shown_name(value, passwords),
    }
}

/// A name or a path can hold a link or properties too, though few do.
pub fn shown_name(text: &str, passwords: Passwords) -> String {
    const LONGER_THAN_A_WORD: usize = 16;
    let is_plain = text.split(['/', '.', '[', ']']).all(|word| {
        word.len() < LONGER_THAN_A_WORD
            && word.chars().all(|found| found.is_alphanumeric() || "-_".contains(found))
    });
    if is_plain || passwords == Passwords::Revealed { text.to_owned() } else { masked(text) }
}
