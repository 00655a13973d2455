//! A text that still has escapes, though it is no link.

use crate::charset::{Choice, Reading};
use crate::percent::{Plus, percent_signs};
use crate::text::strip_prefix_ignore_case;
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::{Percent, Spelling};

/// Opens a value that is a percent-encoded `http` or `https` URL.
pub(super) fn open_escaped_url(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let starts_url = |start: &&str| strip_prefix_ignore_case(candidate.text, start).is_some();
    if candidate.is_outer || !["https%3A%2F%2F", "http%3A%2F%2F"].iter().any(starts_url) {
        return None;
    }
    open(candidate, children)
}

/// Opens any text that has a percent escape.
pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let raw = candidate.text;
    percent_signs(raw).find(|(_, byte)| byte.is_some())?;
    // The rule decodes a line once.
    let is_outer = candidate.is_outer && candidate.kind == Kind::Line && !candidate.was_decoded;
    let (choice, plus) = if is_outer {
        (candidate.options.charset, candidate.options.rule.plus())
    } else {
        (Choice::Automatic, Plus::Literal)
    };
    let charset = children.reading.insert(Reading::of_line(raw, choice)).charset_of(raw);
    let spelling = Spelling::Percent(Percent { charset, ..Percent::like(raw, plus) });
    children.add(Kind::Content, raw, spelling).is_outer = is_outer;
    Some(())
}
