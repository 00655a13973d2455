//! The notices that need evidence: none on what a correct encoder wrote, and a cure that is exact.

use proptest::prelude::*;
use proptest::sample::select;
use urlens::codec::Side;
use urlens::findings::Cure;
use urlens::percent::{EncodeSet, sets};
use urlens::text::Span;
use urlens::workbench::Action;

use crate::support::{Random, User, awkward_link, seeded};

const NOTICES: [&str; 8] = [
    "bad-host",
    "illegal-character",
    "breaks-value",
    "decomposed",
    "path-as-value",
    "request-stopped",
    "request-unmodelled",
    "repair",
];
const LAYERS: [&str; 11] = [
    "fetch",
    "powershell",
    "properties",
    "intent",
    "rison",
    "jsurl",
    "cloudwatch",
    "oauth1",
    "cookies",
    "curl",
    "http",
];

#[rustfmt::skip]
const PHRASES: &[&str] = &[
    "C++", "C# primer", "R&D", "Tom & Jerry", "ana+news@example.com", "ask ana@example.com", "+34 600 123 456", "1 + 1 = 2",
    "50% off", "#1 hit", "(status:500)", "20°C", "2×3=6", "año", "日本語", "São Paulo", "O'Brien", "a; b=c", "$30", "!important",
    "2024-03-01T10:00:00+02:00", "2024-03-01 10:00", "10:00 12:00", "openid email profile", "© 2024", "~(tilde)", "vitamin c",
];
#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "", "", "", "#top", "#section-2", "#L10-L20", "#/orders/7?tab=2&sort=asc", "#!/inbox", "#gid=0&range=A1", "#_=_", "#",
    "#access_token=abc&state=1", "#:~:text=red%20wine&text=b", "#&gid=1&pid=2", "#t=1m30s", "#fff",
];

fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> &'a T {
    &items[random.below(items.len())]
}

/// Words, mostly with one space between them.
fn search(random: &mut Random, words: &[&str]) -> String {
    let word = |random: &mut Random| {
        *if random.below(4) == 0 { pick(random, PHRASES) } else { pick(random, words) }
    };
    let spaces = |random: &mut Random| if random.below(40) == 0 { "  " } else { " " };
    let mut text = word(random).to_owned();
    for _ in 0..random.below(4) {
        text = text + spaces(random) + word(random);
    }
    text
}

fn ordinary_line(random: &mut Random, words: &[&str]) -> String {
    // The last is Ruby's and Go's: `+` for a space, and all else strict.
    let encoders: [EncodeSet; 4] =
        [sets::COMPONENT, sets::FORM, sets::STRICT, sets::STRICT.with_space_as_plus()];
    let encoder = pick(random, &encoders);
    let names = [
        "q",
        "name",
        "scope",
        "email",
        "from",
        "tel",
        "text",
        "filter",
        "timestamp",
        "region",
        "copy",
    ];
    let params: Vec<_> = (0..1 + random.below(4))
        .map(|_| format!("{}={}", pick(random, &names), encoder.encode(search(random, words))))
        .collect();
    let target = format!(
        "/{}/{}?{}",
        pick(random, words),
        sets::STRICT.encode(search(random, words)),
        params.join("&")
    );
    let (path, query) = target.split_once('?').unwrap();
    match random.below(10) {
        0 | 1 => format!(
            "192.0.2.1 - - [17/May/2015:10:05:03 +0200] \"GET {target} HTTP/1.1\" 200 203 \"https://a.example{target}\" \"bot (+http://b.example/)\""
        ),
        2 => format!(
            "2024-03-01 10:00:00 192.0.2.1 GET {path} {query} 443 - 198.51.100.7 Mozilla/5.0+(Windows+NT+10.0) - 200 0 0 31"
        ),
        3 => {
            format!("mailto:a+b@example.com?subject={}", sets::STRICT.encode(search(random, words)))
        }
        _ => format!("https://shop.example{target}{}", pick(random, FRAGMENTS)),
    }
}

