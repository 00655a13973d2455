//! Two links, part by part.

use std::sync::Arc;

use super::breakdown::{Breakdown, Part, PartKind, ROWS_AT_A_TIME, Settings, Tag};
use crate::charset::decode_detecting;
use crate::codec::Conversion;
use crate::link::Link;
use crate::percent::{Plus, decode_bytes};
use crate::text::{first_difference, has_several_lines, nearest_filled_line, span_in};

/// How two texts relate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// They are the same bytes.
    Identical,
    /// They decode to the same parts.
    EncodingOnly,
    /// They have the same parts, with the parameters in another order.
    OrderOnly,
    /// They mean different things.
    Different,
}

impl Verdict {
    /// Its stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Identical => "same",
            Self::EncodingOnly => "encoding",
            Self::OrderOnly => "order",
            Self::Different => "different",
        }
    }
}

/// One part, on either side or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The part in the first link and in the second.
    pub sides: [Option<Part>; 2],
    /// How they relate.
    pub verdict: Verdict,
}

/// The result of comparing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// How the texts relate.
    pub verdict: Verdict,
    /// How the links or values in them relate, if what surrounds those differs.
    pub inner_verdict: Option<Verdict>,
    /// What the first difference lies in: the links or values if those differ, and else the texts.
    pub texts: [Arc<str>; 2],
    /// The byte offset of the first character that differs.
    pub first_difference: Option<usize>,
    /// The parts. If there are too many, only the first that differ.
    pub rows: Vec<Row>,
    /// How many rows are left out.
    pub omitted: usize,
}

/// Compares two links, or two values.
///
/// ```
/// use urlens::inspect::compare::{Verdict, compare};
/// assert_eq!(compare("/?a=x+y&b", "/?a=x%20y&b").verdict, Verdict::EncodingOnly);
/// assert_eq!(compare("/?a=x+y&b", "/?b&a=x%20y").verdict, Verdict::OrderOnly);
/// ```
pub fn compare(first: &str, second: &str) -> Comparison {
    let [(first_inner, first_around), (second_inner, second_around)] = [first, second].map(cut);
    let inner = compare_parts([first_inner, second_inner]);
    if first_around == second_around {
        return inner;
    }
    let inner_verdict = Some(inner.verdict);
    let whole = Comparison { verdict: Verdict::Different, inner_verdict, ..inner };
    if whole.first_difference.is_some() {
        return whole;
    }
    let texts = [first, second];
    Comparison {
        texts: texts.map(Arc::from),
        first_difference: first_difference(first, second),
        ..whole
    }
}

/// What of the user's text is compared with `second`, and its line's index if it is one of several.
pub fn first_text<'a>(
    conversion: &'a Conversion,
    caret_line: usize,
    second: &str,
) -> (&'a str, Option<usize>) {
    let text = conversion.text(conversion.original());
    let is_list = has_several_lines(text) && Link::of_request(text).is_none();
    match nearest_filled_line(text, caret_line) {
        Some((index, line)) if is_list && !has_several_lines(second) => (line, Some(index)),
        _ => (text, None),
    }
}

/// The link or value in `text`, with what stands before and after it.
fn cut(text: &str) -> (&str, [&str; 2]) {
    let inner = Link::find(text.trim()).map_or(text.trim(), |link| link.text);
    let span = span_in(text, inner);
    (inner, [&text[..span.start], &text[span.end..]])
}

fn compare_parts(texts: [&str; 2]) -> Comparison {
    let parts = texts.map(parts_of);
    let is_same_order = parts[0].len() == parts[1].len()
        && parts[0].iter().zip(&parts[1]).all(|(left, right)| means_the_same(left, right));
    let mut rows = paired(parts);
    let verdict = match () {
        () if texts[0] == texts[1] => Verdict::Identical,
        () if is_same_order => Verdict::EncodingOnly,
        () if rows.iter().all(|row| row.verdict != Verdict::Different) => Verdict::OrderOnly,
        () => Verdict::Different,
    };
    let count = rows.len();
    rows.retain(|row| count <= ROWS_AT_A_TIME || row.verdict != Verdict::Identical);
    rows.truncate(ROWS_AT_A_TIME);
    Comparison {
        verdict,
        inner_verdict: None,
        texts: texts.map(Arc::from),
        first_difference: first_difference(texts[0], texts[1]),
        omitted: count - rows.len(),
        rows,
    }
}

