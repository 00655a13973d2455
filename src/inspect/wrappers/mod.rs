//! Links that only lead on to another link. Each wrapper is one row of a table.

mod proofpoint;

use super::formats::base64;
use crate::charset::decode_detecting;
use crate::link::{Family, Link, host};
use crate::percent::Plus;

/// How deep wrappers and nested values are followed.
pub const MOST_DEPTH: usize = 16;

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

type Extract = for<'a> fn(&Link<'a>) -> Option<(&'a str, String)>;

/// Its name, its hosts, the start of its path, and where its target is. A host also stands for
/// its subdomains, and `google.*` for any country's.
const WRAPPERS: &[(&str, &str, &str, Extract)] = &[
    (SAFE_LINKS, "safelinks.protection.outlook.com", "", |link| param(link, "url")),
    ("Proofpoint", proofpoint::HOSTS, "/v1/url", |link| param(link, "u")),
    ("Proofpoint", proofpoint::HOSTS, "/v2/url", proofpoint::version_2),
    ("Proofpoint", proofpoint::HOSTS, "/v3", proofpoint::version_3),
    ("Google", "google.*", "/url", |link| param(link, "url")),
    ("Google", "google.*", "/url", |link| param(link, "q")),
    ("Facebook", "l.facebook.com lm.facebook.com l.messenger.com", "/l.php", |link| {
        param(link, "u")
    }),
    ("Bing", "bing.com", "/ck/a", |link| in_base64(link, "a1")),
    ("Barracuda", "linkprotect.cudasvc.com", "/url", |link| param(link, "a")),
    ("Sophos", "protection.sophos.com", "", |link| in_base64(link, "")),
    ("Cisco", "secure-web.cisco.com", "", |link| link.segments().last().map(decoded)),
    ("Amazon SES", "awstrack.me", "/L0", |link| link.segments().nth(1).map(decoded)),
    ("YouTube", "youtube.com", "/redirect", |link| param(link, "q")),
    ("DuckDuckGo", "duckduckgo.com", "/l", |link| param(link, "uddg")),
];

/// The wrapper whose `data` holds the recipient's address.
pub const SAFE_LINKS: &str = "Microsoft Safe Links";

/// Takes one wrapper off `link`.
///
/// ```
/// let link = urlens::link::Link::parse("https://www.google.es/url?q=https%3A%2F%2Fexample.com%2F").unwrap();
/// assert_eq!(urlens::inspect::wrappers::unwrap(&link).unwrap().target, "https://example.com/");
/// ```
pub fn unwrap<'a>(link: &Link<'a>) -> Option<Unwrapped<'a>> {
    let host =
        host::to_ascii(link.endpoints().next().filter(|_| link.family == Family::Web)?.host)?;
    WRAPPERS.iter().find_map(|(name, hosts, path, extract)| {
        link.path.strip_prefix(path).filter(|rest| rest.is_empty() || rest.starts_with('/'))?;
        hosts.split(' ').find(|pattern| is_under(host.trim_end_matches('.'), pattern))?;
        let (carrier, target) = extract(link)?;
        Link::parse(&target).is_some_and(|inner| inner.is_complete()).then_some(Unwrapped {
            name,
            carrier,
            target,
        })
    })
}

/// Where a chain of wrappers leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    /// The innermost link that was reached.
    pub target: String,
    /// The wrappers, from the outside in.
    pub through: Vec<&'static str>,
    /// Whether the chain goes on past [`MOST_DEPTH`].
    pub is_cut: bool,
    /// Whether each target was only percent-encoded.
    pub is_in_plain_sight: bool,
}

/// Takes all wrappers off `link`, if it has any.
pub fn destination(link: &Link) -> Option<Destination> {
    let first = unwrap(link)?;
    let is_in_plain_sight = first.is_in_plain_sight();
    let mut found = Destination {
        target: first.target,
        through: vec![first.name],
        is_cut: false,
        is_in_plain_sight,
    };
    while let Some(next) = Link::parse(&found.target).as_ref().and_then(unwrap) {
        if found.through.len() == MOST_DEPTH {
            return Some(Destination { is_cut: true, ..found });
        }
        found.is_in_plain_sight &= next.is_in_plain_sight();
        found.through.push(next.name);
        found.target = next.target;
    }
    Some(found)
}

fn is_under(host: &str, pattern: &str) -> bool {
    let ends_in = |host: &str, domain| {
        host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    };
    let Some(name) = pattern.strip_suffix(".*") else { return ends_in(host, pattern) };
    let Some((rest, ending)) = host.rsplit_once('.') else { return false };
    let second_level = rest
        .strip_suffix(".co")
        .or_else(|| rest.strip_suffix(".com"))
        .filter(|_| ending.len() == 2);
    (ending.len() == 2 || ending == "com" || ending == "cat")
        && ends_in(second_level.unwrap_or(rest), name)
}

fn raw_param<'a>(link: &Link<'a>, name: &str) -> Option<&'a str> {
    link.params().find(|param| param.name == name)?.value
}

fn param<'a>(link: &Link<'a>, name: &str) -> Option<(&'a str, String)> {
    raw_param(link, name).map(decoded)
}

fn in_base64<'a>(link: &Link<'a>, prefix: &str) -> Option<(&'a str, String)> {
    let (carrier, value) = param(link, "u")?;
    Some((carrier, base64::text(value.strip_prefix(prefix)?)?))
}

fn decoded(raw: &str) -> (&str, String) {
    (raw, decode_detecting(raw, Plus::Literal))
}
