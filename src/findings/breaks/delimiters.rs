//! Tells a `#` or `&` that is data from one that separates.

use crate::text::{first_chars, last_chars};

/// No name of a parameter is longer, so no text is searched twice.
const LONGEST_PIECE: usize = 200;

/// Whether the `#` between `before` and `after`, which lies in a query, cuts that query short.
pub fn cuts_query(before: &str, after: &str) -> bool {
    let is_empty_value = before.ends_with('=');
    let is_sharp =
        ["=c", "=f", "=C", "=F", "+C", " C", "%20C", ",C"].iter().any(|end| before.ends_with(end));
    let after = first_chars(after, LONGEST_PIECE);
    let (rest_of_value, further) = after.split_once('&').unwrap_or((after, ""));
    let is_colour = matches!(rest_of_value.len(), 3 | 6)
        && rest_of_value.bytes().all(|byte| byte.is_ascii_hexdigit());
    let has_parameter =
        further.split('&').next().is_some_and(|next| next.find('=').is_some_and(|at| at > 0));
    match rest_of_value {
        // Galleries write `#&slide=2`.
        "" => is_sharp || (is_empty_value && has_parameter),
        _ if is_empty_value && is_colour => true,
        _ => {
            has_parameter
                && !rest_of_value.contains(['=', '?'])
                && !rest_of_value.starts_with(['/', '!', ':'])
        }
    }
}

/// Whether a `#` between `before` and `after` follows a raw space, and starts no comment.
pub fn follows_space(before: &str, after: &str) -> bool {
    let is_comment =
        after.starts_with(' ') && !last_chars(before, LONGEST_PIECE).trim_end().contains(' ');
    before.ends_with(' ') && !is_comment
}

/// Whether an `&` between `before` and `after` has a raw space beside it.
pub fn has_space_beside(before: &str, after: &str) -> bool {
    before.ends_with(' ') || after.starts_with(' ')
}

/// Whether `after`, which follows an `&`, goes on with words and spaces instead of `name=`.
pub fn precedes_words(after: &str) -> bool {
    let piece = first_chars(after, LONGEST_PIECE).split(['&', '#']).next().unwrap_or(after);
    !piece.contains('=') && (piece.contains(' ') || piece.contains("%20"))
}

/// The `#` that lie in the markup of `url`, a `data:` URL.
pub fn hashes_in_markup(url: &str) -> impl Iterator<Item = &str> {
    let start = ["<", "%3C", "%3c"].into_iter().filter_map(|mark| url.find(mark)).min();
    let end = [">", "%3E", "%3e"].into_iter().filter_map(|mark| url.rfind(mark)).max();
    let markup = start.zip(end).and_then(|(start, end)| url.get(start..end));
    markup.filter(|_| url.find('#') > start).unwrap_or_default().matches('#')
}
