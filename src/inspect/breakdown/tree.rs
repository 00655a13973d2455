//! Opens every value that is something more, within bounds.

use std::cell::Cell;

use super::reader::{Reader, mask_text};
use super::{Bound, Breakdown, Part, PartKind, Settings, Tag};
use crate::charset::Choice;
use crate::inspect::edit::Step;
use crate::inspect::formats::{self, Content, Field, Label, Layer, LayerKind, MAX_INFLATED, Name};
use crate::inspect::wrappers::{self, MAX_DEPTH};
use crate::link::Link;

/// How much text is looked into in all, since each layer reads again what the last one held.
const MAX_BYTES_OPENED: usize = 4_000_000;

pub(super) struct Tree {
    settings: Settings,
    breakdown: Breakdown,
    /// How many more rows may be listed for the outer link, and below it. One large value must not
    /// crowd out the parameters after it.
    room: [usize; 2],
    bytes_left: usize,
    inflation_left: Cell<usize>,
}

impl Tree {
    pub fn new(settings: Settings) -> Self {
        let (room, inflation_left) = ([settings.most_rows; 2], Cell::new(MAX_INFLATED));
        Self {
            settings,
            breakdown: Breakdown::default(),
            room,
            bytes_left: MAX_BYTES_OPENED,
            inflation_left,
        }
    }

    pub fn of_link(mut self, link: &Link) -> Breakdown {
        if let Some(found) = wrappers::destination(link) {
            let mut part = self.text_part(PartKind::Destination, &found.target);
            part.tags.push(Tag::Through(found.through.clone()));
            part.tags.extend(found.is_cut.then_some(Tag::Stopped(Bound::Depth)));
            part.tags.push(Tag::Link);
            self.push(part, 0);
            // Where the wrapper's own rows cannot show what is inside, the destination's do.
            if let Some(inner) = Link::parse(&found.target).filter(|_| !found.is_in_plain_sight) {
                self.add_link(&inner, 1, None);
            }
        }
        self.breakdown.is_link = true;
        self.breakdown.param_count = link.params().count();
        self.add_link(link, 0, Some(&[]));
        self.breakdown
    }

    /// A value pasted alone, if it is anything but a link.
    pub fn of_value(mut self, text: &str) -> Option<Breakdown> {
        let layer = formats::of_value(None, text, &self.inflation_left)?;
        if matches!(layer.kind, LayerKind::Url | LayerKind::Query) {
            return None;
        }
        let part = self.text_part(PartKind::Value, text);
        self.add_opened(part, layer, 0);
        Some(self.breakdown)
    }

    /// `address` leads to the link through parameters, if it can be edited.
    fn add_link(&mut self, link: &Link, depth: usize, address: Option<&[Step]>) {
        let charset = if depth == 0 { self.settings.charset } else { Choice::Automatic };
        let reader = Reader::new(link, Settings { charset, ..self.settings });
        self.breakdown.has_secrets |= reader.has_secrets;
        if depth == 0 {
            self.breakdown.departure = reader.departure();
        }
        for layer in formats::of_link(link) {
            self.breakdown.is_signed |= layer.kind == LayerKind::Signed;
            if self.take_room(depth) {
                self.add_opened(Part::new(PartKind::Summary, &layer.title), layer, depth);
            }
        }
        let mut counts = [0; 2];
        reader.each_part(self.room[depth.min(1)], &mut |kind, read| {
            let is_obvious = depth > 0
                && kind == PartKind::Scheme
                && link.scheme.is_none_or(|scheme| scheme == "https");
            if is_obvious || !self.take_room(depth) {
                return;
            }
            let mut part = read();
            match kind {
                PartKind::Param | PartKind::FragmentParam => {
                    let in_fragment = kind == PartKind::FragmentParam;
                    let index = &mut counts[usize::from(in_fragment)];
                    part.address = address
                        .map(|outer| [outer, &[Step { in_fragment, index: *index }]].concat());
                    *index += 1;
                    self.add_value(part, depth);
                }
                PartKind::Path => {
                    self.breakdown.omitted += link.segments().count() - part.segments.len();
                    let segments =
                        if link.family.is_opaque() { Vec::new() } else { part.segments.clone() };
                    self.push(part, depth);
                    segments.into_iter().for_each(|segment| self.add_segment(segment, depth));
                }
                PartKind::Fragment if link.fragment_query().is_none() => {
                    self.add_value(part, depth)
                }
                _ => self.push(part, depth),
            }
        });
    }

