use crate::tree::summaries::Label;
use crate::tree::{Kind, Role, Section};

/// What a row of the breakdown shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// A node of this kind.
    Node(Kind),
    /// A relative link, resolved against its base.
    Resolved,
    /// What the link is as a whole.
    Summary,
    /// One line of a summary.
    Field(Label),
}

impl From<Kind> for RowKind {
    fn from(kind: Kind) -> Self {
        Self::Node(kind)
    }
}

impl PartialEq<Kind> for RowKind {
    fn eq(&self, kind: &Kind) -> bool {
        *self == Self::Node(*kind)
    }
}

impl RowKind {
    /// The stable name, which is the row's `data-part`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Node(kind) => id_of_kind(kind),
            Self::Resolved => "resolved",
            Self::Summary => "summary",
            Self::Field(_) => "field",
        }
    }

    /// Where the row's parameter is sent, if it shows one.
    pub fn section(self) -> Option<Section> {
        if let Self::Node(Kind::Param(section)) = self { Some(section) } else { None }
    }
}

fn id_of_kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Scheme => "scheme",
        Kind::User | Kind::Request(Role::Credentials) => "user",
        Kind::Password => "password",
        Kind::Host | Kind::Request(Role::Host) => "host",
        Kind::Port => "port",
        Kind::Path => "path",
        Kind::Segment => "segment",
        Kind::Param(Section::Query) => "param",
        Kind::Param(Section::Body) => "body-param",
        Kind::Param(Section::Fragment) => "fragment-param",
        Kind::Fragment | Kind::Route => "fragment",
        Kind::Destination => "destination",
        Kind::Member | Kind::Item => "member",
        Kind::Content | Kind::TokenHeader | Kind::Payload => "field",
        Kind::Cookie => "cookie",
        Kind::Words => "words",
        Kind::Request(Role::Method) => "method",
        Kind::Request(Role::Status) => "status",
        Kind::Request(Role::Header) => "header",
        Kind::Request(Role::Multipart) => "body-param",
        Kind::Request(Role::Form(_) | Role::Body | Role::BodyFile) => "body",
        Kind::Request(Role::Option | Role::OptionFile) => "option",
        _ => "value",
    }
}
