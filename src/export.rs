//! A tree's contents in forms to copy.

use crate::json::{Json, indented};
use crate::secrets::Cover;
use crate::tree::layers::JSON;
use crate::tree::{Kind, Node};

/// The decoded parts of the node `link`, with what `cover` hides masked.
pub fn as_json(link: Node, cover: &Cover) -> String {
    let text = |node: Node| Json::text(&cover.reading(node));
    let param = |node: Node| {
        let value = if node.is_absent() { Json::Null } else { text(node) };
        Json::Map(vec![
            ("name".into(), node.name().map_or(Json::Null, text)),
            ("value".into(), value),
        ])
    };
    let own = |kind| of_kind(link, kind);
    let in_group = |group, kind| own(group).flat_map(move |group| of_kind(group, kind));
    let mut members = Vec::new();
    let mut add = |key: &str, mut items: Vec<Json>, is_list: bool| match items.len() {
        0 => {}
        1 if !is_list => members.push((key.into(), items.remove(0))),
        _ => members.push((key.into(), Json::List(items))),
    };
    for (key, kind) in [
        ("scheme", Kind::Scheme),
        ("user", Kind::User),
        ("password", Kind::Password),
        ("host", Kind::Host),
        ("port", Kind::Port),
        ("content", Kind::Content),
    ] {
        add(key, own(kind).map(text).collect(), false);
    }
    add("segments", in_group(Kind::Path, Kind::Segment).map(text).collect(), true);
    add("params", own(Kind::Param).map(param).collect(), true);
    add("fragment", own(Kind::Fragment).map(text).collect(), false);
    add("fragmentParams", in_group(Kind::Fragment, Kind::Param).map(param).collect(), true);
    // What the tree had no room for is given as it is written.
    let unread = own(Kind::Unread).chain(in_group(Kind::Path, Kind::Unread));
    add("unread", unread.map(text).collect(), true);
    Json::Map(members).pretty()
}

/// What lies inside `node`'s Base64 or token, with JSON indented.
///
/// ```
/// let tree = urlens::tree::Tree::parse("/?s=eyJuIjoiZXUtMSJ9", Default::default());
/// assert_eq!(urlens::export::contents(tree.named("s").unwrap()), "{\n  \"n\": \"eu-1\"\n}");
/// ```
pub fn contents(node: Node) -> String {
    let is_opened = node.named_layer().is_some_and(|layer| !layer.is_link);
    match node.children().next_back() {
        _ if node.layer() == Some(&JSON) => indented(node.text()),
        Some(inner) if is_opened => contents(inner),
        _ => node.text().to_owned(),
    }
}

fn of_kind(parent: Node<'_>, kind: Kind) -> impl Iterator<Item = Node<'_>> {
    parent.children().filter(move |child| child.kind() == kind)
}
