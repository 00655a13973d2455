//! Tells a file's shape from its start.

use super::json_stream::{JsonPath, path_to_first_array};
use super::layout::Layout;
use super::line;
use super::sitemap;
use crate::records::report::FileFormat;
use crate::text::{filled_lines, first_chars, span_in};
use crate::tree::formats::log::Columns;

/// How many bytes at the start of a file decide its shape.
pub const HEAD_LENGTH: usize = 32 * 1024;

pub enum FileShape {
    Binary,
    Har,
    JsonArray(JsonPath),
    Sitemap,
    Csv(Layout),
    /// Lines that are each read by themselves.
    Lines,
}

/// The start of `text`, which is the same however the file's bytes arrived.
pub fn head(text: &str) -> &str {
    &text[..(0..=HEAD_LENGTH.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)]
}

pub fn shape(head: &str, column: Option<usize>) -> FileShape {
    let is_odd = |character: char| {
        character == char::REPLACEMENT_CHARACTER
            || (character.is_control() && !"\t\n\r\u{1B}".contains(character))
    };
    if first_chars(head, 1_000).matches('\0').count() > 1
        || 3 * head.matches(is_odd).count() > head.chars().count()
    {
        return FileShape::Binary;
    }
    let is_comment = |line: &&str| ["// ", "```"].iter().any(|mark| line.starts_with(mark));
    let content = filled_lines(head).skip_while(is_comment).flat_map(str::chars);
    let start: String = content.filter(|character| !character.is_whitespace()).take(200).collect();
    let is_in_log = |key: &&str| start.contains(&format!("\"log\":{{\"{key}\""));
    if start.starts_with('{')
        && ["version", "creator", "browser", "pages", "entries", "comment"].iter().any(is_in_log)
        && (head.contains("\"entries\"") || head.contains("\"creator\""))
    {
        return FileShape::Har;
    }
    let is_one_object = start.starts_with('{')
        && filled_lines(head).nth(1).is_none()
        && line::read(head.trim(), None, &mut |_| {}).is_none();
    if (is_one_object || start.starts_with("[{") || start.starts_with("[\""))
        && let Some(path) = path_to_first_array(head)
    {
        return FileShape::JsonArray(path);
    }
    if sitemap::is_sitemap(head) {
        return FileShape::Sitemap;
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
    Layout::of(head, column).map_or(FileShape::Lines, FileShape::Csv)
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
    let start = head(text);
    let head =
        filled_lines(start).nth(LINES).map_or(start, |line| &start[..span_in(start, line).start]);
    match shape(head, None) {
        FileShape::Binary => false,
        FileShape::Har => true,
        FileShape::JsonArray(_) | FileShape::Sitemap => start.matches("://").nth(1).is_some(),
        FileShape::Csv(_) => filled_lines(head).nth(1).is_some(),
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
