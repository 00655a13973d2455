//! The clean link, and the table of trackers.

use proptest::prelude::*;
use proptest::sample::select;
use urlens::link::Link;
use urlens::percent::sets;
use urlens::workbench::Action;
use urlens::workbench::answer::Answer;

use crate::support::{User, seeded};

/// A host, what follows it with the site's trackers, and what the page needs of that.
#[rustfmt::skip]
const SITES: &[[&str; 3]] = &[
    ["www.amazon.co.uk", "/s?k=tea&crid=2X&sprefix=te&i=grocery&ref=nb_sb", "/s?k=tea&i=grocery"],
    ["www.amazon.es", "/Taza/dp/B01/ref=sr_1_5?keywords=taza&qid=17&th=1&psc=1&pd_rd_w=a", "/Taza/dp/B01?th=1&psc=1"],
    ["www.ebay.de", "/itm/123?_trkparms=a%3Db&var=456&hash=item1c&mkevt=1", "/itm/123?var=456"],
    ["es.aliexpress.com", "/item/1.html?spm=a2g&sku_id=12&algo_pvid=9&gatewayAdapt=glo2esp", "/item/1.html?sku_id=12"],
    ["www.etsy.com", "/listing/1/mug?click_key=a&variation0=7&ref=hp&ga_order=x", "/listing/1/mug?variation0=7"],
    ["www.walmart.com", "/ip/1?athbdg=L1&selectedSellerId=4&wmlspartner=w", "/ip/1?selectedSellerId=4"],
    ["www.temu.com", "/goods.html?_x_sessn_id=a&goods_id=6&refer_page_sn=1", "/goods.html?goods_id=6"],
    ["www.booking.com", "/hotel/es/a.html?aid=3&label=gen&checkin=2027-02-01&sid=9", "/hotel/es/a.html?checkin=2027-02-01"],
    ["www.airbnb.es", "/rooms/1?adults=2&source_impression_id=p3&unique_share_id=u", "/rooms/1?adults=2"],
    ["m.youtube.com", "/watch?v=abc&si=Zx&t=42&list=PL1&pp=ygU&feature=shared", "/watch?v=abc&t=42&list=PL1"],
    ["open.spotify.com", "/episode/4u?si=a1&t=90", "/episode/4u?t=90"],
    ["soundcloud.com", "/a/b?si=1&in=a/sets/c#t=1:20", "/a/b?in=a/sets/c#t=1:20"],
    ["www.netflix.com", "/watch/8?trackId=1&t=60&tctx=0", "/watch/8?t=60"],
    ["www.imdb.com", "/title/tt1/episodes/?season=2&ref_=tt_eps", "/title/tt1/episodes/?season=2"],
    ["www.twitch.tv", "/videos/1?t=1h2m&tt_medium=ios&tt_content=vod", "/videos/1?t=1h2m"],
    ["x.com", "/search?q=tea&s=20&t=Zx&f=live", "/search?q=tea&f=live"],
    ["www.tiktok.com", "/@a/video/7?is_from_webapp=1&lang=es&_t=8k&_r=1", "/@a/video/7?lang=es"],
    ["www.instagram.com", "/p/C1/?img_index=2&ig_rid=a", "/p/C1/?img_index=2"],
    ["www.threads.com", "/search?q=tea&xmt=AQ", "/search?q=tea"],
    ["m.facebook.com", "/story.php?story_fbid=1&id=2&sfnsn=mo&__cft__%5B0%5D=AZ", "/story.php?story_fbid=1&id=2"],
    ["es.linkedin.com", "/jobs/search/?currentJobId=4&trk=public&refId=a&trackingId=b", "/jobs/search/?currentJobId=4"],
    ["old.reddit.com", "/r/a/comments/1/?context=3&share_id=x&rdt=5", "/r/a/comments/1/?context=3"],
    ["www.pinterest.com", "/pin/1/sent/?invite_code=a&page=2&sender=1", "/pin/1/sent/?page=2"],
    ["medium.com", "/@a/b-1?source=friends_link&sk=9f", "/@a/b-1?sk=9f"],
    ["open.substack.com", "/pub/a/p/b?r=1x&comments=true", "/pub/a/p/b?comments=true"],
    ["www.nytimes.com", "/a.html?unlocked_article_code=1.x&smid=url-share", "/a.html?unlocked_article_code=1.x"],
    ["www.bing.com", "/search?q=tea&form=QBLH&first=11&cvid=A1", "/search?q=tea&first=11"],
    ["docs.google.com", "/spreadsheets/d/1/edit?usp=sharing&resourcekey=0-a#gid=7", "/spreadsheets/d/1/edit?resourcekey=0-a#gid=7"],
    ["www.google.co.uk", "/search?q=tea&sca_esv=1&ei=a&udm=2&ved=0a&oq=te&gs_lp=E&start=10", "/search?q=tea&udm=2&start=10"],
    ["www.google.es", "/maps/search/?api=1&query=Soria&entry=ttu&g_ep=E", "/maps/search/?api=1&query=Soria"],
];

fn clean(text: &str) -> Option<String> {
    Some(Answer::of(&User::pasting(text).focus(), false).link?.copied.to_string())
}

