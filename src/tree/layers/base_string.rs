//! An OAuth 1.0 base string (RFC 5849, section 3.4.1), whose parameters are rightly encoded twice.

use super::requests::{add_value, own_line, request_layer};
use crate::request::{Role, Section};
use crate::text::strip_prefix_ignore_case;
use crate::tree::layer::{Candidate, Children, Layer};
use crate::tree::spelling::{Escapes, Spelling};

pub static BASE_STRING: Layer = request_layer("oauth1", "OAuth 1.0", open);

fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let (method, rest) = own_line(candidate)?.split_once('&')?;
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
