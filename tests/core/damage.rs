//! Faults point at their cause, and correct input raises none.

use proptest::prelude::*;
use proptest::sample::select;
use urlens::charset::{Charset, Choice};
use urlens::codec::{Options, Rule, Side, decode, encode};
use urlens::findings::{Cure, Finding};
use urlens::percent::{Fault, Plus, decode_bytes, sets};
use urlens::workbench::Action;
use urlens::workbench::bytes::{ByteFilter, ByteTable};
use urlens::workbench::highlights::highlights;

use crate::support::{User, awkward_text, seeded};

const FAULTS: [(Fault, &str); 9] = [
    (Fault::StrayPercent, "%"),
    (Fault::PercentU, "%u20AC"),
    (Fault::TruncatedUtf8, "%E2%82"),
    (Fault::TruncatedUtf8, "%C3"),
    (Fault::OverlongUtf8, "%C0%AF"),
    (Fault::OverlongUtf8, "%E0%80%AF"),
    (Fault::Surrogate, "%ED%A0%BD"),
    (Fault::InvalidBytes, "%FF"),
    (Fault::InvalidBytes, "%F4%90%80%80"),
];

/// Whatever people put into values, short of text that is itself garbled.
const VALUE: &str =
    "([ -~]|[ñéßЖж日本한😀]|&amp;|=3D|\\\\u0026|\\\\x22|\\[\\.\\]|hxxp://|\\^&){0,10}";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn valid_utf8_is_read_as_utf8(text in "(\\PC|[\u{80}-\u{7FF}]){0,8}", legacy_neighbour in select(vec!["", "&b=a%F1o", "&b=%93%FA%96%7B"])) {
        let user = User::pasting(&format!("/?a={}{legacy_neighbour}", sets::STRICT.encode(&text)));
        prop_assert_eq!(&*user.breakdown().parts[0].value, &text);
        let decoded = decode(user.encoded(), Rule::Value.into()).text;
        let expected_start = format!("/?a={text}");
        prop_assert!(decoded.starts_with(&expected_start));
    }

    #[test]
    fn a_planted_fault_is_found_alone_and_in_place(before in "\\PC{0,5}", after in "\\PC{0,5}", (fault, spelling) in select(FAULTS.to_vec())) {
        let before = sets::STRICT.encode(&before);
        let text = format!("{before}{spelling}-{}", sets::STRICT.encode(&after));
        let decoded = decode(&text, Options { charset: Choice::Fixed(Charset::UTF_8), ..Options::default() });
        let found: Vec<_> = decoded.faults.iter().flat_map(|(kind, spans)| spans.listed().iter().map(move |span| (kind, span.clone()))).collect();
        prop_assert_eq!(found, [(fault, before.len()..before.len() + spelling.len())]);
        prop_assert!(decoded.text.ends_with(&after));
    }

    #[test]
    fn every_fault_points_at_its_cause(text in awkward_text(), rule in select(Rule::ALL.to_vec())) {
        for (fault, spans) in decode(&text, rule.into()).faults.iter() {
            for span in spans.listed() {
                let (cause, onwards) = (&text[span.clone()], &text[span.start..]);
                match fault {
                    Fault::StrayPercent => prop_assert!(cause == "%" && decode_bytes(onwards, Plus::Literal)[0] == b'%' && !onwards.starts_with("%25")),
                    Fault::PercentU => prop_assert!(cause.len() == 6 && cause.starts_with("%u")),
                    _ => prop_assert!(str::from_utf8(&decode_bytes(cause, Plus::Literal)).is_err()),
                }
            }
        }
    }

    #[test]
    fn a_correct_link_gets_no_fault_and_no_repair(
        segment in VALUE, params in prop::collection::vec((VALUE, VALUE), 0..4), rule in select(vec![Rule::Value, Rule::Form, Rule::Strict]),
    ) {
        let write = |text: &str| encode(text, rule.into()).text;
        let query: Vec<_> = params.iter().map(|(name, value)| format!("{}={}", write(name), write(value))).collect();
        let user = User::pasting(&format!("https://example.com/{}?{}", sets::STRICT.encode(&segment), query.join("&")));
        prop_assert!(user.0.conversion().encoded_faults.is_empty());
        prop_assert_eq!(user.notice("repair"), None);
    }
}

