//! A tree's contents in forms to copy.

use crate::json::{Json, indented};
use crate::tree::{Kind, Layer, Masks, Node, Role, Section};

/// The decoded parts of `subject`, a link or a request, with `masks` applied.
pub fn as_json(subject: Node, masks: &Masks) -> String {
    let request = subject.request();
    let url = subject.main_url();
    let with_role = |role| request.iter().flat_map(move |request| request.parts_with(role));
    // The nodes that hold a link's parts: the link, and what completes it.
    let holders = with_role(Role::Credentials).chain(with_role(Role::Host));
    let holders: Vec<_> = holders.chain(url.map(|url| url.node)).collect();
    let of_kind = |kind| inside(&holders, kind);
    let params =
        |section| subject.params(section).iter().map(|param| param.value).collect::<Vec<_>>();

    let mut object = JsonObject { masks, members: Vec::new() };
    object.add("method", with_role(Role::Method).collect(), Form::Text);
    for (key, kind) in [
        ("scheme", Kind::Scheme),
        ("user", Kind::User),
        ("password", Kind::Password),
        ("host", Kind::Host),
        ("port", Kind::Port),
        ("content", Kind::Content),
    ] {
        object.add(key, of_kind(kind), Form::Text);
    }
    object.add("segments", inside(&of_kind(Kind::Path), Kind::Segment), Form::List);
    object.add("params", params(Section::Query), Form::Pairs);
    object.add("fragment", of_kind(Kind::Fragment), Form::Text);
    object.add("fragmentParams", params(Section::Fragment), Form::Pairs);
    let headers: Vec<_> = with_role(Role::Header).collect();
    let cookies = inside(&headers, Kind::Cookie);
    object.add("headers", headers, Form::Pairs);
    object.add("cookies", cookies, Form::Pairs);
    let body_params = params(Section::Body).into_iter().chain(with_role(Role::Multipart));
    object.add("bodyParams", body_params.collect(), Form::Pairs);
    object.add("body", with_role(Role::Body).collect(), Form::Text);
    object.add("bodyFiles", with_role(Role::BodyFile).collect(), Form::Pairs);
    // What the tree had no room for is given as it is written.
    let forms = [Section::Query, Section::Body]
        .into_iter()
        .flat_map(|section| with_role(Role::Form(section)));
    let cut = [holders.clone(), of_kind(Kind::Path), forms.collect()].concat();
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

struct JsonObject<'a> {
    masks: &'a Masks,
    members: Vec<(Vec<u8>, Json)>,
}

impl JsonObject<'_> {
    fn add(&mut self, key: &str, nodes: Vec<Node>, form: Form) {
        let text = |node: Node| Json::text(&self.masks.reading(node));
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
    masked_contents(node, Masks::none())
}

/// Like [`contents`], with `masks` applied.
pub fn masked_contents(node: Node, masks: &Masks) -> String {
    match node.children().next_back() {
        _ if node.layer() == Some(Layer::Json) => indented(&masks.text(node)),
        Some(inner) if has_contents(node) => masked_contents(inner, masks),
        _ => masks.text(node).into_owned(),
    }
}

/// Whether [`contents`] has more to give than `node`'s own text.
pub fn has_contents(node: Node) -> bool {
    let is_wrapped =
        |inner: Node| matches!(inner.kind(), Kind::Content | Kind::TokenHeader | Kind::Payload);
    node.named_layer().is_some_and(|layer| {
        layer == Layer::Json
            || (!layer.is_link() && node.children().next_back().is_some_and(is_wrapped))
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
