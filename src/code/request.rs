//! A request as code sends it.

use super::address::{Address, Pair, likely_scheme};
use super::body::{self, Body};
use super::notes::{self, Notes};
use crate::link::Shape;
use crate::text::{is_listed, span_in};
use crate::tree::{Kind, Layer, Masks, Node, Request, Role, Url};

/// The headers that describe one connection or the framing of one body. Each client writes its own.
const CLIENT_HEADERS: &str =
    "content-length transfer-encoding connection keep-alive proxy-connection";
/// More than servers take.
const MAX_HEADERS: usize = 200;
/// HTTP/2's own fields, which Chrome copies for PowerShell as if they were headers.
const PSEUDO_HEADERS: &str = "authority method path scheme";
/// The options whose effect the code has anyway.
const CARRIED_OPTIONS: &str = "-G --get -I --head -g --globoff --compressed referrer";
const OTHER_AUTHENTICATION: &str = "--digest --ntlm --negotiate --anyauth --aws-sigv4";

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

impl Outgoing {
    /// What `request` sends, unless it has no method, is no HTTP, is several requests, or is a line of a log
    /// without its host.
    pub fn of(request: &Request, masks: &Masks) -> Option<Self> {
        let url = request.part(Role::Target)?.url()?;
        // The options after `--next` are those of another request.
        if request.parts_with(Role::Option).any(|option| is_listed(option.text(), "--next -:")) {
            return None;
        }
        let base = base(request, &url, masks)?;
        let lacks_host = base.starts_with('/');
        let mut address = Address::new(base, &url, Some(request), masks);
        let notes = &mut address.notes;
        if lacks_host {
            notes.add(notes::NO_HOST);
        }
        let body = body::of(request, masks, notes);
        let credentials = credentials(request, &url, masks, notes);
        let headers = headers(request, &url, &body, masks, notes);
        note_unknowns(request, masks, notes);
        let method = masks.text(request.part(Role::Method)?).into_owned();
        Some(Self { method, address, headers, credentials, body })
    }

    pub fn has_header(&self, wanted: &str) -> bool {
        self.headers.iter().any(|[name, _]| name.eq_ignore_ascii_case(wanted))
    }

    /// The notes for a language that could hold JSON as data.
    pub fn notes_beside_data(&self) -> Notes {
        let mut notes = self.address.notes.clone();
        if matches!(self.body, Body::Json(_, None)) {
            notes.add(notes::INEXACT_JSON);
        }
        if self.address.has_dot_segment() {
            notes.add(notes::DOT_SEGMENTS);
        }
        notes
    }
}

fn base(request: &Request, url: &Url, masks: &Masks) -> Option<String> {
    let link = &url.written;
    let stretch = |slice| masks.stretch(url.node, span_in(url.node.text(), slice));
    let origin = match (link.shape, link.authority, request.part(Role::Host)) {
        (Shape::Absolute, authority, _) => {
            let scheme = link.scheme.filter(|scheme| is_listed(scheme, "http https"))?;
            [scheme, "://", &stretch(authority?.hosts)].concat()
        }
        (Shape::Schemeless, Some(authority), _) => ["http://", &stretch(authority.hosts)].concat(),
        (_, _, Some(host)) => [likely_scheme(host.text()), &masks.text(host)].concat(),
        _ if request.node.layer() == Some(Layer::Log) => return None,
        _ => String::new(),
    };
    Some(origin + &stretch(link.path))
}