fn after_the_button(text: &str) -> String {
    User::pasting(text).act(Action::RemoveTrackers).encoded().to_owned()
}

#[test]
fn each_site_loses_its_trackers_and_keeps_what_its_page_needs() {
    for [host, tracked, needed] in SITES {
        let (link, wanted) =
            (format!("https://{host}{tracked}"), format!("https://{host}{needed}"));
        assert_eq!(clean(&link).as_ref(), Some(&wanted));
        assert_eq!(after_the_button(&link), wanted);
    }
}

#[test]
fn the_same_names_stay_on_any_other_host() {
    for [host, tracked, _] in SITES {
        let domain = host.trim_start_matches("www.");
        for other in [
            "shop.example".into(),
            format!("{host}.example"),
            format!("not{domain}"),
            format!("api.{domain}"),
        ] {
            let link = format!("https://{other}{tracked}");
            assert_eq!(clean(&link), None);
            assert_eq!(after_the_button(&link), link);
        }
    }
}

#[test]
fn a_name_that_is_a_tracker_on_one_page_stays_on_another() {
    assert_eq!(clean("https://www.amazon.es/s?keywords=taza&s=price-asc-rank"), None);
    assert_eq!(clean("https://www.google.com/complete/search?client=firefox&q=a"), None);
    assert_eq!(clean("https://www.pinterest.com/ana/board/?invite_code=a&sender=1"), None);
    assert_eq!(
        clean("https://www.linkedin.com/comm/psettings/email-unsubscribe?midToken=a&eid=b"),
        None
    );
}

#[test]
fn a_signature_of_any_usual_kind_keeps_the_link_whole() {
    for signature in
        ["sig=a", "X-Signature=a", "s=0123456789abcdef0123456789abcdef", "__token__=exp=1~hmac=ab"]
    {
        assert_eq!(clean(&format!("https://a.example/?utm_source=x&{signature}")), None);
    }
}

#[test]
fn what_follows_a_tracker_is_not_lost() {
    assert_eq!(
        after_the_button("https://a.example/?id=1&utm_id=mother's-day#top"),
        "https://a.example/?id=1#top"
    );
    assert_eq!(
        clean("https://a.example/?gclid=1&utm_id=spring sale#/a").unwrap(),
        "https://a.example/?utm_id=spring%20sale#/a"
    );
    assert_eq!(
        clean("https://www.amazon.com/dp/B01/ref=sr_1/123-456?psc=1").unwrap(),
        "https://www.amazon.com/dp/B01?psc=1"
    );
}

const KEPT: &[&str] = &[
    "id=7",
    "q=a+b%20c",
    "q=%c3%b1",
    "x=%F1",
    "flag",
    "e=",
    "n=ñ",
    "a%5B%5D=1",
    "t=42",
    "p=100%25",
    "u=https%3A%2F%2Fb.example%2F%3Futm_source%3Dx",
    "eq==",
    "=v",
];
const TRACKERS: &[&str] = &[
    "utm_source=n",
    "UTM_Medium=a%20b",
    "fbclid=Iw",
    "gclid",
    "utm%5Fterm=x",
    "_ga=1.2",
    "utm_id=it's",
];
const WRAPPERS: &[&str] = &[
    "https://eur01.safelinks.protection.outlook.com/?data=05%7C02&url=",
    "https://www.google.com/url?sa=D&q=",
    "https://l.facebook.com/l.php?h=AT&u=",
    "https://l.instagram.com/?e=AT&u=",
    "https://www.googleadservices.com/pagead/aclk?sa=L&adurl=",
    "https://www.linkedin.com/redir/redirect?urlhash=a&url=",
    "https://www.linkedin.com/safety/go?trk=a&url=",
    "https://out.reddit.com/t3_a?token=A&url=",
    "https://www.tiktok.com/link/v2?aid=1&target=",
];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_clean_link_has_the_destination_and_all_that_is_no_tracker(
        host in select(vec!["shop.example", "xn--espaa-rta.example:8443", "[::1]"]),
        path in select(vec!["", "/", "/a%2Fb/c", "/se%C3%B1al"]),
        params in prop::collection::vec(prop_oneof![select(KEPT), select(TRACKERS)], 1..8),
        fragment in select(vec!["", "#top", "#/a?utm_source=x"]),
        wrappers in prop::collection::vec(select(WRAPPERS), 0..3),
    ) {
        let target = format!("https://{host}{path}?{}{fragment}", params.join("&"));
        let pasted = wrappers.iter().fold(target.clone(), |inner, wrapper| format!("{wrapper}{}", sets::STRICT.encode(inner)));
        let cleaned = clean(&pasted).unwrap_or(pasted);
        let (link, target) = (Link::parse(&cleaned).unwrap(), Link::parse(&target).unwrap());
        let kept: Vec<_> = params.iter().copied().filter(|param| KEPT.contains(param)).collect();
        prop_assert_eq!((link.authority, link.path, link.fragment), (target.authority, target.path, target.fragment));
        prop_assert_eq!(link.query.unwrap_or_default(), kept.join("&"));
    }
}