    /// A segment gets a row of its own only if there is something in it.
    fn add_segment(&mut self, segment: Part, depth: usize) {
        if let Ok(Some(layer)) = self.recognise(&segment, depth)
            && self.take_room(depth + 1)
        {
            self.add_opened(Part { kind: PartKind::Value, ..segment }, layer, depth + 1);
        }
    }

    fn add_value(&mut self, mut part: Part, depth: usize) {
        match self.recognise(&part, depth) {
            Ok(Some(layer)) => return self.add_opened(part, layer, depth),
            Ok(None) => {}
            Err(bound) => part.tags.push(Tag::Stopped(bound)),
        }
        self.push(part, depth);
    }

    fn recognise(&mut self, part: &Part, depth: usize) -> Result<Option<Layer>, Bound> {
        // A secret that reaches beyond this part would not be found again inside it.
        if part.tags.contains(&Tag::Masked)
            && self.text_part(part.kind, &part.value).shown != part.shown
        {
            return Ok(None);
        }
        self.bytes_left = self.bytes_left.checked_sub(part.value.len()).ok_or(Bound::Size)?;
        match formats::of_value(
            Some(part.name.as_deref().unwrap_or_default()),
            &part.value,
            &self.inflation_left,
        ) {
            Some(layer) if depth >= MAX_DEPTH && layer.kind != LayerKind::Time => Err(Bound::Depth),
            layer => Ok(layer),
        }
    }

    /// Adds the row of `part`, and below it what `layer` holds.
    fn add_opened(&mut self, mut part: Part, mut layer: Layer, depth: usize) {
        part.layers.push(layer.kind);
        // Base64 and the like get no row of their own around JSON or a token.
        while let Content::Text(inner) = &layer.content
            && part.layers.len() < MAX_DEPTH
            && let Some(deeper) = formats::of_value(Some(""), inner, &self.inflation_left)
            && deeper.content != Content::Link
        {
            part.layers.push(deeper.kind);
            layer = deeper;
        }
        part.tags.extend(match layer.content {
            Content::Link if layer.kind == LayerKind::Url => Some(Tag::Link),
            Content::Time(moment) => Some(Tag::Time(moment)),
            Content::TooLarge => Some(Tag::Stopped(Bound::Inflation)),
            _ => None,
        });
        let (text, address) = (part.value.clone(), part.address.clone());
        self.push(part, depth);
        let fields = match layer.content {
            Content::Link => {
                return Link::parse(&text)
                    .iter()
                    .for_each(|link| self.add_link(link, depth + 1, address.as_deref()));
            }
            Content::Text(text) => {
                vec![Field::new(Name::Label(Label::Content), text)]
            }
            Content::Fields(fields) => fields,
            Content::Time(_) | Content::TooLarge => return,
        };
        fields.into_iter().for_each(|field| self.add_field(field, depth + 1));
    }

    fn add_field(&mut self, field: Field, depth: usize) {
        if !self.take_room(depth) {
            return;
        }
        let (kind, name) = match field.name {
            Name::Key(key) => (PartKind::Member, Some(key)),
            Name::Label(label) => (PartKind::Field(label), None),
        };
        let mut part = Part { name, ..self.text_part(kind, &field.text) };
        part.tags.extend(field.moment.map(Tag::Time));
        if !field.facts.is_empty() {
            part.tags.push(Tag::Facts(field.facts));
        }
        match kind {
            PartKind::Field(label) if !label.opens() => self.push(part, depth),
            _ => self.add_value(part, depth),
        }
    }

    fn text_part(&mut self, kind: PartKind, text: &str) -> Part {
        let mut part = Part::new(kind, text);
        self.breakdown.has_secrets |= mask_text(&mut part, self.settings);
        part
    }

    fn take_room(&mut self, depth: usize) -> bool {
        let room = &mut self.room[depth.min(1)];
        let has_room = *room > 0;
        *room -= usize::from(has_room);
        self.breakdown.omitted += usize::from(!has_room);
        has_room
    }

    fn push(&mut self, part: Part, depth: usize) {
        self.breakdown.parts.push(Part { depth, ..part }.into());
    }
}
