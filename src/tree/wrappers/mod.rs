//! Links that only lead on to another link. Each wrapper is one row of a table.

mod extract;
mod google;
mod proofpoint;
mod table;

use super::budget::MAX_DEPTH;
use crate::link::{Family, Link, browser, host, is_dot_segment};
use crate::text::{is_listed, span_in};
use extract::decoded;
pub(crate) use google::is_google_domain;
pub use table::SAFE_LINKS;
use table::{WRAPPERS, Wrapper};

/// The schemes to which browsers follow no redirect.
const REFUSED_SCHEMES: &str = "about blob data file javascript vbscript view-source";

/// One wrapper, taken off.
pub struct Unwrapped<'a> {
    /// The wrapper's proper name.
    pub name: &'static str,
    /// The slice of the link that carries the target.
    pub carrier: &'a str,
    /// The link inside.
    pub target: String,
}

impl Unwrapped<'_> {
    /// Whether the target is only percent-encoded, like any link in a value.
    pub fn is_in_plain_sight(&self) -> bool {
        decoded(self.carrier).1 == self.target
    }
}

/// Takes one wrapper off `link`.
///
/// ```
/// let link = urlens::link::Link::parse("https://www.google.es/url?q=https%3A%2F%2Fexample.com%2F").unwrap();
/// assert_eq!(urlens::tree::wrappers::unwrap(&link).unwrap().target, "https://example.com/");
/// ```
pub fn unwrap<'a>(link: &Link<'a>) -> Option<Unwrapped<'a>> {
    let mut candidates = carried(link);
    candidates
        .find(|(wrapper, unwrapped)| is_followed(link, wrapper, unwrapped))
        .map(|(_, unwrapped)| unwrapped)
}

/// Each target that `link` carries in a wrapper's manner, even if a browser would not get there.
pub fn targets<'a>(link: &Link<'a>) -> impl Iterator<Item = Unwrapped<'a>> {
    carried(link).map(|(_, unwrapped)| unwrapped)
}

fn carried<'a>(link: &Link<'a>) -> impl Iterator<Item = (&'static Wrapper, Unwrapped<'a>)> {
    let endpoint = link.endpoints().next().filter(|_| link.family == Family::Web);
    let host = endpoint.and_then(|endpoint| host::to_ascii(endpoint.host)).unwrap_or_default();
    WRAPPERS.iter().filter(move |wrapper| wrapper.has_host(&host)).filter_map(|wrapper| {
        let (carrier, target) = (wrapper.extract)(link)?;
        let is_link = Link::parse(&target).is_some_and(|inner| inner.is_complete());
        is_link.then_some((wrapper, Unwrapped { name: wrapper.name, carrier, target }))
    })
}

/// Whether a browser would ask the wrapper for this very target, and go on to it.
fn is_followed(link: &Link, wrapper: &Wrapper, unwrapped: &Unwrapped) -> bool {
    let Some(request) = browser::request(link) else { return false };
    let carrier = span_in(link.text, unwrapped.carrier);
    let is_in_path = carrier.start < span_in(link.text, link.path).end;
    let is_sent =
        link.fragment.is_none_or(|fragment| carrier.end < span_in(link.text, fragment).start);
    let scheme = Link::parse(&unwrapped.target).and_then(|target| target.scheme);
    request.host_str().is_some_and(|host| wrapper.has_host(host))
        && request.port().is_none()
        && wrapper.has_path(request.path())
        && is_sent
        && !(is_in_path && link.segments().any(is_dot_segment))
        && !scheme.is_some_and(|scheme| is_listed(&scheme.replace('\t', ""), REFUSED_SCHEMES))
}

/// Where a chain of wrappers leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    /// The innermost link that was reached.
    pub target: String,
    /// The wrappers, from the outside in.
    pub through: Vec<&'static str>,
    /// Whether the chain goes on past [`MAX_DEPTH`].
    pub is_cut: bool,
}

/// Takes all wrappers off `link`, if it has any.
pub fn destination(link: &Link) -> Option<Destination> {
    let first = unwrap(link)?;
    let mut chain = Destination { target: first.target, through: vec![first.name], is_cut: false };
    while let Some(next) = Link::parse(&chain.target).as_ref().and_then(unwrap) {
        if chain.through.len() == MAX_DEPTH {
            return Some(Destination { is_cut: true, ..chain });
        }
        chain.through.push(next.name);
        chain.target = next.target;
    }
    Some(chain)
}
