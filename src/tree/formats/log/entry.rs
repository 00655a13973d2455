//! The request of one line of a log.

use crate::tree::role::Role;
use crate::tree::spelling::{Escapes, Spelling};

/// How a log lays out and escapes its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    /// Apache, nginx and AWS's load balancers quote the request, and escape with backslashes.
    Quoted,
    /// IIS has a column each for the path and the query, and writes `-` for an empty one.
    Iis,
    /// CloudFront has a column each for the path and the query, and encodes each `%` once more.
    CloudFront,
    /// A JSON object.
    Json,
    /// A JSON object with CloudFront's fields and escapes.
    CloudFrontJson,
    /// `key=value` pairs, or a format that no reader knows.
    Other,
}

impl LogFormat {
    /// Whether the fields are the insides of JSON strings.
    pub fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::CloudFrontJson)
    }
}

/// The request of one line, as slices that still have the log's own escapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogEntry<'a> {
    /// The log's format.
    pub format: LogFormat,
    /// The request's method, if the log has it.
    pub method: Option<&'a str>,
    /// The host, if it has a field of its own.
    pub host: Option<&'a str>,
    /// The link that was asked for.
    pub target: &'a str,
    /// The query, if it has a field of its own.
    pub query: Option<&'a str>,
    /// The link that the request came from.
    pub referrer: Option<&'a str>,
    /// The three digits of the response's status.
    pub status: Option<&'a str>,
    /// Whether the line ends inside the target.
    pub is_cut: bool,
}

impl<'a> LogEntry<'a> {
    pub(super) fn new(format: LogFormat, method: Option<&'a str>, target: &'a str) -> Self {
        Self {
            format,
            method,
            host: None,
            target,
            query: None,
            referrer: None,
            status: None,
            is_cut: false,
        }
    }

    /// The log's own escapes in the part with this role, apart from those of JSON.
    pub fn spelling(&self, role: Role) -> Spelling {
        Spelling::Escapes(match self.format {
            LogFormat::Json => return Spelling::Verbatim,
            LogFormat::Quoted | LogFormat::Other => Escapes::Log,
            LogFormat::Iis if role == Role::Target && self.query.is_some() => Escapes::DecodedPath,
            LogFormat::Iis => Escapes::Column,
            LogFormat::CloudFront | LogFormat::CloudFrontJson => Escapes::CloudFront,
        })
    }
}
