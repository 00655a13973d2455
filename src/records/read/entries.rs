//! Turns each line, row or entry into a record, or counts it as skipped.

use super::csv::CsvRows;
use super::har;
use super::layout::Layout;
use super::line;
use super::lines::MAX_LINE;
use super::output::{Output, RawRecord, has_lost_bytes};
use crate::json::unquoted;
use crate::records::report::{FileFormat, Skip, Stop};
use crate::tree::formats::log::Columns;

/// Counts a line, and returns it unless it is too long or reading has stopped.
pub fn next_line<'a>(output: &mut Output, line: Result<&'a str, &'a str>) -> Option<&'a str> {
    let report = &mut output.report;
    if report.stop.is_some() {
        return None;
    }
    report.line += 1;
    match line {
        Ok(line) if has_lost_bytes(line) => report.skip(report.line, Skip::NotText, line),
        Ok(_) => {}
        Err(start) => report.skip(report.line, Skip::TooLong, start),
    }
    line.ok()
}

pub fn read_line(output: &mut Output, columns: &mut Option<Columns>, text: &str) {
    let (text, number) = (text.trim_ascii(), output.report.line);
    if let Some(declared) = Columns::declared(text) {
        *columns = Some(declared);
        output.report.format.get_or_insert(declared.format().into());
        return output.note_directive(text);
    }
    let is_directive =
        ["#Software:", "#Version:", "#Date:"].iter().any(|name| text.starts_with(name));
    if text.is_empty() || is_directive {
        return;
    }
    match line::read(text, *columns, &mut |record| output.add(number, record)) {
        // A log may start with a few other lines that have links.
        Some(format)
            if output
                .report
                .format
                .is_none_or(|known| known == FileFormat::Links && number <= 20) =>
        {
            output.report.format = Some(format);
        }
        Some(_) => {}
        None => skip(output, number, text),
    }
}

pub fn read_entry(output: &mut Output, json: &str) {
    let (number, is_har) = (output.report.line, output.report.format == Some(FileFormat::Har));
    let mut add = |record: &RawRecord| output.add(number, record);
    let has_link = if is_har {
        har::read(json, &mut add).is_some()
    } else if json.starts_with('"') {
        line::read(unquoted(json).trim(), None, &mut add).is_some()
    } else {
        line::read(json, None, &mut add).is_some()
    };
    if !has_link {
        skip(output, number, json);
    }
}

fn skip(output: &mut Output, number: usize, text: &str) {
    if !has_lost_bytes(text) {
        output.report.skip(number, Skip::NoLink, text);
    }
}

pub struct Csv {
    pub layout: Layout,
    rows: CsvRows,
    /// The line on which the current row starts.
    first_line: usize,
}

impl Csv {
    pub fn new(layout: Layout) -> Self {
        Self { rows: CsvRows::new(layout.dialect), layout, first_line: 0 }
    }

    /// The line on which a quoted cell starts that is not closed yet.
    pub fn open_since(&self) -> Option<usize> {
        self.rows.open_length().map(|_| self.first_line)
    }

    pub fn read_line(&mut self, output: &mut Output, text: &str) {
        match self.rows.open_length() {
            None => self.first_line = output.report.line,
            Some(length) if length > MAX_LINE => {
                (output.report.line, output.report.stop) =
                    (self.first_line - 1, Some(Stop::OpenQuote));
                return;
            }
            Some(_) => {}
        }
        let Some(cells) = self.rows.add_line(text) else { return };
        let is_blank = cells.iter().all(str::is_empty);
        if is_blank || output.report.line == self.layout.header_line {
            return;
        }
        if output.report.line < self.layout.header_line
            || !self.layout.read(cells, &mut |record| output.add(self.first_line, record))
        {
            skip(output, self.first_line, &self.layout.without_passwords(cells));
        }
    }
}