#[test]
fn what_correct_encoders_wrote_stays_calm() {
    const LINES: usize = 20_000;
    let (mut random, words): (_, Vec<_>) =
        (Random::default(), include_str!("words.txt").split_whitespace().collect());
    let is_alarmed = |line: &String| {
        let user = User::pasting(line);
        assert!(user.breakdown().parts.iter().any(|part| part.kind.id() == "param"), "{line}");
        let has_layer = user
            .0
            .document()
            .tree
            .nodes()
            .filter_map(|node| node.layer())
            .any(|layer| LAYERS.contains(&layer.id()));
        has_layer || user.0.notices().iter().any(|notice| NOTICES.contains(&notice.finding.id()))
    };
    let alarmed: Vec<_> =
        (0..LINES).map(|_| ordinary_line(&mut random, &words)).filter(is_alarmed).collect();
    println!("{} of {LINES} raise an alarm: {alarmed:#?}", alarmed.len());
    assert!(alarmed.len() <= LINES / 1_000);
}

/// Whether `new` is `old` with nothing changed outside `spans`.
fn differs_only_in(old: &str, new: &str, spans: &[Span]) -> bool {
    let starts = [0].into_iter().chain(spans.iter().map(|span| span.end));
    let ends = spans.iter().map(|span| span.start).chain([old.len()]);
    let kept: Vec<_> = starts.zip(ends).map(|(start, end)| &old[start..end]).collect();
    let [first, between @ .., last] = &kept[..] else { return false };
    let rest = new.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    between.iter().fold(rest, |rest, piece| Some(rest?.split_once(piece)?.1)).is_some()
}

/// A link with values that nobody encoded.
fn unencoded_link() -> impl Strategy<Value = String> {
    let starts = vec![
        "https://e.example/?",
        "https://e.example/Report #2?",
        "mailto:a@e.example?subject=a+b&",
        "/s?",
        "postgres://app:p@ss#1@db/shop?",
        "https://ana:a/b@e.example/?",
        "data:text/html,<a href=#x>",
        "/Ka%CC%88se?",
    ];
    let extra = ["#fff", "C#sharp", "a #b", "g++", "e\u{301}", "a+b"];
    let values = prop::collection::vec(select([PHRASES, &extra].concat()), 1..5);
    (select(starts), values, select(FRAGMENTS))
        .prop_map(|(start, values, fragment)| format!("{start}v={}{fragment}", values.join("&v=")))
}

fn in_any_place(link: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    (link, 0..6).prop_map(|(link, place)| match place {
        0 => format!("/go?next={}", sets::STRICT.encode(link)),
        1 => format!("curl e.example -d '{}'", link.replace('\'', r"'\''")),
        2 => format!("GET {link} HTTP/1.1\nHost: e.example"),
        _ => link,
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_cure_changes_only_what_its_notice_points_at_and_ends_it(text in in_any_place(prop_oneof![3 => unencoded_link(), 1 => awkward_link()])) {
        for (id, cure) in [("breaks-value", Cure::EscapeBreaks), ("decomposed", Cure::Compose), ("plus-in-base64", Cure::EscapePlus)] {
            let mut user = User::pasting(&text);
            let Some(notice) = user.notice(id) else { continue };
            user.act(Action::Cure(cure));
            prop_assert!(differs_only_in(&text, user.encoded(), notice.places.unwrap().spans.listed()), "{}", user.encoded());
            prop_assert_eq!(user.notice(id), None, "{}", user.encoded());
        }
    }
}

#[test]
fn a_typed_ampersand_counts_once_the_caret_has_left_it() {
    let mut user = User::pasting("/s?q=a%20b&n=1");
    user.edit(Side::Plain, "a b", "a b&").edit(Side::Plain, "b&", "b&c");
    assert_eq!((user.encoded(), user.notice("breaks-value")), ("/s?q=a%20b&c&n=1", None));
    assert!(
        !user.0.has_left_ampersand(Some("/s?q=a b&c".len())) && user.0.has_left_ampersand(Some(0))
    );

    user.0.settle();
    assert_eq!(user.act(Action::Cure(Cure::EscapeBreaks)).encoded(), "/s?q=a%20b%26c&n=1");
}

#[test]
fn kept_slashes_last_through_edits_and_end_with_their_text() {
    let mut user = User::typing("a b/c.txt");
    user.act(Action::Cure(Cure::KeepSlashes)).edit(Side::Plain, "c", "d/e");
    assert_eq!(user.encoded(), "a%20b/d/e.txt");
    assert_eq!(user.write("x/y").encoded(), "x%2Fy");
}
