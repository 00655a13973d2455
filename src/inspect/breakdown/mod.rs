//! A link, part by part: split first, then decoded once.

mod part;
mod reader;
mod tree;

use std::sync::Arc;

pub use part::{Bound, Part, PartKind, Tag};
pub use reader::MASK;

use crate::charset::Choice;
use crate::codec::{Conversion, Rule, Side};
use crate::link::browser::Departure;
use crate::link::{Link, Shape};
use crate::text::nearest_filled_line;
use reader::Reader;
use tree::Tree;

/// How many rows are drawn until the user asks for more.
pub const ROWS_AT_A_TIME: usize = 200;

/// What the user has chosen to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The charset.
    pub charset: Choice,
    /// Whether passwords are shown.
    pub revealed: bool,
    /// The most rows to list.
    pub most_rows: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { charset: Choice::Automatic, revealed: false, most_rows: ROWS_AT_A_TIME }
    }
}

/// The parts of one link.
///
/// ```
/// use urlens::inspect::breakdown::{Breakdown, PartKind, Settings};
///
/// let breakdown = Breakdown::of("/find?q=red+wine%26more", Settings::default()).unwrap();
/// let param = breakdown.parts.iter().find(|part| part.kind == PartKind::Param).unwrap();
/// assert_eq!(&*param.value, "red wine&more");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Breakdown {
    /// The rows, in the link's order.
    pub parts: Vec<Arc<Part>>,
    /// How many more there are than [`Settings::most_rows`].
    pub omitted: usize,
    /// How many parameters the query has.
    pub param_count: usize,
    /// How a browser would depart from the link.
    pub departure: Option<Departure>,
    /// Whether there is anything to mask.
    pub has_secrets: bool,
    /// Whether it is of a link, and not of a value pasted alone.
    pub is_link: bool,
    /// Whether a change could break a signature.
    pub is_signed: bool,
}

impl Breakdown {
    /// The breakdown of `line`, if it is or holds a link.
    pub fn of(line: &str, settings: Settings) -> Option<Self> {
        Link::find(line).map(|link| Tree::new(settings).of_link(&link))
    }

    /// All parts of the outer link, with no value opened.
    pub fn outline(link: &Link, settings: Settings) -> Vec<Part> {
        let mut parts = Vec::new();
        Reader::new(link, settings).each_part(usize::MAX, &mut |_, read| parts.push(read()));
        parts
    }

    /// The breakdown of the line with index `line`: of its encoded text if that has the shape of a
    /// link, else of its plain text.
    pub fn of_conversion(conversion: &Conversion, line: usize, settings: Settings) -> Option<Self> {
        let alone = || {
            let original = conversion.text(conversion.original());
            let lines = [original, &conversion.plain]
                .map(|text| nearest_filled_line(text, line).map(|(_, line)| line));
            let json =
                Some(&*conversion.plain).filter(|text| text.trim_start().starts_with(['{', '[']));
            let unescaped = lines[0].filter(|line| !line.contains('%'));
            [unescaped, json, lines[1]]
                .into_iter()
                .flatten()
                .find_map(|text| Tree::new(settings).of_value(text.trim()))
        };
        // A link inside JSON is shown as part of that JSON.
        alone().or_else(|| {
            link_at(conversion, line).map(|(_, link)| Tree::new(settings).of_link(&link))
        })
    }
}

/// The link that the panels show while the caret is on the line with index `line`, and its side.
pub fn link_at(conversion: &Conversion, line: usize) -> Option<(Side, Link<'_>)> {
    let is_declared = conversion.options.rule == Rule::Url;
    let link_in = |side| {
        let text = conversion.text(side);
        if let Some(link) = Link::of_request(text) {
            return Some(link);
        }
        let (_, line) = nearest_filled_line(text, line)?;
        let link =
            Link::find(line).or_else(|| Link::parse_declared(line).filter(|_| is_declared))?;
        // An `=` that was escaped is data, unless a whole query was.
        let was_escaped = side == Side::Plain && conversion.original() == Side::Encoded;
        if was_escaped && link.shape == Shape::BareQuery && !link.is_evident_query() {
            return None;
        }
        Some(link)
    };
    [Side::Encoded, Side::Plain].into_iter().find_map(|side| Some((side, link_in(side)?)))
}
