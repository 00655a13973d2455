//! What is compared, and which part of one text goes with which of the other.

use std::borrow::Cow;

use foldhash::HashMap;

use super::verdict::Verdict;
use crate::percent::decode_bytes;
use crate::text::span_in;
use crate::tree::{Kind, Layer, Node, Request, Role, Section, Spelling, Url};

/// A byte that no UTF-8 text holds, so that it can separate the pieces of a meaning.
const SEPARATOR: u8 = 0xFF;

/// What two parts must share to be paired.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key<'a> {
    /// The index of the part's line, or its index in an array.
    pub place: usize,
    pub kind: Kind,
    name: Cow<'a, str>,
}

pub struct ComparedPart<'a> {
    pub key: Key<'a>,
    /// The part's node. A lone `/` or `?` has none, though OAuth tells `https://a` from
    /// `https://a/`.
    pub node: Option<Node<'a>>,
    /// The node in whose text the part is written as `raw`.
    pub holder: Node<'a>,
    pub raw: &'a str,
    /// The bytes that two parts share exactly when they mean the same.
    meaning: Cow<'a, [u8]>,
}

impl<'a> ComparedPart<'a> {
    fn new(node: Node<'a>) -> Self {
        let name = node.name().map_or("", Node::text);
        // One parameter is the same wherever a command or a log writes it.
        let (kind, name) = match node.role() {
            Some(Role::Header) => (node.kind(), name.to_ascii_lowercase().into()),
            Some(Role::Field(section)) => (Kind::Param(section), name.into()),
            _ => (node.kind(), name.into()),
        };
        let key = Key { place: 0, kind, name };
        let (holder, raw) = match (node.parent(), node.role()) {
            // The quotes and escapes of code are not sent.
            (None, _) | (_, Some(Role::Method | Role::Header | Role::Body)) => (node, node.text()),
            (Some(parent), _) => (parent, &parent.text()[node.span_with_name()]),
        };
        Self { key, node: Some(node), holder, raw, meaning: meaning(node) }
    }

    /// The part for a line that holds no link.
    pub fn value(node: Node<'a>) -> Self {
        let part = Self::new(node);
        Self { key: Key { kind: Kind::Line, ..part.key }, ..part }
    }

    fn without_node(kind: Kind, holder: Node<'a>, raw: &'a str) -> Self {
        Self {
            key: Key { place: 0, kind, name: "".into() },
            node: None,
            holder,
            raw,
            meaning: raw.as_bytes().into(),
        }
    }

    pub fn at(self, place: usize) -> Self {
        Self { key: Key { place, ..self.key }, ..self }
    }

    pub fn means_the_same(&self, other: &Self) -> bool {
        (&self.key, &self.meaning) == (&other.key, &other.meaning)
    }
}

