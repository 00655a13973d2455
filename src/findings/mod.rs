//! The status line: what is worth saying about a conversion, and what the user can do about it.

mod accents;
mod breaks;
mod checks;
mod cure;
mod damage;
mod deception;
mod escapes;
mod finding;
pub mod hosts;
mod illegal;
mod nesting;
mod notice;
mod requests;
mod values;

pub use breaks::{Break, BrokenValue};
pub use cure::Cure;
pub(crate) use damage::kept_charset;
pub use damage::repairs_on_request;
pub use finding::{Finding, Guess, Level, OtherReading, StrayCause};
pub use notice::{Notice, Places};

use crate::document::Document;
use crate::text::sort_by_key;

/// The notices for `document`, the gravest first.
pub fn notices(document: &Document) -> Vec<Notice> {
    let conversion = &document.conversion;
    if conversion.plain.is_empty() && conversion.encoded.is_empty() {
        return Vec::new();
    }
    let checked = checks::ALL.iter().filter_map(|check| check(document));
    let mut notices: Vec<_> = requests::remarks(document)
        .chain(checks::faults(document))
        .chain(damage::repairs(document))
        .chain(checked)
        .collect();
    sort_by_key(&mut notices, |notice| notice.finding.level() as usize);
    notices
}
