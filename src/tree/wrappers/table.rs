//! The wrappers, as data.

use super::extract::{Carried, decoded, in_base64, param};
use super::{google, proofpoint};
use crate::link::Link;

/// The wrapper whose `data` holds the recipient's address.
pub const SAFE_LINKS: &str = "Microsoft Safe Links";

pub struct Wrapper {
    pub name: &'static str,
    pub hosts: Hosts,
    /// The path that redirects. `*` stands for one segment, and a last `**` for any number.
    pub path: &'static str,
    pub extract: for<'a> fn(&Link<'a>) -> Option<Carried<'a>>,
}

pub enum Hosts {
    /// The given domains and their subdomains.
    Under(&'static [&'static str]),
    Google,
}

const OUTLOOK: Hosts =
    Hosts::Under(&["safelinks.protection.outlook.com", "safelinks.protection.office365.us"]);
const TEAMS: Hosts =
    Hosts::Under(&["statics.teams.cdn.office.net", "teams.public.onecdn.static.microsoft"]);
const PROOFPOINT: Hosts =
    Hosts::Under(&["urldefense.proofpoint.com", "urldefense.com", "urldefense.us"]);
const FACEBOOK: Hosts = Hosts::Under(&["l.facebook.com", "lm.facebook.com", "l.messenger.com"]);

#[rustfmt::skip]
pub const WRAPPERS: &[Wrapper] = &[
    Wrapper { name: SAFE_LINKS, hosts: OUTLOOK, path: "/**", extract: |link| param(link, "url") },
    Wrapper { name: SAFE_LINKS, hosts: TEAMS, path: "/evergreen-assets/safelinks/*/atp-safelinks.html", extract: |link| param(link, "url") },
    Wrapper { name: "Proofpoint", hosts: PROOFPOINT, path: "/v1/url", extract: proofpoint::version_1 },
    Wrapper { name: "Proofpoint", hosts: PROOFPOINT, path: "/v2/url", extract: proofpoint::version_2 },
    Wrapper { name: "Proofpoint", hosts: PROOFPOINT, path: "/v3/**", extract: proofpoint::version_3 },
    Wrapper { name: "Google", hosts: Hosts::Google, path: "/url", extract: google::target },
    Wrapper { name: "Facebook", hosts: FACEBOOK, path: "/l.php", extract: |link| param(link, "u") },
    Wrapper { name: "Google Ads", hosts: Hosts::Under(&["googleadservices.com"]), path: "/pagead/aclk", extract: |link| param(link, "adurl") },
    Wrapper { name: "Instagram", hosts: Hosts::Under(&["l.instagram.com"]), path: "/", extract: |link| param(link, "u") },
    Wrapper { name: "LinkedIn", hosts: Hosts::Under(&["linkedin.com"]), path: "/redir/redirect", extract: |link| param(link, "url") },
    Wrapper { name: "LinkedIn", hosts: Hosts::Under(&["linkedin.com"]), path: "/safety/go/**", extract: |link| param(link, "url") },
    Wrapper { name: "Reddit", hosts: Hosts::Under(&["out.reddit.com"]), path: "/**", extract: |link| param(link, "url") },
    Wrapper { name: "TikTok", hosts: Hosts::Under(&["tiktok.com"]), path: "/link/v2", extract: |link| param(link, "target") },
    Wrapper { name: "Bing", hosts: Hosts::Under(&["bing.com"]), path: "/ck/a", extract: |link| in_base64(link, "a1") },
    Wrapper { name: "Barracuda", hosts: Hosts::Under(&["linkprotect.cudasvc.com"]), path: "/url", extract: |link| param(link, "a") },
    Wrapper { name: "Sophos", hosts: Hosts::Under(&["protection.sophos.com"]), path: "/", extract: |link| in_base64(link, "") },
    Wrapper { name: "Cisco", hosts: Hosts::Under(&["secure-web.cisco.com"]), path: "/**", extract: |link| link.segments().last().map(decoded) },
    Wrapper { name: "Amazon SES", hosts: Hosts::Under(&["awstrack.me"]), path: "/L0/**", extract: |link| link.segments().nth(1).map(decoded) },
    Wrapper { name: "YouTube", hosts: Hosts::Under(&["youtube.com"]), path: "/redirect", extract: |link| param(link, "q") },
    Wrapper { name: "DuckDuckGo", hosts: Hosts::Under(&["duckduckgo.com"]), path: "/l/", extract: |link| param(link, "uddg") },
    Wrapper { name: "DuckDuckGo", hosts: Hosts::Under(&["duckduckgo.com"]), path: "/l", extract: |link| param(link, "uddg") },
];

impl Wrapper {
    /// Whether `host`, in ASCII and lower case, is one of this wrapper's.
    pub fn has_host(&self, host: &str) -> bool {
        let host = host.strip_suffix('.').unwrap_or(host);
        let is_under = |domain: &&str| {
            host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
        };
        match self.hosts {
            Hosts::Under(domains) => domains.iter().any(is_under),
            Hosts::Google => google::owns(host),
        }
    }

    /// Whether `path`, as a browser requests it, is the one that redirects.
    pub fn has_path(&self, path: &str) -> bool {
        let mut segments = path.split('/');
        for wanted in self.path.split('/') {
            match (wanted, segments.next()) {
                ("**", _) => return true,
                ("*", Some(_)) => {}
                (_, Some(segment)) if segment == wanted => {}
                _ => return false,
            }
        }
        segments.next().is_none()
    }
}