fn headers(
    request: &Request,
    url: &Url,
    body: &Body,
    masks: &Masks,
    notes: &mut Notes,
) -> Vec<Pair> {
    let mut headers = Vec::new();
    let has_pseudo_headers = request.header("authority").is_some();
    for &part in request.sent_parts() {
        let name = match (part.role(), part.name()) {
            (Some(Role::Header), Some(name)) => masks.text(name),
            (Some(Role::Option), _) if part.is_named(&["referrer"]) && part.url().is_some() => {
                "Referer".into()
            }
            _ => continue,
        };
        let (key, value) = (name.to_ascii_lowercase(), masks.text(part));
        let is_the_clients = match key.as_str() {
            // A multipart body gets a new boundary.
            "content-type" => matches!(body, Body::Multipart(_)),
            "host" => url.written.authority.is_some_and(|authority| authority.hosts == value),
            _ if has_pseudo_headers && is_listed(&key, PSEUDO_HEADERS) => true,
            _ => key.starts_with(':') || is_listed(&key, CLIENT_HEADERS),
        };
        let is_token = key.bytes().all(|byte| byte.is_ascii_graphic() && !b"@:;\"".contains(&byte));
        if !is_the_clients
            && (!is_token || value.contains(['\r', '\n']) || is_listed(&key, "expect upgrade"))
        {
            notes.add_about("Left out: the header @.", &name);
        } else if !is_the_clients {
            add_header(&mut headers, &name, &value, notes);
        }
    }
    let mut defaults = request.client_defaults().into_iter().flat_map(|defaults| &defaults.headers);
    if let Some((_, media_type)) = defaults.find(|(key, _)| *key == "content-type")
        && request.header("Content-Type").is_none()
        && !matches!(body, Body::None | Body::Multipart(_))
    {
        add_header(&mut headers, "Content-Type", media_type, notes);
    }
    headers
}

/// Adds a header, or joins its value to that of its namesake.
fn add_header(headers: &mut Vec<Pair>, name: &str, value: &str, notes: &mut Notes) {
    if let Some([_, values]) =
        headers.iter_mut().find(|[other, _]| other.eq_ignore_ascii_case(name))
    {
        values.extend([if name.eq_ignore_ascii_case("Cookie") { "; " } else { ", " }, value]);
    } else if headers.len() < MAX_HEADERS {
        headers.push([name.to_owned(), value.to_owned()]);
    } else {
        notes.add(notes::PARTLY_READ);
    }
}

fn credentials(request: &Request, url: &Url, masks: &Masks, notes: &mut Notes) -> Option<Pair> {
    let given = request.part(Role::Credentials);
    let holder = given.unwrap_or(url.node);
    let text =
        |kind| Some(masks.text(holder.children().find(|child| child.kind() == kind)?).into_owned());
    let (user, password) = (text(Kind::User), text(Kind::Password));
    // The header wins, in every client.
    if request.header("Authorization").is_some()
        || (given.is_none() && user.is_none() && password.is_none())
    {
        return None;
    }
    let is_other_kind = |option| is_listed(option_name(option).text(), OTHER_AUTHENTICATION);
    let asks_for_password = given.is_some_and(|given| !given.text().contains(':'));
    if asks_for_password || request.parts_with(Role::Option).any(is_other_kind) {
        notes.add(notes::NO_CREDENTIALS);
        return None;
    }
    Some([user, password].map(Option::unwrap_or_default))
}

/// Adds a note for all that the request has and the code cannot know.
fn note_unknowns(request: &Request, masks: &Masks, notes: &mut Notes) {
    let mut options = Vec::new();
    for &part in request.sent_parts() {
        match part.role() {
            Some(Role::Remark(_)) => notes.add(notes::PARTLY_READ),
            Some(Role::Option) => options.push(masks.text(option_name(part))),
            Some(Role::OptionFile) => {
                notes.add_about("Not sent: what the file @ holds.", &masks.text(part))
            }
            _ => {}
        }
        for variable in part.variables() {
            notes.add_about(
                "Replace @ with the variable's value.",
                &masks.stretch(part, variable.clone()),
            );
        }
    }
    options.retain(|option| !CARRIED_OPTIONS.split(' ').any(|carried| carried == option));
    if !options.is_empty() {
        notes.add_about("Left out: the options @.", &options.join(" "));
    }
}

/// The node that names `option`, which for a flag is itself.
fn option_name(option: Node<'_>) -> Node<'_> {
    option.name().unwrap_or(option)
}
