//! Walks the tree, and lists as many of its nodes as there is room for.

use std::sync::Arc;

use super::part::{Format, Part, PartKind, Tag};
use super::reading::read;
use crate::charset::Choice;
use crate::edit::takes_params;
use crate::link::browser::{self, Departure};
use crate::link::{Link, Shape};
use crate::secrets::{self, Cover, MASK, STAND_IN};
use crate::tree::layers::{self, JSON, TIME, URL};
use crate::tree::summaries::{self, Summary};
use crate::tree::{Bound, Kind, Node, Spelling, wrappers};
use crate::workbench::focus::Focus;

/// How many rows are drawn until the user asks for more.
pub const ROWS_AT_A_TIME: usize = 200;

/// What the user has chosen to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Whether passwords are shown.
    pub revealed: bool,
    /// The most rows to list.
    pub most_rows: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { revealed: false, most_rows: ROWS_AT_A_TIME }
    }
}

/// The rows of one link or value.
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
    /// Whether it is of a link, and not of a value pasted alone.
    pub is_link: bool,
    /// Whether parameters can be added to it.
    pub takes_params: bool,
}

impl Breakdown {
    /// The rows of what `focus` is on, if that is anything.
    pub fn of(focus: &Focus, settings: Settings) -> Option<Self> {
        let mut rows = Rows {
            cover: focus.cover(settings.revealed),
            choice: focus.document.tree.options().charset,
            breakdown: Self::default(),
            outer_rows_left: settings.most_rows,
            inner_rows_left: settings.most_rows,
            segments_left: settings.most_rows,
        };
        match focus.link() {
            Some((node, link)) => rows.add_outer_link(node, &link),
            None => rows.add_value(focus.subject()?, PartKind::Value, 0),
        }
        Some(rows.breakdown)
    }
}

struct Rows<'a> {
    cover: &'a Cover,
    choice: Choice,
    breakdown: Breakdown,
    /// These are apart, so that one large value cannot crowd out the parameters after it.
    outer_rows_left: usize,
    inner_rows_left: usize,
    segments_left: usize,
}

