//! One function for each thing that the status line looks for.

use super::finding::{Finding, StrayCause};
use super::notice::Notice;
use super::{accents, breaks, cures, damage, deception, nesting, requests};
use crate::codec::{Conversion, Direction, Options, Rule, Side, decode};
use crate::document::Document;
use crate::link::{Family, Link, Shape};
use crate::percent::{ESCAPE_LENGTH, Fault, Plus, percent_signs, spelled_bytes};
use crate::text::{
    Spans, around, filled_lines, first_chars, is_padded_base64, last_chars, lines, span_in,
};

const MAX_BYTES_QUOTED: usize = 8;
const OLD_CLIENT_LIMIT: usize = 2_000;
const USUAL_SERVER_LIMIT: usize = 8_000;

/// In the order in which notices of one level are shown.
pub(super) const ALL: &[fn(&Document) -> Option<Notice>] = &[
    deception::disguised_host,
    credentials,
    breaks_value,
    deception::plus_in_base64,
    damage::invisible,
    damage::utf8_misread,
    outer_line_break,
    joined_lines,
    double_encoded,
    already_encoded,
    not_a_url,
    unencoded_nested_url,
    damage::charset_detected,
    damage::improbable_utf8,
    kept_escapes,
    url_as_value,
    path_as_value,
    decomposed,
    plus,
    long_url,
    partly_read,
];

pub(super) fn faults(document: &Document) -> impl Iterator<Item = Notice> {
    let conversion = &document.conversion;
    let sides =
        [(Side::Encoded, &conversion.encoded_faults), (Side::Plain, &conversion.plain_faults)];
    sides.into_iter().flat_map(move |(side, faults)| {
        faults.iter().filter_map(move |(fault, spans)| {
            let is_in_doubt =
                fault == Fault::StrayPercent && requests::has_requests(&document.tree);
            let spans: Spans = if is_in_doubt && side == conversion.original() {
                cures::stray_percents(&document.tree).places(&document.tree).into_iter().collect()
            } else {
                spans.clone()
            };
            let finding = match fault {
                Fault::StrayPercent => Finding::StrayPercent(stray_cause(
                    &conversion.text(side)[spans.listed().first()?.end..],
                )),
                Fault::InvalidBytes if document.passwords.is_empty() => {
                    let after = &conversion.text(side)[spans.listed().first()?.start..];
                    let run =
                        spelled_bytes(after, Plus::Literal).take_while(|&(_, length)| length > 1);
                    Finding::InvalidBytes(
                        run.take(MAX_BYTES_QUOTED).map(|(byte, _)| byte).collect(),
                    )
                }
                other => Finding::Fault(other),
            };
            Notice::located(finding, conversion, side, spans)
        })
    })
}

fn stray_cause(after: &str) -> StrayCause {
    match lines(after).next().and_then(|rest| rest.trim_end().chars().next()) {
        None => StrayCause::AtEnd,
        Some(next) if next.is_ascii_hexdigit() => StrayCause::OneDigit,
        Some(_) => StrayCause::NotHex,
    }
}

fn credentials(document: &Document) -> Option<Notice> {
    (!document.passwords.is_empty()).then(|| Finding::Credentials.into())
}

fn breaks_value(document: &Document) -> Option<Notice> {
    if encodes_a_value(&document.conversion) {
        return None;
    }
    let (value, cure) = breaks::find(document)?;
    Notice::of_patch(Finding::BreaksValue(value), &document.conversion, &document.tree, &cure)
}

fn decomposed(Document { conversion, .. }: &Document) -> Option<Notice> {
    let spans = accents::decomposed(conversion).into_iter().map(|(span, _)| span).collect();
    Notice::located(Finding::Decomposed, conversion, conversion.original(), spans)
}

fn path_as_value(Document { conversion, .. }: &Document) -> Option<Notice> {
    let Options { rule, keeps_slashes, .. } = conversion.options;
    if !encodes_a_value(conversion) || rule == Rule::Form || keeps_slashes {
        return None;
    }
    filled_lines(&conversion.plain).next().is_some_and(is_path).then(|| Finding::PathAsValue.into())
}

/// `docs/a b.pdf` and `/a/b`, but not `and/or`, `1/2/2024`, Base64, JSON or a link.
fn is_path(line: &str) -> bool {
    let Some((_, name)) = line.trim().rsplit_once('/') else { return false };
    let has_ending = name.rsplit_once('.').is_some_and(|(_, ending)| {
        (1..=5).contains(&ending.len())
            && ending.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && ending.contains(char::is_alphabetic)
    });
    let is_rooted =
        ["/", "./", "../", "~/"].iter().any(|start| line.trim_start().starts_with(start));
    let is_deep = line.matches('/').nth(1).is_some()
        && line.contains(char::is_alphabetic)
        && !line.contains(" / ");
    let is_link = Link::parse(line)
        .is_some_and(|link| link.is_complete() || link.params().any(|param| param.value.is_some()));
    let is_other =
        is_link || line.contains("//") || line.contains(['{', '<']) || is_padded_base64(line);
    (has_ending || is_rooted || is_deep) && line.trim().len() > 1 && !is_other
}

fn partly_read(document: &Document) -> Option<Notice> {
    document.tree.is_cut().then(|| Finding::PartlyRead.into())
}

