//! Hosts that are not what they seem.

#[rustfmt::skip]
mod confusables;
mod lookalike;

use std::net::Ipv4Addr;

use crate::link::host::{self, HostNames};
use crate::link::{Family, Link};
pub use lookalike::Lookalike;

/// How a link hides the host that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disguise {
    /// The host's characters pass for others.
    Lookalike(Lookalike),
    /// What looks like the host is a user name.
    HostAsUser,
    /// The text that stands for the link shows another host.
    OtherHostInLabel,
    /// The link has a `\@`, which browsers and other software read differently.
    BackslashAt,
    /// The host is an IP address in hex, in octal or as one number.
    OddAddress,
}

/// The disguise of `link`'s host, with the host that a browser would contact.
pub(super) fn disguise(link: &Link) -> Option<(Disguise, String)> {
    if !link.family.is_special() {
        return None;
    }
    let written = link.endpoints().next()?.host;
    let misleading = misleading_authority(link);
    let is_ordinary = written.is_ascii()
        && !written.contains("--")
        && !written.contains('%')
        && !written.starts_with(|first: char| first.is_ascii_digit());
    if misleading.is_none() && is_ordinary {
        return None;
    }
    let HostNames { unicode, punycode } = HostNames::of(written, true);
    let is_odd_address =
        unicode.parse::<Ipv4Addr>().is_ok() && written.trim_end_matches('.') != unicode;
    let disguise = match misleading {
        Some(disguise) => disguise,
        None if is_odd_address => Disguise::OddAddress,
        // A host with no ASCII form leads nowhere.
        None if punycode.is_none() => return None,
        None => Disguise::Lookalike(lookalike::find(&unicode)?),
    };
    Some((disguise, punycode.unwrap_or(unicode)))
}

fn misleading_authority(link: &Link) -> Option<Disguise> {
    if link.family == Family::Web && link.authority?.user.is_some_and(host::poses_as_host) {
        return Some(Disguise::HostAsUser);
    }
    let has_backslash_at =
        link.path.starts_with('\\') && link.path.split('/').next()?.contains('@');
    has_backslash_at.then_some(Disguise::BackslashAt)
}
