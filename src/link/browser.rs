//! What a browser would make of a link.

use url::{ParseError, Position, Url};

use super::{Link, Shape, host};
use crate::text::{span_in, splice};

/// How a browser departs from the link as written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Departure {
    /// It would request this instead.
    Rewrites(String),
    /// It would refuse the link.
    Rejects(Rejection),
}

/// Why a browser refuses a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// There is no host.
    NoHost,
    /// The host is no valid name.
    BadName,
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
    let rejection = match parse(link) {
        Ok(version) => {
            // The `/` of an empty path is not worth a line.
            let path = span_in(link.text, link.path);
            let with_root = splice(link.text, path.is_empty().then_some((path, "/")));
            return (version != with_root).then_some(Departure::Rewrites(version));
        }
        Err(ParseError::EmptyHost) => Rejection::NoHost,
        Err(ParseError::InvalidPort) => Rejection::BadPort,
        Err(ParseError::InvalidIpv4Address | ParseError::InvalidIpv6Address) => {
            Rejection::BadAddress
        }
        Err(_) => Rejection::BadName,
    };
    Some(Departure::Rejects(rejection))
}

/// `Url::parse`, brought up to today's standard on `xn--` hosts and on `^` in a path.
fn parse(link: &Link) -> Result<String, ParseError> {
    let (url, real_host) = match (Url::parse(link.text), link.endpoints().next()) {
        (Err(error @ ParseError::IdnaError), Some(endpoint)) => {
            let real_host = host::contacted(endpoint.host).ok_or(error)?;
            let stand_in = [(span_in(link.text, endpoint.host), "host")];
            (Url::parse(&splice(link.text, stand_in))?, Some(real_host))
        }
        (parsed, _) => (parsed?, None),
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
