//! The tree's restraint, and its bounds.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use urlens::link::browser::{Departure, Rejection};
use urlens::percent::sets;
use urlens::tree::Bound;
use urlens::workbench::breakdown::{ROWS_AT_A_TIME, Tag};

use crate::support::{Random, User};

const HEX: &str = "0123456789abcdef";
const DIGITS: &str = "0123456789";
const BASE_62: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const BASE_64_URL: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

fn ordinary_value(random: &mut Random, vocabulary: &[&str], kind: usize) -> String {
    let length = 6 + random.below(27);
    let mut word = || vocabulary[random.below(vocabulary.len())].to_lowercase();
    let capitalised = |word: String| word[..1].to_uppercase() + &word[1..];
    match kind {
        0 => word(),
        1 => format!("{} {}", capitalised(word()), capitalised(word())),
        2 => word() + &capitalised(word()),
        3 => [word(), word(), word()].join("-"),
        4 => [8, 4, 4, 4, 12].map(|length| random.string(HEX, length)).join("-"),
        5 => random.string(HEX, [8, 12, 16, 32, 40, 64][length % 6]),
        6 => random.string(BASE_62, length),
        7 => random.string(BASE_64_URL, length),
        8 => random.string(DIGITS, 4 + length / 2),
        _ => format!("{}.{}", random.below(100_000), random.string(DIGITS, 2)),
    }
}

/// `cargo test ordinary -- --nocapture` prints the count.
#[test]
fn ordinary_values_are_left_alone() {
    const VALUES: usize = 50_000;
    let vocabulary: Vec<_> = include_str!("words.txt").split_whitespace().collect();
    let mut random = Random::default();
    let mistaken: Vec<_> = (0..VALUES)
        .map(|index| {
            format!(
                "/?{}={}",
                ["q", "id", "v", "ref", "name", "state", "user"][index % 7],
                sets::FORM.encode(ordinary_value(&mut random, &vocabulary, index % 10))
            )
        })
        .filter(|link| {
            let user = User::pasting(link);
            !user.breakdown().parts[0].layers.is_empty() || user.notice("plus-in-base64").is_some()
        })
        .collect();
    println!("{} of {VALUES} ordinary values were mistaken: {mistaken:?}", mistaken.len());
    assert!(mistaken.len() * 1_000 < VALUES);
}

fn stops_at(user: &User, bound: Bound) -> bool {
    user.breakdown().parts.iter().any(|part| part.tags.contains(&Tag::Stopped(bound)))
}

#[test]
fn depth_is_bounded() {
    let nest = |start: &str| {
        (0..30).fold("https://example.com/".to_owned(), |inner, _| {
            format!("{start}{}", sets::COMPONENT.encode(inner))
        })
    };
    for text in [
        nest("https://example.com/?u="),
        nest("https://google.com/url?q="),
        "[".repeat(100_000) + &"]".repeat(100_000),
    ] {
        let user = User::pasting(&text);
        assert!(stops_at(&user, Bound::Depth));
        assert!(user.breakdown().parts.iter().all(|part| part.depth <= 16));
    }
}

#[test]
fn inflation_is_bounded_over_the_whole_link() {
    let param = |length| {
        let xml = format!("<a>{}</a>", " ".repeat(length));
        format!(
            "SAMLRequest={}&",
            sets::FORM
                .encode(STANDARD.encode(miniz_oxide::deflate::compress_to_vec(xml.as_bytes(), 6)))
        )
    };
    assert!(!stops_at(&User::pasting(&param(900_000)), Bound::Inflation));
    assert!(stops_at(&User::pasting(&param(1_100_000)), Bound::Inflation));
    assert!(stops_at(&User::pasting(&param(900_000).repeat(2)), Bound::Inflation));
}

#[test]
fn a_large_value_does_not_crowd_out_the_next_parameter() {
    let breakdown = User::pasting(&format!("/?list=[{}0]&last=1", "0,".repeat(999))).breakdown();
    assert_eq!(breakdown.parts.last().unwrap().name.as_deref(), Some("last"));
    assert_eq!(breakdown.omitted, 1_000 - ROWS_AT_A_TIME);
}

#[test]
fn a_host_longer_than_any_name_is_refused() {
    let label: String = ('一'..).take(990).collect();
    for start in ["https://", "https://a:p@", "https://a:p#w@"] {
        let user = User::pasting(&format!("{start}{label}.example/"));
        assert!(matches!(user.breakdown().departure, Some(Departure::Rejects(_))));
    }
    let departure =
        User::pasting(&format!("https://{}com/", "ñ.".repeat(300))).breakdown().departure;
    assert_eq!(departure, Some(Departure::Rejects(Rejection::LongName)));
}

#[test]
fn segments_share_one_limit_at_all_depths() {
    let inner = sets::STRICT.encode(format!("https://b.example{}", "/a".repeat(200)));
    let breakdown = User::pasting(&format!("/?{}", format!("u={inner}&").repeat(100))).breakdown();
    assert_eq!(
        breakdown.parts.iter().map(|part| part.segments.len()).sum::<usize>(),
        ROWS_AT_A_TIME
    );
}

#[test]
fn nested_json_is_not_repeated_on_each_level() {
    let parts = User::pasting(r#"/?j={"a":{"b":["deep"]}}"#).breakdown().parts;
    assert!(parts.iter().skip(1).map(|part| &*part.shown).eq(["{…}", "[…]", "deep"]));
}

#[test]
fn a_signed_link_that_ends_before_it_starts_has_no_time_left() {
    use urlens::tree::summaries::{self, Fact};
    let end = |start: &str| {
        let text = format!("https://a.example/f?sv=1&sig=x&st={start}&se=2099-02-01");
        let summary = summaries::of(&urlens::link::Link::parse(&text).unwrap()).remove(0);
        let end = summary.fields.last().unwrap();
        (end.moment.is_some(), end.facts.clone())
    };
    assert_eq!(end("2099-01-01"), (true, vec![]));
    assert_eq!(end("2099-03-01"), (false, vec![Fact::EndsBeforeStart]));
}
