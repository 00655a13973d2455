//! Google's redirects.

use super::extract::{Carried, decoded};
use crate::link::Link;
use crate::text::is_listed;

/// What follows `google.` in the list at `google.com/supported_domains`. Other endings, such as
/// `co.nl`, can belong to anyone.
const ENDINGS: &str = "\
    ad ae al am as at az ba be bf bg bi bj bs bt by ca cat cd cf cg ch ci cl cm cn co.ao co.bw \
    co.ck co.cr co.id co.il co.in co.jp co.ke co.kr co.ls co.ma co.mz co.nz co.th co.tz co.ug \
    co.uk co.uz co.ve co.vi co.za co.zm co.zw com com.af com.ag com.ar com.au com.bd com.bh \
    com.bn com.bo com.br com.bz com.co com.cu com.cy com.do com.ec com.eg com.et com.fj com.gh \
    com.gi com.gt com.hk com.jm com.kh com.kw com.lb com.ly com.mm com.mt com.mx com.my com.na \
    com.ng com.ni com.np com.om com.pa com.pe com.pg com.ph com.pk com.pr com.py com.qa com.sa \
    com.sb com.sg com.sl com.sv com.tj com.tr com.tw com.ua com.uy com.vc com.vn cv cz de dj dk \
    dm dz ee es fi fm fr ga ge gg gl gm gr gy hn hr ht hu ie im iq is it je jo kg ki kz la li lk \
    lt lu lv md me mg mk ml mn mu mv mw ne nl no nr nu pl pn ps pt ro rs ru rw sc se sh si sk sm \
    sn so sr st td tg tl tm tn to tt vu ws";

pub fn owns(host: &str) -> bool {
    let mut domains = host.match_indices('.').map(|(dot, _)| &host[dot + 1..]).chain([host]);
    domains.any(is_google_domain)
}

/// Whether `domain` is `google.com` or one of its like in other countries.
pub fn is_google_domain(domain: &str) -> bool {
    domain.strip_prefix("google.").is_some_and(|ending| is_listed(ending, ENDINGS))
}

/// The one link under `url` or `q`. The other name may be empty, or hold what was searched for.
pub fn target<'a>(link: &Link<'a>) -> Option<Carried<'a>> {
    let values = link.params().filter(|param| matches!(&*decoded(param.name).1, "url" | "q"));
    let mut targets = values
        .filter_map(|param| param.value.map(decoded))
        .filter(|(_, target)| Link::parse(target).is_some_and(|inner| inner.is_complete()));
    let first = targets.next()?;
    targets.all(|(_, other)| other == first.1).then_some(first)
}
