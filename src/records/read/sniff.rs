//! Tells a file's shape from its start.

use serde_json::value::RawValue;

use super::har;
use super::json_stream::{Event, JsonStream, Selector, Visit, outer_items};
use super::layout::Csv;
use super::line;
use super::lines::MAX_LINE;
use super::sitemap::Sitemap;
use crate::records::report::FileFormat;
use crate::text::{filled_lines, first_chars, first_line, has_several_lines, span_in};
use crate::tree::formats::log::Columns;

/// How many bytes at the start of a file decide its shape.
const HEAD_LENGTH: usize = 32 * 1024;
/// How many bytes decide if the file starts with an object. Only what follows that tells whether it is
/// a log's first line or the whole document.
const JSON_HEAD_LENGTH: usize = MAX_LINE;

pub enum FileShape {
    Binary,
    Har,
    /// JSON whose requests the selector takes.
    Json(Selector),
    Sitemap(Sitemap),
    Csv(Csv),
    /// Lines that are each read by themselves.
    Lines,
}

/// Whether `text` is enough of a file to tell its shape.
pub fn is_enough(text: &str) -> bool {
    text.len() >= JSON_HEAD_LENGTH
        || (text.len() >= HEAD_LENGTH && !content(start(text, HEAD_LENGTH)).starts_with('{'))
}

/// The start of `text`, which is the same however the file's bytes arrived.
pub fn start(text: &str, bytes: usize) -> &str {
    &text[..(0..=bytes.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)]
}

/// `text` from its first line that is no comment or code fence.
fn content(text: &str) -> &str {
    let is_comment = |line: &&str| ["// ", "```"].iter().any(|mark| line.starts_with(mark));
    let first = filled_lines(text).find(|line| !is_comment(line));
    first.map_or("", |line| text[span_in(text, line).start..].trim_start())
}

/// The shape of the file that starts with `text`. `column` is the user's column of links.
pub fn shape(text: &str, column: Option<usize>) -> FileShape {
    let head = start(text, HEAD_LENGTH);
    if is_binary(head) {
        return FileShape::Binary;
    }
    if content(head).starts_with('{') {
        return shape_of_object(content(start(text, JSON_HEAD_LENGTH)));
    }
    if content(head)
        .strip_prefix('[')
        .is_some_and(|items| items.trim_start().starts_with(['{', '"']))
    {
        return FileShape::Json(outer_items);
    }
    if let Some(sitemap) = Sitemap::starting_with(head) {
        return FileShape::Sitemap(sitemap);
    }
    // A log has commas and tabs too.
    let is_log = |text: &str| {
        let format = line::read(text.trim(), None, &mut |_| {});
        Columns::declared(text).is_some()
            || format.is_some_and(|format| format != FileFormat::Links && !is_in_a_cell(text))
    };
    if filled_lines(head).take(20).any(is_log) {
        return FileShape::Lines;
    }
    Csv::starting_with(head, column).map_or(FileShape::Lines, FileShape::Csv)
}

fn is_binary(head: &str) -> bool {
    let is_odd = |character: char| {
        character == char::REPLACEMENT_CHARACTER
            || (character.is_control() && !"\t\n\r\u{1B}".contains(character))
    };
    first_chars(head, 1_000).matches('\0').count() > 1
        || 3 * head.matches(is_odd).count() > head.chars().count()
}

/// The shape of `json`, which starts with an object.
fn shape_of_object(json: &str) -> FileShape {
    let first = serde_json::Deserializer::from_str(json).into_iter::<&RawValue>().next();
    let object = first.as_ref().and_then(|first| first.as_ref().ok()).map(|object| object.get());
    if har::starts(object.unwrap_or(json)) {
        return FileShape::Har;
    }
    let Some(object) = object else {
        let is_unfinished = matches!(first, Some(Err(error)) if error.is_eof());
        // A damaged document still gives its items, and a log the lines after its first.
        let is_document = first_line(json).trim() == "{" || !has_several_lines(json);
        return if is_unfinished || is_document {
            FileShape::Json(outer_items)
        } else {
            FileShape::Lines
        };
    };
    let has_request =
        |json: &str| json.starts_with('{') && line::read(json, None, &mut |_| {}).is_some();
    let holds_requests = || {
        let mut is_found = false;
        JsonStream::new(outer_items).split(start(object, HEAD_LENGTH), &mut |event| {
            is_found = is_found || matches!(event, Event::Value(_, Ok(item)) if has_request(item));
        });
        is_found
    };
    let is_alone = !json[object.len()..].contains('{');
    if is_alone && (holds_requests() || !has_request(object)) {
        FileShape::Json(outer_items)
    } else if object.contains(['\n', '\r']) {
        FileShape::Json(|_| Visit::Take)
    } else {
        FileShape::Lines
    }
}

/// Whether the first quote of `line` starts a cell, or is doubled as inside one.
fn is_in_a_cell(line: &str) -> bool {
    line.split_once('"').is_some_and(|(before, after)| {
        !line.starts_with('{')
            && (before.ends_with([',', ';'])
                || after.starts_with('"')
                || after.contains("\",") && before.is_empty())
    })
}

/// Whether `text` starts like a file of several links, and so is worth a table.
pub fn has_several_links(text: &str) -> bool {
    // This runs after every keystroke, and a few lines are enough.
    const LINES: usize = 40;
    let start = start(text, HEAD_LENGTH);
    let head =
        filled_lines(start).nth(LINES).map_or(start, |line| &start[..span_in(start, line).start]);
    match shape(head, None) {
        FileShape::Binary => false,
        FileShape::Har => true,
        FileShape::Json(_) | FileShape::Sitemap(_) => start.matches("://").nth(1).is_some(),
        FileShape::Csv(csv) => csv.has_links() && filled_lines(head).nth(1).is_some(),
        FileShape::Lines => {
            let (mut columns, mut links, mut others) = (None, 0, 0);
            for text in filled_lines(head).map(str::trim) {
                columns = Columns::declared(text).or(columns);
                let has_link = line::read(text, columns, &mut |_| {}).is_some();
                links += usize::from(has_link);
                others += usize::from(!has_link && !text.starts_with('#'));
            }
            links > 1 && 3 * links > others
        }
    }
}
