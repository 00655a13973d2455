//! Two texts, part by part and down through their layers.

mod part;
mod rows;
mod verdict;

pub use rows::{ComparedRow, Counts, MAX_ROWS};
pub use verdict::Verdict;

pub use crate::secrets::Passwords;

use crate::charset::{Charset, Choice};
use crate::codec::Options;
use crate::secrets;
use crate::text::{Position, Span, around, first_difference, sort_by_key};
use crate::tree::summaries::{self, SummaryKind};
use crate::tree::{MASK, Masks, Node, Tree};
use part::{ComparedPart, paired, parts_of};

/// The result of comparing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// How the texts relate.
    pub verdict: Verdict,
    /// How the links or values in the texts relate, if the text around them differs.
    pub inner_verdict: Option<Verdict>,
    /// Where the links or values first differ, or else the texts.
    pub first_difference: Option<Difference>,
    /// One row for each part. If there are too many, only the first parts that differ are listed.
    pub rows: Vec<ComparedRow>,
    /// How many parts are left out.
    pub omitted: usize,
    /// How many parts were changed, removed and added.
    pub counts: Counts,
    /// Whether a text is signed or is an OAuth request, so that a server accepts only the very same bytes.
    pub needs_same_bytes: bool,
}

/// The first character in which two texts differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The character's position in its line, from 1.
    pub character: usize,
    /// For each text: a little before the character, the character, and a little after it.
    pub excerpts: [[String; 3]; 2],
}

/// Compares two links, or two values.
///
/// ```
/// use urlens::compare::{Passwords, Verdict, compare};
///
/// assert_eq!(compare("/?a=x+y&b", "/?b&a=x%20y", Passwords::Masked).verdict, Verdict::OrderOnly);
/// let rows = compare("/?s=eyJuIjoiZXUtMSJ9", "/?s=eyJuIjoiZXUtMiJ9", Passwords::Masked).rows;
/// assert_eq!(rows[1].names, ["s", "n"]);
/// assert_eq!(rows[1].sides, [Some("eu-1".into()), Some("eu-2".into())]);
/// ```
pub fn compare(first: &str, second: &str, passwords: Passwords) -> Comparison {
    compare_in(Choice::Automatic, first, second, passwords)
}

/// Compares two links or values, and reads what is not UTF-8 in them as `charset` says.
pub fn compare_in(charset: Choice, first: &str, second: &str, passwords: Passwords) -> Comparison {
    // A charset is picked for one text, and the other may well be in UTF-8.
    let charset = match charset {
        Choice::Fixed(legacy) if legacy != Charset::UTF_8 => Choice::Guess(legacy),
        other => other,
    };
    let trees =
        [first, second].map(|text| Tree::parse(text, Options { charset, ..Options::default() }));
    let password_masks = trees.each_ref().map(secrets::passwords);
    let both_masks = password_masks
        .each_ref()
        .map(|masks| if passwords == Passwords::Masked { masks } else { Masks::none() });
    // Beside a mere link, a request is compared by its own link.
    let has_requests = trees.iter().all(|tree| tree.lines().any(Node::is_request));
    let subjects = trees.each_ref().map(|tree| subjects(tree, has_requests));
    let sides = [0, 1].map(|index| ComparedText::of(&trees[index], &subjects[index]));
    let parts = subjects.each_ref().map(|subjects| parts(subjects));
    let pairs = paired(&parts);

    let [left, right] = &parts;
    // A request can have parts of its address apart from its link.
    let has_more = left.len() != right.len()
        && subjects.iter().flatten().any(|subject| subject.role().is_some());
    let inner = if sides[0].subjects().eq(sides[1].subjects()) && !has_more {
        Verdict::Identical
    } else if left.len() == right.len()
        && left.iter().zip(right).all(|(left, right)| left.means_the_same(right))
    {
        Verdict::EncodingOnly
    } else if pairs.iter().all(|pair| pair.verdict() != Verdict::Different) {
        Verdict::OrderOnly
    } else {
        Verdict::Different
    };
    let is_same_around = sides[0].surroundings().eq(sides[1].surroundings());
    let (rows, omitted, counts) = rows::list(&pairs, both_masks);
    Comparison {
        verdict: if is_same_around { inner } else { Verdict::Different },
        inner_verdict: (!is_same_around && sides[0].spans.len() == sides[1].spans.len())
            .then_some(inner),
        first_difference: difference(&sides, both_masks, inner == Verdict::Identical),
        rows,
        omitted,
        counts,
        needs_same_bytes: subjects.iter().flatten().any(|&subject| needs_same_bytes(subject)),
    }
}

