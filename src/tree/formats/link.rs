//! Links and query strings.

use super::http::headers;
use super::link_parts;
use crate::codec::Rule;
use crate::link::{Link, Shape};
use crate::tree::Role;
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;

/// Opens a text that is a link by its place in a request, whatever it looks like.
pub(super) fn open_placed_url(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let is_placed = match candidate.kind {
        Kind::Request(Role::Target | Role::Host) => true,
        Kind::Request(Role::Header) => {
            let names_link =
                |name| headers::is_location(name) || name.eq_ignore_ascii_case("Referer");
            candidate.name.is_some_and(names_link) && !candidate.text.is_empty()
        }
        _ => false,
    };
    is_placed.then(|| link_parts::add(candidate, &candidate.kind.split(candidate.text), children))
}

/// Opens a form, or a query that stands apart from its link.
pub(super) fn open_form(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let is_form = matches!(candidate.kind, Kind::Request(Role::Form(_)));
    is_form.then(|| link_parts::add(candidate, &Link::form(candidate.text), children))
}

/// Opens a link, unless it is a nested one with no parts worth showing.
pub(super) fn open_url(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let link = candidate.link?;
    let is_url =
        link.shape != Shape::BareQuery && (candidate.is_outer || has_more_than_shape(&link));
    is_url.then(|| link_parts::add(candidate, &link, children))
}

/// Opens a query string, with or without its `?`.
pub(super) fn open_query(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let link = candidate.link?;
    let is_query = match link.shape {
        Shape::BareQuery => candidate.is_outer || link.is_evident_query(),
        shape => shape == Shape::Relative && link.path.is_empty(),
    };
    is_query.then(|| link_parts::add(candidate, &link, children))
}

/// Opens a text that has no more than a link's shape, such as `/a` or `name=value`.
pub(super) fn open_link_shape(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let link =
        candidate.link.filter(|link| link.shape != Shape::BareQuery || !link.text.contains(' '))?;
    link_parts::add(candidate, &link, children);
    Some(())
}

/// The candidate as a link, if all of it is one.
pub(in crate::tree) fn whole_link<'a>(candidate: &Candidate<'a>) -> Option<Link<'a>> {
    let text = candidate.text;
    match candidate.kind {
        Kind::Text | Kind::Words => return None,
        kind if kind.is_link() => return None,
        Kind::Link => return Link::parse_declared(text),
        _ if !candidate.is_outer => return Link::parse(text),
        _ if text.contains(['\n', '\r']) => return None,
        _ => {}
    }
    let is_declared = candidate.options.rule == Rule::Url;
    let link = Link::find(text).or_else(|| is_declared.then(|| Link::parse_declared(text))?)?;
    // One `=` makes a query only where it was pasted as such, and not in `p@ss&w=rd#1`.
    let is_one_pair = || {
        !candidate.was_decoded
            && link.fragment.is_none()
            && link.params().next().is_some_and(|first| first.value.is_some())
    };
    let is_whole =
        if link.is_more_than_pair() { candidate.cells().len() == 1 } else { is_one_pair() };
    (link.text == text && is_whole).then_some(link)
}

/// Whether `link` has parts worth showing. `/a`, `urn:a:b` and `10.0.0.0/8` have only a link's shape.
fn has_more_than_shape(link: &Link) -> bool {
    match link.shape {
        Shape::Absolute => {
            link.authority.is_some() || link.query.is_some() || link.family.is_opaque()
        }
        Shape::Schemeless => {
            link.query.is_some() || link.path.bytes().any(|byte| byte.is_ascii_alphabetic())
        }
        Shape::Relative if link.path.is_empty() => false,
        _ => link.params().chain(link.fragment_params()).any(|param| param.value.is_some()),
    }
}
