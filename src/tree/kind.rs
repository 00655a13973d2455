use super::role::{Role, Section};
use crate::link::Link;

/// What a node is to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// The whole text.
    Text,
    /// One line, or all the lines of one request or JSON text.
    Line,
    /// A link among other words.
    Link,
    /// The words around a link, or between the parts of a request.
    Words,
    /// A word of a command, or an object in a log entry, that holds parts of a request.
    Argument,
    /// A part of a request.
    Request(Role),
    /// The value of a cookie.
    Cookie,
    /// A link's scheme.
    Scheme,
    /// The user name.
    User,
    /// The user's password.
    Password,
    /// One host.
    Host,
    /// One port.
    Port,
    /// A path, which holds its segments.
    Path,
    /// One segment of a path.
    Segment,
    /// The name of the value that follows it.
    Name,
    /// The value of a parameter.
    Param(Section),
    /// A fragment. If it has parameters, it holds them.
    Fragment,
    /// What stands beside a fragment's parameters.
    Route,
    /// The link that a wrapper carries in an encoding of its own. It overlaps its siblings.
    Destination,
    /// The value of an object's member, or of a header's attribute.
    Member,
    /// An item of an array.
    Item,
    /// The decoded content of an encoding, such as Base64.
    Content,
    /// A JWT's header.
    TokenHeader,
    /// A JWT's payload.
    Payload,
    /// The rest of the parent's text, for which the budget did not last.
    Unread,
}

impl Kind {
    /// Whether the node is part of what stands before a query: the method, scheme, user, host, port or path.
    pub fn is_of_address(self) -> bool {
        matches!(
            self,
            Self::Request(Role::Method)
                | Self::Scheme
                | Self::User
                | Self::Password
                | Self::Host
                | Self::Port
                | Self::Path
        )
    }

    /// Whether the text of a node of this kind can be in any format, and so is looked into.
    pub(super) fn is_opened(self) -> bool {
        match self {
            Self::Scheme | Self::User | Self::Password | Self::Host | Self::Port | Self::Unread => {
                false
            }
            Self::Request(role) => !matches!(role, Role::Method | Role::Status | Role::Remark(_)),
            _ => true,
        }
    }

    /// Whether a node of this kind is a link or a query by its place alone, whatever it looks like.
    pub(super) fn is_link(self) -> bool {
        matches!(self, Self::Request(Role::Target | Role::Host | Role::Form(_)))
    }

    /// Parses `text`, which is known to be a link, as fits a node of this kind.
    pub(super) fn split(self, text: &str) -> Link<'_> {
        match self {
            Self::Request(Role::Target | Role::Host) => Link::target(text),
            Self::Request(Role::Form(_)) => Link::form(text),
            _ => Link::parse_declared(text).unwrap_or_else(|| Link::relative(text)),
        }
    }
}

impl From<Role> for Kind {
    fn from(role: Role) -> Self {
        if role == Role::Words { Self::Words } else { Self::Request(role) }
    }
}
