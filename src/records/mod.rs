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

mod counts;
mod decoded;
mod export;
mod filter;
mod ordinary;
mod problems;
mod read;
mod record;
mod report;
mod row;
mod saved_columns;
mod scan;
mod search;
mod spreadsheet;
mod store;
mod table;
mod tally;
mod target;
mod time;

// These serve the page alone, which has the words for an export's headings.
#[doc(hidden)]
pub use export::{Destination, Export};
pub use filter::{Facet, Filter, Pick};
pub use problems::Problem;
pub(crate) use read::Delimiters;
pub use read::{
    Contents, FileOptions, MAX_BYTES, MAX_HAR_BYTES, MAX_LINE, MAX_RECORDS, has_several_links,
};
pub use report::{Column, FileFormat, Numbering, Report, Skip, SkippedLine, Stop};
pub use row::{Row, shown};
#[doc(hidden)]
pub use saved_columns::{Term, Wording};
pub use table::{Counted, Table};
pub use tally::MAX_DISTINCT;

pub use crate::secrets::Passwords;
