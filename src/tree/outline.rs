//! What a format found out about a text beyond its children, kept so that no view parses it again.

use super::formats::defaults::Defaults;
use crate::link::{Authority, Family, Link, Shape};
use crate::text::{Span, span_in};

#[derive(Debug)]
pub(super) enum Outline {
    Link(LinkSpans),
    Command(Defaults),
}

/// A [`Link`] that borrows nothing: each slice is a span of the node's text.
#[derive(Debug)]
pub(super) struct LinkSpans {
    shape: Shape,
    family: Family,
    text: Span,
    scheme: Option<Span>,
    user: Option<Span>,
    password: Option<Span>,
    hosts: Option<Span>,
    password_reach: Option<Span>,
    path: Span,
    query: Option<Span>,
    fragment: Option<Span>,
}

impl LinkSpans {
    pub fn of(link: &Link, node_text: &str) -> Self {
        let span = |slice: Option<&str>| slice.map(|slice| span_in(node_text, slice));
        Self {
            shape: link.shape,
            family: link.family,
            text: span_in(node_text, link.text),
            scheme: span(link.scheme),
            user: span(link.authority.and_then(|authority| authority.user)),
            password: span(link.authority.and_then(|authority| authority.password)),
            hosts: span(link.authority.map(|authority| authority.hosts)),
            password_reach: span(link.authority.and_then(|authority| authority.password_reach)),
            path: span_in(node_text, link.path),
            query: span(link.query),
            fragment: span(link.fragment),
        }
    }

    pub fn link<'a>(&self, node_text: &'a str) -> Link<'a> {
        let slice = |span: &Option<Span>| span.clone().map(|span| &node_text[span]);
        Link {
            text: &node_text[self.text.clone()],
            shape: self.shape,
            scheme: slice(&self.scheme),
            family: self.family,
            authority: slice(&self.hosts).map(|hosts| Authority {
                user: slice(&self.user),
                password: slice(&self.password),
                hosts,
                password_reach: slice(&self.password_reach),
            }),
            path: &node_text[self.path.clone()],
            query: slice(&self.query),
            fragment: slice(&self.fragment),
        }
    }
}
