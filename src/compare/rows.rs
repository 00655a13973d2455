//! Lists the compared parts. Two values in the same format are listed as what differs inside them.

use super::part::{ComparedPart, Pair, paired, parts_of};
use super::verdict::Verdict;
use crate::edit::inserted_spans;
use crate::text::{Span, first_chars, first_difference, last_chars, shortened, span_in};
use crate::tree::{Kind, Masks};

/// The most rows that a comparison lists.
pub const MAX_ROWS: usize = 200;
/// The most characters shown of a name, which is repeated in each row below it.
const LONGEST_NAME: usize = 60;
/// The most characters shown of a changed text. A diff takes quadratic time.
const LONGEST_EXCERPT: usize = 300;
/// How many characters are shown before the first change of a longer text.
const LEAD_IN: usize = 40;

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

impl ComparedRow {
    /// For each side that has the part: as much of its text as shows the change, and the changed stretches of that.
    ///
    /// ```
    /// use urlens::compare::{Passwords, compare};
    ///
    /// let [_, second] = compare("?price=19.99", "?price=19,99", Passwords::Masked).rows[0].excerpts();
    /// let (text, changed) = second.unwrap();
    /// assert_eq!(&text[changed[0].clone()], ",");
    /// ```
    pub fn excerpts(&self) -> [Option<(String, Vec<Span>)>; 2] {
        let unmarked = || self.sides.clone().map(|text| Some((text?, Vec::new())));
        let [Some(first), Some(second)] = &self.sides else { return unmarked() };
        let Some(offset) = first_difference(first, second) else { return unmarked() };
        let is_long = first.len().max(second.len()) > LONGEST_EXCERPT;
        let start = if is_long { offset - last_chars(&first[..offset], LEAD_IN).len() } else { 0 };
        let ellipsis = if start > 0 { "…" } else { "" };
        let [first, second] = [first, second]
            .map(|text| [ellipsis, &shortened(&text[start..], LONGEST_EXCERPT)].concat());
        let changed = [inserted_spans(&second, &first), inserted_spans(&first, &second)];
        let [in_first, in_second] = changed.map(|mut spans| {
            spans.retain(|span| !span.is_empty());
            spans
        });
        [Some((first, in_first)), Some((second, in_second))]
    }
}

/// How many parts differ in each way, whether they are listed or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The parts that both texts have, with different meanings.
    pub changed: usize,
    /// The parts that only the first text has.
    pub removed: usize,
    /// The parts that only the second text has.
    pub added: usize,
}

/// The rows for `pairs`, how many were left out, and the counts of all.
pub(super) fn list(pairs: &[Pair], both_masks: [&Masks; 2]) -> (Vec<ComparedRow>, usize, Counts) {
    let mut list = RowList { both_masks, rows: Vec::new(), omitted: 0, counts: Counts::default() };
    for pair in pairs {
        if pairs.len() > MAX_ROWS && pair.verdict() == Verdict::Identical {
            list.omitted += 1;
        } else {
            list.add(pair, &[]);
        }
    }
    (list.rows, list.omitted, list.counts)
}

struct RowList<'a> {
    both_masks: [&'a Masks; 2],
    rows: Vec<ComparedRow>,
    omitted: usize,
    counts: Counts,
}

impl RowList<'_> {
    fn count(&mut self, pair: &Pair) {
        match pair.0 {
            [_, None] => self.counts.removed += 1,
            [None, _] => self.counts.added += 1,
            _ => self.counts.changed += usize::from(pair.verdict() == Verdict::Different),
        }
    }

    fn add(&mut self, pair: &Pair, outer_names: &[String]) {
        let sides = || pair.0.into_iter().zip(self.both_masks);
        let Some((first, masks)) = sides().find_map(|(part, masks)| Some((part?, masks))) else {
            return;
        };
        if self.rows.len() == MAX_ROWS {
            self.omitted += 1;
            return self.count(pair);
        }
        let mut names = outer_names.to_vec();
        match first.node.and_then(|node| node.name()) {
            Some(name) => names.push(first_chars(&masks.text(name), LONGEST_NAME).to_owned()),
            None if first.key.kind == Kind::Item => names.push(first.key.place.to_string()),
            None => {}
        }
        if !self.add_inner(pair, &names) {
            self.count(pair);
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
