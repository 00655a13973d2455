//! What there is to say about a file, apart from its requests.

use crate::secrets::{Passwords, masked_lines};
use crate::text::first_chars;
use crate::tree::formats::log::LogFormat;

/// What a file was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    /// A link on each line.
    Links,
    /// The access log of Apache, nginx or a load balancer.
    AccessLog,
    /// The log of IIS.
    Iis,
    /// The log of CloudFront.
    CloudFront,
    /// A JSON object on each line.
    JsonLines,
    /// JSON with an array of links or requests, or with requests that take several lines each.
    JsonArray,
    /// An XML sitemap.
    Sitemap,
    /// A browser's HTTP archive.
    Har,
    /// Columns between commas or semicolons.
    Csv,
    /// Columns between tabs.
    Tsv,
}

impl From<LogFormat> for FileFormat {
    fn from(format: LogFormat) -> Self {
        match format {
            LogFormat::Quoted => Self::AccessLog,
            LogFormat::Iis => Self::Iis,
            LogFormat::CloudFront => Self::CloudFront,
            LogFormat::Json | LogFormat::CloudFrontJson => Self::JsonLines,
            LogFormat::Other => Self::Links,
        }
    }
}

/// Why reading ended before the end of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// There is nothing but white space.
    Empty,
    /// The file is not text.
    Binary,
    /// The file has no link.
    NoLinks,
    /// The file is larger than [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
    /// The HAR is larger than [`MAX_HAR_BYTES`](super::MAX_HAR_BYTES).
    HarTooLarge,
    /// The file has more than [`MAX_RECORDS`](super::MAX_RECORDS) requests.
    TooManyRecords,
    /// No more memory could be allocated.
    OutOfMemory,
    /// The file's gzip is cut off or damaged.
    BadGzip,
    /// The file's JSON ends early.
    CutJson,
    /// A quoted cell is never closed.
    OpenQuote,
    /// The file's bytes could not be read.
    Unreadable,
    /// The user cancelled reading.
    Cancelled,
}

impl Stop {
    /// The stable name of the notice that reports this cause.
    pub fn id(self) -> &'static str {
        match self {
            Self::Empty => "file-empty",
            Self::Binary => "file-binary",
            Self::NoLinks => "file-no-links",
            Self::TooLarge | Self::HarTooLarge | Self::TooManyRecords | Self::OutOfMemory => {
                "file-too-large"
            }
            Self::BadGzip | Self::CutJson | Self::OpenQuote | Self::Unreadable => "file-cut-off",
            Self::Cancelled => "file-cancelled",
        }
    }
}

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    /// The line holds no link.
    NoLink,
    /// The line is longer than [`MAX_LINE`](super::MAX_LINE).
    TooLong,
    /// Some of the line's bytes are not text. Any link in it is read all the same.
    NotText,
}

/// A line that was skipped, or that has bytes that are not text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedLine {
    /// The line's number, from 1.
    pub line: usize,
    /// What is wrong with the line.
    pub cause: Skip,
    /// The start of the line's text.
    pub start: String,
}

/// A column of a CSV that holds links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// The column's index, from 0.
    pub index: usize,
    /// The column's heading, which is empty if it has none.
    pub name: String,
    /// Whether the links are read from this column.
    pub is_chosen: bool,
}

/// What the number of a record counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    /// The lines of a text.
    #[default]
    Lines,
    /// The rows of a spreadsheet, of which one may have several lines.
    Rows,
    /// The entries of one document.
    Entries,
}

/// How reading one file has gone so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The file's name.
    pub name: String,
    /// The name of the encoding that the file's bytes are read in.
    pub encoding: &'static str,
    /// The format, once it is known.
    pub format: Option<FileFormat>,
    /// The columns of a CSV that hold links.
    pub columns: Vec<Column>,
    /// The number of the last line, row or entry that was read.
    pub line: usize,
    /// Why reading ended early, if it did.
    pub stop: Option<Stop>,
    /// The first skipped lines of each cause.
    pub skipped: Vec<SkippedLine>,
    pub(super) counts: [usize; 3],
    /// The index of the file's first record among those of all files.
    pub(super) first_record: usize,
    /// The heading of each column of a CSV. Those of a CSV without a header are empty.
    pub(super) headings: Vec<String>,
    pub(super) has_semicolons: bool,
}

impl Report {
    const MAX_LISTED: usize = 100;
    const LONGEST_LISTED: usize = 2_000;

    /// What the numbers of the file's records count.
    pub fn numbering(&self) -> Numbering {
        match self.format {
            Some(FileFormat::Har | FileFormat::JsonArray | FileFormat::Sitemap) => {
                Numbering::Entries
            }
            Some(FileFormat::Csv | FileFormat::Tsv) => Numbering::Rows,
            _ => Numbering::Lines,
        }
    }

    /// How many lines were reported for `cause`.
    pub fn count(&self, cause: Skip) -> usize {
        self.counts[cause as usize]
    }

    /// The skipped lines for showing, with their passwords masked unless those are revealed.
    pub fn shown_lines(&self, passwords: Passwords) -> Vec<SkippedLine> {
        let mut lines = self.skipped.clone();
        if passwords == Passwords::Masked {
            let starts: Vec<_> = self.skipped.iter().map(|line| line.start.as_str()).collect();
            for (line, masked) in lines.iter_mut().zip(masked_lines(&starts)) {
                line.start = masked;
            }
        }
        lines
    }

    pub(super) fn skip(&mut self, line: usize, cause: Skip, text: &str) {
        self.counts[cause as usize] += 1;
        if self.count(cause) <= Self::MAX_LISTED {
            let start = first_chars(text, Self::LONGEST_LISTED).to_owned();
            self.skipped.push(SkippedLine { line, cause, start });
        }
    }
}
