//! The charset that a request declares for its form.

use super::Charset;
use crate::text::{first_chars, first_line, strip_prefix_ignore_case, strip_suffix_ignore_case};

/// The media type of a form.
pub const FORM_TYPE: &str = "application/x-www-form-urlencoded";

/// The legacy charset that the forms in `text` are declared to be in, if they agree on one.
///
/// ```
/// let text = "Content-Type: application/x-www-form-urlencoded; charset=\"sjis\"";
/// assert_eq!(urlens::charset::declared_charset(text).unwrap().name(), "Shift_JIS");
/// ```
pub fn declared_charset(text: &str) -> Option<Charset> {
    let mut declared = memchr::memchr_iter(b';', text.as_bytes()).filter_map(|at| {
        strip_suffix_ignore_case(text[..at].trim_end_matches(' '), FORM_TYPE)?;
        let parameter = first_line(first_chars(&text[at + 1..], 40)).trim_start();
        let label =
            strip_prefix_ignore_case(parameter, "charset=")?.trim_start_matches(['"', '\\']);
        Charset::for_label(label.split(['"', '\'', '\\', '^', ';', ' ']).next()?)
    });
    let first = declared.next()?;
    (first != Charset::UTF_8 && declared.all(|other| other == first)).then_some(first)
}
