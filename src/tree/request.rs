use super::kind::Kind;
use super::layers::CURL;
use super::node::{Node, Tree};
use crate::link::Shape;
use crate::request::Role;

/// The parts of a node that is a request, wherever its format puts them.
///
/// ```
/// use urlens::tree::{Request, Tree};
///
/// let tree = Tree::parse("curl -XPUT example.com/a -H 'X-Id: 7'", Default::default());
/// let request = Request::all(&tree).next().unwrap();
/// assert_eq!(request.header("x-id").unwrap().text(), "7");
/// assert_eq!(request.address().unwrap(), "http://example.com/a");
/// ```
#[derive(Clone, Debug)]
pub struct Request<'a> {
    /// Its node.
    pub node: Node<'a>,
    /// Its parts in order, followed by those of any responses. Names are left out.
    pub parts: Vec<Node<'a>>,
}

impl<'a> Request<'a> {
    /// The request that `node` is, if it is one. So are a response, and headers alone.
    pub fn of(node: Node<'a>) -> Option<Self> {
        fn gather<'a>(holder: Node<'a>, parts: &mut Vec<Node<'a>>) {
            for child in holder.children() {
                match child.kind() {
                    Kind::Argument => gather(child, parts),
                    Kind::Name => {}
                    _ => parts.push(child),
                }
            }
        }
        if !node.is_request() {
            return None;
        }
        let mut parts = Vec::new();
        gather(node, &mut parts);
        Some(Self { node, parts })
    }

    /// The requests among the lines of `tree`.
    pub fn all(tree: &'a Tree) -> impl Iterator<Item = Self> {
        tree.root().children().filter_map(Self::of)
    }

    /// Its parts up to the first response.
    pub fn own_parts(&self) -> &[Node<'a>] {
        let end = self.parts.iter().position(|part| part.role() == Some(Role::Status));
        &self.parts[..end.unwrap_or(self.parts.len())]
    }

    /// The first of those that has this role.
    pub fn part(&self, role: Role) -> Option<Node<'a>> {
        self.own_parts().iter().copied().find(|part| part.role() == Some(role))
    }

    /// The first of its own headers with this name.
    pub fn header(&self, name: &str) -> Option<Node<'a>> {
        let is_it = |part: &Node| part.role() == Some(Role::Header) && part.is_named(name);
        self.own_parts().iter().copied().find(is_it)
    }

    /// Its target, or else the link of a header that stands alone.
    pub fn link(&self) -> Option<Node<'a>> {
        let link = match self.parts[..] {
            [only] if only.role() == Some(Role::Header) => only,
            _ => self.part(Role::Target)?,
        };
        link.named_layer()?.is_link.then_some(link)
    }

    /// Its target with its host. Without a scheme, curl takes http, and anything else is taken as https.
    pub fn address(&self) -> Option<String> {
        let target = self.part(Role::Target)?.link()?;
        let is_command = self.node.layer() == Some(&CURL);
        match target.shape {
            Shape::Absolute => Some(target.text.to_owned()),
            Shape::Schemeless if is_command => Some(format!("http://{}", target.text)),
            Shape::Rooted => {
                Some(format!("https://{}{}", self.part(Role::Host)?.text(), target.text))
            }
            _ => None,
        }
    }
}
