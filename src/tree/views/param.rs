use crate::tree::kind::Kind;
use crate::tree::node::Node;
use crate::tree::role::{Role, Section};

/// One parameter of a query, a form or a fragment, or one that curl is given to encode.
#[derive(Clone, Copy, Debug)]
pub struct Param<'a> {
    /// The name.
    pub name: Node<'a>,
    /// The value, which [`Node::is_absent`] if the parameter has no `=`.
    pub value: Node<'a>,
    /// Where the parameter is sent.
    pub section: Section,
}

impl<'a> Param<'a> {
    /// The parameter whose value is `value`.
    pub fn of(value: Node<'a>) -> Option<Self> {
        let (Kind::Param(section) | Kind::Request(Role::Field(section))) = value.kind() else {
            return None;
        };
        Some(Self { name: value.name()?, value, section })
    }
}

impl<'a> Node<'a> {
    /// The parameters that a link or a request has in `section`, in the order in which they are sent.
    pub fn params(self, section: Section) -> Vec<Param<'a>> {
        let request = self.request();
        let mut params = Vec::new();
        if let Some(url) = self.main_url() {
            params.extend(url.params().chain(url.fragment_params()));
        }
        for &part in request.iter().flat_map(|request| request.sent_parts()) {
            match part.role() {
                Some(Role::Form(_)) => params.extend(part.children().filter_map(Param::of)),
                _ => params.extend(Param::of(part)),
            }
        }
        params.retain(|param| param.section == section);
        params
    }
}
