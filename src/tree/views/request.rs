use super::url::Url;
use crate::link::Shape;
use crate::percent::{EncodeSet, sets};
use crate::tree::formats::defaults::Defaults;
use crate::tree::kind::Kind;
use crate::tree::masks::Masks;
use crate::tree::node::{Node, Tree};
use crate::tree::outline::Outline;
use crate::tree::role::{Role, Section};
use crate::tree::spelling::Spelling;

/// What `--data-urlencode` escapes.
const CURL_FORM: EncodeSet = sets::STRICT.with_space_as_plus();

/// A node that is a request: a curl command, an HTTP message, a log line, or only headers or a response.
///
/// ```
/// use urlens::tree::{Masks, Tree};
///
/// let text = "curl example.com/a -H 'X-Id: 7' -d a=1 --data-urlencode 'b=C++ & C#'";
/// let tree = Tree::parse(text, Default::default());
/// let request = tree.requests().next().unwrap();
/// assert_eq!(request.header("x-id").unwrap().text(), "7");
/// assert_eq!(request.address().unwrap(), "http://example.com/a");
/// assert_eq!(request.body(Masks::none()).unwrap(), "a=1&b=C%2B%2B+%26+C%23");
/// ```
#[derive(Clone, Debug)]
pub struct Request<'a> {
    /// The node that is viewed.
    pub node: Node<'a>,
    /// The parts in the order of the text, followed by those of any responses. Names are left out.
    pub parts: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    /// The node as a request, if it is one.
    pub fn request(self) -> Option<Request<'a>> {
        fn gather<'a>(holder: Node<'a>, parts: &mut Vec<Node<'a>>) {
            for child in holder.children() {
                match child.kind() {
                    Kind::Argument => gather(child, parts),
                    Kind::Name => {}
                    _ => parts.push(child),
                }
            }
        }
        if !self.is_request() {
            return None;
        }
        let mut parts = Vec::new();
        gather(self, &mut parts);
        Some(Request { node: self, parts })
    }
}

impl Tree {
    /// The requests among the lines of the text.
    pub fn requests(&self) -> impl Iterator<Item = Request<'_>> {
        self.lines().filter_map(Node::request)
    }
}

impl<'a> Request<'a> {
    /// The parts that are sent: those before the first response.
    pub fn sent_parts(&self) -> &[Node<'a>] {
        let end = self.parts.iter().position(|part| part.role() == Some(Role::Status));
        &self.parts[..end.unwrap_or(self.parts.len())]
    }

    /// The request and each response by itself, the responses without their status.
    pub fn messages(&self) -> impl Iterator<Item = Self> {
        let messages = self.parts.split(|part| part.role() == Some(Role::Status));
        messages.map(|parts| Self { node: self.node, parts: parts.to_vec() })
    }

    /// The sent parts with this role.
    pub fn parts_with(&self, role: Role) -> impl Iterator<Item = Node<'a>> {
        self.sent_parts().iter().copied().filter(move |part| part.role() == Some(role))
    }

    /// The first sent part with this role.
    pub fn part(&self, role: Role) -> Option<Node<'a>> {
        self.parts_with(role).next()
    }

    /// The value of the first sent header called `name`, in any letter case. A `Host` that completes
    /// the target is no header, but the part with [`Role::Host`].
    pub fn header(&self, name: &str) -> Option<Node<'a>> {
        self.parts_with(Role::Header).find(|header| header.is_named(&[name]))
    }

    /// The link that is asked for, or else the link of a header that was pasted alone.
    pub fn url(&self) -> Option<Url<'a>> {
        let node = match self.parts[..] {
            [only] if only.role() == Some(Role::Header) => only,
            _ => self.part(Role::Target)?,
        };
        node.named_layer().and(node.url())
    }

    /// The target with its host. Without a scheme, a command takes http, and a `Host` is taken as https.
    pub fn address(&self) -> Option<String> {
        let target = self.part(Role::Target)?.url()?.written;
        match target.shape {
            Shape::Absolute => Some(target.text.to_owned()),
            Shape::Schemeless if self.client_defaults().is_some() => {
                Some(format!("http://{}", target.text))
            }
            Shape::Rooted => {
                Some(format!("https://{}{}", self.part(Role::Host)?.text(), target.text))
            }
            _ => None,
        }
    }

    /// The query that is sent: the link's, followed by the parameters that stand apart from it.
    pub fn query(&self, masks: &Masks) -> Option<String> {
        let mut query = self.url().and_then(|url| url.query(masks));
        for piece in self.pieces(Section::Query, masks).filter(|piece| !piece.is_empty()) {
            let query = query.get_or_insert_default();
            let separator = if query.is_empty() || query.ends_with('&') { "" } else { "&" };
            query.extend([separator, &piece]);
        }
        query
    }

    /// The body that is sent, unless curl is to make it of files or as multipart.
    pub fn body(&self, masks: &Masks) -> Option<String> {
        if self.part(Role::BodyFile).or(self.part(Role::Multipart)).is_some() {
            return None;
        }
        self.pieces(Section::Body, masks).reduce(|mut body, piece| {
            body.extend([if body.is_empty() { "" } else { "&" }, &piece]);
            body
        })
    }

    /// The body that is sent, if it is a form.
    pub fn form(&self, masks: &Masks) -> Option<String> {
        self.part(Role::Form(Section::Body)).or(self.part(Role::Field(Section::Body)))?;
        self.body(masks)
    }

    /// The outermost nodes whose percent-escapes stand for other characters. In a body that is no form,
    /// an option or an ordinary header, `%20` is three characters like any others.
    pub fn encoded_values(&self) -> Vec<Node<'a>> {
        fn gather<'a>(node: Node<'a>, takes_any_escapes: bool, values: &mut Vec<Node<'a>>) {
            match node.spelling() {
                Spelling::Percent(_) if node.kind() == Kind::Content && !takes_any_escapes => {}
                Spelling::Percent(_) => values.push(node),
                Spelling::Base64(_) | Spelling::Sealed => {}
                _ => node.children().for_each(|child| gather(child, takes_any_escapes, values)),
            }
        }
        let mut values = Vec::new();
        for &part in &self.parts {
            match part.role() {
                Some(Role::Target | Role::Form(_) | Role::Header) => {
                    gather(part, false, &mut values)
                }
                Some(_) => {}
                // What stands around the parts is not sent.
                None => gather(part, true, &mut values),
            }
        }
        values
    }

    /// What the client adds by itself, if the request is a command or code that is yet to be run.
    pub(crate) fn client_defaults(&self) -> Option<&'a Defaults> {
        let Outline::Command(defaults) = self.node.outline()? else { return None };
        Some(defaults)
    }

    fn pieces(&self, wanted: Section, masks: &Masks) -> impl Iterator<Item = String> {
        self.sent_parts().iter().filter_map(move |&part| match part.role()? {
            Role::Form(section) if section == wanted => Some(masks.text(part).into_owned()),
            Role::Body if wanted == Section::Body => Some(masks.text(part).into_owned()),
            Role::Field(section) if section == wanted => {
                let name = part.name().map(|name| format!("{}=", masks.text(name)));
                Some(name.unwrap_or_default() + &CURL_FORM.encode(&*masks.text(part)))
            }
            _ => None,
        })
    }
}

impl<'a> Node<'a> {
    /// The node as a link, or the link of the request that the node is.
    pub fn main_url(self) -> Option<Url<'a>> {
        self.request().map_or(self.url(), |request| request.url())
    }
}
