//! The breakdown of whatever the caret is on.

use std::sync::Arc;

use super::heading::Heading;
use super::part::Part;
use super::request;
use super::rows::Rows;
use super::settings::Settings;
use super::view::View;
use crate::link::browser::{self, Departure};
use crate::link::{Link, Shape};
use crate::percent::sets;
use crate::tree::{Kind, MASK, Masks, Url};
use crate::workbench::focus::Focus;

/// The rows of one request, link or value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Breakdown {
    /// The rows, in order.
    pub parts: Vec<Arc<Part>>,
    /// What stands above their groups, in order.
    pub headings: Vec<Heading>,
    /// How many more rows there are than [`Settings::most_rows`].
    pub omitted: usize,
    /// How a browser would depart from the link.
    pub departure: Option<Departure>,
    /// Whether the rows are of a link or a request, and not of a value pasted alone.
    pub is_link: bool,
    /// Whether the rows have a relative link, for which only the user can give a base.
    pub takes_base: bool,
}

impl Breakdown {
    /// The rows of what `focus` is on, if that is anything.
    pub fn of(focus: &Focus, settings: Settings) -> Option<Self> {
        let (subject, document) = (focus.subject()?, &focus.document);
        let masks = (!settings.revealed).then_some(&document.passwords);
        let view = View::new(&document.tree, focus.masks(settings.revealed), settings);
        let mut rows = Rows::new(masks, document.tree.options().charset, settings.most_rows, view);
        let mut whole = Self { is_link: true, ..Self::default() };
        if let Some(found) = focus.request() {
            whole.takes_base = request::add(&mut rows, &found, settings.base);
        } else if let Some(url) = subject.url() {
            let link = url.written;
            whole.departure = departure(&url, rows.masks());
            whole.takes_base =
                matches!(link.shape, Shape::Rooted | Shape::Relative) && !link.path.is_empty();
            if whole.takes_base {
                rows.add_resolved(settings.base, link.text, 0);
            }
            rows.add_outer_link(&url);
        } else {
            whole.is_link = false;
            rows.add_as(Kind::Text, subject, 0);
        }
        Some(Self { parts: rows.parts, headings: rows.headings, omitted: rows.omitted, ..whole })
    }

    /// How many rows are listed apart from the addresses.
    pub fn row_count(&self) -> usize {
        self.parts.iter().filter(|part| !part.is_in_address()).count()
    }

    /// The row or path segment that now shows what `part` did, which may be of an earlier text.
    pub fn successor(&self, part: &Part) -> Option<Arc<Part>> {
        let segments = self.parts.iter().flat_map(|row| &row.segments);
        self.parts.iter().chain(segments).find(|other| other.is_same_row(part)).cloned()
    }
}

/// Passwords are masked first, because a browser's version may move or respell them.
fn departure(url: &Url, masks: &Masks) -> Option<Departure> {
    let departure = browser::departure(&url.written)?;
    if masks.in_text(url.node).is_empty() || matches!(departure, Departure::Rejects(_)) {
        return Some(departure);
    }
    let masked = masks.text(url.node);
    let Departure::Rewrites(version) = browser::departure(&Link::parse(&masked)?)? else {
        return None;
    };
    let version = version.replace(&sets::STRICT.encode(MASK), MASK);
    (version != masked).then_some(Departure::Rewrites(version))
}
