//! The warnings that the boxes would give for each request.

use super::decoded::whole_escapes;
use super::ordinary::is_ordinary;
use super::record::{PIECE_BYTES, Piece, Record};
use super::store::Store;
use crate::charset::FORM_TYPE;
use crate::codec::Rule;
use crate::document::{Document, pick_rule};
use crate::findings::{Break, Finding, Level, notices};
use crate::percent::Fault;
use crate::repairs::Repair;
use crate::text::first_chars;

/// How much text one step goes through.
const BYTES_PER_STEP: usize = 2_000;
/// How much of one value, path or fragment is checked.
const LONGEST_CHECKED: usize = 2 * PIECE_BYTES;

/// The first warning that the boxes give for a request, apart from the one about passwords.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A `%` starts no escape.
    StrayPercent,
    /// Escapes spell bytes that are not text.
    NotText,
    /// An escape is written `%uXXXX`.
    PercentU,
    /// Something was encoded twice.
    DoubleEncoded,
    /// A `+` that is data will be read as a space.
    PlusAsSpace,
    /// This raw character breaks the value that it stands in.
    Breaks(u8),
    /// A link inside a value was not encoded.
    UnencodedLink,
    /// Other software has damaged the link, in a way that can be undone.
    Repairable(Repair),
    /// The link has a character that cannot be seen.
    Invisible,
    /// The host is not valid, or not what it seems.
    Host,
    /// The request could not be read to its end.
    CutOff,
}

impl Problem {
    /// The problem that `finding` is, if it is one.
    pub fn of(finding: &Finding) -> Option<Self> {
        Some(match finding {
            _ if finding.level() != Level::Warning => return None,
            Finding::StrayPercent(_) | Finding::Fault(Fault::StrayPercent) => Self::StrayPercent,
            Finding::Fault(Fault::PercentU) => Self::PercentU,
            Finding::DisguisedHost { .. }
            | Finding::SlashInHost
            | Finding::Fault(Fault::BadHost) => Self::Host,
            Finding::DoubleEncoded { .. } => Self::DoubleEncoded,
            Finding::PlusInBase64 => Self::PlusAsSpace,
            Finding::BreaksValue(value) if value.cause == Break::PlusAsSpace => Self::PlusAsSpace,
            Finding::BreaksValue(value) => Self::Breaks(value.cause.character() as u8),
            Finding::UnencodedNestedUrl => Self::UnencodedLink,
            Finding::Repairable(repair) => Self::Repairable(*repair),
            Finding::Invisible(_) => Self::Invisible,
            Finding::Request(_) => Self::CutOff,
            Finding::InvalidBytes(_) | Finding::Fault(_) => Self::NotText,
            // These are no flaw of a request. Most are about encoding, editing or a choice of the user's.
            Finding::Credentials
            | Finding::TooLong
            | Finding::ResultNotDrawn
            | Finding::LeftOut(_)
            | Finding::PartlyRead
            | Finding::CharsetDetected(_)
            | Finding::Utf8Misread(_)
            | Finding::CharsetKept { .. }
            | Finding::CharsetChanged(_)
            | Finding::OuterLineBreak
            | Finding::JoinedLines(_)
            | Finding::MayBeColumns(_)
            | Finding::NestedEscapes { .. }
            | Finding::AlreadyEncoded
            | Finding::UrlAsValue
            | Finding::NotAUrl
            | Finding::IllegalCharacter(_)
            | Finding::Decomposed
            | Finding::PathAsValue
            | Finding::Plus { .. }
            | Finding::LongUrl { .. }
            | Finding::KeptEscapes { .. } => return None,
        })
    }
}

/// The problems of the records that have been checked so far.
#[derive(Default)]
pub struct Problems {
    found: Vec<Option<Problem>>,
    /// The offset of the next piece of the first record that is not checked yet.
    offset: usize,
    pub count: usize,
}

impl Problems {
    /// How many records have been checked.
    pub fn checked(&self) -> usize {
        self.found.len()
    }

    pub fn of(&self, index: usize) -> Option<Problem> {
        *self.found.get(index)?
    }

    /// Checks the next few records.
    pub fn step(&mut self, store: &Store) {
        let mut bytes = 0;
        while bytes < BYTES_PER_STEP && self.checked() < store.len() {
            let piece = store.get(self.checked()).piece(self.offset);
            let problem = problem_in(&piece);
            let next = piece.next.filter(|_| problem.is_none());
            self.offset = next.unwrap_or(0);
            if next.is_none() {
                self.found.push(problem);
                self.count += usize::from(problem.is_some());
            }
            bytes +=
                1 + piece.record.target.len() + piece.record.query.len() + piece.record.form.len();
        }
    }
}

fn problem_in(piece: &Piece) -> Option<Problem> {
    if piece.record.is_cut {
        return Some(Problem::CutOff);
    }
    if is_ordinary(&piece.record) {
        return None;
    }
    let text = request_text(piece);
    let rule = if piece.record.method.is_empty() { pick_rule(&text) } else { Rule::Url };
    let document = Document::decoding(text.into(), rule.into());
    notices(&document).iter().find_map(|notice| Problem::of(&notice.finding))
}

/// The link or the request of `piece` alone. A referrer, a header or a response is no part of it.
fn request_text(Piece { record, is_first, next }: &Piece) -> String {
    let Record { target, method, host, query, fragment, form, .. } = *record;
    let link = if *is_first && next.is_none() && target.len().max(query.len()) <= LONGEST_CHECKED {
        record.link()
    } else {
        let address =
            first_chars(target, LONGEST_CHECKED).split(['?', '#']).next().unwrap_or_default();
        let hash = if *is_first && !fragment.is_empty() { "#" } else { "" };
        let fragment = if *is_first { fragment } else { "" };
        let [address, query, fragment] =
            [address, query.trim_start_matches('&'), fragment].map(checked_start);
        [address, "?", query, hash, fragment].concat().into()
    };
    if method.is_empty() {
        return link.into_owned();
    }
    let mut text = [method, " ", &link, " HTTP/1.1"].concat();
    if link.starts_with('/') && !host.is_empty() {
        text.extend(["\nHost: ", checked_start(host)]);
    }
    if !form.is_empty() && !record.is_multipart {
        text.extend(["\nContent-Type: ", FORM_TYPE, "\n\n", checked_start(form)]);
    }
    text
}

fn checked_start(text: &str) -> &str {
    whole_escapes(text, LONGEST_CHECKED)
}
