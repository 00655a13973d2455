//! A destination is named only where a browser would get there.

use proptest::prelude::*;
use proptest::sample::select;
use url::Url;
use urlens::link::Link;
use urlens::tree::wrappers::destination;

use crate::support::seeded;

const TARGET: &str = "https://example.com/";

/// Each wrapper's host, path and query.
const WRAPPED: [[&str; 3]; 6] = [
    ["www.google.com", "/url", "?q=https://example.com/"],
    ["l.facebook.com", "/l.php", "?u=https%3A%2F%2Fexample.com%2F"],
    ["www.youtube.com", "/redirect", "?q=https://example.com/"],
    ["urldefense.com", "/v2/url", "?u=https-3A__example.com_"],
    ["urldefense.com", "/v3/__https://example.com/__;", ""],
    ["a.awstrack.me", "/L0/https:%2F%2Fexample.com%2F", ""],
];

fn detour() -> impl Strategy<Value = String> {
    let steps =
        vec!["/..", "/.", "/%2e%2E", "/.%2e", "\\..", "/.\t.", "/x", "/", "\t", "#", "/x/.."];
    prop::collection::vec(select(steps), 0..3).prop_map(|steps| steps.concat())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_browser_would_request_the_wrappers_path(
        [host, path, query] in select(&WRAPPED[..]), port in select(vec!["", "", ":443", ":81", ":x#@a.example"]), before in detour(), after in detour(),
    ) {
        let text = format!("https://{host}{port}{before}{path}{after}{query}");
        let found = destination(&Link::parse(&text).unwrap());
        if let Some(found) = &found {
            let request = Url::parse(&text).unwrap();
            prop_assert_eq!((request.host_str(), request.port()), (Some(host), None));
            // Where the path carries the target, the wrapper ignores what follows that.
            let is_wrappers = request.path() == path || (query.is_empty() && request.path().starts_with(path));
            prop_assert!(is_wrappers, "{}", request);
            prop_assert_eq!(request.query(), query.strip_prefix('?'));
            prop_assert_eq!(&found.target, TARGET);
        }
        prop_assert!(found.is_some() || [port, &before, &after] != [""; 3]);
    }
}
