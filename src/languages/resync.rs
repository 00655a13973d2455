//! A greedy diff for two readings of one text, which differ only in short stretches.

use crate::text::Span;

/// How many characters of both texts together one difference can span.
const LONGEST_DIFFERENCE: usize = 48;

/// The stretches among the first `reach` characters of `ours` that `theirs` does not have.
pub fn differences(ours: &str, theirs: &str, reach: usize) -> Vec<Span> {
    let considered = reach + LONGEST_DIFFERENCE;
    let mut offsets: Vec<_> = ours.char_indices().map(|(at, _)| at).take(considered + 1).collect();
    offsets.push(ours.len());
    let ours: Vec<_> = ours.chars().take(considered).collect();
    let theirs: Vec<_> = theirs.chars().take(4 * considered).collect();
    let (mut at, mut their_at) = (0, 0);
    let mut spans = Vec::new();
    while at < ours.len().min(reach) {
        if theirs.get(their_at) == Some(&ours[at]) {
            (at, their_at) = (at + 1, their_at + 1);
            continue;
        }
        let (skipped, their_skipped) =
            resync(&ours[at..], &theirs[their_at..]).unwrap_or((ours.len() - at, 0));
        if skipped > 0 {
            spans.push(offsets[at]..offsets[at + skipped]);
        }
        (at, their_at) = (at + skipped, their_at + their_skipped);
    }
    spans
}

/// The fewest characters to skip in each text until they go on alike.
fn resync(ours: &[char], theirs: &[char]) -> Option<(usize, usize)> {
    let mut skips = (1..=LONGEST_DIFFERENCE)
        .flat_map(|total| (0..=total).map(move |our_skip| (our_skip, total - our_skip)));
    skips.find(|&(our_skip, their_skip)| {
        let (Some(ours), Some(theirs)) = (ours.get(our_skip..), theirs.get(their_skip..)) else {
            return false;
        };
        // Texts that have shifted against each other can share one character by chance.
        let anchor = if our_skip == their_skip { 1 } else { 2 };
        ours.iter().take(anchor).eq(theirs.iter().take(anchor))
    })
}
