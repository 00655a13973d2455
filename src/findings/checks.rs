//! One function for each thing that the status line looks for.

use super::accents;
use super::breaks;
use super::damage;
use super::deception;
use super::escapes::{self, DoubleEscapes};
use super::finding::{Finding, StrayCause};
use super::illegal;
use super::nesting;
use super::notice::Notice;
use super::requests;
use super::values;
use crate::codec::{Conversion, Direction, Options, Rule, Side, decode, encode};
use crate::document::Document;
use crate::edit::Patch;
use crate::link::{Family, Shape};
use crate::percent::{ESCAPE_LENGTH, Fault, Plus, percent_signs, spelled_bytes};
use crate::text::{
    Spans, around, filled_lines, first_chars, first_line, is_padded_base64, last_chars, lines,
};
use crate::tree::{Kind, MASK, Node, Tree, Url};

const MAX_BYTES_QUOTED: usize = 8;
const OLD_CLIENT_LIMIT: usize = 2_000;
const USUAL_SERVER_LIMIT: usize = 8_000;

/// In the order in which notices of one level are shown.
pub(super) const ALL: &[fn(&Document) -> Option<Notice>] = &[
    deception::disguised_host,
    credentials,
    slash_in_host,
    breaks_value,
    plus_in_base64,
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
    illegal::illegal_character,
    kept_escapes,
    url_as_value,
    path_as_value,
    decomposed,
    plus,
    long_url,
    partly_read,
];

