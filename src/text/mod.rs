//! Spans, lines, offsets and other plain-text helpers that every layer shares.

pub(crate) mod base64;
mod change;
mod invisible;
mod offsets;
mod order;
mod row;
mod span;

pub use change::Change;
pub use invisible::{is_invisible, is_needed_after, is_suspicious};
pub use offsets::Position;
// These serve the page alone.
#[doc(hidden)]
pub use offsets::{
    line_at_textarea_offset, offset_from_textarea, offset_in_textarea, textarea_offsets_of,
    textarea_value,
};
pub(crate) use order::{sort_by_key, sort_by_text};
pub(crate) use row::split_row;
pub use span::{Span, Spans, merged, span_in, splice, within};

/// The lines of `text`, without their breaks. LF, CR LF and a lone CR each end a line.
///
/// ```
/// assert!(urlens::text::lines("a\r\nb\n").eq(["a", "b", ""]));
/// ```
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut remaining = Some(text);
    std::iter::from_fn(move || {
        let rest = remaining.take()?;
        let Some(end) = memchr::memchr2(b'\n', b'\r', rest.as_bytes()) else { return Some(rest) };
        let break_length = if rest[end..].starts_with("\r\n") { 2 } else { 1 };
        remaining = Some(&rest[end + break_length..]);
        Some(&rest[..end])
    })
}

/// `text` up to its first line break.
pub(crate) fn first_line(text: &str) -> &str {
    lines(text).next().unwrap_or(text)
}

/// The lines that hold more than white space.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).filter(|line| !line.trim_start().is_empty())
}

/// Whether `text` has more than one line that is not blank.
pub fn has_several_lines(text: &str) -> bool {
    filled_lines(text).nth(1).is_some()
}

/// The line with this index or, as after a paste that ends in a line break, the nearest with text.
/// The line comes with its own index.
pub(crate) fn nearest_filled_line(text: &str, index: usize) -> Option<(usize, &str)> {
    let mut nearest = None;
    for (number, line) in lines(text).enumerate() {
        if number > index && nearest.is_some() {
            break;
        }
        if !line.trim_start().is_empty() {
            nearest = Some((number, line));
        }
    }
    nearest
}

/// The first `count` characters of `text`.
pub fn first_chars(text: &str, count: usize) -> &str {
    match text.get(..count) {
        None if text.len() < count => return text,
        Some(start) if start.is_ascii() => return start,
        _ => {}
    }
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}

/// The whole characters in the first `count` bytes of `text`.
pub(crate) fn first_bytes(text: &str, count: usize) -> &str {
    (0..=count.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// The last `count` characters of `text`.
pub(crate) fn last_chars(text: &str, count: usize) -> &str {
    if let Some(end) = text.get(text.len().saturating_sub(count)..).filter(|end| end.is_ascii()) {
        return end;
    }
    text.char_indices()
        .nth_back(count)
        .map_or(text, |(at, character)| &text[at + character.len_utf8()..])
}

/// At most `most` characters of `text`, with `…` if there are more.
pub fn shortened(text: &str, most: usize) -> String {
    [first_chars(text, most), if is_longer_than(text, most) { "…" } else { "" }].concat()
}

/// The byte offset of the first character in which the texts differ, if they do.
pub(crate) fn first_difference(first: &str, second: &str) -> Option<usize> {
    if first == second {
        return None;
    }
    let shared =
        first.bytes().zip(second.bytes()).take_while(|(left, right)| left == right).count();
    (0..=shared).rfind(|&at| first.is_char_boundary(at))
}

/// A little of `text` before the byte at `offset`, the character there, and a little after it, with
/// `…` where it is cut.
pub(crate) fn around(text: &str, offset: usize) -> [String; 3] {
    let (before, rest) = text.split_at(offset);
    let start = before.char_indices().nth_back(23).map_or(0, |(at, _)| at);
    let (at, after) = rest.split_at(first_chars(rest, 1).len());
    let shown = first_chars(after, 24);
    let ellipsis = |is_cut: bool| if is_cut { "…" } else { "" };
    [
        [ellipsis(start > 0), &before[start..]].concat(),
        at.to_owned(),
        [shown, ellipsis(shown.len() < after.len())].concat(),
    ]
}

/// Whether `text` has more than `limit` characters.
pub fn is_longer_than(text: &str, limit: usize) -> bool {
    text.len() > limit && text.chars().count() > limit
}

/// `text` without `prefix`, in any ASCII letter case.
pub(crate) fn strip_prefix_ignore_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// `text` without `suffix`, in any ASCII letter case.
pub(crate) fn strip_suffix_ignore_case<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (rest, tail) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    tail.eq_ignore_ascii_case(suffix).then_some(rest)
}

/// Whether `word` is in the space-separated `list`, in any ASCII letter case.
pub(crate) fn is_listed(word: &str, list: &str) -> bool {
    listed_like(word, list).any(|listed| listed.eq_ignore_ascii_case(word))
}

/// The words of the space-separated `list` that start with the same byte as `word`, in any ASCII
/// letter case. Skipping to those is several times quicker than splitting the list.
pub(crate) fn listed_like<'a>(
    word: &str,
    list: &'a str,
) -> impl Iterator<Item = &'a str> + use<'a> {
    let first = word.bytes().next().unwrap_or(0);
    memchr::memchr2_iter(first.to_ascii_lowercase(), first.to_ascii_uppercase(), list.as_bytes())
        .filter(|&at| at == 0 || list.as_bytes()[at - 1].is_ascii_whitespace())
        .filter_map(|at| list[at..].split_ascii_whitespace().next())
}

/// Whether `text` has `part`. On a short text, `str::contains` takes longer to prepare than to search.
pub(crate) fn has_substring(text: &str, part: &str) -> bool {
    memchr::memmem::find(text.as_bytes(), part.as_bytes()).is_some()
}

/// Whether all of `text` is visible ASCII, as a link is and no command with arguments can be.
pub(crate) fn is_one_word(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_graphic())
}

/// Splits at the first `delimiter`, if there is one.
pub(crate) fn split_off(text: &str, delimiter: u8) -> (&str, Option<&str>) {
    match memchr::memchr(delimiter, text.as_bytes()) {
        Some(at) => (&text[..at], Some(&text[at + 1..])),
        None => (text, None),
    }
}

/// The offset of the `)` that closes the first `(` of `text`.
pub(crate) fn closing_bracket(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        byte == b')' && depth == 0
    })
}

/// Whether `text` is standard Base64 that ends in padding.
pub(crate) fn is_padded_base64(text: &str) -> bool {
    let digits = text.trim_end_matches('=');
    text.len().is_multiple_of(4)
        && (1..=2).contains(&(text.len() - digits.len()))
        && digits.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/'))
}

/// The words of an identifier: `X-Amz-Date`, `created_at`, `apiKey`.
pub fn words(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|found: char| !found.is_ascii_alphabetic());
        let is_boundary = |pair: &[u8]| {
            !pair[1].is_ascii_alphabetic()
                || (pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase())
        };
        let word;
        (word, rest) = rest.split_at(
            rest.as_bytes().windows(2).position(is_boundary).map_or(rest.len(), |at| at + 1),
        );
        (!word.is_empty()).then_some(word)
    })
}
