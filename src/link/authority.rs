use super::Family;
use crate::text::split_off;

/// What lies between `//` and the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Authority<'a> {
    /// The user name.
    pub user: Option<&'a str>,
    /// The password.
    pub password: Option<&'a str>,
    /// The hosts with their ports.
    pub hosts: &'a str,
    /// The text after the hosts in which a raw `@` would turn all before it into a password.
    pub password_reach: Option<&'a str>,
}

/// One host with its port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endpoint<'a> {
    /// The host as written, with the brackets of IPv6.
    pub host: &'a str,
    /// The text after the colon, which may not be a number.
    pub port: Option<&'a str>,
}

impl<'a> Endpoint<'a> {
    pub(super) fn split(text: &'a str) -> Self {
        let bracketed = text.trim_start_matches('\t').starts_with('[');
        let address_end = if bracketed { text.find(']').unwrap_or(text.len()) } else { 0 };
        let (host_end, port) = split_off(&text[address_end..], b':');
        Self { host: &text[..address_end + host_end.len()], port }
    }
}

impl<'a> Authority<'a> {
    /// Splits the text after `//` into the authority and the rest.
    pub(super) fn split(text: &'a str, family: Family) -> (Self, &'a str) {
        let end_after = |start: usize| {
            let ends = |byte: &u8| {
                matches!(byte, b'/' | b'?' | b'#') || (*byte == b'\\' && family.is_special())
            };
            text.as_bytes()[start..].iter().position(ends).map_or(text.len(), |at| start + at)
        };
        // Each round takes one more `@` that a raw `#`, `/` or `?` had cut off from its password.
        let (mut start, mut end) = (0, end_after(0));
        loop {
            let hosts_start = text[start..end].rfind('@').map_or(0, |at| start + at + 1);
            let userinfo = hosts_start.checked_sub(1).map(|at_sign| &text[..at_sign]);
            let (hosts, rest) = (&text[hosts_start..end], &text[end..]);
            let has_password = start > 0 || userinfo.is_some_and(|userinfo| userinfo.contains(':'));
            let password_reach =
                password_stops(hosts, rest, userinfo.map(|_| has_password), family)
                    .map(|stops| &rest[..rest.find(stops).unwrap_or(rest.len())]);
            if let Some(reach) = password_reach.filter(|reach| rest[reach.len()..].starts_with('@'))
            {
                start = end + reach.len();
                end = end_after(start);
                continue;
            }
            let (user, password) = userinfo.map(|userinfo| split_off(userinfo, b':')).unzip();
            return (Self { user, password: password.flatten(), hosts, password_reach }, rest);
        }
    }

    pub(super) fn of_hosts(hosts: &'a str) -> Self {
        Self { user: None, password: None, hosts, password_reach: None }
    }

    pub(super) fn endpoints(self, family: Family) -> impl Iterator<Item = Endpoint<'a>> {
        let separates = move |character| character == ',' && !family.is_special();
        self.hosts.split(separates).filter(|text| !text.is_empty()).map(Endpoint::split)
    }
}

/// The characters that stop the search for a later `@`, if `hosts` may really be the start of a
/// password. That happens when a raw `#`, `/` or `?` in the password ends the authority early.
///
/// `has_password` is `None` if no user info precedes `hosts`.
fn password_stops(
    hosts: &str,
    rest: &str,
    has_password: Option<bool>,
    family: Family,
) -> Option<&'static [char]> {
    let before_params = (!family.is_special() && !hosts.contains('=')).then_some(&['@', '='][..]);
    let Some(port) =
        Authority::of_hosts(hosts).endpoints(family).find_map(|endpoint| endpoint.port)
    else {
        // `app:p@ss#word@db`, where the password has an `@` too.
        return before_params
            .filter(|_| has_password == Some(true) && rest.starts_with(['#', '?']));
    };
    let digits = port.replace('\t', "");
    let is_port = digits.bytes().all(|byte| byte.is_ascii_digit())
        && (digits.parse::<u16>().is_ok() || (digits.is_empty() && family.is_special()));
    match family {
        Family::File => None,
        _ if !is_port => Some(&['@']),
        _ => before_params.filter(|_| has_password.is_none()),
    }
}
