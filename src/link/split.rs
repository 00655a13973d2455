//! Recognises the shapes of a link, and cuts each into its parts.

use super::scheme::split_scheme;
use super::{Authority, Endpoint, Family, Link, Shape, host};
use crate::percent::{Plus, decode_bytes};
use crate::text::{is_invisible, is_padded_base64, split_off, strip_prefix_ignore_case};

impl<'a> Link<'a> {
    /// Splits `line` if it is a URL, a relative link or a bare query string.
    pub fn parse(line: &'a str) -> Option<Self> {
        Self::recognise(line, false)
    }

    /// Like [`Link::parse`] for text that is said to be a link, so a bare host name counts too.
    pub fn parse_declared(line: &'a str) -> Option<Self> {
        Self::recognise(line, true)
    }

    /// Splits any `line` as a relative link, which is how a browser would take it.
    pub fn relative(line: &'a str) -> Self {
        let text = line.trim_matches([' ', '\t']);
        Self::unsplit(text, Shape::Relative).starting_at_path(text)
    }

    /// Splits the target of a request. It starts with a path or a host, unless a variable stands for those.
    ///
    /// ```
    /// use urlens::link::Link;
    /// assert_eq!(Link::target("//a/b").path, "//a/b");
    /// assert_eq!(Link::target("a/b").path, "/b");
    /// ```
    pub fn target(text: &'a str) -> Self {
        if text.starts_with('/') {
            return Self::unsplit(text, Shape::Rooted).starting_at_path(text);
        }
        match Self::parse_declared(text).filter(Self::is_complete) {
            Some(link) => link,
            None if text.starts_with(['$', '%', '`', '{', '<', '*']) => Self::relative(text),
            None => Self::unsplit(text, Shape::Schemeless).starting_at_authority(text),
        }
    }

    /// A form's body, which is all parameters: a `#` in it is data.
    pub fn form(text: &'a str) -> Self {
        Self { query: Some(text), ..Self::unsplit(text, Shape::BareQuery) }
    }

    fn unsplit(text: &'a str, shape: Shape) -> Self {
        let path = &text[..0];
        Self {
            text,
            shape,
            scheme: None,
            family: Family::Web,
            authority: None,
            path,
            query: None,
            fragment: None,
        }
    }

    fn recognise(line: &'a str, accept_bare_host: bool) -> Option<Self> {
        let text = line
            .trim_start_matches(|first| first == ' ' || is_invisible(first))
            .trim_end_matches(|last| last <= ' ');
        // Most values are words, which have no mark of any shape. Punycode has hyphens.
        let is_mark = |byte| matches!(byte, b':' | b'/' | b'?' | b'#' | b'=' | b'@' | b'-');
        if !accept_bare_host && !text.bytes().any(is_mark) {
            return None;
        }
        let unsplit = Self::unsplit(text, Shape::Schemeless);
        if let Some((scheme, family, rest)) = split_scheme(text) {
            let link = Self { shape: Shape::Absolute, scheme: Some(scheme), family, ..unsplit };
            return Some(link.after_scheme(scheme, rest));
        }
        if text.starts_with("//") || text.starts_with("/\\") {
            return Some(unsplit.starting_at_authority(text.trim_start_matches(['/', '\\'])));
        }
        if text.starts_with('/') {
            return Some(Self { shape: Shape::Rooted, ..unsplit }.starting_at_path(text));
        }
        let with_host =
            starts_with_host(text, accept_bare_host).then(|| unsplit.starting_at_authority(text));
        if let Some(link) = with_host.filter(has_plausible_user) {
            return Some(link);
        }
        if is_relative(text) {
            return Some(Self { shape: Shape::Relative, ..unsplit }.starting_at_path(text));
        }
        (is_bare_query(text) && !is_path_with_equals(text)).then(|| {
            let (query, fragment) = split_off(text, b'#');
            Self { shape: Shape::BareQuery, query: Some(query), fragment, ..unsplit }
        })
    }

