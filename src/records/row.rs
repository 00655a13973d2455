//! One record as the table shows it.

use super::report::Warning;
use super::store::Record;
use super::survey::Facet;
use crate::charset::Charset;
use crate::secrets::{MASK, Passwords, masked, masked_value};
use crate::text::first_chars;

/// How much of a text is looked at for the screen. It is far more than a cell shows, so that a
/// password near its start is still known for one.
pub(super) const GLANCE: usize = 2_000;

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
    /// Of each text, and of all other parameters together, it takes about `most` characters.
    pub(super) fn new(
        index: usize,
        record: &Record,
        facet: Option<&Facet>,
        passwords: Passwords,
        most: usize,
    ) -> Self {
        let shown = |facet: &Facet, text: &str| shown(facet, first_chars(text, most), passwords);
        let mut room = most;
        let fields = record.fields();
        let mut row = Self {
            index,
            line: record.line,
            method: record.method.to_owned(),
            host: record.decoded_host().into_owned(),
            path: shown(&Facet::Path, &record.decoded_path()),
            charset: fields.iter().find_map(|field| field.legacy_charset()),
            warning: record.has_fault.then(|| warning(record)),
            ..Self::default()
        };
        for form in &record.forms() {
            for param in form.params() {
                let name = form.decode(param.name);
                let own = Facet::Param(name.to_string());
                if facet != Some(&own) {
                    if room == 0 {
                        continue;
                    }
                    room = room.saturating_sub(param.text.len());
                }
                let value = shown(&own, &form.decode(param.value.unwrap_or_default()));
                let name = shown_name(first_chars(&name, most), passwords);
                match param.value {
                    _ if facet == Some(&own) => row.chosen.push(value),
                    Some(_) => row.others.push(format!("{name}={value}")),
                    None => row.others.push(name),
                }
            }
        }
        if !record.fragment.is_empty() {
            row.others.push(
                shown(&Facet::Path, &format!("/#{}", record.decoded_fragment()))[1..].to_owned(),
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
    let has_lost_bytes = record.source.contains(char::REPLACEMENT_CHARACTER);
    let other = if has_lost_bytes { Warning::NotText } else { Warning::CutOff };
    record.fields().iter().find_map(|field| field.fault()).unwrap_or(other)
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
