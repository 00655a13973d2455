//! What the parts of a request are.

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
    /// A body that is not a form.
    Body,
    /// The name of a file whose content goes into the body.
    BodyFile,
    /// The name of a file that holds headers, cookies or options.
    OptionFile,
    /// A command's option that has no more specific role, or its value.
    Option,
    /// The status of a response. The parts after it are the response's.
    Status,
    /// What stands around or between the parts.
    Words,
    /// The place that a remark speaks of. It may overlap other parts.
    Remark(Remark),
}

/// Where the parameters of a link or a request stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Section {
    /// In the query.
    #[default]
    Query,
    /// In the body.
    Body,
    /// In the fragment, which is not sent.
    Fragment,
}

/// Why the parts that were read may not be all of a request.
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
    /// A line among the headers is not a header.
    BadHeader,
    /// A body ends before its `Content-Length`, last chunk or last boundary.
    CutBody,
    /// A log line ends inside its request.
    CutLine,
    /// curl or the shell expands a pattern into several words or requests.
    Expansion,
    /// The command has more than one URL.
    SeveralUrls,
    /// Another curl command follows on the same line.
    SecondCommand,
    /// Spaces follow the mark that continues a line. They were skipped, which a shell would not do.
    SpaceAfterMark,
    /// Code stands where a text is expected, so only running it would tell what is sent.
    Code,
    /// The browser that copied the command left a character out.
    LostCharacter,
    /// An option or an escape changes what is sent in a way that is not modelled.
    Unmodelled,
}

impl Remark {
    /// Whether reading stopped short of the request, or may have.
    pub fn stops_reading(self) -> bool {
        !matches!(
            self,
            Self::Expansion
                | Self::SeveralUrls
                | Self::SecondCommand
                | Self::SpaceAfterMark
                | Self::Code
                | Self::Unmodelled
        )
    }
}
