//! The parts lie in order with only delimiters between them, and the host is the browser's.

#![no_main]

use urlens::codec::{Rule, encode};
use urlens::link::{Link, Shape, browser, host};
use urlens::text::{lines, span_in};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let once = encode(text, Rule::Url.into()).text;
    assert_eq!(encode(&once, Rule::Url.into()).text, once);

    let line = lines(text).next().unwrap();
    for link in [Link::parse_declared(line), Link::find(line)].into_iter().flatten() {
        let mut done = link.scheme.map_or(0, str::len);
        for span in link.components().map(|(_, part)| span_in(link.text, part)) {
            assert!(
                link.text[done..span.start]
                    .chars()
                    .all(|delimiter| ":/\\@,?&=#\t".contains(delimiter))
            );
            done = span.end;
        }
        browser::departure(&link);
        if let Ok(url) = url::Url::parse(link.text)
            && link.shape == Shape::Absolute
            && url.is_special()
            && url.scheme() != "file"
        {
            let ours = host::contacted(link.endpoints().next().unwrap().host);
            // A name that is too long for DNS may be refused unread.
            if ours.is_some() || url.host_str().is_some_and(fits_dns) {
                assert_eq!(ours.as_deref(), url.host_str());
            }
        }
    }
});

fn fits_dns(name: &str) -> bool {
    name.len() <= 253 && name.split('.').all(|label| label.len() <= 63)
}