#[test]
fn honest_utf8_gets_no_other_reading() {
    for word in [
        "да", "Ёж", "żółć", "şğ", "čí", "ναι", "כן", "نعم", "éé", "ưở", "Այո", "ёлка", "ĉĝ", "°±",
        "và",
    ] {
        assert_eq!(
            User::pasting(&sets::STRICT.encode(word)).notice("charset-detected"),
            None,
            "{word}"
        );
    }
}

#[test]
fn bytes_that_are_no_text_are_quoted() {
    let notice = User::pasting("a%FF%00%01b").notice("invalid-bytes").unwrap();
    assert_eq!(notice.finding, Finding::InvalidBytes(vec![0xFF, 0, 1]));
}

#[test]
fn the_byte_table_shows_the_pasted_spelling() {
    let table = ByteTable::of(
        User::pasting("a+%83J%83%81").0.conversion(),
        Default::default(),
        ByteFilter::All,
        3,
    );
    let rows: Vec<_> = table
        .rows
        .iter()
        .map(|row| (row.text.as_deref().unwrap(), &*row.bytes, &*row.spelling))
        .collect();
    assert_eq!(rows, [("a", &b"a"[..], "a"), (" ", b" ", "+"), ("カ", b"\x83J", "%83J")]);
    assert!(table.has_more);
    assert_eq!((table.plain.characters, table.plain.bytes, table.encoded.characters), (4, 8, 12));
}

#[test]
fn a_nested_delimiter_is_not_vouched_for() {
    for (inner, doubtful) in [
        ("https://files.example/f/42%23key", Some('#')),
        ("https://files.example/f%3Fa=1", Some('?')),
        ("https://files.example/my%20plan.pdf#top", None),
        ("https://a.example/?u=https%3A%2F%2Fb.example%2F%3Fa%3D1%26b%23top", None),
        ("https://a.example/?u=https%3A%2F%2Fb.example%2F%3Fa%3D1%2526b", Some('&')),
    ] {
        let user = User::pasting(&format!("/?url={}", sets::COMPONENT.encode(inner)));
        let finding = user.notice("nested-escapes").unwrap().finding;
        assert_eq!(finding, Finding::NestedEscapes { doubtful }, "{inner}");
    }
}

#[test]
fn the_unusual_characters_keep_their_positions() {
    for user in [User::pasting("a%20b%E2%80%8Bcñ"), User::typing("a b\u{200B}cñ")] {
        let rows =
            ByteTable::of(user.0.conversion(), Default::default(), ByteFilter::Unusual, 9).rows;
        assert_eq!(rows.iter().map(|row| row.position).collect::<Vec<_>>(), [4, 6]);
    }
}

#[test]
fn escapes_and_faults_are_highlighted() {
    let user = User::pasting("a%20%E2%82-%z");
    let found = highlights(user.0.conversion(), Side::Encoded, &user.0.notices(), None);
    let found: Vec<_> =
        found.into_iter().map(|(span, seen)| (span, seen.is_escape, seen.is_fault)).collect();
    assert_eq!(found, [(1..4, true, false), (4..10, true, true), (11..12, false, true)]);
}

#[test]
fn a_request_is_offered_the_repair_of_percent_u_only_where_it_is_made() {
    for request in [
        "Cookie: city=Logro@o; share=5%",
        "city@=a; b=c",
        "curl https://s.example/ -b 'city=Logro@o'",
        "curl 'https://s.example/?q=@' -d 'city=@'",
    ] {
        let mut user = User::pasting(&request.replace('@', "%u00F1"));
        assert!(user.notice("percent-u").is_some(), "{request}");
        user.act(Action::Cure(Cure::RepairPercentU));
        assert_eq!(user.encoded(), request.replace('@', "%C3%B1"));
    }
    let json = User::pasting(r#"curl https://s.example/ --json '{"a":"%u00F1"}'"#);
    assert_eq!(json.notice("percent-u"), None);
}
