//! A log with a column for each field, as IIS, CloudFront and Zeek write it.

use super::entry::{LogEntry, LogFormat};
use super::fields::{
    self, CLOUDFRONT, HOSTS, METHODS, QUERIES, REFERRERS, STATUSES, TARGETS, is_status,
};
use crate::link::Link;
use crate::text::strip_prefix_ignore_case;
use crate::tree::formats::http::request_line::{is_method, is_target};

/// Which column of a log holds each part of the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    format: LogFormat,
    method: Option<usize>,
    host: Option<usize>,
    path: usize,
    query: Option<usize>,
    referrer: Option<usize>,
    status: Option<usize>,
}

impl Columns {
    const CLOUDFRONT: Self = Self {
        format: LogFormat::CloudFront,
        method: Some(5),
        host: Some(6),
        path: 7,
        status: Some(8),
        referrer: Some(9),
        query: Some(11),
    };

    /// The columns that `line` declares, if it is a `#Fields:` line.
    pub fn declared(line: &str) -> Option<Self> {
        let names = strip_prefix_ignore_case(line, "#Fields")?.strip_prefix([':', '\t'])?;
        let find = |lists: &[&str]| {
            lists.iter().find_map(|list| {
                names.split_ascii_whitespace().position(|name| fields::is_among(name, &[list]))
            })
        };
        let is_cloudfront = find(&[CLOUDFRONT]).is_some();
        Some(Self {
            format: if is_cloudfront { LogFormat::CloudFront } else { LogFormat::Iis },
            method: find(&[METHODS]),
            host: find(&HOSTS),
            path: find(&TARGETS)?,
            query: find(&[QUERIES]),
            referrer: find(&[REFERRERS]),
            status: find(&[STATUSES]),
        })
    }

    /// The format of the log that has these columns.
    pub fn format(self) -> LogFormat {
        self.format
    }

    /// The usual columns of IIS or CloudFront, if `fields` fit them.
    fn guessed(fields: &[&str]) -> Option<Self> {
        let method = fields.iter().position(|field| is_method(field))?;
        let is_number = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
        match fields[method + 1..] {
            [_, path, status, _, _, _, ..]
                if method == 5 && path.starts_with('/') && is_number(status) =>
            {
                Some(Self::CLOUDFRONT)
            }
            [path, query, port, ..]
                if !path.contains('?')
                    && (query == "-" || query.contains('=') || !is_number(query))
                    && is_number(port) =>
            {
                let is_link = |field: &&str| field.contains("://") && is_target(field);
                let referrer = fields[method + 3..].iter().position(is_link);
                Some(Self {
                    format: LogFormat::Iis,
                    method: Some(method),
                    host: None,
                    path: method + 1,
                    query: Some(method + 2),
                    referrer: referrer.map(|index| method + 3 + index),
                    // A substatus, a Windows status and the time taken follow it.
                    status: fields.len().checked_sub(4).filter(|&index| index > method + 3),
                })
            }
            _ => None,
        }
    }

    fn read<'a>(self, fields: &[&'a str]) -> Option<LogEntry<'a>> {
        let get = |column: Option<usize>| fields.get(column?).copied();
        let filled = |column| get(column).filter(|&field| field != "-");
        let target = get(Some(self.path)).filter(|path| {
            is_target(path) || Link::parse(path).is_some_and(|link| link.is_complete())
        })?;
        Some(LogEntry {
            host: filled(self.host).filter(|_| target.starts_with('/')),
            query: get(self.query).filter(|_| !target.contains('?')),
            referrer: filled(self.referrer),
            status: get(self.status).filter(|field| is_status(field)),
            ..LogEntry::new(self.format, filled(self.method), target)
        })
    }
}

/// The request in `line`, by the `declared` columns or else by the usual ones.
pub(super) fn read(line: &str, declared: Option<Columns>) -> Option<LogEntry<'_>> {
    let fields = split(line);
    declared.and_then(|columns| columns.read(&fields)).or_else(|| {
        // What stands before the date is a prefix.
        let fields = &fields[fields.iter().position(|field| is_date(field))?..];
        Columns::guessed(fields)?.read(fields)
    })
}

fn is_date(field: &str) -> bool {
    matches!(field.as_bytes(), [b'1' | b'2', _, _, _, b'-', _, _, b'-', _, _])
}

/// The fields of `line`, without their quotes. Where tabs separate them, they can hold spaces.
fn split(line: &str) -> Vec<&str> {
    let has_tabs = line.matches('\t').nth(2).is_some();
    let separates = |mark: char| mark == '\t' || (mark == ' ' && !has_tabs);
    let (mut fields, mut rest) = (Vec::new(), line.trim_start());
    while !rest.is_empty() {
        let quoted = rest.strip_prefix('"').and_then(|inside| inside.split_once('"'));
        let (field, after) =
            quoted.unwrap_or_else(|| rest.split_at(rest.find(separates).unwrap_or(rest.len())));
        fields.push(field);
        rest = after.trim_start_matches(separates);
    }
    fields
}
