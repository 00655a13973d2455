//! From a file's bytes to its records. The format is told by content.

mod csv;
mod entries;
mod har;
mod json_stream;
mod layout;
mod line;
mod lines;
mod output;
mod reader;
mod sitemap;
mod sniff;
mod target;
mod text;

pub use layout::Column;
pub use lines::MAX_LINE;
pub use output::MAX_RECORDS;
pub use reader::{MAX_BYTES, MAX_HAR_BYTES, Reader};
pub use sniff::has_several_links;
