//! What a link or a request sends, as far as its text says.

use crate::link::{Link, params};
use crate::percent::{Plus, decode_bytes, sets};
use crate::request::{Remark, Role, Section, is_form};
use crate::secrets::Cover;
use crate::sent;
use crate::text::split_off;
use crate::tree::layers::CURL;
use crate::tree::{Node, Request};

#[derive(Default)]
pub struct Message {
    pub method: Option<String>,
    pub scheme: Option<String>,
    /// As it is sent, with what a client escapes.
    pub path: String,
    pub query: String,
    /// With names in lower case. `host` is among them, and one that has a shell variable is not.
    pub headers: Vec<(String, String)>,
    pub body: Body,
    /// The body, if it is a form.
    pub form: Option<String>,
    pub is_command: bool,
    /// Whether its link is cut off, or has a shell variable.
    pub is_incomplete: bool,
}

#[derive(Default, PartialEq)]
pub enum Body {
    Exact(String),
    /// The text does not show whether it is all, or how its lines end.
    Likely(String),
    #[default]
    Unknown,
}

impl Message {
    pub fn of(node: Node, cover: &Cover) -> Option<Self> {
        let Some(request) = Request::of(node) else {
            let text = cover.text(node);
            let link = Link::parse_declared(&text).unwrap_or_else(|| Link::target(&text));
            return Some(Self { body: Body::Likely(String::new()), ..Self::of_link(&link) });
        };
        let target = request.part(Role::Target)?;
        let mut message = Self::of_link(&Link::target(&cover.text(target)));
        message.method = request.part(Role::Method).map(|own| own.text().to_owned());
        message.query = sent::query(&request, cover).unwrap_or_default();
        message.is_command = node.layer() == Some(&CURL);
        if message.is_command {
            message.scheme.get_or_insert_with(|| "http".into());
        }
        if request.header("Host").is_some() {
            message.headers.clear();
        }
        for &part in request.own_parts() {
            let has_variable = !part.variables().is_empty();
            match part.role() {
                Some(Role::Host) => message.headers.push(("host".into(), part.text().to_owned())),
                Some(Role::Header) if !has_variable => {
                    message
                        .headers
                        .push((part.name()?.text().to_lowercase(), cover.text(part).into_owned()));
                }
                Some(Role::Target | Role::Form(Section::Query) | Role::Field(Section::Query)) => {
                    message.is_incomplete |= has_variable;
                }
                Some(Role::Remark(Remark::CutBody)) => {}
                Some(Role::Remark(remark)) => {
                    message.is_incomplete |= remark.is_fault() || remark == Remark::Expansion
                }
                _ => {}
            }
        }
        message.body = body(&request, cover, message.header("content-length"), message.is_command);
        message.form = sent::form(&request, cover);
        Some(message)
    }

    fn of_link(link: &Link) -> Self {
        let scheme = link.scheme.map(str::to_ascii_lowercase);
        let host = link.authority.map(|own| host_header(own.hosts, scheme.as_deref()));
        Self {
            scheme,
            path: sets::PATH.encode(if link.path.is_empty() { "/" } else { link.path }),
            query: link.query.unwrap_or_default().to_owned(),
            headers: host.into_iter().map(|host| ("host".into(), host)).collect(),
            ..Self::default()
        }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(own, _)| own == name).map(|(_, value)| &**value)
    }

    /// What follows the scheme of `Authorization`, if that starts with `scheme`, and all of the scheme.
    pub fn authorization(&self, scheme: &str) -> Option<(&str, &str)> {
        let (own, rest) = self.header("authorization")?.split_once(char::is_whitespace)?;
        own.get(..scheme.len())?.eq_ignore_ascii_case(scheme).then_some((own, rest))
    }

    /// The decoded value of the query's first parameter with exactly this name.
    pub fn param(&self, name: &str) -> Option<String> {
        let found = params(&self.query).find(|own| own.name == name)?;
        Some(String::from_utf8_lossy(&decode_bytes(found.value?, Plus::Space)).into_owned())
    }

    /// Whether there is a form that the text does not have.
    pub fn lacks_form(&self) -> bool {
        let content_type = self.header("content-type");
        self.body == Body::Unknown
            && (content_type.is_some() || self.is_command)
            && is_form(content_type, "a=")
    }
}

/// In lower case, and without its scheme's default port.
pub fn host_header(host: &str, scheme: Option<&str>) -> String {
    let default_port = if matches!(scheme, Some("http" | "ws")) { ":80" } else { ":443" };
    let host = host.strip_suffix(default_port).unwrap_or(host);
    let (name, port) = split_off(host, b':');
    match idna::domain_to_ascii(name) {
        Ok(name) if !host.is_ascii() => {
            [name].into_iter().chain(port.map(str::to_owned)).collect::<Vec<_>>().join(":")
        }
        _ => host.to_ascii_lowercase(),
    }
}

fn body(request: &Request, cover: &Cover, length: Option<&str>, is_command: bool) -> Body {
    let is_unknown = |part: &Node| match part.role() {
        Some(Role::BodyFile | Role::Multipart | Role::Remark(Remark::CutBody)) => true,
        Some(Role::Body | Role::Form(Section::Body) | Role::Field(Section::Body)) => {
            !part.variables().is_empty()
        }
        _ => false,
    };
    if request.own_parts().iter().any(is_unknown) {
        return Body::Unknown;
    }
    let text = sent::body(request, cover).unwrap_or_default();
    let is_bodiless = text.is_empty()
        && request.part(Role::Method).is_some_and(|own| matches!(own.text(), "GET" | "HEAD"));
    match length.and_then(|length| length.parse::<usize>().ok()) {
        // A text box drops each CR and a paste the last line break, but the length tells.
        Some(length) if !is_command && cover.is_empty() => {
            let [lf, crlf] =
                ["\n", "\r\n"].map(|end| (text.replace("\r\n", "\n").replace('\n', end), end));
            let mut spellings =
                [lf, crlf].into_iter().flat_map(|(text, end)| [text.clone(), text + end]);
            spellings.find(|own| own.len() == length).map_or(Body::Unknown, Body::Exact)
        }
        None if !is_command && !is_bodiless && (text.is_empty() || text.contains('\n')) => {
            Body::Likely(text)
        }
        _ => Body::Exact(text),
    }
}
