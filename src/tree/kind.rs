/// What a node is to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// The whole text.
    Text,
    /// One line, or all the lines of one request or JSON text.
    Line,
    /// A link among other words.
    Link,
    /// Those other words.
    Words,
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
    /// One segment.
    Segment,
    /// The name of the parameter or member that follows it.
    Name,
    /// The value of a parameter.
    Param,
    /// A fragment. If it has parameters, it holds them.
    Fragment,
    /// What stands beside a fragment's parameters.
    Route,
    /// The link that a wrapper carries in an encoding of its own. It overlaps its siblings.
    Destination,
    /// The value of a JSON object's member.
    Member,
    /// An item of a JSON array.
    Item,
    /// All that an encoding holds.
    Content,
    /// A token's header.
    Header,
    /// A token's payload.
    Payload,
    /// The rest of its parent's text, for which the budget did not last.
    Unread,
}

impl Kind {
    /// Whether its text can be in any format, and so is looked into.
    pub(super) fn is_opened(self) -> bool {
        !matches!(
            self,
            Self::Scheme | Self::User | Self::Password | Self::Host | Self::Port | Self::Unread
        )
    }
}
