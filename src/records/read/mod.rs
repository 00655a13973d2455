//! From a file's bytes to its records. The format is told by content.

mod csv;
mod dialect;
mod entries;
mod gzip;
mod har;
mod har_message;
mod json_shape;
mod json_stream;
mod layout;
mod line;
mod lines;
mod list;
mod output;
mod pasted;
mod reader;
mod sitemap;
mod sniff;
mod text;

pub use lines::MAX_LINE;
pub use output::{Contents, MAX_RECORDS, Output};
pub use pasted::{Delimiters, has_several_links};
pub use reader::{FileOptions, MAX_BYTES, MAX_HAR_BYTES, Reader};
