//! What a recogniser has worked out about a field. The page puts it into words.

/// One thing that a field means, or that is worth knowing about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// A right that the link grants.
    Right(Right),
    /// A resource or service that the link applies to.
    Scope(SasScope),
    /// A letter that has no known meaning in its parameter.
    UnknownLetter(char),
    /// The signature covers the request's method, which the link does not hold.
    MethodNotInLink,
    /// The lifetime is not between a second and a week, so the server refuses the link.
    LifetimeRefused,
    /// The credential is for another day than the link's date, so the server refuses the link.
    DatesDiffer,
    /// The link ends before it starts, so it is never valid.
    EndsBeforeStart,
    /// The link was signed with temporary credentials, and ends with them at the latest.
    EndsWithCredentials,
    /// The key that signed the link ends before the link's own expiry.
    KeyEndsFirst,
    /// A policy on the server can hold the times and rights, and can revoke the link.
    PolicyOnServer,
}

impl Fact {
    /// Whether the fact keeps the link from working.
    pub fn breaks_link(self) -> bool {
        matches!(self, Self::LifetimeRefused | Self::DatesDiffer | Self::EndsBeforeStart)
    }
}

/// What an Azure signature can grant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own wording")]
pub enum Right {
    Read,
    Add,
    Create,
    Write,
    Delete,
    DeleteVersion,
    DeletePermanently,
    List,
    Update,
    Process,
    Tags,
    FindByTags,
    Move,
    Execute,
    SetOwner,
    SetPermissions,
    SetImmutability,
}

/// What an Azure signature can apply to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own wording")]
pub enum SasScope {
    Blob,
    BlobVersion,
    BlobSnapshot,
    Container,
    Directory,
    File,
    Share,
    Queue,
    Table,
    Service,
    Object,
}
