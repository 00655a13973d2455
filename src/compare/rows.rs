//! Lists the compared parts. Two values in the same format are listed as what differs inside them.

use super::part::{ComparedPart, Pair, paired, parts_of};
use super::verdict::Verdict;
use crate::text::{first_chars, span_in};
use crate::tree::{Kind, Masks};

/// The most rows that a comparison lists.
pub const MAX_ROWS: usize = 200;
/// The most characters shown of a name, which is repeated in each row below it.
const LONGEST_NAME: usize = 60;

/// One part, on either side or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComparedRow {
    /// The kind of the part.
    pub kind: Kind,
    /// The names of the values that the part lies in, from the outside in, and then its own name.
    pub names: Vec<String>,
    /// The part's text on each side: decoded, or as written if decoding would hide the difference.
    pub sides: [Option<String>; 2],
    /// How the two sides relate.
    pub verdict: Verdict,
}

/// The rows for `pairs`, and how many were left out.
pub(super) fn list(pairs: &[Pair], both_masks: [&Masks; 2]) -> (Vec<ComparedRow>, usize) {
    let mut list = RowList { both_masks, rows: Vec::new(), omitted: 0 };
    for pair in pairs {
        if pairs.len() > MAX_ROWS && pair.verdict() == Verdict::Identical {
            list.omitted += 1;
        } else {
            list.add(pair, &[]);
        }
    }
    (list.rows, list.omitted)
}

struct RowList<'a> {
    both_masks: [&'a Masks; 2],
    rows: Vec<ComparedRow>,
    omitted: usize,
}

impl RowList<'_> {
    fn add(&mut self, pair: &Pair, outer_names: &[String]) {
        let sides = || pair.0.into_iter().zip(self.both_masks);
        let Some((first, masks)) = sides().find_map(|(part, masks)| Some((part?, masks))) else {
            return;
        };
        if self.rows.len() == MAX_ROWS {
            self.omitted += 1;
            return;
        }
        let mut names = outer_names.to_vec();
        match first.node.and_then(|node| node.name()) {
            Some(name) => names.push(first_chars(&masks.text(name), LONGEST_NAME).to_owned()),
            None if first.key.kind == Kind::Item => names.push(first.key.place.to_string()),
            None => {}
        }
        if !self.add_inner(pair, &names) {
            let verdict = pair.verdict();
            let texts = |is_raw| {
                [0, 1].map(|side| Some(text(pair.0[side]?, self.both_masks[side], is_raw)))
            };
            let decoded = texts(false);
            let reads_alike = verdict == Verdict::EncodingOnly
                || (verdict == Verdict::Different && decoded[0] == decoded[1]);
            let sides = if reads_alike { texts(true) } else { decoded };
            self.rows.push(ComparedRow { kind: first.key.kind, names, sides, verdict });
        }
    }

    /// Adds what differs inside two values of one format. Says whether there was any such thing.
    fn add_inner(&mut self, pair: &Pair, names: &[String]) -> bool {
        let [Some(left), Some(right)] = pair.0.map(|part| part?.node) else { return false };
        let is_opened = left.named_layer().is_some() && left.layer() == right.layer();
        let is_hidden =
            self.both_masks[0].hides_all_of(left) || self.both_masks[1].hides_all_of(right);
        if pair.verdict() != Verdict::Different || !is_opened || is_hidden {
            return false;
        }
        let inner = [left, right].map(parts_of);
        let mut pairs = paired(&inner);
        pairs.retain(|pair| pair.verdict() != Verdict::Identical);
        for pair in &pairs {
            self.add(pair, names);
        }
        !pairs.is_empty()
    }
}

fn text(part: &ComparedPart, masks: &Masks, is_raw: bool) -> String {
    match part.node {
        Some(node) if !is_raw => masks.reading(node).into_owned(),
        _ => masks.stretch(part.holder, span_in(part.holder.text(), part.raw)).into_owned(),
    }
}