fn needs_same_bytes(subject: Node) -> bool {
    let summaries = subject.main_url().map(|url| summaries::of(&url.written)).unwrap_or_default();
    summaries.iter().any(|summary| matches!(summary.kind, SummaryKind::Signed | SummaryKind::OAuth))
}

/// One text, with where each line's link or value stands in it.
struct ComparedText<'a> {
    root: Node<'a>,
    spans: Vec<Span>,
}

impl<'a> ComparedText<'a> {
    fn of(tree: &'a Tree, subjects: &[Node]) -> Self {
        // A line can have many links, so its escapes are read once for all of them.
        let place =
            |subject: &Node| (subject.parent().unwrap_or(*subject).id(), subject.span_with_name());
        let mut spans = tree
            .carry_up(subjects.iter().map(place).collect(), &mut |node, spans| node.lift(spans));
        sort_by_key(&mut spans, |span| span.start);
        Self { root: tree.root(), spans }
    }

    fn subjects(&self) -> impl Iterator<Item = &str> {
        self.spans.iter().map(|span| &self.root.text()[span.clone()])
    }

    fn surroundings(&self) -> impl Iterator<Item = &str> {
        let text = self.root.text();
        let starts = [0].into_iter().chain(self.spans.iter().map(|span| span.end));
        let ends = self.spans.iter().map(|span| span.start).chain([text.len()]);
        starts.zip(ends).map(|(start, end)| &text[start..end])
    }
}

fn subjects(tree: &Tree, keeps_requests: bool) -> Vec<Node<'_>> {
    let subjects = tree.lines().flat_map(without_words).map(|subject| match subject.request() {
        Some(request) if !keeps_requests => request.url().map_or(subject, |url| url.node),
        _ => subject,
    });
    subjects.collect()
}

/// The links or the value of a line, without the words or escapes around them.
fn without_words(node: Node<'_>) -> Vec<Node<'_>> {
    let is_plain = node.layer().is_some_and(|layer| layer.name().is_none());
    let outer = node.children().filter(|child| is_plain && child.is_outer());
    let inner: Vec<_> = outer.flat_map(without_words).collect();
    if inner.is_empty() { vec![node] } else { inner }
}

fn parts<'a>(subjects: &[Node<'a>]) -> Vec<ComparedPart<'a>> {
    let mut parts = Vec::new();
    for (index, &subject) in subjects.iter().enumerate() {
        let has_parts = subject.url().is_some() || subject.is_request();
        let subject_parts = match subject.ancestors().skip(1).find_map(Node::request) {
            Some(request) => part::of_address(&request, subject),
            None if has_parts => parts_of(subject),
            None => vec![ComparedPart::value(subject)],
        };
        parts.extend(subject_parts.into_iter().map(|part| part.at(index)));
    }
    parts
}

fn difference(
    sides: &[ComparedText; 2],
    both_masks: [&Masks; 2],
    is_around: bool,
) -> Option<Difference> {
    let spans = match (&sides[0].spans[..], &sides[1].spans[..]) {
        ([first], [second]) if !is_around => [first.clone(), second.clone()],
        _ => sides.each_ref().map(|side| 0..side.root.text().len()),
    };
    let texts = [0, 1].map(|index| &sides[index].root.text()[spans[index].clone()]);
    let offset = first_difference(texts[0], texts[1])?;
    let excerpts = [0, 1].map(|index| {
        let (root, masks, span) = (sides[index].root, both_masks[index], spans[index].clone());
        let at = span.start + offset;
        let is_in_password = offset > 0
            && masks.in_text(root).iter().any(|secret| secret.start < at && at < secret.end);
        let before = masks.stretch(root, span.start..at).len();
        around(&masks.stretch(root, span), before - if is_in_password { MASK.len() } else { 0 })
    });
    Some(Difference { character: Position::of(texts[0], offset).character, excerpts })
}