impl Rows<'_> {
    fn add_outer_link(&mut self, node: Node, link: &Link) {
        let destination = wrappers::destination(link);
        if let Some(found) = &destination {
            let mut part = self.said_of(node, PartKind::Destination, &found.target);
            part.tags.push(Tag::Through(found.through.clone()));
            part.tags.extend(found.is_cut.then_some(Tag::Stopped(Bound::Depth)));
            part.tags.push(Tag::Link);
            self.push(part, 0);
            // Where the wrapper's own rows cannot show what is inside, the destination's do.
            for inner in node.children().filter(|child| child.kind() == Kind::Destination) {
                self.add_link(inner, 1, true);
            }
        }
        self.breakdown.is_link = true;
        self.breakdown.takes_params = takes_params(node);
        self.breakdown.param_count = link.params().count();
        self.breakdown.departure = self.departure(node, link);
        self.add_link(node, 0, destination.is_none());
    }

    /// Secrets are taken out first, because a browser's version may move or respell them.
    fn departure(&self, node: Node, link: &Link) -> Option<Departure> {
        let (departure, secrets) = (browser::departure(link)?, self.cover.in_text(node));
        if secrets.is_empty() || matches!(departure, Departure::Rejects(_)) {
            return Some(departure);
        }
        let harmless = self.cover.with_stand_ins(node);
        match browser::departure(&Link::parse(&harmless)?)? {
            Departure::Rewrites(version) => {
                Some(Departure::Rewrites(version.replace(STAND_IN, MASK)))
            }
            Departure::Rejects(_) => None,
        }
    }

    fn add_link(&mut self, node: Node, depth: usize, lists_destination: bool) {
        let Some(link) = node.link() else { return };
        for summary in summaries::of(&link) {
            self.add_summary(node, summary, depth);
        }
        // A `data:` URL's content goes with its summary.
        for content in node.children().filter(|child| child.kind() == Kind::Content) {
            self.add_value(content, PartKind::Content, depth + 1);
        }
        if depth == 0 && link.shape == Shape::Schemeless {
            self.push(
                Part {
                    raw: "".into(),
                    tags: vec![Tag::Assumed],
                    ..Part::new(PartKind::Scheme, "https")
                },
                0,
            );
        }
        for child in node.children() {
            match child.kind() {
                Kind::Name | Kind::Content => {}
                Kind::Scheme if depth > 0 && child.text() == "https" => {}
                Kind::Destination if !lists_destination => {}
                Kind::Path => self.add_path(child, &link, depth),
                Kind::Fragment if child.is_group() => {
                    self.add_value(child, PartKind::Fragment, depth);
                    for param in child.children().filter(|inner| inner.kind() == Kind::Param) {
                        self.add_value(param, PartKind::FragmentParam, depth);
                    }
                }
                kind => self.add_value(child, kind.into(), depth),
            }
        }
    }

    fn add_summary(&mut self, link: Node, summary: Summary, depth: usize) {
        if !self.take_room(depth) {
            return;
        }
        self.push(
            Part {
                layers: vec![Format::Summary(summary.kind)],
                ..Part::new(PartKind::Summary, &summary.title)
            },
            depth,
        );
        for field in summary.fields {
            if self.take_room(depth + 1) {
                let mut part = self.said_of(link, PartKind::Field(field.label), &field.text);
                part.tags.extend(field.moment.map(Tag::Time));
                part.tags.extend((!field.facts.is_empty()).then_some(Tag::Facts(field.facts)));
                self.push(part, depth + 1);
            }
        }
    }

    fn add_path(&mut self, path: Node, link: &Link, depth: usize) {
        if !self.take_room(depth) {
            return;
        }
        let listed = path.children().take(self.segments_left);
        self.segments_left -= listed.len();
        self.breakdown.omitted += path.children().len() - listed.len();
        let segments = listed
            .clone()
            .map(|segment| read(segment, PartKind::Segment, self.cover, self.choice))
            .collect();
        self.push(Part { segments, ..read(path, PartKind::Path, self.cover, self.choice) }, depth);
        // A segment gets a row of its own only if there is something in it.
        for segment in listed {
            if !link.family.is_opaque() && self.is_opened(segment) {
                self.add_value(segment, PartKind::Value, depth + 1);
            }
        }
    }

    /// Adds the row of `node`, and below it what it holds.
    fn add_value(&mut self, node: Node, kind: PartKind, depth: usize) {
        if !self.take_room(depth) {
            return;
        }
        let mut part = read(node, kind, self.cover, self.choice);
        if let (Kind::Item, Some(list)) = (node.kind(), node.parent()) {
            part.name =
                Some(list.children().take_while(|item| item.id() < node.id()).count().to_string());
        }
        if !self.is_opened(node) {
            return self.push(part, depth);
        }
        // Base64 and the like get no row of their own around JSON or a token.
        let mut inner = node;
        part.layers.extend(node.layer().map(Format::Layer));
        while let Some(content) = inner.children().next()
            && content.kind() == Kind::Content
            && self.is_opened(content)
            && content.link().is_none()
        {
            inner = content;
            part.layers.extend(inner.layer().map(Format::Layer));
        }
        if node.spelling() == Spelling::JsonValue && node.layer() == Some(&JSON) {
            part.shown = if node.text().starts_with('[') { "[…]" } else { "{…}" }.into();
        } else if inner.layer() == Some(&TIME) {
            part.tags
                .extend(layers::moment(inner.name().map(Node::text), inner.text()).map(Tag::Time));
        } else if inner.layer() == Some(&URL) {
            part.tags.push(Tag::Link);
        }
        self.push(part, depth);
        if inner.link().is_some() {
            return self.add_link(inner, depth + 1, true);
        }
        for child in inner.children().filter(|child| child.kind() != Kind::Name) {
            self.add_value(child, child.kind().into(), depth + 1);
        }
    }

    fn is_opened(&self, node: Node) -> bool {
        node.named_layer().is_some() && !self.cover.hides_all_of(node)
    }

    /// A row with a text that was gathered from `link`, and so may repeat its passwords.
    fn said_of(&self, link: Node, kind: PartKind, text: &str) -> Part {
        let mut part = Part::new(kind, text);
        if !self.cover.in_text(link).is_empty() {
            part.shown = secrets::masked(text).into();
            (part.raw, part.shown_encoded) = (part.shown.clone(), part.shown.clone());
        }
        if part.shown != part.value {
            part.secrets.push(0..text.len());
            part.tags.push(Tag::Masked);
        }
        part
    }

    fn take_room(&mut self, depth: usize) -> bool {
        let room = if depth == 0 { &mut self.outer_rows_left } else { &mut self.inner_rows_left };
        let has_room = *room > 0;
        *room -= usize::from(has_room);
        self.breakdown.omitted += usize::from(!has_room);
        has_room
    }

    fn push(&mut self, part: Part, depth: usize) {
        self.breakdown.parts.push(Part { depth, ..part }.into());
    }
}
