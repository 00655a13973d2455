//! What a browser would make of a link.

use url::{ParseError, Position, Url};

use super::{Link, Shape, host};
use crate::percent::{Plus, decode_bytes};
use crate::text::{span_in, splice};

/// How a browser departs from the link as written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Departure {
    /// The browser would request this URL instead.
    Rewrites(String),
    /// The browser would refuse the link.
    Rejects(Rejection),
}

/// Why a browser refuses a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// There is no host.
    NoHost,
    /// The host is no valid name.
    BadName,
    /// The host is longer than any name can be.
    LongName,
    /// The host is no valid IP address.
    BadAddress,
    /// The port is no number up to 65535.
    BadPort,
}

/// How a browser would depart from `link`, for the schemes that browsers open.
pub fn departure(link: &Link) -> Option<Departure> {
    if link.shape != Shape::Absolute || !link.family.is_special() {
        return None;
    }
    let version = match parse(link) {
        Ok(version) => version,
        Err(rejection) => return Some(Departure::Rejects(rejection)),
    };
    // The `/` of an empty path is not worth a line.
    let path = span_in(link.text, link.path);
    let with_root = splice(link.text, path.is_empty().then_some((path, "/")));
    (version != with_root).then_some(Departure::Rewrites(version))
}

/// What a browser would request for the web link `link`, taking one with no scheme as https.
pub(crate) fn request(link: &Link) -> Option<Url> {
    if host::is_too_long(written_host(link)) {
        return None;
    }
    let scheme = if link.scheme.is_none() { "https://" } else { "" };
    Url::parse(&[scheme, link.text].concat()).ok()
}

/// Where a browser would go for `reference` from the page at `base`.
///
/// ```
/// let resolved = urlens::link::browser::resolve("example.com/shop/cart", "../login?a=%2f");
/// assert_eq!(resolved.unwrap(), "https://example.com/login?a=%2f");
/// ```
pub fn resolve(base: &str, reference: &str) -> Option<String> {
    let base = Link::parse_declared(base).filter(Link::is_complete)?;
    if Link::parse(reference).is_some_and(|link| host::is_too_long(written_host(&link))) {
        return None;
    }
    Some(request(&base)?.join(reference).ok()?.into())
}

/// Whether `segment` is `.` or `..`, which a browser resolves before it sends the path.
pub(crate) fn is_dot_segment(segment: &str) -> bool {
    matches!(&decode_bytes(&segment.replace('\t', ""), Plus::Literal)[..], b"." | b"..")
}

/// The host and port as a browser cuts them, which makes no allowance for a raw `#` in a password.
fn written_host<'a>(link: &Link<'a>) -> &'a str {
    let after_scheme = &link.text[link.scheme.map_or(0, |scheme| scheme.len() + 1)..];
    let rest = after_scheme.trim_start_matches(['/', '\\', '\t']);
    let authority = rest.split(['/', '\\', '?', '#']).next().unwrap_or(rest);
    authority.rsplit('@').next().unwrap_or(authority)
}

fn rejection(error: ParseError) -> Rejection {
    match error {
        ParseError::EmptyHost => Rejection::NoHost,
        ParseError::InvalidPort => Rejection::BadPort,
        ParseError::InvalidIpv4Address | ParseError::InvalidIpv6Address => Rejection::BadAddress,
        _ => Rejection::BadName,
    }
}

/// `Url::parse`, brought up to today's standard on `xn--` hosts and on `^` in a path.
fn parse(link: &Link) -> Result<String, Rejection> {
    if link.authority.is_some() && host::is_too_long(written_host(link)) {
        return Err(Rejection::LongName);
    }
    let (url, real_host) = match (Url::parse(link.text), link.endpoints().next()) {
        (Err(ParseError::IdnaError), Some(endpoint)) => {
            let real_host = host::contacted(endpoint.host).ok_or(Rejection::BadName)?;
            let stand_in = [(span_in(link.text, endpoint.host), "host")];
            (Url::parse(&splice(link.text, stand_in)).map_err(rejection)?, Some(real_host))
        }
        (parsed, _) => (parsed.map_err(rejection)?, None),
    };
    Ok([
        &url[..Position::BeforeHost],
        real_host.as_deref().unwrap_or(&url[Position::BeforeHost..Position::AfterHost]),
        &url[Position::AfterHost..Position::BeforePath],
        &url.path().replace('^', "%5E"),
        &url[Position::AfterPath..],
    ]
    .concat())
}
