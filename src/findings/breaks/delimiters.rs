//! Tells a `#`, `&` or `?` that is data from one that separates.

use crate::text::{first_chars, has_substring, is_listed, last_chars, split_off, words};

/// No name of a parameter is longer, so no text is searched twice.
const LONGEST_PIECE: usize = 200;
/// The words of names whose value is a link, and may have a `?` of its own.
const LINK_NAMES: &str =
    "url uri link next redirect return to back continue dest destination goto page path route view";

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
    let after = first_chars(after, LONGEST_PIECE);
    let end = memchr::memchr3(b'&', b'#', b'=', after.as_bytes()).unwrap_or(after.len());
    let (piece, rest) = after.split_at(end);
    !rest.starts_with('=') && (piece.contains(' ') || has_substring(piece, "%20"))
}

/// Whether the mark between `before` and `after` lies in a quoted literal, as in `Dept eq 'R&D'`.
pub fn is_in_literal(before: &str, after: &str) -> bool {
    let (up_to_next_value, _) = split_off(first_chars(after, LONGEST_PIECE), b'=');
    if !has_quote(up_to_next_value) {
        return false;
    }
    let Some((_, value)) = last_chars(before, LONGEST_PIECE).rsplit_once('=') else { return false };
    value.replace("%27", "'").rsplit_once('\'').is_some_and(|(start, _)| {
        start.matches('\'').count().is_multiple_of(2)
            && (start.ends_with([' ', '+', '(', ',', '\'']) || start.ends_with("%20"))
    })
}

/// Whether `text` has a single quote, raw or escaped.
pub fn has_quote(text: &str) -> bool {
    has_substring(text, "'") || has_substring(text, "%27")
}

/// Whether a second `?`, between `before` and `after`, starts parameters as if it were the first.
pub fn starts_parameters(before: &str, after: &str) -> bool {
    let param = last_chars(before, LONGEST_PIECE).rsplit(['&', '?']).next().unwrap_or(before);
    let Some((name, value)) = param.split_once('=') else {
        return before.ends_with('?') && starts_with_name(after);
    };
    let is_file = value.contains('.') && !value.ends_with(|last: char| last.is_ascii_digit());
    let is_link = value.contains(['/', ':']) || value.to_lowercase().contains("%2f") || is_file;
    let is_number = value.bytes().all(|byte| byte.is_ascii_digit());
    let may_be_link = !is_number && words(name).any(|word| is_listed(word, LINK_NAMES));
    !value.is_empty() && !is_link && !may_be_link && starts_with_name(after)
}

/// The `&` in the last segment of `path` that starts parameters, though no `?` has.
pub fn in_place_of_question_mark(path: &str) -> Option<&str> {
    let segment = path.rsplit('/').next()?;
    let at = segment.find(['&', '='])?;
    let (mark, after) = segment[at..].split_at(1);
    (mark == "&" && starts_with_name(after)).then_some(mark)
}

/// Whether `text` starts with `name=`.
fn starts_with_name(text: &str) -> bool {
    let is_in_name = |mark: char| mark.is_ascii_alphanumeric() || "_-.[]".contains(mark);
    let after_name = text.trim_start_matches(is_in_name);
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && after_name.starts_with('=')
}

/// The `#` that lie in the markup of `url`, a `data:` URL.
pub fn hashes_in_markup(url: &str) -> impl Iterator<Item = &str> {
    let start = ["<", "%3C", "%3c"].into_iter().filter_map(|mark| url.find(mark)).min();
    let end = [">", "%3E", "%3e"].into_iter().filter_map(|mark| url.rfind(mark)).max();
    let markup = start.zip(end).and_then(|(start, end)| url.get(start..end));
    markup.filter(|_| url.find('#') > start).unwrap_or_default().matches('#')
}