fn parts_of(text: &str) -> Vec<Part> {
    let decoded = decode_detecting(text, Plus::Literal);
    // An escaped space at either end would fall out of the link.
    let as_decoded = || Link::parse(&decoded).filter(|link| link.text == decoded);
    let Some(link) = Link::parse(text).or_else(as_decoded) else {
        return vec![Part { raw: text.into(), ..Part::new(PartKind::Value, &decoded) }];
    };
    let mut parts = Breakdown::outline(&link, Settings::default());
    parts.retain(|part| !part.tags.contains(&Tag::Assumed));
    // The breakdown has no row for it, but OAuth tells `https://a` from `https://a/`.
    if link.path == "/" {
        let after_host =
            parts.iter().position(|part| matches!(part.kind, PartKind::Param | PartKind::Fragment));
        parts.insert(after_host.unwrap_or(parts.len()), Part::new(PartKind::Path, "/"));
    }
    parts.extend((link.query == Some("")).then(|| Part::new(PartKind::Param, "?")));
    // Its parameters stand for it, unless a route precedes them.
    let is_all_params = link.fragment.is_some() && link.fragment == link.fragment_query();
    parts.retain(|part| !(is_all_params && part.kind == PartKind::Fragment));
    parts
}

/// What two parts share exactly when they mean the same.
fn meaning(part: &Part) -> Vec<u8> {
    let own = match part.value.contains(char::REPLACEMENT_CHARACTER) {
        true => decode_bytes(&part.raw, part.kind.usual_rule().plus()),
        false => part.value.as_bytes().to_vec(),
    };
    // `a%2Fb` is one segment and `a/b` two, and `a` differs from `a=`.
    let lengths = part.segments.iter().flat_map(|segment| segment.value.len().to_le_bytes());
    own.into_iter().chain(lengths).chain([part.tags.contains(&Tag::NoValue).into()]).collect()
}

fn means_the_same(left: &Part, right: &Part) -> bool {
    (left.kind, &left.name, meaning(left)) == (right.kind, &right.name, meaning(right))
}

/// Pairs equal parts first, and then those left over that share a name.
fn paired([first, second]: [Vec<Part>; 2]) -> Vec<Row> {
    let mut partners = vec![None; first.len()];
    let mut is_taken = vec![false; second.len()];
    for by_meaning in [true, false] {
        let key = |part: &Part| {
            let name = part.name.as_deref().unwrap_or_default().as_bytes();
            [
                part.kind.id().as_bytes(),
                &name.len().to_le_bytes(),
                name,
                &if by_meaning { meaning(part) } else { Vec::new() },
            ]
            .concat()
        };
        let mut free = std::collections::BTreeMap::<_, Vec<_>>::new();
        for (index, part) in second.iter().enumerate().rev().filter(|(index, _)| !is_taken[*index])
        {
            free.entry(key(part)).or_default().push(index);
        }
        for (part, partner) in
            first.iter().zip(&mut partners).filter(|(_, partner)| partner.is_none())
        {
            *partner = free.get_mut(&key(part)).and_then(Vec::pop);
            partner.inspect(|&index| is_taken[index] = true);
        }
    }
    let mut second: Vec<_> = second.into_iter().map(Some).collect();
    let mut pairs: Vec<_> = first
        .into_iter()
        .zip(partners)
        .map(|(part, partner)| [Some(part), partner.and_then(|index| second[index].take())])
        .collect();
    pairs.extend(second.into_iter().flatten().map(|part| [None, Some(part)]));
    let row = |sides: [Option<Part>; 2]| {
        let verdict = match &sides {
            [Some(left), Some(right)] if means_the_same(left, right) && left.raw == right.raw => {
                Verdict::Identical
            }
            [Some(left), Some(right)] if means_the_same(left, right) => Verdict::EncodingOnly,
            _ => Verdict::Different,
        };
        Row { sides, verdict }
    };
    pairs.into_iter().map(row).collect()
}
