//! A record's fields as people read them. Each value is in its own charset, as in the boxes.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::record::{PIECE_BYTES, Record};
use crate::charset::{Charset, Hint, Reading, values};
use crate::link::host::HostNames;
use crate::link::{RawParam, params};
use crate::percent::{Plus, decode_faultless, literal_length, percent_signs};
use crate::secrets::is_password;
use crate::text::{first_chars, span_in};

/// A path, a fragment, a query or a form, whose values pool their evidence of a charset.
pub struct EncodedField<'a> {
    raw: &'a str,
    /// The host and the query that can hint at the field's charset.
    context: (&'a str, &'a str),
    plus: Plus,
    reading: OnceCell<Reading>,
}

impl<'a> EncodedField<'a> {
    /// `part`, a slice of the field, decoded.
    pub fn decode(&self, part: &'a str) -> Cow<'a, str> {
        if literal_length(part.as_bytes(), self.plus) == part.len() {
            return part.into();
        }
        decode_faultless(part, self.plus)
            .unwrap_or_else(|| self.reading().decode(part, self.plus))
            .into()
    }

    pub fn is_empty(&self) -> bool {
        self.raw.is_empty()
    }

    /// The whole field, decoded.
    pub fn text(&self) -> Cow<'a, str> {
        self.decode(self.raw)
    }

    fn reading(&self) -> Reading {
        let (host, query) = self.context;
        *self.reading.get_or_init(|| {
            let [sample, query] = [self.raw, query].map(|text| whole_escapes(text, PIECE_BYTES));
            Reading::detect(sample, Hint::new(host, query))
        })
    }

    /// The field's parameters. What a raw `&` has cut off a password stays with that password.
    pub fn params(&self) -> impl Iterator<Item = RawParam<'a>> {
        let mut all = params(self.raw).peekable();
        std::iter::from_fn(move || {
            let mut param = all.next()?;
            if let (Some(value), Some(RawParam { value: None, .. })) = (param.value, all.peek())
                && is_password(&self.decode(param.name), value)
            {
                let last =
                    std::iter::from_fn(|| all.next_if(|next| next.value.is_none())).last()?;
                param.value = Some(
                    &self.raw[span_in(self.raw, value).start..span_in(self.raw, last.text).end],
                );
            }
            Some(param)
        })
    }

    /// The first legacy charset that a value is read in.
    pub fn legacy_charset(&self) -> Option<Charset> {
        if self.is_plain_utf8() {
            return None;
        }
        values(self.raw)
            .map(|value| self.reading().charset_of(value))
            .find(|&charset| charset != Charset::UTF_8)
    }

    fn is_plain_utf8(&self) -> bool {
        let escapes = &self.raw[literal_length(self.raw.as_bytes(), Plus::Literal)..];
        escapes.is_empty() || decode_faultless(escapes, Plus::Literal).is_some()
    }
}

impl<'a> Record<'a> {
    fn field(&self, raw: &'a str, plus: Plus) -> EncodedField<'a> {
        EncodedField { raw, context: (self.host, self.query), plus, reading: OnceCell::new() }
    }

    /// The query and the form.
    pub fn forms(&self) -> [EncodedField<'a>; 2] {
        let plus = if self.keeps_plus { Plus::Literal } else { Plus::Space };
        // The boxes read a form by itself too.
        [
            self.field(self.query, plus),
            EncodedField { context: ("", self.form), ..self.field(self.form, Plus::Space) },
        ]
    }

    /// Calls `visit` with each decoded value of the parameter called `name`.
    pub fn each_value(&self, name: &str, visit: &mut dyn FnMut(Cow<'a, str>)) {
        for form in self.forms().iter().filter(|form| !form.is_empty()) {
            for param in form.params() {
                if form.decode(param.name) == name {
                    visit(form.decode(param.value.unwrap_or_default()));
                }
            }
        }
    }

    /// The decoded values of the parameter called `name`.
    pub fn values(&self, name: &str) -> Vec<Cow<'a, str>> {
        let mut values = Vec::new();
        self.each_value(name, &mut |value| values.push(value));
        values
    }

    /// Every field that can have escapes.
    pub fn fields(&self) -> [EncodedField<'a>; 4] {
        let [query, form] = self.forms();
        [
            self.field(self.path, Plus::Literal),
            query,
            form,
            self.field(self.fragment, Plus::Literal),
        ]
    }

    pub fn decoded_path(&self) -> Cow<'a, str> {
        self.field(self.path, Plus::Literal).text()
    }

    pub fn decoded_fragment(&self) -> Cow<'a, str> {
        self.field(self.fragment, Plus::Literal).text()
    }

    /// The host in lower case and in Unicode.
    pub fn decoded_host(&self) -> Cow<'a, str> {
        let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-');
        if self.host.bytes().all(is_plain)
            && !self.host.as_bytes().windows(2).any(|pair| pair == b"--")
        {
            return self.host.into();
        }
        HostNames::of(self.host, true).unicode.into()
    }
}

/// At most `most` characters of `text`, which do not end among the escapes of one character.
pub fn whole_escapes(text: &str, most: usize) -> &str {
    const LONGEST_CHARACTER: usize = "%F0%9F%98%80".len();
    let start = first_chars(text, most);
    if start.len() == text.len() {
        return text;
    }
    let starts_last = |&(at, byte): &(usize, Option<u8>)| {
        at + LONGEST_CHARACTER >= start.len() && !matches!(byte, Some(0x80..0xC0))
    };
    percent_signs(start).find(starts_last).map_or(start, |(at, _)| &start[..at])
}
