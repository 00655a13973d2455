//! Many requests: a log, a HAR, a CSV or a list of links, read as a stream, filtered and counted.
//!
//! No call does more than a few milliseconds of work, so that a page can answer between two.
//!
//! ```
//! use urlens::records::{Facet, Passwords, Table};
//!
//! let mut table = Table::of_bytes(b"/s?q=a%C3%B1o\n/s?q=a%F1o\n/s?q=red+wine\n");
//! table.choose(Some(Facet::Param("q".into())));
//! while table.advance() {}
//! let commonest = &table.values(10, Passwords::Masked)[0];
//! assert_eq!((commonest.shown.as_str(), commonest.count), ("año", 2));
//! ```

mod csv_export;
mod decoded;
mod read;
mod report;
mod row;
mod store;
mod survey;
mod table;
mod tally;

// These serve the page alone, which has the words for a CSV's titles.
#[doc(hidden)]
pub use csv_export::{CsvExport, Titles, as_text};
pub use read::{Column, MAX_BYTES, MAX_HAR_BYTES, MAX_LINE, MAX_RECORDS, has_several_links};
pub use report::{FileFormat, Report, Skip, SkippedLine, Stop, Warning};
pub use row::{Row, shown};
pub use survey::{Facet, Filter};
pub use table::{Counted, Table};
pub use tally::MAX_DISTINCT;

pub use crate::secrets::Passwords;
