//! Compare.

use proptest::prelude::*;
use proptest::sample::select;
use urlens::codec::Side;
use urlens::compare::{Comparison, Passwords, Verdict};
use urlens::percent::sets;
use urlens::workbench::{Caret, Focus};

use crate::support::{User, awkward_link, awkward_text, seeded};

fn compare(first: &str, second: &str) -> Comparison {
    urlens::compare::compare(first, second, Passwords::Masked)
}

fn character(comparison: &Comparison) -> Option<usize> {
    comparison.first_difference.as_ref().map(|difference| difference.character)
}

const AROUND: &[&str] =
    &["", "", " ", "\r\n", "\t", "\u{FEFF}", "\u{200B}", "\"", "<", "see ", "."];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn only_equal_texts_are_the_same(text in prop_oneof![awkward_link(), awkward_text()], before in select(AROUND), after in select(AROUND)) {
        let other = format!("{before}{text}{after}");
        let comparison = compare(&text, &other);
        prop_assert_eq!(comparison.verdict == Verdict::Identical, text == other);
        prop_assert_eq!(comparison.first_difference.is_none(), text == other);
    }

    #[test]
    fn the_verdict_is_symmetric(first in awkward_link(), other in awkward_link(), kind in 0..3) {
        let second = match kind {
            0 => other,
            1 => first.replace('a', "%61").replace("%C3%B1", "ñ"),
            _ => first.split_once('?').map_or(other, |(start, query)| format!("{start}?{}", query.rsplit('&').collect::<Vec<_>>().join("&"))),
        };
        let (there, back) = (compare(&first, &second), compare(&second, &first));
        prop_assert_eq!((there.verdict, character(&there)), (back.verdict, character(&back)));
    }
}

#[test]
fn each_verdict_has_its_cases() {
    let link = "https://españa.example/a%2Fb?x=1+2&y";
    for (other, verdict) in [
        (link, Verdict::Identical),
        ("HTTPS://xn--espaa-rta.example/%61%2fb?x=1%202&y", Verdict::EncodingOnly),
        (&sets::COMPONENT.encode(link), Verdict::EncodingOnly),
        ("https://españa.example/a%2Fb?y&x=1%202", Verdict::OrderOnly),
        ("https://españa.example/a/b?x=1+2&y", Verdict::Different),
        ("https://españa.example/a%2Fb?x=1%2B2&y", Verdict::Different),
        ("https://españa.example/a%2Fb?x=1+2&y=", Verdict::Different),
        ("https://españa.example/a%2Fb?x=1+2&y&y", Verdict::Different),
    ] {
        assert_eq!(compare(link, other).verdict, verdict, "{other}");
    }
    assert_eq!(compare("See /a?b=1 now", "See /a?b=1 now").verdict, Verdict::Identical);
    assert_eq!(compare("/a", "/a?").verdict, Verdict::Different);
    let slash = compare("https://example.com", "https://example.com/");
    assert_eq!((slash.verdict, character(&slash)), (Verdict::Different, Some(20)));
}

#[test]
fn a_difference_around_the_link_is_named_as_such() {
    let spaced = compare("https://a.example/cb", "https://a.example/cb\r\n");
    assert_eq!(
        (spaced.verdict, spaced.inner_verdict),
        (Verdict::Different, Some(Verdict::Identical))
    );
    assert_eq!(character(&spaced), Some(21));
    assert_eq!(compare("/?a=%41", " /?a=A").inner_verdict, Some(Verdict::EncodingOnly));
}

#[test]
fn one_line_of_a_list_is_compared_with_one_line() {
    let user = User::pasting("/a\n/b\n");
    let focus = Focus::new(user.0.document(), Caret { side: Side::Encoded, line: 2, column: 0 });
    assert_eq!(focus.compared(user.encoded(), "/b"), ("/b", Some(1)));
    assert_eq!(focus.compared(user.encoded(), "/a\n/b"), ("/a\n/b\n", None));
}

