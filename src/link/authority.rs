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
    /// What follows the colon, which may be no number.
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
            let ends = |byte: &u8| b"/?#".contains(byte) || (*byte == b'\\' && family.is_special());
            text.as_bytes()[start..].iter().position(ends).map_or(text.len(), |at| start + at)
        };
        let mut end = end_after(0);
        // Once for a password with a raw `#`, and once more if it has a raw `@` too.
        for _ in 0..2 {
            let Some(at_sign) = password_reach(text, end, family).and_then(|reach| reach.find('@'))
            else {
                break;
            };
            end = end_after(end + at_sign);
        }
        let password_reach = password_reach(text, end, family);
        let (authority, rest) = text.split_at(end);
        let Some((userinfo, hosts)) = authority.rsplit_once('@') else {
            return (Self { password_reach, ..Self::of_hosts(authority) }, rest);
        };
        let (user, password) = split_off(userinfo, b':');
        (Self { user: Some(user), password, hosts, password_reach }, rest)
    }

    pub(super) fn of_hosts(hosts: &'a str) -> Self {
        Self { user: None, password: None, hosts, password_reach: None }
    }

    pub(super) fn endpoints(self, family: Family) -> impl Iterator<Item = Endpoint<'a>> {
        let separates = move |character| character == ',' && !family.is_special();
        self.hosts.split(separates).filter(|text| !text.is_empty()).map(Endpoint::split)
    }
}

/// A raw `#`, `/` or `?` in a password ends the authority early, leaving `user:start-of-password`.
fn password_reach(text: &str, end: usize, family: Family) -> Option<&str> {
    let (authority, rest) = text.split_at(end);
    let (userinfo, hosts) = authority.rsplit_once('@').unwrap_or(("", authority));
    let before_params =
        (!family.is_special() && !authority.contains('=')).then(|| split_off(rest, b'=').0);
    let Some(port) = Authority::of_hosts(hosts).endpoints(family).find_map(|found| found.port)
    else {
        // `app:p@ss#word@db`, where the password has an `@` too.
        return before_params.filter(|_| userinfo.contains(':') && rest.starts_with(['#', '?']));
    };
    let digits = port.replace('\t', "");
    let is_port = digits.bytes().all(|byte| byte.is_ascii_digit())
        && (digits.parse::<u16>().is_ok() || (digits.is_empty() && family.is_special()));
    match family {
        Family::File => None,
        _ if !is_port => Some(rest),
        _ => before_params.filter(|_| userinfo.is_empty()),
    }
}
