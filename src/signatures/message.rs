//! What a link or a request sends, as far as its text says.

use super::body::Body;
use crate::charset::FORM_TYPE;
use crate::link::host::to_ascii;
use crate::link::params;
use crate::percent::{Plus, decode_bytes, sets};
use crate::text::{split_off, strip_prefix_ignore_case};
use crate::tree::formats::defaults::Defaults;
use crate::tree::{Masks, Node, Remark, Role, Section, Url};

#[derive(Default)]
pub struct Message {
    pub method: Option<String>,
    pub scheme: Option<String>,
    /// The path as it is sent.
    pub path: String,
    pub query: String,
    /// The headers, with names in lower case. `host` is among them.
    pub headers: Vec<(String, String)>,
    /// The names of the headers that have a shell variable.
    pub unknown_headers: Vec<String>,
    /// The headers that the client adds unless it is given them.
    pub default_headers: Vec<(&'static str, &'static str)>,
    pub body: Body,
    /// The body, if it is a form.
    pub form: Option<String>,
    /// Whether there is a form that the text does not have.
    pub lacks_form: bool,
    /// Whether the request's method or link is cut off, or has a shell variable.
    pub is_incomplete: bool,
}

impl Message {
    pub fn of(node: Node, masks: &Masks) -> Option<Self> {
        let Some(request) = node.request() else {
            let mut message = Self { body: Body::of_link(), ..Self::of_url(&node.url()?, masks) };
            message.escape_path();
            return Some(message);
        };
        let mut message = Self::of_url(&request.part(Role::Target)?.url()?, masks);
        message.method = request.part(Role::Method).map(|method| method.text().to_owned());
        message.query = request.query(masks).unwrap_or_default();
        if let Some(defaults) = request.client_defaults() {
            message.apply_client_defaults(defaults);
        }
        if request.header("Host").is_some() {
            message.headers.clear();
        }
        for &part in request.sent_parts() {
            let has_variable = !part.variables().is_empty();
            match part.role() {
                Some(Role::Host) => message.headers.push(("host".into(), part.text().to_owned())),
                Some(Role::Header) => {
                    let name = part.name()?.text().to_lowercase();
                    message.is_incomplete |= has_variable && name == "authorization";
                    message.unknown_headers.extend(has_variable.then(|| name.clone()));
                    message.headers.push((name, masks.text(part).into_owned()));
                }
                Some(
                    Role::Method
                    | Role::Target
                    | Role::Form(Section::Query)
                    | Role::Field(Section::Query),
                ) => {
                    message.is_incomplete |= has_variable;
                }
                Some(Role::Remark(Remark::CutBody)) => {}
                Some(Role::Remark(remark)) => {
                    message.is_incomplete |=
                        remark.stops_reading() || matches!(remark, Remark::Expansion | Remark::Code)
                }
                _ => {}
            }
        }
        message.body = Body::of(&request, masks);
        message.form = request.form(masks);
        let content_type =
            message.header("content-type").or(message.default_header("content-type"));
        let is_form =
            content_type.is_some_and(|name| strip_prefix_ignore_case(name, FORM_TYPE).is_some());
        let is_form_too_long = message.body.has_wrong_length && message.form.is_some();
        message.lacks_form = is_form && !message.body.is_sure && !is_form_too_long;
        Some(message)
    }

    /// Escapes the path as a client would. Only a link or a command needs this: a message or a log
    /// line has been sent already.
    fn escape_path(&mut self) {
        self.path = sets::PATH.encode(&self.path);
    }

    fn apply_client_defaults(&mut self, defaults: &Defaults) {
        self.escape_path();
        self.scheme.get_or_insert_with(|| "http".into());
        if defaults.resolves_dots {
            self.path = without_dots(&self.path);
        }
        self.default_headers = defaults.headers.clone();
    }

    fn of_url(url: &Url, masks: &Masks) -> Self {
        let link = url.written;
        let scheme = link.scheme.map(str::to_ascii_lowercase);
        let host = link
            .authority
            .map(|authority| host_header(&url.masked(authority.hosts, masks), scheme.as_deref()));
        Self {
            scheme,
            path: if link.path.is_empty() { "/".to_owned() } else { url.masked(link.path, masks) },
            query: url.query(masks).unwrap_or_default(),
            headers: host.into_iter().map(|host| ("host".into(), host)).collect(),
            ..Self::default()
        }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(header, _)| header == name).map(|(_, value)| &**value)
    }

    /// The `Authorization` header's whole scheme and what follows it, if that scheme starts with
    /// `prefix`.
    pub fn authorization(&self, prefix: &str) -> Option<(&str, &str)> {
        let (scheme, rest) = self.header("authorization")?.split_once(char::is_whitespace)?;
        scheme.get(..prefix.len())?.eq_ignore_ascii_case(prefix).then_some((scheme, rest))
    }

    /// The decoded value of the query's first parameter with exactly this name.
    pub fn param(&self, name: &str) -> Option<String> {
        let param = params(&self.query).find(|param| param.name == name)?;
        Some(String::from_utf8_lossy(&decode_bytes(param.value?, Plus::Space)).into_owned())
    }

    pub fn default_header(&self, name: &str) -> Option<&'static str> {
        self.default_headers.iter().find(|(header, _)| *header == name).map(|&(_, value)| value)
    }
}

/// The raw names and values of a query or a form.
pub fn raw_params(query: &str) -> impl Iterator<Item = (String, String)> {
    params(query).map(|param| (param.name.to_owned(), param.value.unwrap_or_default().to_owned()))
}

/// `path` as a client sends it, with `.` and `..` resolved.
fn without_dots(path: &str) -> String {
    let mut kept = Vec::new();
    for segment in path.split('/').skip(1) {
        match segment {
            "." => {}
            ".." => _ = kept.pop(),
            _ => kept.push(segment),
        }
    }
    kept.extend((path.ends_with("/.") || path.ends_with("/..")).then_some(""));
    ["/", &kept.join("/")].concat()
}

/// The `Host` header for `host`: in lower case, and without its scheme's default port.
pub fn host_header(host: &str, scheme: Option<&str>) -> String {
    let default_port = if matches!(scheme, Some("http" | "ws")) { ":80" } else { ":443" };
    let host = host.strip_suffix(default_port).unwrap_or(host);
    let (name, port) = split_off(host, b':');
    match (to_ascii(name).filter(|_| !name.is_ascii()), port) {
        (Some(name), Some(port)) => format!("{name}:{port}"),
        (Some(name), None) => name,
        (None, _) => host.to_ascii_lowercase(),
    }
}
