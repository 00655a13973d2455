//! What a `Content-Type` says of a body.

use crate::charset::Charset;
use crate::text::{first_chars, first_line, strip_prefix_ignore_case};

const FORM_TYPE: &str = "application/x-www-form-urlencoded";

/// Whether `body` is a form. JSON is often sent under a form's type, which is curl's default.
pub fn is_form(content_type: Option<&str>, body: &str) -> bool {
    let may_be = content_type.is_none_or(|own| strip_prefix_ignore_case(own, FORM_TYPE).is_some());
    let Some((name, _)) = body.split_once('=') else { return false };
    may_be && !name.trim_start().starts_with(['{', '[', '<', '"']) && !name.trim().contains('\n')
}

/// The legacy charset that the forms in `text` are declared to be in, if they agree on one.
///
/// ```
/// let text = "Content-Type: application/x-www-form-urlencoded; charset=\"sjis\"";
/// assert_eq!(urlens::request::declared_charset(text).unwrap().name(), "Shift_JIS");
/// ```
pub fn declared_charset(text: &str) -> Option<Charset> {
    let mut declared = memchr::memchr_iter(b';', text.as_bytes()).filter_map(|at| {
        let before = text[..at].trim_end_matches(' ');
        strip_prefix_ignore_case(
            before.get(before.len().checked_sub(FORM_TYPE.len())?..)?,
            FORM_TYPE,
        )?;
        let parameter = first_line(first_chars(&text[at + 1..], 40)).trim_start();
        let label =
            strip_prefix_ignore_case(parameter, "charset=")?.trim_start_matches(['"', '\\']);
        Charset::for_label(label.split(['"', '\'', '\\', '^', ';', ' ']).next()?)
    });
    let first = declared.next()?;
    (first != Charset::UTF_8 && declared.all(|other| other == first)).then_some(first)
}
