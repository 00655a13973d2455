//! A request as code sends it.

use indexmap::IndexMap;

use super::address::{Address, Pair, Params};
use super::json::JsonValue;
use super::note::{self, Note};
use crate::edit::is_under_signature;
use crate::link::Shape;
use crate::percent::Plus;
use crate::text::{is_listed, span_in};
use crate::tree::{Kind, Layer, Masks, Node, Request, Role, Url};

/// The headers that describe one connection or the framing of one body. Each client writes its own.
const CLIENT_HEADERS: &str =
    "content-length transfer-encoding connection keep-alive proxy-connection expect upgrade";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    pub method: String,
    /// The link without its user and its fragment. Its notes are those of the whole request.
    pub address: Address,
    /// Each name once, since the clients of two languages take a map.
    pub headers: Vec<Pair>,
    /// The user and the password, for Basic.
    pub credentials: Option<Pair>,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    None,
    Form(Params),
    Multipart(Vec<Pair>),
    /// The text, with its value if it is JSON that code can hold exactly.
    Text(String, Option<JsonValue>),
}

impl Outgoing {
    /// What `request` sends, unless its method or its web address is not known.
    pub fn of(request: &Request, masks: &Masks) -> Option<Self> {
        let url = request.part(Role::Target)?.url()?;
        let mut address = Address::new(base(request, &url, masks)?, &url, Some(request), masks);
        let notes = &mut address.notes;
        let body = body(request, masks, notes);
        let credentials = credentials(request, &url, masks, notes);
        add_remarks(request, masks, notes);
        Some(Self {
            method: masks.text(request.part(Role::Method)?).into_owned(),
            headers: headers(request, &body, masks),
            address,
            credentials,
            body,
        })
    }

    pub fn has_header(&self, wanted: &str) -> bool {
        self.headers.iter().any(|[name, _]| name.eq_ignore_ascii_case(wanted))
    }
}

fn base(request: &Request, url: &Url, masks: &Masks) -> Option<String> {
    let (link, address) = (&url.written, request.address()?);
    let (scheme, _) =
        address.split_once("://").filter(|(scheme, _)| is_listed(scheme, "http https"))?;
    let host = match link.authority {
        Some(authority) if link.shape != Shape::Rooted => {
            masks.stretch(url.node, span_in(url.node.text(), authority.hosts))
        }
        _ => masks.text(request.part(Role::Host)?),
    };
    Some([scheme, "://", &host, &url.masked(link.path, masks)].concat())
}

fn headers(request: &Request, body: &Body, masks: &Masks) -> Vec<Pair> {
    let mut headers = IndexMap::<String, Pair, foldhash::fast::RandomState>::default();
    for &part in request.sent_parts() {
        let name = match (part.role(), part.name()) {
            (Some(Role::Header), Some(name)) => masks.text(name),
            (Some(Role::Option), _) if part.is_named(&["referrer"]) && part.url().is_some() => {
                "Referer".into()
            }
            _ => continue,
        };
        let key = name.to_ascii_lowercase();
        // A multipart body gets a new boundary.
        let is_stale = key == "content-type" && matches!(body, Body::Multipart(_));
        if is_stale || key.starts_with(':') || is_listed(&key, CLIENT_HEADERS) {
            continue;
        }
        let separator = if key == "cookie" { "; " } else { ", " };
        let [_, value] = headers.entry(key).or_insert_with(|| [name.into_owned(), String::new()]);
        value.extend([if value.is_empty() { "" } else { separator }, &masks.text(part)]);
    }
    let defaults = request.client_defaults().into_iter().flat_map(|defaults| &defaults.headers);
    for &(key, value) in defaults.filter(|(key, _)| *key == "content-type") {
        if matches!(body, Body::Form(_) | Body::Text(..)) {
            headers.entry(key.into()).or_insert_with(|| ["Content-Type".into(), value.into()]);
        }
    }
    headers.into_values().collect()
}

fn credentials(request: &Request, url: &Url, masks: &Masks, notes: &mut Vec<Note>) -> Option<Pair> {
    let given = request.part(Role::Credentials);
    let holder = given.unwrap_or(url.node);
    let text =
        |kind| Some(masks.text(holder.children().find(|child| child.kind() == kind)?).into_owned());
    match (text(Kind::User), text(Kind::Password)) {
        // The header wins, in every client.
        _ if request.header("Authorization").is_some() => None,
        (None, None) if given.is_none() => None,
        (_, None) if given.is_some() && !holder.text().contains(':') => {
            note::add(notes, Note::NoPassword);
            None
        }
        (user, password) => Some([user, password].map(Option::unwrap_or_default)),
    }
}

fn body(request: &Request, masks: &Masks, notes: &mut Vec<Note>) -> Body {
    let first = request.part(Role::Body);
    let is_signed = is_under_signature(request.node)
        || request
            .parts_with(Role::Header)
            .filter_map(Node::name)
            .any(|name| name.text().to_lowercase().contains("signature"));
    let parts = match first.filter(|body| body.layer() == Some(Layer::Multipart)) {
        Some(multipart) => multipart.children().collect(),
        None => request.sent_parts().to_vec(),
    };
    let mut fields = Vec::new();
    for part in parts {
        match (part.role(), part.name()) {
            (Some(Role::Multipart), Some(name)) => {
                fields.push([name, part].map(|node| masks.text(node).into_owned()));
            }
            (Some(Role::BodyFile), _) => {
                note::add(notes, Note::File(masks.text(part).into_owned()))
            }
            _ => {}
        }
    }
    let has_file = notes.iter().any(|note| matches!(note, Note::File(_)));
    if !fields.is_empty() {
        return Body::Multipart(fields);
    }
    let Some(text) = request.body(masks).filter(|_| !has_file) else { return Body::None };
    if is_signed {
        note::add(notes, Note::Signed);
        return Body::Text(text, None);
    }
    let Some(first) = first else {
        return Body::Form(Params::of(&text, Plus::Space, false, notes));
    };
    let is_json = first.layer() == Some(Layer::Json) && masks.text(first) == text;
    let json = is_json.then(|| JsonValue::of(first, masks)).flatten();
    if is_json && json.is_none() {
        note::add(notes, Note::InexactJson);
    }
    Body::Text(text, json)
}

/// Adds a note for all that the request has and the code cannot know.
fn add_remarks(request: &Request, masks: &Masks, notes: &mut Vec<Note>) {
    for &part in request.sent_parts() {
        match part.role() {
            Some(Role::Remark(_)) => note::add(notes, Note::PartlyRead),
            Some(Role::Option) => note::add(notes, Note::Options),
            Some(Role::OptionFile) => note::add(notes, Note::File(masks.text(part).into_owned())),
            _ => {}
        }
        for variable in part.variables() {
            note::add(notes, Note::Variable(masks.stretch(part, variable.clone()).into_owned()));
        }
    }
}