pub(super) fn faults(document: &Document) -> impl Iterator<Item = Notice> {
    let Document { conversion, tree, .. } = document;
    let sides =
        [(Side::Encoded, &conversion.encoded_faults), (Side::Plain, &conversion.plain_faults)];
    sides.into_iter().flat_map(move |(side, faults)| {
        faults.iter().filter_map(move |(fault, spans)| {
            let cure =
                (side == conversion.original()).then(|| narrower_cure(fault, tree)).flatten();
            let spans: Spans = match cure {
                Some(cure) => cure.places(tree).into_iter().collect(),
                None => spans.clone(),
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

/// The cure of `fault`, if only what that changes counts. Not all of a request or a table is encoded.
fn narrower_cure(fault: Fault, tree: &Tree) -> Option<Patch> {
    match fault {
        Fault::StrayPercent if requests::has_requests(tree) || escapes::has_link_table(tree) => {
            Some(escapes::stray_percents(tree))
        }
        Fault::PercentU if requests::has_requests(tree) => Some(escapes::percent_u(tree)),
        _ => None,
    }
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

fn slash_in_host(Document { conversion, tree, .. }: &Document) -> Option<Notice> {
    // Other schemes name a socket's file so.
    let is_outer_web_link = |url: &Url| {
        url.node.is_outer() && url.written.scheme.is_some() && url.written.family.is_special()
    };
    let has_slash = |host: &Node| percent_signs(host.raw()).any(|(_, byte)| byte == Some(b'/'));
    let host =
        tree.urls().filter(is_outer_web_link).filter_map(|url| url.host()).find(has_slash)?;
    let spans = [host.span_in_source()].into_iter().collect();
    Notice::located(Finding::SlashInHost, conversion, conversion.original(), spans)
}

fn breaks_value(document: &Document) -> Option<Notice> {
    if encodes_a_value(&document.conversion) {
        return None;
    }
    let (value, cure) = breaks::find(document)?;
    Notice::of_patch(Finding::BreaksValue(value), document, &cure)
}

fn plus_in_base64(document: &Document) -> Option<Notice> {
    if encodes_a_value(&document.conversion) {
        return None;
    }
    Notice::of_patch(Finding::PlusInBase64, document, &values::pluses_in_base64(&document.tree))
}

fn decomposed(document: &Document) -> Option<Notice> {
    Notice::of_patch(
        Finding::Decomposed,
        document,
        &accents::composed(&document.conversion, &document.tree),
    )
}

fn path_as_value(Document { conversion, tree, .. }: &Document) -> Option<Notice> {
    let Options { rule, keeps_slashes, .. } = conversion.options;
    if !encodes_a_value(conversion) || rule == Rule::Form || keeps_slashes {
        return None;
    }
    is_path(tree.lines().next()?).then(|| Finding::PathAsValue.into())
}

/// `docs/a b.pdf` and `/a/b`, but not `and/or`, `1/2/2024`, Base64, JSON or a link.
fn is_path(node: Node) -> bool {
    let line = first_line(node.text());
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
    let is_link = node.url().is_some_and(|url| {
        url.written.is_complete() || url.params().any(|param| !param.value.is_absent())
    });
    let is_other =
        is_link || line.contains("//") || line.contains(['{', '<']) || is_padded_base64(line);
    (has_ending || is_rooted || is_deep) && line.trim().len() > 1 && !is_other
}

fn partly_read(document: &Document) -> Option<Notice> {
    document.tree.is_cut().then(|| Finding::PartlyRead.into())
}

fn double_encoded(document: &Document) -> Option<Notice> {
    let Document { conversion, tree, .. } = document;
    if conversion.direction == Direction::Encoding {
        return None;
    }
    let escapes = DoubleEscapes::of(tree)?;
    if escapes.are_extra {
        return Notice::of_patch(
            Finding::DoubleEncoded { layers: escapes.layers() },
            document,
            &escapes.peeled(),
        );
    }
    let finding =
        Finding::NestedEscapes { doubtful: nesting::doubtful_delimiter(tree, &document.passwords) };
    nesting::has_nested_escapes(tree).then(|| finding.into())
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

fn url_as_value(Document { conversion, tree, .. }: &Document) -> Option<Notice> {
    let url = tree.lines().next()?.url().filter(|_| encodes_a_value(conversion))?;
    url.written.is_complete().then(|| Finding::UrlAsValue.into())
}

fn not_a_url(Document { conversion, tree, .. }: &Document) -> Option<Notice> {
    if conversion.direction != Direction::Encoding || conversion.options.rule != Rule::Url {
        return None;
    }
    let is_no_link = |line: &Node| {
        !line.text().is_empty()
            && line.stopped().is_none()
            && line.children().next().is_none_or(|first| first.kind() != Kind::Link)
            && line.url().is_none_or(|url| url.written.shape == Shape::BareQuery)
    };
    let spans = tree.lines().filter(is_no_link).map(Node::span).collect();
    Notice::located(Finding::NotAUrl, conversion, Side::Plain, spans)
}

fn unencoded_nested_url(document: &Document) -> Option<Notice> {
    if encodes_a_value(&document.conversion) {
        return None;
    }
    Notice::of_patch(Finding::UnencodedNestedUrl, document, &values::unencoded_urls(&document.tree))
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
    let masked = document.passwords.text(document.tree.root());
    let mark = if masked.contains('+') { "+" } else { MASK };
    let line = lines(&masked).find(|line| line.contains(mark))?;
    let read = |text| decode(text, Options { rule: other_rule, ..conversion.options }).text;
    let reading = read(line);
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

fn long_url(Document { conversion, tree, .. }: &Document) -> Option<Notice> {
    if encodes_a_value(conversion) || conversion.encoded.len() <= OLD_CLIENT_LIMIT {
        return None;
    }
    let sent_length = |url: Url| match conversion.direction {
        Direction::Encoding => encode(url.written.text, conversion.options).text.chars().count(),
        _ => url.written.text.chars().count(),
    };
    let is_sent = |url: &Url| {
        url.node.is_outer() && url.written.is_evident() && url.written.family != Family::Data
    };
    let length = tree
        .urls()
        .filter(is_sent)
        .map(sent_length)
        .max()
        .filter(|&length| length > OLD_CLIENT_LIMIT)?;
    Some(Finding::LongUrl { length, passes_server_limit: length > USUAL_SERVER_LIMIT }.into())
}
