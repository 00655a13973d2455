//! Walks the tree, and lists as many of its nodes as there is room for.

use std::sync::Arc;

use super::heading::{Heading, Topic};
use super::kind::RowKind;
use super::part::{Format, Part, Tag};
use super::reading::read;
use super::view::View;
use crate::charset::Choice;
use crate::edit::takes_params;
use crate::link::{Link, Shape, browser};
use crate::secrets;
use crate::tree::formats::moment;
use crate::tree::summaries::{self, Summary};
use crate::tree::{Bound, Kind, Layer, Masks, Node, Role, Spelling, Url, wrappers};

pub struct Rows<'a> {
    pub parts: Vec<Arc<Part>>,
    pub headings: Vec<Heading>,
    pub omitted: usize,
    pub view: View,
    /// `None` once passwords are revealed.
    masks: Option<&'a Masks>,
    choice: Choice,
    /// These are apart, so that one large value cannot crowd out the parameters after it.
    outer_rows_left: usize,
    inner_rows_left: usize,
    segments_left: usize,
}

impl<'a> Rows<'a> {
    pub fn new(masks: Option<&'a Masks>, choice: Choice, most_rows: usize, view: View) -> Self {
        Self {
            parts: Vec::new(),
            headings: Vec::new(),
            omitted: 0,
            view,
            masks,
            choice,
            outer_rows_left: most_rows,
            inner_rows_left: most_rows,
            segments_left: most_rows,
        }
    }

    pub fn masks(&self) -> &'a Masks {
        self.masks.unwrap_or(Masks::none())
    }

    /// Puts a heading above the rows that are added next.
    pub fn add_heading(&mut self, topic: Topic, count: usize, adds_to: Option<Node>) {
        let adds_to = adds_to.map(Node::id);
        self.headings.push(Heading { before: self.parts.len(), topic, count, adds_to });
    }

    /// Adds the user's own link, with headings above its query and its fragment's parameters.
    pub fn add_outer_link(&mut self, url: &Url) {
        let (node, link) = (url.node, &url.written);
        let destination = wrappers::destination(link);
        if let Some(found) = &destination {
            let mut part = self.said_of(node, Kind::Destination.into(), &found.target);
            part.tags.push(Tag::Through(found.through.clone()));
            part.tags.extend(found.is_cut.then_some(Tag::Stopped(Bound::Depth)));
            part.tags.push(Tag::Link);
            self.push(part, 0);
            // Where the wrapper's own rows cannot show what is inside, the destination's do.
            if let Some(inner) = last_destination(node) {
                self.add_link(inner, 1, true);
            }
        }
        self.add_link(node, 0, destination.is_none());
    }

    /// Adds where `reference` leads from `base`, and gives that, unless `base` is no link.
    pub fn add_resolved(&mut self, base: &str, reference: &str, depth: usize) -> Option<String> {
        // A chain of redirects can make each address longer than the last.
        if self.inner_rows_left == 0 {
            return None;
        }
        let resolved = browser::resolve(base, reference)?;
        let mut part = self.masked(RowKind::Resolved, &resolved);
        part.tags.push(Tag::Link);
        if self.take_room(depth) {
            self.push(part, depth);
        }
        Some(resolved)
    }

    pub fn add_link(&mut self, node: Node, depth: usize, lists_destination: bool) {
        let Some(url @ Url { written: link, .. }) = node.url() else { return };
        for summary in summaries::of(&link) {
            self.add_summary(node, summary, depth);
        }
        // A `data:` URL's content goes with its summary.
        for content in node.children().filter(|child| child.kind() == Kind::Content) {
            self.add_value(content, depth + 1);
        }
        if depth == 0 && link.shape == Shape::Schemeless && node.role().is_none() {
            self.push(
                Part {
                    raw: "".into(),
                    tags: vec![Tag::Assumed],
                    ..Part::new(Kind::Scheme.into(), "https")
                },
                0,
            );
        }
        let children = self.view.in_order(&mut node.children());
        for &child in children.iter().filter(|child| child.kind().is_of_address()) {
            match child.kind() {
                Kind::Scheme if depth > 0 && child.text() == "https" => {}
                Kind::Path => self.add_path(child, &link, depth),
                _ => self.add_value(child, depth),
            }
        }
        // An empty query has its heading too, which is where a first parameter is added.
        if depth == 0 && takes_params(node) {
            self.add_heading(Topic::Query, url.params().count(), Some(node));
        }
        for &child in children.iter().filter(|child| !child.kind().is_of_address()) {
            match child.kind() {
                Kind::Content => {}
                Kind::Destination if !lists_destination => {}
                Kind::Destination => {
                    self.add_as(Kind::Text, last_destination(node).unwrap_or(child), depth);
                }
                Kind::Fragment if child.is_group() => {
                    if depth == 0 {
                        let adds_to = takes_params(child).then_some(child);
                        self.add_heading(Topic::Fragment, url.fragment_params().count(), adds_to);
                    }
                    self.add_children(child, depth);
                }
                _ => self.add_value(child, depth),
            }
        }
    }

    fn add_summary(&mut self, link: Node, summary: Summary, depth: usize) {
        if self.view.is_filtered() || !self.take_room(depth) {
            return;
        }
        self.push(
            Part {
                layers: vec![Format::Summary(summary.kind)],
                ..Part::new(RowKind::Summary, &summary.title)
            },
            depth,
        );
        for field in summary.fields {
            if self.take_room(depth + 1) {
                let mut part = self.said_of(link, RowKind::Field(field.label), &field.text);
                part.tags.extend(field.moment.map(Tag::Time));
                part.tags.extend((!field.facts.is_empty()).then_some(Tag::Facts(field.facts)));
                self.push(part, depth + 1);
            }
        }
    }

    fn add_path(&mut self, path: Node, link: &Link, depth: usize) {
        if !self.take_room_for(path, depth) {
            return;
        }
        let listed = path.children().take(self.segments_left);
        self.segments_left -= listed.len();
        self.omitted += path.children().len() - listed.len();
        let segments = listed.clone().map(|segment| self.read(segment).into()).collect();
        self.push(Part { segments, ..self.read(path) }, depth);
        // A segment gets a row of its own only if there is something in it.
        for segment in listed {
            if !link.family.is_opaque() && self.is_opened(segment) {
                self.add_as(Kind::Text, segment, depth + 1);
            }
        }
    }

    /// Adds the row of `node`, and below it what it holds.
    pub fn add_value(&mut self, node: Node, depth: usize) {
        self.add_as(node.kind(), node, depth);
    }

    /// Like [`Self::add_value`], but labels the row as a node of `kind`.
    pub fn add_as(&mut self, kind: Kind, node: Node, depth: usize) {
        if !self.take_room_for(node, depth) {
            return;
        }
        let mut part = Part { kind: kind.into(), ..self.read(node) };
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
            && content.url().is_none()
        {
            inner = content;
            part.layers.extend(inner.layer().map(Format::Layer));
        }
        if let Some(brackets) = brackets_of(node) {
            part.shown = brackets.into();
        } else if inner.layer() == Some(Layer::Time) {
            part.tags.extend(moment(inner.name().map(Node::text), inner.text()).map(Tag::Time));
        } else if inner.layer() == Some(Layer::Url) {
            part.tags.push(Tag::Link);
        }
        self.push(part, depth);
        // An encoded route has no more to show than its parts.
        let route = inner.children().find(|child| child.kind() == Kind::Route);
        if let Some(link) =
            [Some(inner), route].into_iter().flatten().find(|node| node.url().is_some())
        {
            return self.add_link(link, depth + 1, true);
        }
        self.add_children(inner, depth + 1);
    }

    /// Adds a row for each value that `node` holds.
    pub fn add_children(&mut self, node: Node, depth: usize) {
        for child in self.view.in_order(&mut node.children()) {
            match child.kind() {
                Kind::Request(Role::Remark(_)) => {}
                _ if child.is_group() => self.add_children(child, depth),
                _ => self.add_value(child, depth),
            }
        }
    }

    /// The row of `node` alone.
    pub fn read(&self, node: Node) -> Part {
        read(node, self.masks(), self.choice)
    }

    fn is_opened(&self, node: Node) -> bool {
        node.named_layer().is_some()
            && !self.masks().hides_all_of(node)
            && !spells_destination(node)
    }

    /// A row with a text that was gathered from `link`, and so may repeat its passwords.
    fn said_of(&self, link: Node, kind: RowKind, text: &str) -> Part {
        if self.masks().in_text(link).is_empty() {
            Part::new(kind, text)
        } else {
            self.masked(kind, text)
        }
    }

    fn masked(&self, kind: RowKind, text: &str) -> Part {
        let mut part = Part::new(kind, text);
        if self.masks.is_some() {
            part.shown = secrets::masked(text).into();
            (part.raw, part.shown_encoded) = (part.shown.clone(), part.shown.clone());
        }
        if part.shown != part.value {
            part.secrets.push(0..text.len());
            part.tags.push(Tag::Masked);
        }
        part
    }

    /// Whether `node` gets a row. The user's own address stays under any filter.
    pub fn take_room_for(&mut self, node: Node, depth: usize) -> bool {
        let stays = depth == 0 && node.kind().is_of_address();
        (stays || self.view.lists(node)) && self.take_room(depth)
    }

    pub fn take_room(&mut self, depth: usize) -> bool {
        let room = if depth == 0 { &mut self.outer_rows_left } else { &mut self.inner_rows_left };
        let has_room = *room > 0;
        *room -= usize::from(has_room);
        self.omitted += usize::from(!has_room);
        has_room
    }

    pub fn push(&mut self, part: Part, depth: usize) {
        self.parts.push(Part { depth, ..part }.into());
    }
}

