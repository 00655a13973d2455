//! The table's fast paths are held to the boxes: a row has the parameters and the problem that they give.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;
use urlens::records::{Passwords, Problem, Table};
use urlens::tree::Section;

use crate::support::{User, seeded};

const STARTS: &str = "https://e.example http://shop.example.com https://xn--pypal-4ve.com https://0x7f.1 https://a.1 \
    https://e.example:8080 https://paypal.com@e.example https://e.example%2Fa htps://e.example hxxps://e.example \
    https://https://e.example HTTPS://E.example https://e..example https://e.example.pl";
/// Words that the fast path takes, and what turns each into something else.
const ORDINARY: &str =
    "a tea 7 3d 2024-03-01 x.y _ ~ , + %20 %C3%B1 %E6%97%A5 %D0%B0 %C3%83 %C2%AA %C2%B5 amp http";
const OTHER: &str = "% %2 %25 %2520 %F1 %C3 %u00F1 %00 %C2%A0 %E2%80%8B %E3%85%A4 %CC%81 %C3%83%C2%B1 %C3%97tamp= ++ \
    &amp; ?x= # #fff = =3D & @ ana@e.example / %2F %3D %26 C++ T10:00:00+01:00 +34600123456 aGVsbG8+d29ybGQ1Nzg5MA== \
    aHR0cHM6Ly94bi0tcHlwYWwtNHZlLmNvbS8 https://b.example/?c=1 %5Cu0026 ñ \u{200B} | ' (";

fn word() -> impl Strategy<Value = String> {
    let from = |list: &'static str| select(list.split(' ').collect::<Vec<_>>());
    prop::collection::vec(prop_oneof![12 => from(ORDINARY), 1 => from(OTHER)], 0..4)
        .prop_map(|pieces| pieces.concat())
}

fn params() -> impl Strategy<Value = String> {
    let name = select(vec!["q", "id", "email", "next", "a%5B%5D", "a%C3%B1o"]);
    let param = (name, word()).prop_map(|(name, value)| format!("{name}={value}"));
    prop::collection::vec(param, 0..4).prop_map(|params| params.join("&"))
}

fn link() -> impl Strategy<Value = String> {
    let start = prop_oneof![2 => Just(""), 2 => Just("https://e.example"), 1 => select(STARTS.split(' ').collect::<Vec<_>>())];
    (start, word(), params()).prop_map(|(start, segment, query)| {
        format!("{start}/p/{segment}{}{query}", if query.is_empty() { "" } else { "?" })
    })
}

/// A file with one request: in a sheet, an access log, a JSON log or a HAR with a form.
fn file() -> impl Strategy<Value = String> {
    (link(), params(), 0..4).prop_map(|(link, form, format)| match format {
        0 => format!("name,url\nx,\"{link}\""),
        1 => format!("::1 - - [01/Mar/2026:10:00:00 +0100] \"GET {link} HTTP/1.1\" 200 5"),
        2 => json!({ "method": "GET", "url": link }).to_string(),
        _ => {
            let request = json!({ "method": "POST", "url": link, "postData": { "mimeType": "application/x-www-form-urlencoded", "text": form } });
            json!({ "log": { "entries": [{ "request": request }] } }).to_string()
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6_000, ..seeded() })]

    #[test]
    fn a_row_has_the_parameters_and_the_problem_that_the_boxes_give(file in file()) {
        let table = Table::of_bytes(file.as_bytes());
        prop_assume!(table.total() == 1);
        let row = table.row(0, &[], Passwords::Revealed).unwrap();
        let user = User::pasting(&table.source(0).unwrap());
        let first = user.0.notices().iter().find_map(|notice| Problem::of(&notice.finding));
        prop_assert_eq!(row.problem, first);

        let focus = user.focus();
        let subject = focus.subject().unwrap();
        let sent = [Section::Query, Section::Body].into_iter().flat_map(|section| subject.params(section));
        let in_boxes: Vec<_> = sent
            .map(|param| [param.name.text(), if param.value.is_absent() { "" } else { "=" }, param.value.text()].concat())
            .collect();
        let in_table = &row.others[..row.others.len() - usize::from(row.others.len() > in_boxes.len() && file.contains('#'))];
        prop_assert_eq!(in_table, in_boxes);
    }
}

#[test]
fn a_password_a_referrer_and_a_multipart_field_are_no_problem() {
    let multipart = json!({ "mimeType": "multipart/form-data", "params": [{ "name": "q", "value": "50%41 & C++" }] });
    for file in [
        "https://ana:secret@e.example/?password=1".to_owned(),
        r#"::1 - - "GET /a HTTP/1.1" 200 5 "https://r.example/?a=1&amp;b=5%""#.to_owned(),
        json!({ "log": { "entries": [{ "request": { "method": "POST", "url": "/", "postData": multipart } }] } }).to_string(),
    ] {
        let table = Table::of_bytes(file.as_bytes());
        assert_eq!((table.total(), table.problems()), (1, 0), "{file}");
    }
}

#[test]
fn the_counts_are_whole_before_any_problem_is_looked_for() {
    let (mut table, bytes) = (Table::default(), b"/?a=5%\n/?a=1\n");
    table.begin(Default::default());
    let mut rest = &bytes[..];
    while !rest.is_empty() {
        rest = &rest[table.read(rest)..];
    }
    table.finish();
    while table.advance() {}
    assert_eq!(
        (table.names(1, Passwords::Masked)[0].count, table.problems(), table.is_checking()),
        (2, 0, true)
    );
    while table.check() {}
    assert_eq!(table.problems(), 1);
}
