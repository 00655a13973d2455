/// What a stretch of a request is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// The method.
    Method,
    /// The link that is asked for. It may lack its host or its query.
    Target,
    /// The host and port that complete the target.
    Host,
    /// `user:password`.
    Credentials,
    /// The value of a header.
    Header,
    /// Encoded parameters.
    Form(Section),
    /// The value of one parameter, which curl is to encode.
    Field(Section),
    /// The value of one part of a multipart body.
    Multipart,
    /// Any other body.
    Body,
    /// The name of a file whose content goes into the body.
    BodyFile,
    /// The name of a file that holds headers, cookies or options.
    OptionFile,
    /// Any other option of a command, or its value.
    Option,
    /// The status of a response. The parts after it are the response's.
    Status,
    /// What stands around or between the parts.
    Words,
    /// The place that a remark speaks of. It may overlap other parts.
    Remark(Remark),
}

/// Where parameters travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Section {
    /// In the query, though they stand apart from the target.
    Query,
    /// In the body.
    Body,
}

/// Why the parts may not be all of the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Remark {
    /// A quote is never closed.
    OpenQuote,
    /// A quote or a dash is a word processor's.
    Typography,
    /// The shell ends the command at an unquoted `&`, `;` or `(` inside a word.
    Unquoted,
    /// The text ends where the command goes on.
    CutCommand,
    /// The lines of a command are not joined as a shell needs. They were read as if they were.
    BrokenContinuation,
    /// A command has no URL.
    NoUrl,
    /// The URL has a raw space, for which curl refuses it.
    SpaceInUrl,
    /// A line among the headers is none.
    BadHeader,
    /// A body ends before its `Content-Length`, last chunk or last boundary.
    CutBody,
    /// A log line ends inside its request.
    CutLine,
    /// curl or the shell expands this into several words or requests.
    Expansion,
    /// The command has more than one URL.
    SeveralUrls,
    /// Another curl command follows on the same line.
    SecondCommand,
    /// Spaces follow the mark that continues a line. They were skipped, which a shell would not do.
    SpaceAfterMark,
    /// This changes what is sent in a way that is not modelled.
    Unmodelled,
}

impl Remark {
    /// Whether reading stopped short of the request, or may have.
    pub fn is_fault(self) -> bool {
        !matches!(
            self,
            Self::Expansion
                | Self::SeveralUrls
                | Self::SecondCommand
                | Self::SpaceAfterMark
                | Self::Unmodelled
        )
    }
}

/// What a part is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name<'a> {
    /// A slice of the text, before the value.
    Written(&'a str),
    /// What an option stands for, as `-A` does for `User-Agent`.
    Implied(&'static str),
}

impl<'a> Name<'a> {
    /// Its text.
    pub fn text(self) -> &'a str {
        let (Self::Written(text) | Self::Implied(text)) = self;
        text
    }
}

/// One stretch of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part<'a> {
    /// What it is.
    pub role: Role,
    /// What it is called.
    pub name: Option<Name<'a>>,
    /// A slice of the text.
    pub value: &'a str,
}

impl<'a> Part<'a> {
    pub(super) fn new(role: Role, value: &'a str) -> Self {
        Self { role, name: None, value }
    }

    pub(super) fn named(role: Role, name: &'a str, value: &'a str) -> Self {
        Self { role, name: Some(Name::Written(name)), value }
    }

    pub(super) fn implied(role: Role, name: &'static str, value: &'a str) -> Self {
        Self { role, name: Some(Name::Implied(name)), value }
    }

    pub(super) fn remark(remark: Remark, place: &'a str) -> Self {
        Self::new(Role::Remark(remark), place)
    }

    /// Its value, if it is the header called `name`.
    pub(super) fn as_header(&self, name: &str) -> Option<&'a str> {
        let is_it = self.role == Role::Header && self.name?.text().eq_ignore_ascii_case(name);
        is_it.then_some(self.value)
    }
}
