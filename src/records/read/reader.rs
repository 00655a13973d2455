use super::entries::{Csv, next_line, read_entry, read_line};
use super::har;
use super::json_stream::JsonStream;
use super::layout::Column;
use super::lines::Lines;
use super::output::Output;
use super::sitemap;
use super::sniff::{self, FileShape, HEAD_LENGTH};
use super::text::TextStream;
use crate::records::report::{FileFormat, Stop};
use crate::tree::formats::log::Columns;

/// The most bytes in a file, after decompression.
pub const MAX_BYTES: u64 = 1_000_000_000;
/// The most bytes in a HAR, after decompression.
pub const MAX_HAR_BYTES: u64 = 256_000_000;

/// What cuts the text into lines or entries, and what reads each of those.
enum Stage {
    /// The start of the text is still arriving. The user may have chosen a column.
    Sniffing(Option<usize>),
    Lines(Lines, Option<Columns>),
    Csv(Lines, Csv),
    Json(JsonStream),
    Sitemap(Lines),
}

pub struct Reader {
    size: u64,
    stream: TextStream,
    /// The text that has been decoded and not yet read.
    text: String,
    stage: Stage,
    output: Output,
    is_finished: bool,
}

impl Reader {
    pub fn new(size: u64, column: Option<usize>) -> Self {
        let mut output = Output::default();
        output.report.stop = (size > MAX_BYTES).then_some(Stop::TooLarge);
        Self {
            size,
            stream: TextStream::new(),
            text: String::new(),
            stage: Stage::Sniffing(column),
            output,
            is_finished: false,
        }
    }

    pub fn output(&self) -> &Output {
        &self.output
    }

    pub fn columns(&self) -> &[Column] {
        if let Stage::Csv(_, csv) = &self.stage { &csv.layout.columns } else { &[] }
    }

    pub fn is_reading(&self) -> bool {
        !self.is_finished && self.output.report.stop.is_none()
    }

    pub fn stop(&mut self, cause: Stop) {
        if self.is_reading() {
            self.output.report.stop = Some(cause);
        }
    }

    pub fn read(&mut self, bytes: &[u8]) -> usize {
        if !self.is_reading() {
            return bytes.len();
        }
        let taken = self.stream.read(bytes, &mut self.text);
        if self.stream.is_damaged {
            self.end();
        } else if self.text.len() >= HEAD_LENGTH || !matches!(self.stage, Stage::Sniffing(_)) {
            self.read_text();
        }
        taken
    }

    pub fn finish(&mut self) {
        if self.is_reading() {
            self.stream.finish(&mut self.text);
            self.end();
        }
    }

    fn end(&mut self) {
        self.read_text();
        // Where gzip breaks off, the last line may be only half of one.
        if self.stream.is_damaged {
            return self.stop(Stop::BadGzip);
        }
        if let Stage::Lines(lines, _) | Stage::Csv(lines, _) = &self.stage
            && !lines.pending.is_empty()
        {
            self.text.push('\n');
            self.read_text();
        }
        let Output { store, report, .. } = &mut self.output;
        match &self.stage {
            Stage::Json(stream) if stream.is_unfinished() => self.stop(Stop::CutJson),
            Stage::Csv(_, csv) if csv.open_since().is_some() => {
                report.line = csv.open_since().map_or(0, |line| line - 1);
                self.stop(Stop::OpenQuote);
            }
            _ if store.len() > 0 => {}
            Stage::Lines(..) if report.skipped.is_empty() && report.format.is_none() => {
                self.stop(Stop::Empty)
            }
            _ => self.stop(Stop::NoLinks),
        }
        self.is_finished = true;
    }

    fn read_text(&mut self) {
        if let Stage::Sniffing(column) = self.stage {
            self.choose_stage(column);
        }
        let is_har = self.output.report.format == Some(FileFormat::Har);
        let size = if self.stream.is_gzip() {
            self.stream.bytes
        } else {
            self.size.max(self.stream.bytes)
        };
        if size > if is_har { MAX_HAR_BYTES } else { MAX_BYTES } {
            self.stop(if is_har { Stop::HarTooLarge } else { Stop::TooLarge });
        }
        let Self { text, stage, output, .. } = self;
        match stage {
            Stage::Sniffing(_) => {}
            Stage::Lines(lines, columns) => lines.split(text, &mut |line| {
                if let Some(line) = next_line(output, line) {
                    read_line(output, columns, line);
                }
            }),
            Stage::Csv(lines, csv) => lines.split(text, &mut |line| {
                if let Some(line) = next_line(output, line) {
                    csv.read_line(output, line);
                }
            }),
            Stage::Json(stream) => stream.split(text, &mut |entry| {
                if let Some(entry) = next_line(output, entry) {
                    read_entry(output, entry);
                }
            }),
            Stage::Sitemap(pieces) => pieces.split_tags(text, &mut |piece| {
                if let Some(link) = piece.ok().and_then(sitemap::link_in)
                    && let Some(link) = next_line(output, Ok(&link))
                {
                    read_entry(output, link);
                }
            }),
        }
        text.clear();
    }

    fn choose_stage(&mut self, column: Option<usize>) {
        let (stage, format) = match sniff::shape(sniff::head(&self.text), column) {
            FileShape::Binary => return self.stop(Stop::Binary),
            FileShape::Har => {
                (Stage::Json(JsonStream::new(har::REQUEST_PATH)), Some(FileFormat::Har))
            }
            FileShape::JsonArray(path) => {
                (Stage::Json(JsonStream::new(path)), Some(FileFormat::JsonArray))
            }
            FileShape::Sitemap => (Stage::Sitemap(Lines::default()), Some(FileFormat::Sitemap)),
            FileShape::Lines => (Stage::Lines(Lines::default(), None), None),
            FileShape::Csv(layout) => {
                let format = if layout.dialect.delimiter == b'\t' {
                    FileFormat::Tsv
                } else {
                    FileFormat::Csv
                };
                (Stage::Csv(Lines::default(), Csv::new(layout)), Some(format))
            }
        };
        (self.stage, self.output.report.format) = (stage, format);
    }
}
