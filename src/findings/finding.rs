use super::cure::Cure;
use crate::charset::Charset;
use crate::codec::Rule;
use crate::edit::LeftOut;
use crate::findings::breaks::BrokenValue;
use crate::findings::hosts::Disguise;
use crate::percent::Fault;
use crate::repairs::Repair;
use crate::tree::Remark;

/// How grave a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Something is probably wrong.
    Warning,
    /// Worth knowing.
    Info,
}

/// Why a `%` starts no escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrayCause {
    /// Nothing follows it.
    AtEnd,
    /// Only one hex digit follows it.
    OneDigit,
    /// What follows is no hex digit.
    NotHex,
}

/// What a value would say in another charset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherReading {
    /// The charset.
    pub charset: Charset,
    /// An excerpt of the value.
    pub reading: String,
}

/// A charset that the user did not choose, and what else a value could say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The charset in use. It is UTF-8 where that is valid, but improbable.
    pub chosen: Charset,
    /// Whether the text names it.
    pub is_declared: bool,
    /// The runners-up, the likeliest first.
    pub others: Vec<OtherReading>,
    /// The start of the value as it is written, unless it is secret.
    pub sample: Option<String>,
    /// Whether each `%` of the value may be meant literally, as in `%cafe%`.
    pub may_be_literal: bool,
}

/// Something worth telling the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The source is past the limit, so nothing was converted.
    TooLong,
    /// The result is past the limit, so it can only be copied.
    ResultNotDrawn,
    /// A button or an edit could not make its change, or could make only part of it.
    LeftOut(LeftOut),
    /// There is too much for all of it to be looked into.
    PartlyRead,
    /// A request could not be read to its end, or not all that it sends is known.
    Request(Remark),
    /// A `%` without two hex digits, with the cause of the first.
    StrayPercent(StrayCause),
    /// Bytes that are no text, with the first few from there on.
    InvalidBytes(Vec<u8>),
    /// Any other fault of the conversion.
    Fault(Fault),
    /// Damage that can be undone.
    Repairable(Repair),
    /// Characters that cannot be seen, with the first of them. A space is one after a link.
    Invisible(char),
    /// The charset is a guess, or the link's own word.
    CharsetDetected(Guess),
    /// Valid UTF-8 is being read in this charset, which the user chose.
    Utf8Misread(Charset),
    /// The charset that the user picked for an earlier text still holds, and suits this one badly.
    CharsetKept {
        /// The charset in use.
        kept: Charset,
        /// The charset that detection finds.
        likelier: Charset,
    },
    /// New text is encoded as UTF-8, where the text that it replaced was in this charset.
    CharsetChanged(Charset),
    /// The value being encoded starts or ends with a line break, as a spreadsheet's cell does.
    OuterLineBreak,
    /// This many lines are being encoded as one value.
    JoinedLines(usize),
    /// What follows this ASCII mark on each line is read as part of a link, but may be other columns.
    MayBeColumns(u8),
    /// `%25XX`.
    DoubleEncoded {
        /// The most times that a character was encoded.
        layers: usize,
    },
    /// `%25XX`, but only in URLs inside values, whose own escapes are spelled so.
    NestedEscapes {
        /// A delimiter among them, which may have been encoded once too often.
        doubtful: Option<char>,
    },
    /// The text being encoded has escapes.
    AlreadyEncoded,
    /// A whole URL is being encoded as a value.
    UrlAsValue,
    /// Text that is no link is being encoded as one.
    NotAUrl,
    /// A raw URL in a value has lost its parameters to the outer link.
    UnencodedNestedUrl,
    /// A link holds a password or a token.
    Credentials,
    /// A host is not what it seems.
    DisguisedHost {
        /// How the host deceives.
        disguise: Disguise,
        /// The host that a browser would contact, in ASCII.
        host: String,
    },
    /// A character breaks the value that it stands in.
    BreaksValue(BrokenValue),
    /// A host has `%2F`, so the path that follows it was encoded by mistake.
    SlashInHost,
    /// A link has characters that strict parsers refuse, with the first of them.
    IllegalCharacter(char),
    /// An accent is a character of its own after its letter.
    Decomposed,
    /// A path is being encoded as one value, slashes included.
    PathAsValue,
    /// A server would read a `+` in Base64 as a space.
    PlusInBase64,
    /// A `+` has two readings.
    Plus {
        /// The rule that gives the other reading.
        other_rule: Rule,
        /// An excerpt of that reading.
        other_reading: String,
    },
    /// A link is longer than some software accepts.
    LongUrl {
        /// The link's length in characters.
        length: usize,
        /// Whether the link also passes the usual limit of servers.
        passes_server_limit: bool,
    },
    /// Some escapes were not decoded.
    KeptEscapes {
        /// The rule in use.
        rule: Rule,
        /// How many escapes were kept.
        count: usize,
    },
}

