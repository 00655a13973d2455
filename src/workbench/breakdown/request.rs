//! The rows of a request: its link first, then what has something to decode, and the rest folded away.

use super::heading::Topic;
use super::part::{Format, Part};
use super::rows::Rows;
use crate::percent::percent_signs;
use crate::tree::formats::http::headers;
use crate::tree::{Kind, Layer, Node, Request, Role, Section};

/// Adds the rows of `request`, and says whether it has a relative `Location` with no request to go by.
pub fn add(rows: &mut Rows, request: &Request, users_base: &str) -> bool {
    // A response may follow the command that fetched it.
    let asked = request.address().or_else(|| request.node.sibling(-1)?.request()?.address());
    let mut lister =
        Lister { rows, request, base: asked, users_base, takes_base: false, rest: Vec::new() };
    for parts in request.parts.chunk_by(|_, next| next.role() != Some(Role::Status)) {
        lister.add_message(parts);
    }
    lister.add_rest();
    lister.takes_base
}

struct Lister<'r, 'c, 'a> {
    rows: &'r mut Rows<'c>,
    request: &'r Request<'a>,
    /// The address that the next `Location` starts from.
    base: Option<String>,
    users_base: &'r str,
    takes_base: bool,
    rest: Vec<Node<'a>>,
}

/// The group of rows that a part belongs to.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Start,
    Credentials,
    Host,
    Target,
    Query,
    Headers,
    Cookies,
    Body,
    Rest,
    None,
}

