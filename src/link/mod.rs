//! Splits a link into slices of the user's own text. Nothing is normalised on the way.

mod authority;
pub mod browser;
mod cell;
mod find;
pub mod host;
mod params;
mod scan;
mod scheme;
mod split;

pub use authority::{Authority, Endpoint};
pub(crate) use browser::is_dot_segment;
pub use cell::RowFormat;
pub(crate) use cell::{cells, ends_in_host};
pub(crate) use find::is_mentioned_after;
pub use params::{RawParam, params};
pub(crate) use params::{is_dollar_route, is_intent};
pub(crate) use scan::link_at;
pub use scheme::Family;

use crate::percent::Plus;
use crate::text::is_listed;

/// How a text came to count as a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// `https://example.com/a`, `mailto:ana@example.com`
    Absolute,
    /// `example.com/a`, `//example.com/a`
    Schemeless,
    /// `/a?b=1`
    Rooted,
    /// `../a`, `search?q=1`, `?q=1`
    Relative,
    /// `a=1&b=2`: no link, but it has parameters.
    BareQuery,
}

/// The kind of a part of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Component {
    /// The user name or the password.
    Userinfo,
    /// One host.
    Host,
    /// One port.
    Port,
    /// One path segment.
    Segment,
    /// The name of a query parameter.
    Name,
    /// The value of a query parameter.
    Value,
    /// A stretch of the fragment.
    Fragment,
}

/// A link, as slices of the text that it was found in.
///
/// ```
/// use urlens::link::Link;
///
/// let link = Link::parse(" HTTPS://Example.com/a/../b?q=1&q#top ").unwrap();
/// assert_eq!(link.scheme, Some("HTTPS"));
/// assert!(link.segments().eq(["a", "..", "b"]));
/// assert!(link.params().map(|param| param.value).eq([Some("1"), None]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link<'a> {
    /// The whole link, without the spaces around it.
    pub text: &'a str,
    /// How the link was recognised.
    pub shape: Shape,
    /// The scheme, without its colon.
    pub scheme: Option<&'a str>,
    /// The rules that the scheme follows. A link without one counts as a web link.
    pub family: Family,
    /// The user, password, hosts and ports.
    pub authority: Option<Authority<'a>>,
    /// The path, which may be empty.
    pub path: &'a str,
    /// The query, without its `?`.
    pub query: Option<&'a str>,
    /// The fragment, without its `#`.
    pub fragment: Option<&'a str>,
}

impl<'a> Link<'a> {
    /// Whether the text is plainly a link, as opposed to something with a link's shape.
    pub fn is_evident(&self) -> bool {
        matches!(self.shape, Shape::Absolute | Shape::Schemeless | Shape::Rooted)
    }

    /// Whether the link's parameters are plainly parameters. It takes two with a value, since one
    /// `=` is common in a filter or a formula.
    pub fn is_evident_query(&self) -> bool {
        let is_name = |name: &str| !name.is_empty() && !name.contains([' ', '(', '<', '>', '!']);
        self.params().all(|param| is_name(param.name))
            && self.params().filter(|param| param.value.is_some()).nth(1).is_some()
    }

    /// Whether the text is more than a `name=value`, which any setting or formula could be.
    pub(crate) fn is_more_than_pair(&self) -> bool {
        self.shape != Shape::BareQuery || self.is_evident_query()
    }

    /// Whether the link has a scheme or a host.
    pub fn is_complete(&self) -> bool {
        matches!(self.shape, Shape::Absolute | Shape::Schemeless)
    }

    /// Each host with its port.
    pub fn endpoints(&self) -> impl Iterator<Item = Endpoint<'a>> + use<'a> {
        let family = self.family;
        self.authority.into_iter().flat_map(move |authority| authority.endpoints(family))
    }

    /// The path's segments. The content of `data:` and `mailto:` is one segment.
    pub fn segments(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let family = self.family;
        let separates = move |character| family.separates_segments(character);
        let path = self.path.strip_prefix(separates).unwrap_or(self.path);
        (!path.is_empty()).then(|| path.split(separates)).into_iter().flatten()
    }

    /// The query's parameters, in order.
    pub fn params(&self) -> impl Iterator<Item = RawParam<'a>> + use<'a> {
        self.query.filter(|_| self.has_params()).into_iter().flat_map(params)
    }

    /// Whether the link's query is made of parameters. That of `ldap:` has [`Self::ldap_fields`] instead.
    pub fn has_params(&self) -> bool {
        !self
            .scheme
            .is_some_and(|scheme| scheme.starts_with(['l', 'L']) && is_listed(scheme, "ldap ldaps"))
    }

    /// The fields that follow the path of an `ldap:` link, each with its name in RFC 4516.
    pub fn ldap_fields(&self) -> impl Iterator<Item = (&'static str, &'a str)> + use<'a> {
        let names = ["attributes", "scope", "filter", "extensions"];
        let query = self.query.filter(|_| !self.has_params());
        names
            .into_iter()
            .zip(query.into_iter().flat_map(move |query| query.splitn(names.len(), '?')))
    }

    /// The stretch of the fragment that holds parameters.
    pub fn fragment_query(&self) -> Option<&'a str> {
        params::in_fragment(self.fragment?)
    }

    /// The fragment's parameters, in order.
    pub fn fragment_params(&self) -> impl Iterator<Item = RawParam<'a>> + use<'a> {
        self.fragment_query().into_iter().flat_map(params)
    }

    /// What a `+` means in this link's parameters.
    pub fn plus_in_params(&self) -> Plus {
        let keeps_plus = self.family.is_opaque() || self.has_text_fields();
        if keeps_plus { Plus::Literal } else { Plus::Space }
    }

    /// Whether the link's parameters are text for a person, which an app reads by RFC 3986 alone.
    pub fn has_text_fields(&self) -> bool {
        self.scheme.is_some_and(|scheme| is_listed(scheme, "mailto sms smsto otpauth"))
    }

    /// Every part that can hold an escape, in order. Between them lie only the scheme and
    /// delimiters.
    pub fn components(&self) -> impl Iterator<Item = (Component, &'a str)> + use<'a> {
        let tagged = |component, part: Option<&'a str>| part.map(|part| (component, part));
        let userinfo =
            self.authority.into_iter().flat_map(|authority| [authority.user, authority.password]);
        let endpoints = self.endpoints().flat_map(move |endpoint| {
            [Some((Component::Host, endpoint.host)), tagged(Component::Port, endpoint.port)]
        });
        let query = self.params().flat_map(move |param| {
            [Some((Component::Name, param.name)), tagged(Component::Value, param.value)]
        });
        let fragment = self.fragment.into_iter().flat_map(|fragment| fragment.split('&'));
        userinfo
            .map(move |part| tagged(Component::Userinfo, part))
            .chain(endpoints)
            .chain(self.segments().map(|segment| Some((Component::Segment, segment))))
            .chain(self.ldap_fields().map(|(_, field)| Some((Component::Segment, field))))
            .chain(query)
            .chain(fragment.map(|stretch| Some((Component::Fragment, stretch))))
            .flatten()
    }
}