fn double_encoded(Document { conversion, tree, .. }: &Document) -> Option<Notice> {
    if conversion.direction == Direction::Encoding {
        return None;
    }
    let encoded = &conversion.encoded;
    let layers = cures::double_escapes(encoded).map(|span| cures::layers(&span)).max()?;
    if !nesting::has_extra_layer(tree) {
        let finding = Finding::NestedEscapes { doubtful: nesting::doubtful_delimiter(tree) };
        return nesting::has_nested_escapes(tree).then(|| finding.into());
    }
    let spans = cures::double_escapes(encoded).collect();
    Notice::located(Finding::DoubleEncoded { layers }, conversion, Side::Encoded, spans)
}

fn encodes_a_value(conversion: &Conversion) -> bool {
    conversion.direction == Direction::Encoding && conversion.options.rule != Rule::Url
}

fn escapes_line_breaks(conversion: &Conversion) -> bool {
    conversion.direction == Direction::Encoding && !conversion.options.keeps_lines()
}

fn outer_line_break(Document { conversion, .. }: &Document) -> Option<Notice> {
    let (plain, inner) = (&conversion.plain, conversion.plain.trim_matches(['\r', '\n']));
    let has_one = !inner.is_empty() && inner.len() < plain.len();
    (has_one && escapes_line_breaks(conversion)).then(|| Finding::OuterLineBreak.into())
}

fn joined_lines(Document { conversion, .. }: &Document) -> Option<Notice> {
    if !escapes_line_breaks(conversion) {
        return None;
    }
    let count = filled_lines(&conversion.plain).count();
    (count > 1).then(|| Finding::JoinedLines(count).into())
}

fn already_encoded(Document { conversion, .. }: &Document) -> Option<Notice> {
    let escapes = percent_signs(&conversion.plain).filter(|(_, byte)| byte.is_some());
    let spans = encodes_a_value(conversion)
        .then(|| escapes.map(|(at, _)| at..at + ESCAPE_LENGTH).collect())?;
    Notice::located(Finding::AlreadyEncoded, conversion, Side::Plain, spans)
}

fn url_as_value(Document { conversion, .. }: &Document) -> Option<Notice> {
    let first_line =
        filled_lines(&conversion.plain).next().filter(|_| encodes_a_value(conversion))?;
    Link::parse(first_line)?.is_complete().then(|| Finding::UrlAsValue.into())
}

fn not_a_url(Document { conversion, .. }: &Document) -> Option<Notice> {
    if conversion.direction != Direction::Encoding || conversion.options.rule != Rule::Url {
        return None;
    }
    let plain = &conversion.plain;
    let is_no_link =
        |line: &&str| Link::parse_declared(line).is_none_or(|link| link.shape == Shape::BareQuery);
    let spans = filled_lines(plain).filter(is_no_link).map(|line| span_in(plain, line)).collect();
    Notice::located(Finding::NotAUrl, conversion, Side::Plain, spans)
}

fn unencoded_nested_url(Document { conversion, tree, .. }: &Document) -> Option<Notice> {
    if encodes_a_value(conversion) {
        return None;
    }
    Notice::of_patch(Finding::UnencodedNestedUrl, conversion, tree, &cures::encode_nested(tree))
}

fn kept_escapes(Document { conversion, .. }: &Document) -> Option<Notice> {
    let (rule, count) = (conversion.options.rule, conversion.kept_escapes);
    (count > 0).then(|| Finding::KeptEscapes { rule, count }.into())
}

fn plus(document: &Document) -> Option<Notice> {
    let conversion = &document.conversion;
    let other_rule = match conversion.options.rule {
        _ if conversion.direction != Direction::Decoding => return None,
        Rule::Url => return None,
        Rule::Form => Rule::Value,
        Rule::Value | Rule::Strict => Rule::Form,
    };
    let encoded = &conversion.encoded;
    encoded.match_indices('+').find(|&(at, _)| !is_time_zone_in_prose(encoded, at))?;
    let harmless = document.without_passwords();
    let mark = if harmless.encoded.contains('+') { "+" } else { document.passwords.stand_in() };
    let line = lines(&harmless.encoded).find(|line| line.contains(mark))?;
    let read = |text| decode(text, Options { rule: other_rule, ..conversion.options }).text;
    let reading = document.passwords.mask_stand_ins(&read(line));
    let before_plus = read(&line[..line.find(mark)?]).chars().count();
    let other_reading = around(&reading, first_chars(&reading, before_plus).len()).concat();
    Some(Finding::Plus { other_rule, other_reading }.into())
}

/// Whether the `+` at `at` is that of `13:55:36 +0200` or `T13:55:36.123+00:00` in a text with raw spaces.
fn is_time_zone_in_prose(text: &str, at: usize) -> bool {
    let seconds = last_chars(&text[..at], 16).trim_end_matches(' ');
    let has_time =
        seconds.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.').ends_with(':');
    let offset = first_chars(&text[at + 1..], 6);
    let rest = offset.trim_start_matches(|first: char| first.is_ascii_digit() || first == ':');
    has_time
        && offset.len() - rest.len() >= 4
        && (text[..at].ends_with(' ') || rest.starts_with(' '))
}

fn long_url(Document { conversion, .. }: &Document) -> Option<Notice> {
    let length = lines(&conversion.encoded)
        .filter(|line| line.len() > OLD_CLIENT_LIMIT)
        .filter_map(Link::parse)
        .filter(|link| link.is_evident() && link.family != Family::Data)
        .map(|link| link.text.chars().count())
        .max()
        .filter(|&length| length > OLD_CLIENT_LIMIT)?;
    Some(Finding::LongUrl { length, passes_server_limit: length > USUAL_SERVER_LIMIT }.into())
}