impl<'a> Lister<'_, '_, 'a> {
    fn add_message(&mut self, parts: &[Node<'a>]) {
        let grouped: Vec<_> = parts.iter().map(|&part| (self.group_of(part), part)).collect();
        let all = |wanted: Group| -> Vec<Node> {
            grouped.iter().filter(|(group, _)| *group == wanted).map(|&(_, part)| part).collect()
        };
        for start in all(Group::Start) {
            self.add_start(start);
        }
        for part in [all(Group::Credentials), all(Group::Host)].concat() {
            self.rows.add_children(part, 0);
        }
        for target in all(Group::Target) {
            self.add_target(target);
        }
        self.add_query(&all(Group::Query));
        self.add_headers(&all(Group::Headers));
        self.add_cookies(&all(Group::Cookies));
        self.add_body(&all(Group::Body));
        self.rest.extend(all(Group::Rest));
    }

    fn group_of(&self, part: Node) -> Group {
        match part.role() {
            Some(Role::Method | Role::Status) => Group::Start,
            Some(Role::Credentials) if part.children().len() > 0 => Group::Credentials,
            Some(Role::Host) => Group::Host,
            Some(Role::Target) => Group::Target,
            Some(Role::Form(Section::Query) | Role::Field(Section::Query)) => Group::Query,
            Some(
                Role::Form(_) | Role::Field(_) | Role::Multipart | Role::Body | Role::BodyFile,
            ) => Group::Body,
            Some(Role::Remark(_)) => Group::None,
            Some(Role::Header) if part.layer() == Some(Layer::Cookies) => Group::Cookies,
            Some(Role::Header) if self.request.parts.len() == 1 && part.url().is_some() => {
                Group::Target
            }
            _ if self.has_something_to_show(part) => Group::Headers,
            _ => Group::Rest,
        }
    }

    fn has_something_to_show(&self, part: Node) -> bool {
        if part.kind() == Kind::Words {
            return false;
        }
        // `Origin: https://example.com` says it all.
        let is_opened = part.named_layer().is_some()
            && part.url().is_none_or(|url| url.written.query.is_some());
        is_opened
            || matches!(part.role(), Some(Role::OptionFile | Role::Credentials))
            || part.is_named(&[
                "Authorization",
                "Proxy-Authorization",
                "Location",
                "Referer",
                "Cookie",
                "Content-Disposition",
                "--oauth2-bearer",
            ])
            || percent_signs(part.text()).any(|(_, byte)| byte.is_some())
            || !part.variables().is_empty()
            || !self.rows.masks().in_text(part).is_empty()
    }

    fn add_start(&mut self, start: Node) {
        let mut part = Part { name: None, ..self.rows.read(start) };
        if self.rows.parts.is_empty() {
            part.layers.extend(self.request.node.layer().map(Format::Layer));
        } else if start.role() == Some(Role::Status) {
            self.rows.add_heading(Topic::Response, 1, None);
        }
        if self.rows.take_room(0) {
            self.rows.push(part, 0);
        }
    }

    fn add_target(&mut self, target: Node) {
        if target.role() == Some(Role::Header) || target.is_variable() {
            let mut part = self.rows.read(target);
            // The rows of its link are where it is edited.
            if !target.is_variable() {
                (part.node, part.is_editable) = (None, false);
            }
            self.rows.push(part, 0);
            self.resolve(target, 0);
        }
        if let Some(url) = target.url().filter(|_| !target.is_variable()) {
            self.rows.add_outer_link(&url);
        }
    }

    /// Parameters that stand apart from the link go under its heading.
    fn add_query(&mut self, parts: &[Node]) {
        if parts.is_empty() {
            return;
        }
        let form = parts.iter().rev().find(|part| part.url().is_some());
        if let Some(heading) =
            self.rows.headings.iter_mut().rfind(|last| last.topic == Topic::Query)
        {
            // A log keeps its query out of its path.
            if heading.count == 0 && form.is_some() {
                heading.adds_to = form.map(|form| form.id());
            }
            heading.count += parts.iter().map(|&part| count(part)).sum::<usize>();
        }
        for part in self.rows.view.in_order(&mut parts.iter().copied()) {
            self.add_params(part);
        }
    }

    fn add_params(&mut self, part: Node) {
        match part.role() {
            Some(Role::Form(_)) => self.rows.add_children(part, 0),
            Some(Role::Field(section)) => self.rows.add_as(Kind::Param(section), part, 0),
            Some(Role::Multipart) => self.rows.add_as(Kind::Param(Section::Body), part, 0),
            _ if is_file_field(&part) => self.rows.add_as(Kind::Param(Section::Body), part, 0),
            _ => self.rows.add_value(part, 0),
        }
    }

    fn add_headers(&mut self, parts: &[Node]) {
        let headers = parts.iter().filter(|part| part.role() == Some(Role::Header)).count();
        if !parts.is_empty() && !self.rows.parts.is_empty() {
            self.rows.add_heading(
                if headers == parts.len() { Topic::Headers } else { Topic::More },
                parts.len(),
                None,
            );
        }
        for part in self.rows.view.in_order(&mut parts.iter().copied()) {
            self.rows.add_value(part, 0);
            if part.layer() == Some(Layer::Escaped) {
                self.rows.add_children(part, 1);
            }
            self.resolve(part, 1);
        }
    }

    fn resolve(&mut self, header: Node, depth: usize) {
        if !header.name().is_some_and(|name| headers::is_location(name.text())) {
            return;
        }
        if header.url().is_some_and(|url| url.written.scheme.is_some()) {
            self.base = Some(header.text().to_owned());
            return;
        }
        self.takes_base |= self.base.is_none();
        let base = self.base.as_deref().unwrap_or(self.users_base);
        self.base = self.rows.add_resolved(base, header.text(), depth);
    }

    fn add_cookies(&mut self, headers: &[Node]) {
        let values = || headers.iter().flat_map(|header| header.children());
        let count = values().filter(|value| value.kind() == Kind::Cookie).count();
        if count > 0 {
            self.rows.add_heading(Topic::Cookies, count, None);
        }
        for value in self.rows.view.in_order(&mut values()) {
            self.rows.add_value(value, usize::from(value.kind() == Kind::Member));
        }
    }

    fn add_body(&mut self, bodies: &[Node<'a>]) {
        let mut parts = Vec::new();
        for &body in bodies {
            if body.layer() != Some(Layer::Multipart) {
                parts.push(body);
                continue;
            }
            self.rest.extend(
                body.children().filter(|part| matches!(part.kind(), Kind::Words | Kind::Unread)),
            );
            parts.extend(body.children().filter(|part| self.group_of(*part) == Group::Body));
        }
        let has = |role| parts.iter().any(|part| part.role() == Some(role));
        let topic = if parts.is_empty() {
            return;
        } else if has(Role::Form(Section::Body)) || has(Role::Field(Section::Body)) {
            Topic::Form
        } else if has(Role::Multipart) || parts.iter().any(is_file_field) {
            Topic::Multipart
        } else {
            Topic::Body
        };
        let form =
            parts.iter().copied().rfind(|part| part.role() == Some(Role::Form(Section::Body)));
        self.rows.add_heading(topic, parts.iter().map(|&part| count(part)).sum(), form);
        for part in self.rows.view.in_order(&mut parts.into_iter()) {
            self.add_params(part);
        }
    }

    fn add_rest(&mut self) {
        if !self.rest.is_empty() {
            self.rows.add_heading(Topic::Rest, self.rest.len(), None);
        }
        for node in self.rows.view.in_order(&mut self.rest.iter().copied()) {
            if self.rows.take_room_for(node, 0) {
                let part =
                    Part { is_folded: !self.rows.view.is_filtered(), ..self.rows.read(node) };
                self.rows.push(part, 0);
            }
        }
    }
}

fn is_file_field(part: &Node) -> bool {
    part.role() == Some(Role::BodyFile) && part.name().is_some()
}

/// How many parameters `part` is.
fn count(part: Node) -> usize {
    match (part.role(), part.url()) {
        (Some(Role::Form(_)), Some(form)) => form.written.params().count(),
        _ => 1,
    }
}
