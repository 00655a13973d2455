//! What there is to say about a file, apart from its requests.

use crate::secrets::{Passwords, masked_lines};
use crate::text::first_chars;
use crate::tree::formats::log::line as log_line;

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
    /// One JSON text with an array of links or requests.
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

impl From<log_line::LogFormat> for FileFormat {
    fn from(format: log_line::LogFormat) -> Self {
        match format {
            log_line::LogFormat::Quoted => Self::AccessLog,
            log_line::LogFormat::Iis => Self::Iis,
            log_line::LogFormat::CloudFront => Self::CloudFront,
            log_line::LogFormat::Json => Self::JsonLines,
        }
    }
}

/// Why reading ended before the end of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// There is nothing but white space.
    Empty,
    /// It is no text.
    Binary,
    /// It has no link.
    NoLinks,
    /// It is past [`MAX_BYTES`](super::MAX_BYTES).
    TooLarge,
    /// It is past [`MAX_HAR_BYTES`](super::MAX_HAR_BYTES).
    HarTooLarge,
    /// It is past [`MAX_RECORDS`](super::MAX_RECORDS).
    TooManyRecords,
    /// No more memory could be had.
    OutOfMemory,
    /// Its gzip is cut off or damaged.
    BadGzip,
    /// Its JSON ends early.
    CutJson,
    /// A quoted cell is never closed.
    OpenQuote,
    /// Its bytes could not be had.
    Unreadable,
    /// The user stopped it.
    Cancelled,
}

impl Stop {
    /// Its stable name.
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

/// What is wrong with a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It has a `%` that starts no escape.
    StrayPercent,
    /// It has bytes that are no text.
    NotText,
    /// Its line ends inside its link.
    CutOff,
}

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    /// It holds no link.
    NoLink,
    /// It is past [`MAX_LINE`](super::MAX_LINE).
    TooLong,
    /// Some of its bytes are no text. Any link in it is read all the same.
    NotText,
}

/// One such line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedLine {
    /// Its number, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: Skip,
    /// Its start.
    pub start: String,
}

/// How reading has gone so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The format, once it is known.
    pub format: Option<FileFormat>,
    /// The number of the last line that was read. In one document, entries count as lines.
    pub line: usize,
    /// Why reading ended early, if it did.
    pub stop: Option<Stop>,
    /// The first lines of each cause.
    pub skipped: Vec<SkippedLine>,
    counts: [usize; 3],
}

impl Report {
    const MAX_LISTED: usize = 100;
    const LONGEST_LISTED: usize = 2_000;

    /// Whether the file is one document, whose entries are numbered in the place of lines.
    pub fn counts_entries(&self) -> bool {
        matches!(self.format, Some(FileFormat::Har | FileFormat::JsonArray | FileFormat::Sitemap))
    }

    /// How many lines have this wrong with them.
    pub fn count(&self, cause: Skip) -> usize {
        self.counts[cause as usize]
    }

    /// [`Self::skipped`] as it may be drawn.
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
