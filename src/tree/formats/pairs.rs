//! Lists of `name=value` whose values may be quoted, as headers and connection strings have them.

use crate::link::RawParam;

/// The value that starts `text`, without its quotes, and what follows it from the next `;` on.
pub fn leading_value(text: &str) -> (&str, &str) {
    value_before(text, b';')
}

fn value_before(text: &str, separator: u8) -> (&str, &str) {
    let text = text.trim_start();
    let end_in = |rest: &str| rest.bytes().position(|byte| byte == separator).unwrap_or(rest.len());
    match text.strip_prefix('"').and_then(|inner| Some(inner.split_at(closing_quote(inner)?))) {
        Some((value, rest)) if rest[1..end_in(rest)].trim().is_empty() => {
            (value, &rest[end_in(rest)..])
        }
        _ => (text[..end_in(text)].trim_end(), &text[end_in(text)..]),
    }
}

/// The offset of the first `"` that no backslash escapes.
pub fn closing_quote(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'"', text.as_bytes()).find(|&at| {
        let backslashes = text.as_bytes()[..at].iter().rev().take_while(|&&byte| byte == b'\\');
        backslashes.count().is_multiple_of(2)
    })
}

/// The `name=value` pairs of `text`, without spaces or quotes.
pub fn pairs(text: &str, separator: u8) -> impl Iterator<Item = RawParam<'_>> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        let is_separator = |character: char| character == char::from(separator);
        let start =
            rest.trim_start_matches(|first: char| is_separator(first) || first.is_whitespace());
        if start.is_empty() {
            return None;
        }
        let end = start
            .find(|character| character == '=' || is_separator(character))
            .unwrap_or(start.len());
        let (name, after) = start.split_at(end);
        let value;
        (value, rest) = match after.strip_prefix('=').map(|value| value_before(value, separator)) {
            Some((value, rest)) => (Some(value), rest),
            None => (None, after),
        };
        Some(RawParam { text: &start[..start.len() - rest.len()], name: name.trim_end(), value })
    })
}

#[cfg(test)]
mod tests {
    use super::pairs;

    #[test]
    fn a_separator_in_quotes_does_not_end_a_pair() {
        let pairs: Vec<_> = pairs("inline; name=\"a;b\"", b';').collect();
        assert_eq!((pairs[0].name, pairs[1].value), ("inline", Some("a;b")));
    }
}
