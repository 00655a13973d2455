//! Turns each line of a log or item of a document into a record, or counts it as skipped.

use super::line;
use super::list;
use super::output::Output;
use crate::json::{JsonNode, unquoted};
use crate::records::report::FileFormat;
use crate::tree::formats::log::Columns;

/// How many lines with links may stand above the first line of a log.
const MAX_LINES_ABOVE_LOG: usize = 20;

/// How deep inside an item its links may lie.
const MAX_DEPTH: usize = 4;

/// What one line of a file says about the next ones.
pub struct LineContext {
    /// The columns that a log has last declared.
    pub columns: Option<Columns>,
    /// Whether words after a link are other columns, and no part of it.
    pub has_columns: bool,
}

pub fn read_line(
    output: &mut Output,
    LineContext { columns, has_columns }: &mut LineContext,
    line: Result<&str, &str>,
) {
    let Some(text) = output.next_line(line) else { return };
    // A log that was rotated by copying and truncating has NULs where its old lines were.
    let text = text.trim_start_matches('\0').trim_ascii();
    if text.starts_with('#') {
        if let Some(declared) = Columns::declared(text) {
            *columns = Some(declared);
            output.report.format.get_or_insert(declared.format().into());
            return output.note_directive(text);
        }
        if ["#Software:", "#Version:", "#Date:"].iter().any(|name| text.starts_with(name)) {
            return;
        }
    }
    if text.is_empty() {
        return;
    }
    let in_list = columns.is_none().then(|| list::read_row(output, text, *has_columns)).flatten();
    let Some(format) =
        in_list.or_else(|| line::read(text, *columns, &mut |record| output.add(record)))
    else {
        return output.skip(text);
    };
    let report = &mut output.report;
    if report
        .format
        .is_none_or(|known| known == FileFormat::Links && report.line <= MAX_LINES_ABOVE_LOG)
    {
        report.format = Some(format);
    }
}

/// Reads an item of a JSON array, or the link of a sitemap.
pub fn read_item(output: &mut Output, item: Result<&str, &str>) {
    let Some(item) = output.next_line(item) else { return };
    if !read_value(output, item.trim(), MAX_DEPTH) {
        output.skip(item);
    }
}

/// Adds the request that `value` is, or else those inside it, and says whether there was one.
fn read_value(output: &mut Output, value: &str, depth_left: usize) -> bool {
    let is_list = value.starts_with('[');
    if !is_list
        && line::read(unquoted(value).trim(), None, &mut |record| output.add(record)).is_some()
    {
        return true;
    }
    let inside = match JsonNode::parse(value) {
        _ if depth_left == 0 => return false,
        Ok(JsonNode::Array(items)) => items,
        // The object's own strings have been searched.
        Ok(JsonNode::Object(members)) => members
            .into_iter()
            .map(|(_, member)| member)
            .filter(|member| member.starts_with(['{', '[']))
            .collect(),
        _ => return false,
    };
    inside.into_iter().filter(|inner| read_value(output, inner, depth_left - 1)).count() > 0
}