impl Finding {
    /// The finding's stable name, which is its notice's `data-notice`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::TooLong => "too-long",
            Self::ResultNotDrawn => "result-not-drawn",
            Self::LeftOut(LeftOut { is_partial: true, .. }) => "partly-changed",
            Self::LeftOut(_) => "not-changed",
            Self::PartlyRead => "partly-read",
            Self::Request(remark) if remark.stops_reading() => "request-stopped",
            Self::Request(_) => "request-unmodelled",
            Self::StrayPercent(_) | Self::Fault(Fault::StrayPercent) => "stray-percent",
            Self::Fault(Fault::PercentU) => "percent-u",
            Self::Fault(Fault::TruncatedUtf8) => "truncated-utf8",
            Self::Fault(Fault::OverlongUtf8) => "overlong-utf8",
            Self::Fault(Fault::Surrogate) => "surrogate",
            Self::InvalidBytes(_) | Self::Fault(Fault::InvalidBytes) => "invalid-bytes",
            Self::Fault(Fault::Unmappable) => "unmappable",
            Self::Fault(Fault::BadHost) | Self::SlashInHost => "bad-host",
            Self::IllegalCharacter(_) => "illegal-character",
            Self::Repairable(_) => "repair",
            Self::Invisible(_) => "invisible",
            Self::CharsetDetected(Guess { is_declared: true, .. }) => "charset-declared",
            Self::CharsetDetected(_) => "charset-detected",
            Self::Utf8Misread(_) => "utf8-misread",
            Self::CharsetKept { .. } => "charset-kept",
            Self::CharsetChanged(_) => "charset-changed",
            Self::OuterLineBreak => "outer-line-break",
            Self::JoinedLines(_) => "joined-lines",
            Self::MayBeColumns(_) => "may-be-columns",
            Self::DoubleEncoded { .. } => "double-encoded",
            Self::NestedEscapes { .. } => "nested-escapes",
            Self::AlreadyEncoded => "already-encoded",
            Self::UrlAsValue => "url-as-value",
            Self::NotAUrl => "not-a-url",
            Self::UnencodedNestedUrl => "unencoded-nested-url",
            Self::Credentials => "credentials",
            Self::DisguisedHost { disguise: Disguise::Lookalike(_), .. } => "lookalike-host",
            Self::DisguisedHost { .. } => "misleading-host",
            Self::BreaksValue(_) => "breaks-value",
            Self::Decomposed => "decomposed",
            Self::PathAsValue => "path-as-value",
            Self::PlusInBase64 => "plus-in-base64",
            Self::Plus { .. } => "plus",
            Self::LongUrl { .. } => "long-url",
            Self::KeptEscapes { .. } => "kept-escapes",
        }
    }

    /// How grave the finding is.
    pub fn level(&self) -> Level {
        match self {
            Self::ResultNotDrawn
            | Self::PartlyRead
            | Self::CharsetDetected(_)
            | Self::NestedEscapes { .. }
            | Self::JoinedLines(_)
            | Self::MayBeColumns(_)
            | Self::UrlAsValue
            | Self::PathAsValue
            | Self::Decomposed
            | Self::IllegalCharacter(_)
            | Self::Plus { .. }
            | Self::LongUrl { .. }
            | Self::KeptEscapes { .. } => Level::Info,
            Self::Request(remark) if !remark.stops_reading() => Level::Info,
            _ => Level::Warning,
        }
    }

    /// Whether the finding only explains why some escapes are still there, so that nothing is wrong.
    pub fn is_harmless(&self) -> bool {
        matches!(self, Self::KeptEscapes { .. } | Self::NestedEscapes { doubtful: None })
    }

    /// The buttons of the finding's notice.
    pub fn cures(&self) -> Vec<Cure> {
        vec![match self {
            Self::StrayPercent(_) => Cure::EscapePercent,
            Self::CharsetDetected(guess) => {
                let literal = guess.may_be_literal.then_some(Cure::KeepPercent);
                return literal
                    .into_iter()
                    .chain(guess.others.iter().map(|other| Cure::ReadAs(other.charset)))
                    .collect();
            }
            Self::BreaksValue(_) => Cure::EscapeBreaks,
            Self::IllegalCharacter(_) => Cure::EscapeIllegal,
            Self::Decomposed => Cure::Compose,
            Self::PathAsValue => Cure::KeepSlashes,
            Self::Repairable(repair) => Cure::Repair(*repair),
            Self::Fault(Fault::PercentU) => Cure::RepairPercentU,
            Self::Fault(Fault::Unmappable) | Self::Utf8Misread(_) => Cure::UseUtf8,
            Self::CharsetKept { likelier, .. } => Cure::ReadAs(*likelier),
            Self::CharsetChanged(charset) => Cure::UseCharset(*charset),
            Self::OuterLineBreak => Cure::TrimLineBreaks,
            Self::JoinedLines(_) => Cure::LineByLine,
            Self::DoubleEncoded { .. } | Self::NestedEscapes { .. } => Cure::Peel,
            Self::MayBeColumns(mark) => Cure::ReadColumns(*mark),
            Self::PlusInBase64 => Cure::EscapePlus,
            Self::AlreadyEncoded => Cure::DecodeInstead,
            Self::UrlAsValue => Cure::UseUrl,
            Self::NotAUrl => Cure::UseValue,
            Self::UnencodedNestedUrl => Cure::EncodeNested,
            Self::Plus { .. } => Cure::OtherPlus,
            Self::KeptEscapes { .. } => Cure::DecodeAll,
            _ => return Vec::new(),
        }]
    }
}
