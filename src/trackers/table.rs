//! Which names are trackers, everywhere or on one site.

use std::sync::LazyLock;

use crate::text::{has_substring, is_listed, listed_like, sort_by_text, strip_prefix_ignore_case};
use crate::tree::wrappers::is_google_domain;

/// The trackers of every site, in lower case. A last `*` stands for any ending.
const EVERYWHERE: &str = "\
    utm_* mtm_* pk_campaign* hsa_* __hsfp __hssc __hstc _ga _gl _hsenc _hsmi _openstat dclid ef_id \
    epik fbclid gad_campaignid gad_source gbraid gclid gclsrc hsctatracking igsh igshid irclickid \
    li_fat_id mc_cid mc_eid mibextid mkt_tok msclkid oly_anon_id oly_enc_id rdt_cid s_kwcid sccid \
    srsltid ttclid twclid vero_conv vero_id wbraid wickedid yclid ysclid";

/// Names that are trackers on one site, and may mean anything elsewhere.
pub struct Site {
    hosts: Hosts,
    /// The segments that the path must start with or, after a `*`, have anywhere.
    path: &'static str,
    /// The names, written as in [`EVERYWHERE`].
    pub names: &'static str,
    /// How a path segment starts that is a tracker, as all after it are.
    pub segment: Option<&'static str>,
}

enum Hosts {
    Listed(&'static str),
    Google,
}

const fn site(hosts: &'static str, names: &'static str) -> Site {
    Site { hosts: Hosts::Listed(hosts), path: "", names, segment: None }
}

const AMAZON: &str = "\
    amazon.com amazon.ae amazon.ca amazon.co.jp amazon.co.uk amazon.co.za amazon.com.au \
    amazon.com.be amazon.com.br amazon.com.mx amazon.com.tr amazon.de amazon.eg amazon.es \
    amazon.fr amazon.ie amazon.in amazon.it amazon.nl amazon.pl amazon.sa amazon.se amazon.sg";
const EBAY: &str = "\
    ebay.com ebay.at ebay.be ebay.ca ebay.ch ebay.co.uk ebay.com.au ebay.de ebay.es ebay.fr \
    ebay.ie ebay.it ebay.nl ebay.pl";

#[rustfmt::skip]
const SITES: &[Site] = &[
    Site {
        segment: Some("ref="),
        ..site(AMAZON, "ref ref_ crid dib dib_tag qid sprefix sr pd_rd_* pf_rd_* content-id _encoding __mk_* \
            tag linkcode linkid ascsubtag camp creative creativeasin social_share starsleft sp_csd")
    },
    // On a product's page, these are only the search that led there.
    Site { path: "*/dp/", ..site(AMAZON, "keywords s") },
    site(EBAY, "_trkparms _trksid _from hash amdata itmmeta itmprp mkcid mkevt mkrid campid customid toolid ssspo sssrc ssuid widget_ver media"),
    site("aliexpress.com aliexpress.us aliexpress.ru", "spm scm* pvid algo_* aff_* pdp_* utparam* gps-id gatewayadapt curpageloguid terminal_id afsmartredirect sk _t"),
    site("etsy.com", "ref click_key click_sum ga_* organic_search_click plkey content_source logging_key"),
    site("walmart.com", "ath* wmlspartner adsredirect"),
    site("temu.com", "_x_* refer_page_* refer_share_* share_uin _bg_fs _oak_*"),
    site("booking.com", "aid label sid srpvid srepoch"),
    site("airbnb.com airbnb.co.uk airbnb.de airbnb.es airbnb.fr airbnb.it airbnb.mx", "source_impression_id previous_page_section_name federated_search_id unique_share_id viralityentrypoint"),
    site("youtube.com youtu.be music.youtube.com", "si feature pp ab_channel embeds_referring_* source_ve_path"),
    site("open.spotify.com", "si pi nd dlsi"),
    site("soundcloud.com", "si ref"),
    site("netflix.com", "trackid trkid tctx"),
    site("imdb.com", "ref_ pf_rd_*"),
    site("twitch.tv", "tt_medium tt_content"),
    site("x.com twitter.com", "s t ref_src ref_url"),
    site("tiktok.com", "_t _r _d is_from_webapp is_copy_url sender_device sender_web_id web_id share_* u_code sec_user_id social_share_type tt_from"),
    site("instagram.com", "ig_rid ig_mid"),
    site("threads.com threads.net", "xmt slof"),
    site("facebook.com", "__cft__* __tn__ sfnsn rdid share_url fref hc_ref notif_id notif_t"),
    site("linkedin.com", "trk trkemail trackingid refid lipi licu midtoken midsig eid ebp rcm originalsubdomain"),
    site("reddit.com old.reddit.com", "share_id rdt ref ref_source ref_campaign correlation_id"),
    Site { path: "/pin/", ..site("pinterest.com", "invite_code sender sfo") },
    site("medium.com", "source"),
    site("open.substack.com", "r triedredirect"),
    site("nytimes.com", "smid referringsource sgrp"),
    site("bing.com", "cvid form qs sp sc sk pq ghc lq ghsh ghacc ghpl gs_lcrp"),
    site("docs.google.com drive.google.com", "usp ouid"),
    Site {
        hosts: Hosts::Google,
        path: "/search/",
        ..site("", "ei ved sa sca_* sxsrf gs_* oq aqs source sourceid client sclient uact iflsig rlz fbs biw bih dpr")
    },
    Site { hosts: Hosts::Google, path: "/maps/", ..site("", "entry g_ep g_st") },
];

/// All hosts that the table lists, in order. One search of them rules most links out.
static LISTED_HOSTS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let lists = SITES.iter().filter_map(|site| match site.hosts {
        Hosts::Listed(hosts) => Some(hosts),
        Hosts::Google => None,
    });
    let mut hosts: Vec<_> = lists.flat_map(str::split_ascii_whitespace).collect();
    sort_by_text(&mut hosts, |host| host.as_bytes());
    hosts
});

