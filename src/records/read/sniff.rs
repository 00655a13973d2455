//! Tells a file's shape from its start.

use super::json_shape::{self, JsonShape};
use super::json_stream::{Selector, outer_items};
use super::layout::Csv;
use super::line;
use super::lines::MAX_LINE;
use super::list;
use super::sitemap::Sitemap;
use crate::records::report::{Column, FileFormat};
use crate::text::{filled_lines, first_bytes, first_chars, span_in};
use crate::tree::formats::log::Columns;

/// How many bytes at the start of a file decide its shape.
pub const HEAD_LENGTH: usize = 32 * 1024;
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
    Csv::starting_with(head, column).map_or_else(
        || FileShape::Lines { has_columns: list::evidence_of_columns(head, ' ').is_enough() },
        FileShape::Csv,
    )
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
