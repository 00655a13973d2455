//! Which rows the breakdown lists, and in which order.

use urlens::workbench::breakdown::{Breakdown, Settings, Topic};

use crate::support::User;

fn names(text: &str, find: &str, is_sorted: bool) -> String {
    let settings = Settings { find, is_sorted, ..Settings::default() };
    let parts = Breakdown::of(&User::pasting(text).focus(), settings).unwrap().parts;
    parts.iter().filter_map(|part| part.name.clone()).collect::<Vec<_>>().join(" ")
}

const NESTED: &str =
    "https://a.example/?z=A%C3%91O&state=eyJ0YWIiOiJjYXJ0IiwiYSI6MX0&B=1&pwd=Winter77";

#[test]
fn the_filter_finds_names_and_decoded_values_at_any_depth() {
    for (find, listed) in [
        ("año", "z"),
        (" CART ", "state tab"),
        ("tab", "state tab"),
        ("stat", "state tab a"),
        ("winter", ""),
    ] {
        assert_eq!(names(NESTED, find, false), listed, "{find}");
    }
}

#[test]
fn the_filter_reaches_rows_that_are_not_drawn_or_are_folded() {
    assert_eq!(names(&format!("/?{}last=x", "a=1&".repeat(500)), "las", false), "last");
    let user = User::pasting("curl https://a.example/ -H 'accept: */*' -H 'dnt: 1'");
    let parts = Breakdown::of(&user.focus(), Settings { find: "dnt", ..Settings::default() })
        .unwrap()
        .parts;
    let named: Vec<_> = parts.iter().filter(|part| part.name.is_some()).collect();
    assert_eq!((named.len(), named[0].is_folded), (1, false));
}

#[test]
fn sorting_keeps_inner_rows_with_their_value_and_lists_in_order() {
    assert_eq!(names(NESTED, "", true), "B pwd state a tab z");
    assert_eq!(
        names(r#"{"b":[3,1,2,4,5,6,7,8,9,0,1],"a":1}"#, "", true),
        "a b 0 1 2 3 4 5 6 7 8 9 10"
    );
}

#[test]
fn a_fragment_with_parameters_has_a_heading_and_no_row_of_its_own() {
    let breakdown = User::pasting("https://a.example/#a=1&b=2").breakdown();
    assert_eq!(breakdown.row_count(), 2);
    assert_eq!(
        breakdown.headings.last().map(|last| (last.topic, last.count)),
        Some((Topic::Fragment, 2))
    );
}

#[test]
fn a_chain_of_wrappers_adds_no_rows() {
    let rows = |depth: usize| {
        let wrap = |inner: String, _| format!("https://urldefense.com/v3/__{inner}__;!!Ab!cd$");
        let link = (0..depth).fold("https://b.example/a?x=1&y=2".to_owned(), wrap);
        User::pasting(&link).breakdown().parts.len()
    };
    assert!(rows(1) < 15, "{}", rows(1));
    assert_eq!(rows(4), rows(1));
    assert!(rows(16) <= rows(1));
}
