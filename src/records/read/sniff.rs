//! Tells a file's shape from its start.

use super::json_shape::{self, JsonShape};
use super::json_stream::{Selector, outer_items};
use super::layout::Csv;
use super::line;
use super::lines::MAX_LINE;
use super::list;
use super::sitemap::Sitemap;
use crate::link::Link;
use crate::records::report::{Column, FileFormat};
use crate::text::{filled_lines, first_bytes, first_chars, has_several_lines, span_in};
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
    Lines {
        /// Whether words after a link are other columns, and no part of it.
        has_columns: bool,
    },
}

/// Whether `text` is enough of a file to tell its shape.
pub fn is_enough(text: &str) -> bool {
    text.len() >= JSON_HEAD_LENGTH
        || (text.len() >= HEAD_LENGTH && !content(first_bytes(text, HEAD_LENGTH)).starts_with('{'))
}

/// `text` from its first line that is no comment or code fence.
fn content(text: &str) -> &str {
    let is_comment = |line: &&str| ["// ", "```"].iter().any(|mark| line.starts_with(mark));
    let first = filled_lines(text).find(|line| !is_comment(line));
    first.map_or("", |line| text[span_in(text, line).start..].trim_start())
}

/// The shape of the file that starts with `text`. `column` is the user's column of links.
pub fn shape(text: &str, column: Option<Column>) -> FileShape {
    let head = first_bytes(text, HEAD_LENGTH);
    if is_binary(head) {
        return FileShape::Binary;
    }
    if content(head).starts_with('{') {
        return match json_shape::shape(content(first_bytes(text, JSON_HEAD_LENGTH))) {
            JsonShape::Har => FileShape::Har,
            JsonShape::Document(selector) => FileShape::Json(selector),
            JsonShape::Lines => FileShape::Lines { has_columns: false },
        };
    }
    let first_item =
        content(head).trim_start_matches(|mark: char| mark == '[' || mark.is_whitespace());
    if content(head).starts_with('[') && first_item.starts_with(['{', '"']) {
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
        return FileShape::Lines { has_columns: false };
    }
    Csv::starting_with(head, column)
        .map_or_else(|| FileShape::Lines { has_columns: list::has_columns(head) }, FileShape::Csv)
}

fn is_binary(head: &str) -> bool {
    let is_odd = |character: char| {
        character == char::REPLACEMENT_CHARACTER
            || (character.is_control() && !"\t\n\r\u{1B}".contains(character))
    };
    first_chars(head, 1_000).matches('\0').count() > 1
        || 3 * head.matches(is_odd).count() > head.chars().count()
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
    let (start, head) = (first_bytes(text, HEAD_LENGTH), first_lines(text));
    match shape(head, None) {
        FileShape::Binary => false,
        FileShape::Har => true,
        FileShape::Json(_) | FileShape::Sitemap(_) => start.matches("://").nth(1).is_some(),
        FileShape::Csv(csv) => csv.has_links() && filled_lines(head).nth(1).is_some(),
        FileShape::Lines { .. } => {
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

/// The mark between the cells of the pasted `text`, if its lines may be rows of a table.
pub fn delimiter_of(text: &str) -> Option<u8> {
    if !has_several_lines(text) {
        // A browser drops a tab, so one before the path may disguise the host.
        let (start, _) = text.trim().split_once('\t')?;
        let is_in_host = |link: Link| link.path.is_empty() && link.query.is_none();
        return (!Link::parse(start).is_none_or(is_in_host)).then_some(b'\t');
    }
    match shape(first_lines(text), None) {
        FileShape::Csv(csv) => Some(csv.delimiter()),
        FileShape::Lines { has_columns } => Some(list::delimiter(has_columns)),
        _ => None,
    }
}

/// Enough of `text` to tell its shape, and little enough to look at after every keystroke.
fn first_lines(text: &str) -> &str {
    const LINES: usize = 40;
    let start = first_bytes(text, HEAD_LENGTH);
    filled_lines(start).nth(LINES).map_or(start, |line| &start[..span_in(start, line).start])
}
