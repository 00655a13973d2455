//! Reads one file in steps, each of which takes a bounded piece of its text.

use encoding_rs::Encoding;

use super::entries::{LineContext, read_item, read_line};
use super::gzip::Inflater;
use super::har;
use super::json_stream::{Event, JsonStream};
use super::layout::Csv;
use super::lines::Lines;
use super::output::Output;
use super::sitemap::Sitemap;
use super::sniff::{self, FileShape};
use super::text::TextDecoder;
use crate::records::report::{Column, FileFormat, Stop};
use crate::text::first_bytes;

/// The most bytes in the files of one table, after decompression.
pub const MAX_BYTES: u64 = 1_000_000_000;
/// The most bytes in a HAR, after decompression.
pub const MAX_HAR_BYTES: u64 = 256_000_000;
const BYTES_PER_STEP: usize = 32 * 1024;

/// What is known of a file before it is read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileOptions {
    /// The file's name, which has no bearing on how it is read.
    pub name: String,
    /// The file's size in bytes, or 0 if that is not known.
    pub size: u64,
    /// The column of links in a CSV, by its heading or else its index. Without one, the likeliest is read.
    pub column: Option<Column>,
    /// A label of the file's encoding, such as `windows-1252`. Without one, it is guessed.
    pub encoding: Option<String>,
}

/// What cuts the text into lines or entries, and what reads each of those.
enum Stage {
    /// The start of the text is still arriving. The user may have chosen a column.
    Sniffing(Option<Column>),
    Lines(Lines, LineContext),
    Csv(Lines, Csv),
    Json(JsonStream),
    Har(JsonStream, har::Entry),
    Sitemap(Sitemap),
}

#[derive(PartialEq)]
enum Progress {
    TakingBytes,
    /// All bytes are there, but some of their text is still to be read.
    Ending,
    Ended,
}

pub struct Reader {
    size: u64,
    /// How many bytes the files before this one had.
    bytes_before: u64,
    inflater: Inflater,
    decoder: TextDecoder,
    /// The text that has been decoded, of which the first `done` bytes have been read.
    text: String,
    done: usize,
    stage: Stage,
    progress: Progress,
}

impl Reader {
    pub fn new(
        FileOptions { name, size, column, encoding }: FileOptions,
        output: &mut Output,
    ) -> Self {
        output.begin(name);
        let reader = Self {
            size,
            bytes_before: output.bytes,
            inflater: Inflater::new(),
            decoder: TextDecoder::new(
                encoding.and_then(|label| Encoding::for_label(label.as_bytes())),
            ),
            text: String::new(),
            done: 0,
            stage: Stage::Sniffing(column),
            progress: Progress::TakingBytes,
        };
        output.report.encoding = reader.decoder.encoding().name();
        reader.check_size(output);
        reader
    }

    pub fn is_reading(&self, output: &Output) -> bool {
        self.progress != Progress::Ended && output.report.stop.is_none()
    }

    /// Whether [`Self::step`] has something to do.
    pub fn is_behind(&self, output: &Output) -> bool {
        let has_text = match self.stage {
            Stage::Sniffing(_) => sniff::is_enough(&self.text),
            _ => !self.text.is_empty(),
        };
        self.is_reading(output) && (has_text || self.progress == Progress::Ending)
    }

    /// Takes some of `bytes` unless there is still text to read, and says how many it took.
    pub fn read(&mut self, bytes: &[u8], output: &mut Output) -> usize {
        if !self.is_reading(output) {
            return bytes.len();
        }
        let mut taken = 0;
        if !self.is_behind(output) {
            let inflated;
            (taken, inflated) = self.inflater.read(&bytes[..bytes.len().min(BYTES_PER_STEP)]);
            self.decode(&inflated, self.inflater.is_damaged, output);
        }
        self.step(output);
        taken
    }

