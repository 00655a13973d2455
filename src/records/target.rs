//! Splits a request's link into the table's fields, which are later masked one by one.

use std::borrow::Cow;

use super::record::Record;
use crate::codec::Options;
use crate::link::{Link, params};
use crate::percent::{EncodeSet, Plus, sets};
use crate::secrets::{is_password, passwords};
use crate::text::{span_in, splice, split_off};
use crate::tree::Tree;

pub fn split(target: &str) -> Link<'_> {
    if target.starts_with('/') {
        return Link::target(target);
    }
    Link::parse_declared(target).unwrap_or_else(|| Link::target(target))
}

/// `record` with the parts of `link`. Its own host and query count where the link has none.
pub fn with_parts_of<'a>(link: &Link<'a>, record: Record<'a>) -> Record<'a> {
    let host = match link.endpoints().next() {
        Some(endpoint) => endpoint.host,
        None if record.host.is_empty() => "",
        None => Link::target(record.host).endpoints().next().map_or("", |endpoint| endpoint.host),
    };
    Record {
        host,
        path: path_of(link),
        query: link.query.unwrap_or(record.query),
        fragment: link.fragment.unwrap_or_default(),
        keeps_plus: link.plus_in_params() == Plus::Literal,
        ..record
    }
}

/// The text of the link's path column. Without a host, as in `sip:` or `data:`, it includes the
/// scheme, which says what the path is.
fn path_of<'a>(link: &Link<'a>) -> &'a str {
    match (link.scheme, link.endpoints().next()) {
        (Some(_), None) => &link.text[..span_in(link.text, link.path).end],
        (_, Some(_)) if link.path.is_empty() => "/",
        _ => link.path,
    }
}

/// `target` with the raw delimiters in its passwords escaped, so that none is cut over two fields.
pub fn with_whole_passwords(target: &str) -> Cow<'_, str> {
    static DELIMITERS: EncodeSet = sets::FRAGMENT.and("&#/?@");
    if !may_have_cut_password(target) {
        return target.into();
    }
    let tree = Tree::parse(target, Options::default());
    let masks = passwords(&tree);
    let spans = masks.in_text(tree.root()).iter();
    splice(target, spans.map(|span| (span.clone(), DELIMITERS.encode(&target[span.clone()]))))
        .into()
}

/// Whether a delimiter may cut a password in `target`. Parsing a tree takes far longer than the
/// rest of a line, so only such targets get one.
fn may_have_cut_password(target: &str) -> bool {
    let has_user_info = memchr::memrchr(b'@', target.as_bytes())
        .is_some_and(|at| target[..at].split("://").any(|stretch| stretch.contains(':')));
    let (sent, Some(_)) = split_off(target, b'#') else { return has_user_info };
    let last = split_off(sent, b'?').1.and_then(|query| params(query).last());
    has_user_info
        || last.is_some_and(|param| is_password(param.name, param.value.unwrap_or_default()))
}
