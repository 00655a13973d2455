//! Finds the value that a text to compare is most likely a version of.

use std::sync::Arc;

use super::part::Part;
use super::whole::Breakdown;

/// How many percent of the longer text two must share. `localhost` for `127.0.0.1` leaves less than two thirds.
const MIN_LIKENESS: usize = 40;

impl Breakdown {
    /// The named value that equals or nearly equals `other`, if that is closer to it than all of `link` is.
    pub fn value_like(&self, other: &str, link: &str) -> Option<&Arc<Part>> {
        let (mut best, mut to_beat) = (None, MIN_LIKENESS.max(likeness(link, other)));
        for part in self.parts.iter().filter(|part| part.name.is_some() && part.secrets.is_empty())
        {
            let percent = likeness(&part.value, other).max(likeness(&part.encoded, other));
            if percent > to_beat {
                (best, to_beat) = (Some(part), percent);
            }
        }
        best
    }
}

/// How many percent of the longer text both have at their start and end, in any letter case.
fn likeness(first: &str, second: &str) -> usize {
    // Another scheme and a last slash are the usual slips, and would hide all that lies between them.
    let [first, second] = [first, second].map(|text| {
        let text = text.trim().trim_end_matches('/');
        text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or(text).as_bytes()
    });
    let is_same = |(left, right): &(&u8, &u8)| left.eq_ignore_ascii_case(right);
    let start = first.iter().zip(second).take_while(is_same).count();
    let end =
        first[start..].iter().rev().zip(second[start..].iter().rev()).take_while(is_same).count();
    100 * (start + end) / first.len().max(second.len()).max(1)
}
