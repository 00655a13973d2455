//! One link that a mail program broke over lines, or put in `<…>`.

use super::mail;
use super::shared::Evidence;
use crate::link::Link;
use crate::text::{lines, span_in, splice, strip_prefix_ignore_case};

/// Nothing wraps its lines narrower than this.
const NARROWEST_WRAP: usize = 40;

pub fn repair(text: &str, evidence: Evidence) -> Option<String> {
    let trimmed = text.trim();
    let bracketed = trimmed.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    let inner =
        bracketed.map_or(trimmed, |inner| strip_prefix_ignore_case(inner, "URL:").unwrap_or(inner));
    let mut pieces = lines(inner).map(|line| line.trim_start_matches(['>', ' ', '\t']).trim_end());
    let first = pieces.next()?;
    let has_several = pieces.clone().next().is_some();
    if !has_several && bracketed.is_none() {
        return None;
    }
    let start = Link::parse(first).filter(Link::is_evident)?;
    let is_wanted = match evidence {
        Evidence::Required => {
            let is_narrow = bracketed.is_none() && first.len() < NARROWEST_WRAP;
            start.scheme.is_some()
                && !first.contains([' ', '<', '>'])
                && pieces.clone().all(|piece| continues(piece, is_narrow))
                // A soft line break belongs to quoted-printable.
                && !(has_several && mail::repair(text, evidence).is_some())
        }
        Evidence::Waived => !pieces.clone().any(has_scheme),
    };
    if !is_wanted {
        return None;
    }
    let joined: String = [first].into_iter().chain(pieces).collect();
    Some(splice(text, [(span_in(text, trimmed), joined)]))
}

fn has_scheme(piece: &str) -> bool {
    Link::parse(piece).is_some_and(|link| link.scheme.is_some())
}

/// Whether `piece` reads as more of a link, and not as the next one of a list.
fn continues(piece: &str, is_narrow: bool) -> bool {
    let is_own_link = Link::parse_declared(piece)
        .is_some_and(|link| link.is_complete() || (is_narrow && link.is_evident()));
    !piece.is_empty()
        && !piece.contains([' ', '<', '>'])
        && !is_own_link
        && (!is_narrow || piece.contains(['%', '&', '=', '?', '/']))
}
