//! Finds the time of a request in its own text. It is done only for the rows that are drawn or saved.

use super::record::Record;
use crate::text::{Span, first_chars, span_in};
use crate::tree::formats::moment;

/// How far into a record its time is looked for.
const LONGEST_SEARCHED: usize = 4_000;
const CLOCK_LENGTH: usize = "10:00:00".len();

/// The date and time of `record` as the file writes them, or nothing. A Unix time is given in ISO 8601.
pub fn time_of(record: &Record) -> String {
    if !record.started.is_empty() {
        return record.started.to_owned();
    }
    let text = first_chars(
        if record.cells.is_empty() { record.source } else { record.cells },
        LONGEST_SEARCHED,
    );
    // An HTTP message has times in its headers, and a link in its values.
    if text.contains(" HTTP/1.1\n") {
        return String::new();
    }
    let spans_of_link = [record.target, record.query].map(|part| span_of(part, text));
    let is_beside_link = |time: &str| match spans_of_link {
        // The file has escapes of its own in the link.
        [None, _] => !record.target.contains(time),
        _ => !spans_of_link.iter().flatten().any(|span| span.contains(&span_in(text, time).start)),
    };
    match clocks(text).find(|clock| is_beside_link(&text[clock.clone()])) {
        Some(clock) => with_date_and_zone(text, clock).replace(['\t', '\r'], " "),
        None => unix_time(text, &is_beside_link).unwrap_or_default(),
    }
}

/// Where `part` first stands in `text`.
fn span_of(part: &str, text: &str) -> Option<Span> {
    let start = text.find(first_chars(part, LONGEST_SEARCHED / 2))?;
    Some(start..start + part.len())
}

/// The date of `time`, and its hours, minutes and seconds.
pub fn date_and_clock(time: &str) -> (&str, &str) {
    let split = |clock: Span| (time[..clock.start].trim_end_matches([' ', ':', 'T']), &time[clock]);
    clocks(time).next().map_or((time, ""), split)
}

fn clocks(text: &str) -> impl Iterator<Item = Span> {
    memchr::memchr_iter(b':', text.as_bytes()).filter_map(|colon| {
        let start = colon.checked_sub(2)?;
        let rest = &text.as_bytes()[start..];
        let is_clock = matches!(
            rest,
            [
                b'0'..=b'2',
                b'0'..=b'9',
                b':',
                b'0'..=b'5',
                b'0'..=b'9',
                b':',
                b'0'..=b'6',
                b'0'..=b'9',
                ..
            ]
        );
        // Apache's `2026:10:00:00` and an IPv6 address go on with another colon and digit.
        let goes_on = matches!(rest.get(CLOCK_LENGTH..), Some([b':', b'0'..=b'9', ..]));
        (is_clock && !goes_on).then_some(start..start + CLOCK_LENGTH)
    })
}

fn with_date_and_zone(text: &str, clock: Span) -> &str {
    let before = &text[..clock.start];
    let date_end = before.strip_suffix([' ', '\t', '\r', ':', 'T']).unwrap_or("");
    let date_start = date_end
        .trim_end_matches(|last: char| last.is_ascii_alphanumeric() || "-/.".contains(last))
        .len();
    let date = &date_end[date_start..];
    let has_date = date.starts_with(|first: char| first.is_ascii_digit())
        && date.matches(['-', '/', '.']).count() == 2;

    let mut rest = text[clock.end..]
        .trim_start_matches(|first: char| first.is_ascii_digit() || ".Z".contains(first));
    if let Some(zone) = rest.strip_prefix(' ').unwrap_or(rest).strip_prefix(['+', '-'])
        && zone.starts_with(['0', '1'])
    {
        rest = zone.trim_start_matches(|first: char| first.is_ascii_digit() || first == ':');
    }
    &text[if has_date { date_start } else { clock.start }..text.len() - rest.len()]
}

/// The first Unix time that starts `text`, or whose name says that it is one.
fn unix_time(text: &str, is_beside_link: &dyn Fn(&str) -> bool) -> Option<String> {
    let is_in_word = |mark: char| mark.is_ascii_alphanumeric() || "._".contains(mark);
    let mut name = None;
    for word in text.split(|mark| !is_in_word(mark)).filter(|word| !word.is_empty()) {
        if let Some(moment) = moment(name, word).filter(|_| is_beside_link(word)) {
            return Some(moment.to_string());
        }
        name = Some(word);
    }
    None
}
