//! One link that a mail program broke over lines, or put in `<…>`.

use crate::link::Link;
use crate::text::{lines, span_in, splice, strip_prefix_ignore_case};

/// Nothing wraps its lines narrower than this.
const NARROWEST_WRAP: usize = 40;

pub fn repair(text: &str) -> Option<String> {
    let trimmed = text.trim();
    let bracketed = trimmed.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    let inner =
        bracketed.map_or(trimmed, |inner| strip_prefix_ignore_case(inner, "URL:").unwrap_or(inner));
    let mut pieces = lines(inner).map(|line| line.trim_start_matches(['>', ' ', '\t']).trim_end());
    let first = pieces.next()?;
    let is_narrow = bracketed.is_none() && first.len() < NARROWEST_WRAP;
    let continues = |piece: &str| {
        let is_own_link = Link::parse(piece)
            .is_some_and(|link| link.scheme.is_some() || (is_narrow && link.is_evident()));
        !piece.is_empty()
            && !piece.contains([' ', '<', '>'])
            && !is_own_link
            && (!is_narrow || piece.contains(['%', '&', '=', '?', '/']))
    };
    let is_wrapped = bracketed.is_some() || pieces.clone().next().is_some();
    let starts_link = !first.contains([' ', '<', '>'])
        && Link::parse(first).is_some_and(|link| link.scheme.is_some());
    // A soft line break belongs to quoted-printable.
    if !is_wrapped
        || !starts_link
        || !pieces.clone().all(continues)
        || (inner.len() > first.len() && super::mail::repair(text).is_some())
    {
        return None;
    }
    Some(splice(
        text,
        [(span_in(text, trimmed), [first].into_iter().chain(pieces).collect::<String>())],
    ))
}