fn meaning(node: Node<'_>) -> Cow<'_, [u8]> {
    let marked = |bytes: &[u8]| [bytes, &[SEPARATOR]].concat();
    match node.spelling() {
        // `a%2Fb` is one segment and `a/b` two.
        _ if node.is_group() => {
            let root = node.text().starts_with(['/', '\\']).then_some(SEPARATOR);
            root.into_iter()
                .chain(node.children().flat_map(|child| marked(&meaning(child))))
                .collect()
        }
        // `a` differs from `a=`, and `1` from `"1"`.
        _ if node.is_absent() => marked(&[SEPARATOR]).into(),
        Spelling::JsonValue => marked(node.text().as_bytes()).into(),
        Spelling::Percent(percent) if node.text().contains(char::REPLACEMENT_CHARACTER) => {
            decode_bytes(node.raw(), percent.plus).into()
        }
        _ => node.text().as_bytes().into(),
    }
}

/// The parts of `node`'s text, in order.
pub fn parts_of(node: Node<'_>) -> Vec<ComparedPart<'_>> {
    let mut parts = Vec::new();
    for (index, child) in node.children().enumerate() {
        match child.kind() {
            Kind::Name | Kind::Destination | Kind::Request(Role::Remark(_)) => {}
            _ if is_container(child) => parts.extend(parts_of(child)),
            Kind::Fragment if child.is_group() => parts.extend(parts_of(child)),
            Kind::Item => parts.push(ComparedPart::new(child).at(index)),
            _ => parts.push(ComparedPart::new(child)),
        }
    }
    if let Some(Url { written: link, .. }) = node.url() {
        // The header of a `data:` URL has no node, and nor has a lone `/`.
        let has_content = node.children().any(|child| child.kind() == Kind::Content);
        let header = link.path.split(',').next().filter(|_| has_content);
        if let Some(raw) = header.or((link.path == "/").then_some(link.path)) {
            let after_origin = parts.partition_point(|part| part.key.kind < Kind::Path);
            parts.insert(after_origin, ComparedPart::without_node(Kind::Path, node, raw));
        }
        if let Some(query @ "") = link.query
            && !matches!(node.role(), Some(Role::Form(_)))
        {
            let end = span_in(node.text(), query).end;
            parts.extend(
                node.text()
                    .get(end.saturating_sub(1)..end)
                    .map(|raw| ComparedPart::without_node(Kind::Param(Section::Query), node, raw)),
            );
        }
    }
    parts
}

/// The parts of `link`, with the host and the query parameters that `request` has apart from it.
pub fn of_address<'a>(request: &Request<'a>, link: Node<'a>) -> Vec<ComparedPart<'a>> {
    let mut all = request.part(Role::Host).map(parts_of).unwrap_or_default();
    all.extend(parts_of(link));
    for &part in request.sent_parts() {
        match part.role() {
            Some(Role::Form(Section::Query)) => all.extend(parts_of(part)),
            Some(Role::Field(Section::Query)) => all.push(ComparedPart::new(part)),
            _ => {}
        }
    }
    all
}

/// Whether `node` only gathers parts of a request, which are compared one by one.
fn is_container(node: Node) -> bool {
    match node.role() {
        _ if node.kind() == Kind::Argument => true,
        Some(Role::Target | Role::Host | Role::Form(_) | Role::Credentials) => {
            node.layer().is_some()
        }
        Some(_) => {
            node.layer().is_some_and(|layer| [Layer::Cookies, Layer::Multipart].contains(&layer))
        }
        None => false,
    }
}

/// One part, on either side or both.
pub struct Pair<'p, 'a>(pub [Option<&'p ComparedPart<'a>>; 2]);

impl Pair<'_, '_> {
    pub fn verdict(&self) -> Verdict {
        match self.0 {
            [Some(left), Some(right)] if !left.means_the_same(right) => Verdict::Different,
            [Some(left), Some(right)] if left.raw == right.raw => Verdict::Identical,
            [Some(_), Some(_)] => Verdict::EncodingOnly,
            _ => Verdict::Different,
        }
    }
}

/// Pairs equal parts first, and then the remaining parts that share a name.
pub fn paired<'p, 'a>([first, second]: &'p [Vec<ComparedPart<'a>>; 2]) -> Vec<Pair<'p, 'a>> {
    let mut pairs: Vec<_> = first.iter().map(|part| Pair([Some(part), None])).collect();
    let mut unpaired: Vec<_> = second.iter().map(Some).collect();
    for by_meaning in [true, false] {
        let key = |part: &'p ComparedPart<'a>| {
            (&part.key, if by_meaning { &part.meaning[..] } else { &[] })
        };
        let mut free = HashMap::<_, Vec<_>>::default();
        for (index, part) in unpaired.iter().enumerate().rev() {
            if let Some(part) = part {
                free.entry(key(part)).or_default().push(index);
            }
        }
        for Pair(sides) in &mut pairs {
            if let [Some(part), partner @ None] = sides {
                *partner = free
                    .get_mut(&key(part))
                    .and_then(Vec::pop)
                    .and_then(|index| unpaired[index].take());
            }
        }
    }
    pairs.extend(unpaired.into_iter().flatten().map(|part| Pair([None, Some(part)])));
    pairs
}