#[test]
fn two_values_in_one_format_give_way_to_what_differs_inside() {
    let link = |region: &str| {
        format!(
            "/?n={}",
            sets::STRICT.encode(format!(r#"https://h.example/?j={{"a":1,"r":["{region}"]}}"#))
        )
    };
    let rows = compare(&link("eu-1"), &link("eu-2")).rows;
    assert_eq!(rows.len(), 2);
    assert_eq!(
        (rows[1].names.join(" "), &rows[1].sides),
        ("n j r 0".into(), &[Some("eu-1".into()), Some("eu-2".into())])
    );
}

#[test]
fn two_passwords_differ_without_being_shown() {
    let comparison = compare(
        "https://a:Winter26@h.example/?pwd=Autumn1",
        "https://a:Winter27@h.example/?pwd=Autumn%31",
    );
    let drawn = format!("{comparison:?}");
    assert_eq!(comparison.verdict, Verdict::Different);
    assert!(!drawn.contains("Wint") && !drawn.contains("Autu"), "{drawn}");
}

#[test]
fn the_counts_cover_parts_that_are_not_listed() {
    let counts = compare("/?a=1&b=2&c=%41&d=4", "/?a=2&c=A&d=4&e=5&f=6").counts;
    assert_eq!((counts.changed, counts.removed, counts.added), (1, 1, 2));
    let many = |value: u8| (0..300).map(|index| format!("&p{index}={value}")).collect::<String>();
    assert_eq!(compare(&format!("/?x{}", many(1)), &format!("/?x{}", many(2))).counts.changed, 300);
}

#[test]
fn a_change_far_into_a_long_value_is_shown_and_marked() {
    let link = |end: &str| format!("?v={}{end}", "ñ ".repeat(5_000));
    let [_, second] = compare(&link("one"), &link("on-e")).rows[0].excerpts();
    let (text, changed) = second.unwrap();
    assert!(text.starts_with('…') && text.len() < 100, "{text}");
    assert_eq!(changed.into_iter().map(|span| &text[span]).collect::<Vec<_>>(), ["-"]);
}

#[test]
fn only_signed_links_and_oauth_need_the_same_bytes() {
    assert!(!compare("/?a=1", "/?a=2").needs_same_bytes);
    assert!(compare("/?response_type=code&client_id=a", "/?a=2").needs_same_bytes);
    assert!(compare("/a", "/a?Expires=1767225600&Signature=x&Key-Pair-Id=K").needs_same_bytes);
}

#[test]
fn a_link_among_words_is_compared_with_the_next_one() {
    let user = User::pasting("Works: https://a.example/?x=1 but not https://a.example/?x=2.");
    let focus = user.focus();
    let links = ["https://a.example/?x=1", "https://a.example/?x=2"];
    assert_eq!(focus.neighbours(), Some((0, links)));
    assert_eq!(focus.compared(user.encoded(), links[1]).0, links[0]);
    let on_last = Focus::new(user.0.document(), focus.stepper().unwrap().next);
    assert_eq!(on_last.neighbours(), Some((0, links)));
    assert_eq!(User::pasting("https://a.example/").focus().neighbours(), None);
}

#[test]
fn the_value_that_the_other_text_is_like_is_offered() {
    let link = "https://login.example/authorize?client_id=shop&redirect_uri=http%3A%2F%2Flocalhost%3A3000%2Fcallback";
    let breakdown = User::pasting(link).breakdown();
    let offer = |other: &str| breakdown.value_like(other, link).and_then(|part| part.name.clone());
    for other in [
        "http://localhost:3000/callback",
        "https://localhost:3000/Callback/ ",
        "http://127.0.0.1:3000/callback",
        "http%3A%2F%2Flocalhost%3A3001%2Fcallback",
    ] {
        assert_eq!(offer(other).as_deref(), Some("redirect_uri"), "{other}");
    }
    assert_eq!(offer(&link.replace("shop", "blog")), None);
    assert_eq!(offer("https://other.example/a"), None);
}