    fn after_scheme(self, scheme: &str, rest: &'a str) -> Self {
        let slashes = ['/', '\\'];
        let authority = match self.family {
            // Browsers take any number of slashes here, even none.
            Family::Web | Family::OtherSpecial => Some(rest.trim_start_matches(['/', '\\', '\t'])),
            Family::File => {
                rest.strip_prefix(slashes).and_then(|rest| rest.strip_prefix(slashes)).filter(
                    |rest| !matches!(rest.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':' | b'|', ..]),
                )
            }
            Family::Mailto | Family::Data => None,
            Family::Other => rest.strip_prefix("//"),
        };
        let Some(authority) = authority else { return self.starting_at_path(rest) };
        // SQL Server puts its settings right after the port.
        if scheme.rsplit(':').next().is_some_and(|name| name.eq_ignore_ascii_case("sqlserver"))
            && let (hosts, Some(_)) = split_off(authority, b';')
            && !hosts.contains(['@', '/', '?', '#'])
        {
            let link = Self { authority: Some(Authority::of_hosts(hosts)), ..self };
            return link.starting_at_path(&authority[hosts.len()..]);
        }
        self.starting_at_authority(authority)
    }

    fn starting_at_authority(self, text: &'a str) -> Self {
        let (authority, rest) = Authority::split(text, self.family);
        Self { authority: Some(authority), ..self }.starting_at_path(rest)
    }

    fn starting_at_path(self, text: &'a str) -> Self {
        let (before_fragment, fragment) = split_off(text, b'#');
        let (path, query) = match self.family {
            Family::Data => (before_fragment, None),
            _ => split_off(before_fragment, b'?'),
        };
        Self { path, query, fragment, ..self }
    }
}

/// Whether `text` starts with a host, as `example.com:8080/a`, `localhost:3000` and
/// `user:password@db/shop` do, but not `12:30` or `and/or`.
fn starts_with_host(text: &str, accept_bare_host: bool) -> bool {
    let end = text.bytes().position(|byte| matches!(byte, b'/' | b'?' | b'#' | b'\\'));
    let (authority, rest) = text.split_at(end.unwrap_or(text.len()));
    if let Some((userinfo, _)) = authority.rsplit_once('@') {
        // With nothing after it, `ana.co@example.com` is a mail address.
        let is_disguise = host::poses_as_host(userinfo)
            && (!rest.is_empty() || strip_prefix_ignore_case(userinfo, "www.").is_some());
        return userinfo.contains(':') || is_disguise;
    }
    let Endpoint { host, port } = Endpoint::split(authority);
    let fits = |host: &str| match port {
        Some(port) if port.parse::<u16>().is_err() => false,
        Some(_) => host::looks_like_host(host) || (host::is_label(host) && rest.starts_with('/')),
        None if host::has_punycode(host) && host.split('.').all(host::is_label) => true,
        None => {
            let continues =
                rest.starts_with(['/', '?', '#']) || (rest.is_empty() && accept_bare_host);
            continues && host::looks_like_host(host)
        }
    };
    // UTS 46 maps some letters to punctuation, and the result must still read as a host.
    fits(host) && (host.is_ascii() || host::to_ascii(host).is_none_or(|ascii| fits(&ascii)))
}

/// Whether the link's user info is plausible without a scheme, which it is not in `Note: write to
/// ana@example.com/sales` or `from:ana@example.com`.
fn has_plausible_user(link: &Link) -> bool {
    let Some(Authority { user: Some(user), password, hosts, .. }) = link.authority else {
        return true;
    };
    let has_any = |part: &str, marks: &[u8]| {
        decode_bytes(part, Plus::Literal).iter().any(|byte| marks.contains(byte))
    };
    !has_any(user, b" \t\"<(=")
        && password.map_or_else(|| host::poses_as_host(user), |password| !has_any(password, b" \t"))
        && (link.path.starts_with('/') || starts_with_host(hosts, password.is_none()))
}

fn is_relative(text: &str) -> bool {
    if text.starts_with("./") || text.starts_with("../") {
        return true;
    }
    let ends_path = |byte| matches!(byte, b'?' | b'#' | b'=' | b' ' | b'"');
    let Some(path_end) = text.bytes().position(ends_path) else { return false };
    let (delimiter, query) = text[path_end..].split_at(1);
    match delimiter {
        "?" => query.starts_with('=') || is_bare_query(query),
        "#" => is_bare_query(query),
        _ => false,
    }
}

fn is_bare_query(text: &str) -> bool {
    let (names, Some(value)) = split_off(text, b'=') else { return false };
    let is_base64 = is_padded_base64(text) && (value == "=" || text.len() >= 12);
    !names.is_empty() && !names.contains([' ', '\t', '"', '<', '#']) && !is_base64
}

/// Whether `text` is a path like `logs/date=2024-03-01/part.gz`, and not a query.
fn is_path_with_equals(text: &str) -> bool {
    split_off(text, b'=').0.contains('/') && !text.contains('&')
}
