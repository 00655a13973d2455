//! Cuts encoded text into the stretches that a rule decodes one at a time.

use super::Options;
use super::Rule;
use super::kept::Keep;
use super::layout::{EncodedValue, TextLayout};
use crate::charset::{Reading, Unit, declared_charset, values};
use crate::link::{Component, Family, Link};
use crate::text::{Span, lines, span_in};

pub(super) enum EncodedPart<'a> {
    Host,
    /// Userinfo and ports, whose escapes all stay.
    Authority,
    /// A stretch of a request in which `%` means nothing.
    Opaque,
    Value {
        keep: &'a Keep,
        is_form_data: bool,
    },
}

/// Calls `visit` with slices of `encoded`, in order. Between them lie only delimiters.
pub(super) fn scan<'a>(
    encoded: &'a str,
    options: Options,
    layout: &TextLayout,
    visit: &mut dyn FnMut(&'a str, Reading, EncodedPart),
) {
    let declared = declared_charset(encoded);
    for line in lines(encoded) {
        let span = span_in(encoded, line);
        let reading =
            layout.guess_for(&span).unwrap_or_else(|| Reading::of_line(line, options.charset));
        let reading = reading.or_declared(declared);
        if let Some(values) = layout.values_on(&span) {
            scan_request_line(encoded, line, values, reading, visit);
            continue;
        }
        let (text, reading, keep) = match options.rule {
            Rule::Url => match Link::parse_declared(line).map(Link::without_assignment) {
                Some(link) => {
                    scan_link(encoded, &link, reading, visit);
                    continue;
                }
                None => {
                    let text = line.trim_matches([' ', '\t']);
                    (text, reading.outside_query(), Keep::outside_link(encoded, text))
                }
            },
            _ => {
                (line, reading, if options.line_by_line { Keep::LineBreaks } else { Keep::Nothing })
            }
        };
        let mut visit_value =
            |value| visit(value, reading, EncodedPart::Value { keep: &keep, is_form_data: true });
        if matches!(reading, Reading::Always(_)) {
            visit_value(text)
        } else {
            values(text).for_each(visit_value)
        }
    }
}

fn scan_request_line<'a, 'v>(
    encoded: &'a str,
    line: &str,
    values: impl Iterator<Item = &'v EncodedValue>,
    reading: Reading,
    visit: &mut dyn FnMut(&'a str, Reading, EncodedPart),
) {
    let Span { start: mut done, end } = span_in(encoded, line);
    for value in values {
        let span = value.span.start.max(done)..value.span.end.min(end);
        let raw = &encoded[span.clone()];
        let is_form_data = matches!(value.component, Some(Component::Name | Component::Value));
        visit(&encoded[done..span.start], reading, EncodedPart::Opaque);
        let reading = if is_form_data { reading } else { reading.outside_query() };
        visit(
            raw,
            value.charset.map_or(reading, Reading::Always),
            EncodedPart::Value { keep: &Keep::in_request(value, raw), is_form_data },
        );
        done = span.end;
    }
    visit(&encoded[done..end], reading, EncodedPart::Opaque);
}

fn scan_link<'a>(
    encoded: &str,
    link: &Link<'a>,
    reading: Reading,
    visit: &mut dyn FnMut(&'a str, Reading, EncodedPart),
) {
    for (component, part) in link.components() {
        let is_form_data =
            matches!(component, Component::Name | Component::Value) && link.family == Family::Web;
        let reading = if is_form_data { reading } else { reading.outside_query() };
        match component {
            Component::Host => visit(part, reading, EncodedPart::Host),
            Component::Userinfo | Component::Port => visit(part, reading, EncodedPart::Authority),
            _ => visit(
                part,
                reading,
                EncodedPart::Value {
                    keep: &Keep::in_link(encoded, link, component, part),
                    is_form_data,
                },
            ),
        }
    }
}

/// Calls `visit` with successive slices that make up all of `encoded`, each with its meaning. Unlike
/// decoding, this keeps no escape.
pub fn read_units<'a>(encoded: &'a str, options: Options, visit: &mut dyn FnMut(&'a str, Unit)) {
    let mut done = 0;
    scan(encoded, options, &TextLayout::default(), &mut |stretch, reading, _| {
        let span = span_in(encoded, stretch);
        visit(&encoded[done..span.start], Unit::Literal);
        reading.charset_of(stretch).read_units(stretch, options.rule.plus(), &mut *visit);
        done = span.end;
    });
    visit(&encoded[done..], Unit::Literal);
}
