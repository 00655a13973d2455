//! A tree's contents in forms to copy.

use crate::json::{Json, indented};
use crate::request::{Role, Section};
use crate::secrets::Cover;
use crate::tree::layers::JSON;
use crate::tree::{Kind, Node, Request};

/// The decoded parts of `subject`, a link or a request, with what `cover` hides masked.
pub fn as_json(subject: Node, cover: &Cover) -> String {
    let request = Request::of(subject);
    let parts = request.as_ref().map_or(&[][..], Request::own_parts);
    let with_role = |role| parts.iter().copied().filter(move |part| part.role() == Some(role));
    // Those that hold a link's parts: the link, and what completes it.
    let link = request.as_ref().map_or(Some(subject), Request::link);
    let holders = with_role(Role::Credentials).chain(with_role(Role::Host)).chain(link);
    let holders: Vec<_> = holders.chain(with_role(Role::Form(Section::Query))).collect();
    let own = |kind| inside(&holders, kind);

    let mut object = Object { cover, members: Vec::new() };
    object.add("method", with_role(Role::Method).collect(), Form::Text);
    for (key, kind) in [
        ("scheme", Kind::Scheme),
        ("user", Kind::User),
        ("password", Kind::Password),
        ("host", Kind::Host),
        ("port", Kind::Port),
        ("content", Kind::Content),
    ] {
        object.add(key, own(kind), Form::Text);
    }
    object.add("segments", inside(&own(Kind::Path), Kind::Segment), Form::List);
    let fields = with_role(Role::Field(Section::Query));
    object.add("params", own(Kind::Param).into_iter().chain(fields).collect(), Form::Pairs);
    object.add("fragment", own(Kind::Fragment), Form::Text);
    object.add("fragmentParams", inside(&own(Kind::Fragment), Kind::Param), Form::Pairs);
    let headers: Vec<_> = with_role(Role::Header).collect();
    let cookies = inside(&headers, Kind::Cookie);
    object.add("headers", headers, Form::Pairs);
    object.add("cookies", cookies, Form::Pairs);
    let forms: Vec<_> = with_role(Role::Form(Section::Body)).collect();
    let fields = with_role(Role::Field(Section::Body)).chain(with_role(Role::Multipart));
    object.add(
        "bodyParams",
        inside(&forms, Kind::Param).into_iter().chain(fields).collect(),
        Form::Pairs,
    );
    object.add("body", with_role(Role::Body).collect(), Form::Text);
    object.add("bodyFiles", with_role(Role::BodyFile).collect(), Form::Pairs);
    // What the tree had no room for is given as it is written.
    let cut = [holders.clone(), own(Kind::Path), forms].concat();
    object.add("unread", inside(&cut, Kind::Unread), Form::List);
    Json::Map(object.members).pretty()
}

/// How the nodes of one member are written.
enum Form {
    /// As a text, or as a list if there are several.
    Text,
    List,
    /// As a list of names with their values.
    Pairs,
}

struct Object<'a> {
    cover: &'a Cover,
    members: Vec<(Vec<u8>, Json)>,
}

impl Object<'_> {
    fn add(&mut self, key: &str, nodes: Vec<Node>, form: Form) {
        let text = |node: Node| Json::text(&self.cover.reading(node));
        let pair = |node: Node| {
            let value = if node.is_absent() { Json::Null } else { text(node) };
            Json::Map(vec![
                ("name".into(), node.name().map_or(Json::Null, text)),
                ("value".into(), value),
            ])
        };
        let value = match (form, &nodes[..]) {
            (_, []) => return,
            (Form::Text, &[only]) => text(only),
            (Form::Text | Form::List, _) => Json::List(nodes.into_iter().map(text).collect()),
            (Form::Pairs, _) => Json::List(nodes.into_iter().map(pair).collect()),
        };
        self.members.push((key.into(), value));
    }
}

/// What lies inside `node`'s Base64 or token, with JSON indented.
///
/// ```
/// let tree = urlens::tree::Tree::parse("/?s=eyJuIjoiZXUtMSJ9", Default::default());
/// assert_eq!(urlens::export::contents(tree.named("s").unwrap()), "{\n  \"n\": \"eu-1\"\n}");
/// ```
pub fn contents(node: Node) -> String {
    match node.children().next_back() {
        _ if node.layer() == Some(&JSON) => indented(node.text()),
        Some(inner) if has_contents(node) => contents(inner),
        _ => node.text().to_owned(),
    }
}

/// Whether [`contents`] has more to give than `node`'s own text.
pub fn has_contents(node: Node) -> bool {
    let is_wrapped =
        |inner: Node| matches!(inner.kind(), Kind::Content | Kind::TokenHeader | Kind::Payload);
    node.named_layer().is_some_and(|layer| {
        *layer == JSON || (!layer.is_link && node.children().next_back().is_some_and(is_wrapped))
    })
}

/// The children of `holders` that are of this kind.
fn inside<'a>(holders: &[Node<'a>], kind: Kind) -> Vec<Node<'a>> {
    holders
        .iter()
        .flat_map(|holder| holder.children())
        .filter(|child| child.kind() == kind)
        .collect()
}