/// The rows of the table that apply to `path` on `host`, which is in ASCII and lower case.
pub fn sites_at(host: &str, path: &str) -> Vec<&'static Site> {
    let host = host.strip_suffix('.').unwrap_or(host);
    // Any other subdomain, such as an API or a seller's console, has parameters of its own.
    let without_prefix = match host.split_once('.') {
        Some((label, rest)) if label.len() == 2 || is_listed(label, "www m mobile") => rest,
        _ => host,
    };
    let hosts = [host, without_prefix];
    let is_google = hosts.into_iter().any(is_google_domain);
    let is_listed_host = hosts.iter().any(|host| LISTED_HOSTS.binary_search(host).is_ok());
    if !is_google && !is_listed_host {
        return Vec::new();
    }
    let path = [path, "/"].concat();
    let applies = |site: &&Site| {
        let has_host = match site.hosts {
            Hosts::Listed(listed) => hosts.iter().any(|host| is_listed(host, listed)),
            Hosts::Google => is_google,
        };
        let has_path = match site.path.strip_prefix('*') {
            Some(segments) => has_substring(&path, segments),
            None => path.starts_with(site.path),
        };
        has_host && has_path
    };
    SITES.iter().filter(applies).collect()
}

/// Whether a parameter called `name` is a tracker on every site.
pub(crate) fn is_tracker_everywhere(name: &str) -> bool {
    is_among(name, EVERYWHERE)
}

/// Whether `name` is among `names`, in any ASCII letter case.
pub fn is_among(name: &str, names: &str) -> bool {
    listed_like(name, names).any(|listed| match listed.strip_suffix('*') {
        Some(start) => strip_prefix_ignore_case(name, start).is_some(),
        None => name.eq_ignore_ascii_case(listed),
    })
}
