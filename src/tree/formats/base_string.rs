//! An OAuth 1.0 base string (RFC 5849, section 3.4.1), whose parameters are rightly encoded twice.

use super::request::{add_value, outer_line};
use crate::text::strip_prefix_ignore_case;
use crate::tree::builder::{Candidate, Children};
use crate::tree::spelling::{Escapes, Spelling};
use crate::tree::{Role, Section};

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let (method, rest) = outer_line(candidate)?.split_once('&')?;
    let (link, query) = rest.split_once('&')?;
    let starts_url = |start| strip_prefix_ignore_case(link, start).is_some();
    let is_word = !method.is_empty() && method.bytes().all(|byte| byte.is_ascii_alphabetic());
    if !is_word
        || !["https%3A", "http%3A"].into_iter().any(starts_url)
        || query.contains(['&', '=', ' '])
    {
        return None;
    }
    let spelling = Spelling::Escapes(Escapes::BaseString);
    add_value(children, Role::Method, method, spelling);
    add_value(children, Role::Target, link, spelling);
    add_value(children, Role::Form(Section::Query), query, spelling);
    Some(())
}