    pub fn finish(&mut self, output: &mut Output) {
        if self.is_reading(output) && self.progress == Progress::TakingBytes {
            let rest = self.inflater.finish();
            self.decode(&rest, true, output);
        }
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool, output: &mut Output) {
        self.decoder.decode(bytes, &mut self.text, is_last);
        output.report.encoding = self.decoder.encoding().name();
        output.bytes += bytes.len() as u64;
        self.check_size(output);
        if is_last {
            self.progress = Progress::Ending;
        }
        // A log that was rotated by copying and truncating starts with NULs.
        if matches!(self.stage, Stage::Sniffing(_)) {
            self.text.drain(..self.text.len() - self.text.trim_start_matches('\0').len());
        }
    }

    fn check_size(&self, output: &mut Output) {
        let so_far = output.bytes - self.bytes_before;
        let size = if self.inflater.is_gzip() { so_far } else { so_far.max(self.size) };
        if matches!(self.stage, Stage::Har(..)) && size > MAX_HAR_BYTES {
            output.report.stop = Some(Stop::HarTooLarge);
        } else if self.bytes_before + size > MAX_BYTES {
            output.report.stop = Some(Stop::TooLarge);
        }
    }

    /// Reads the next piece of the text, if there is one.
    pub fn step(&mut self, output: &mut Output) {
        if !self.is_behind(output) {
            return;
        }
        if let Stage::Sniffing(column) = &self.stage {
            self.choose_stage(column.clone(), output);
            return self.check_size(output);
        }
        let piece = first_bytes(&self.text[self.done..], BYTES_PER_STEP);
        self.stage.read(piece, output);
        self.done += piece.len();
        if self.done == self.text.len() {
            self.text.clear();
            self.done = 0;
            if self.progress == Progress::Ending {
                self.end(output);
            }
        }
    }

    fn choose_stage(&mut self, column: Option<Column>, output: &mut Output) {
        let report = &mut output.report;
        (self.stage, report.format) = match sniff::shape(&self.text, column) {
            FileShape::Binary => return report.stop = Some(Stop::Binary),
            FileShape::Har => (
                Stage::Har(JsonStream::new(har::select), har::Entry::default()),
                Some(FileFormat::Har),
            ),
            FileShape::Json(select) => {
                (Stage::Json(JsonStream::new(select)), Some(FileFormat::JsonArray))
            }
            FileShape::Sitemap(sitemap) => (Stage::Sitemap(sitemap), Some(FileFormat::Sitemap)),
            FileShape::Lines { has_columns } => {
                (Stage::Lines(Lines::default(), LineContext { columns: None, has_columns }), None)
            }
            FileShape::Csv(csv) => {
                csv.describe(report);
                (Stage::Csv(Lines::default(), csv), report.format)
            }
        };
    }

    fn end(&mut self, output: &mut Output) {
        self.progress = Progress::Ended;
        self.text = String::new();
        // Where gzip breaks off, the last line may be only half of one.
        if let Stage::Lines(lines, _) | Stage::Csv(lines, _) = &self.stage
            && !lines.pending.is_empty()
            && !self.inflater.is_damaged
        {
            self.stage.read("\n", output);
        }
        let report = &output.report;
        let stop = match &self.stage {
            _ if self.inflater.is_damaged => Stop::BadGzip,
            Stage::Json(stream) | Stage::Har(stream, _) if stream.is_unfinished() => Stop::CutJson,
            Stage::Csv(_, csv) if csv.has_open_quote() => Stop::OpenQuote,
            _ if output.records_of_file() > 0 => return,
            Stage::Lines(..) if report.skipped.is_empty() && report.format.is_none() => Stop::Empty,
            _ => Stop::NoLinks,
        };
        output.report.stop.get_or_insert(stop);
    }
}

impl Stage {
    fn read(&mut self, text: &str, output: &mut Output) {
        match self {
            Self::Sniffing(_) => {}
            Self::Lines(lines, context) => {
                lines.split(text, &mut |line| read_line(output, context, line))
            }
            Self::Csv(lines, csv) => lines.split(text, &mut |line| csv.read_line(output, line)),
            Self::Json(stream) => stream.split(text, &mut |event| {
                if let Event::Value(_, item) = event {
                    read_item(output, item);
                }
            }),
            Self::Har(stream, entry) => stream.split(text, &mut |event| entry.read(event, output)),
            Self::Sitemap(sitemap) => sitemap.split(text, &mut |link| read_item(output, link)),
        }
    }
}
