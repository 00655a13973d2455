//! Finds the filter's text in a request, however either of them is spelled.

use memchr::memmem::Finder;

use super::record::{Piece, Record};
use super::target::{self, split};
use crate::link::Shape;

pub struct Search {
    /// The text in lower case.
    text: Finder<'static>,
    /// What the text is decoded to, if it is a link: whole, without its fragment, and without its host
    /// too. Few files have fragments, and many logs have no hosts.
    link: Option<[Finder<'static>; 3]>,
    /// The buffer for the record that is being searched.
    haystack: String,
}

impl Search {
    /// The search for `text`, unless that is blank.
    pub fn new(text: &str) -> Option<Self> {
        let text = Some(text.trim()).filter(|text| !text.is_empty())?;
        let finder = |text: &str| Finder::new(&text.to_lowercase()).into_owned();
        let link = split(text);
        let is_link =
            text.starts_with('/') || (link.shape == Shape::Absolute && link.authority.is_some());
        let decoded = |record: Record| {
            let mut text = String::new();
            write_decoded(&record, &mut text);
            finder(&text)
        };
        let whole = target::with_parts_of(&link, Record::default());
        let sent = Record { fragment: "", ..whole };
        let link = is_link.then(|| [whole, sent, Record { host: "", ..sent }].map(decoded));
        Some(Self { text: finder(text), link, haystack: String::new() })
    }

    /// Whether the text is in `record` as the file writes it.
    pub fn is_written_in(&mut self, record: &Record) -> bool {
        self.haystack.clear();
        self.haystack.extend([
            record.status,
            "\n",
            record.method,
            " ",
            &record.link(),
            "\n",
            record.form,
        ]);
        lower_case(&mut self.haystack);
        self.text.find(self.haystack.as_bytes()).is_some()
    }

    /// Whether the text is in the piece once that is decoded.
    pub fn is_decoded_in(&mut self, Piece { record, is_first, .. }: &Piece) -> bool {
        self.haystack.clear();
        let params_alone = Record { host: "", path: "", fragment: "", ..*record };
        write_decoded(if *is_first { record } else { &params_alone }, &mut self.haystack);
        lower_case(&mut self.haystack);
        let link = self.link.as_ref().map(|[whole, sent, without_host]| match record {
            Record { host: "", .. } => without_host,
            Record { fragment: "", .. } => sent,
            _ => whole,
        });
        [&self.text]
            .into_iter()
            .chain(link)
            .any(|needle| needle.find(self.haystack.as_bytes()).is_some())
    }
}

/// Appends the record in the form `example.com/a?b=c&d=e#f`.
fn write_decoded(record: &Record, text: &mut String) {
    text.extend([record.decoded_host(), record.decoded_path()]);
    let mut separator = "?";
    for form in &record.forms() {
        for param in form.params() {
            text.extend([
                separator,
                &form.decode(param.name),
                "=",
                &form.decode(param.value.unwrap_or_default()),
            ]);
            separator = "&";
        }
    }
    if !record.fragment.is_empty() {
        text.extend(["#", &record.decoded_fragment()]);
    }
}

fn lower_case(text: &mut String) {
    if text.is_ascii() { text.make_ascii_lowercase() } else { *text = text.to_lowercase() }
}