/// The link that `link` wraps in an encoding of its own, so that none of its values shows it.
fn destination_of(link: Node<'_>) -> Option<Node<'_>> {
    link.children().next_back().filter(|last| last.kind() == Kind::Destination)
}

/// The end of a chain of such destinations. The wrappers on the way have nothing else to show.
fn last_destination(link: Node<'_>) -> Option<Node<'_>> {
    std::iter::successors(destination_of(link), |&target| destination_of(target)).last()
}

/// Whether `node` spells some of its link's destination, whose own rows show what it holds.
fn spells_destination(node: Node) -> bool {
    let Some(part) =
        node.ancestors().find(|part| part.parent().is_some_and(|link| link.url().is_some()))
    else {
        return false;
    };
    let target = part.parent().and_then(destination_of).filter(|target| target.id() != part.id());
    target.is_some_and(|target| {
        target.span().start < part.span().end && part.span().start < target.span().end
    })
}

/// What stands for an object or array inside another, whose text the outer one has shown already.
fn brackets_of(node: Node) -> Option<&'static str> {
    match node.spelling() {
        Spelling::JsonValue if node.layer() == Some(Layer::Json) => {
            Some(if node.text().starts_with('[') { "[…]" } else { "{…}" })
        }
        Spelling::Verbatim
            if matches!(node.kind(), Kind::Member | Kind::Item)
                && node.layer() == node.parent()?.layer() =>
        {
            Some("(…)")
        }
        _ => None,
    }
}
