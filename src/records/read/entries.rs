//! Turns each line of a log or item of a document into a record, or counts it as skipped.

use super::line;
use super::output::Output;
use crate::json::unquoted;
use crate::records::report::FileFormat;
use crate::tree::formats::log::Columns;

/// How many lines with links may stand above the first line of a log.
const MAX_LINES_ABOVE_LOG: usize = 20;

pub fn read_line(output: &mut Output, columns: &mut Option<Columns>, line: Result<&str, &str>) {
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
    let Some(format) = line::read(text, *columns, &mut |record| output.add(record)) else {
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
    if line::read(unquoted(item.trim()).trim(), None, &mut |record| output.add(record)).is_none() {
        output.skip(item);
    }
}
