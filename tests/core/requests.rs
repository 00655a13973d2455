//! Editing, exporting and pointing at requests.

use crate::drawn::outside_the_boxes;
use crate::support::{User, seeded, tree};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use urlens::codec::Side;
use urlens::compare::{Passwords, Verdict, compare};
use urlens::edit::{Edit, EditError, Shift, is_under_signature};
use urlens::export::as_json;
use urlens::tree::{Masks, Node, Section};
use urlens::workbench::breakdown::{Breakdown, Settings};
use urlens::workbench::{Caret, Focus};

/// Each has the values `a`, `b` and `c`, with `b` at `@@`.
const PLACES: &[&str] = &[
    "curl e.example/?a=1\\&b=@@\\&c=3",
    "curl 'e.example/?a=1&'\"b=@@\"$'&c=3'",
    "curl e.example -d a=1 --data-urlencode b=@@ -d c=3",
    "curl e.example -d a=1 --data-urlencode \"b=@@\" -d \"c=3&d=$D\"",
    "curl ^\"e.example/?a=1^&b=@@^&c=3^\"",
    "curl \"e.example/?a=1\" ^\n --data-urlencode \"b=@@\" -d c=3",
    "curl ^\"e.example/?a=1^\" --data-urlencode ^\"b=@@^\" -d c=3",
    "curl e.example/?a=1 ^\n --data-urlencode b=@@ -d c=3",
    "curl.exe e.example -d \"{\\\"a\\\":\\\"1\\\",\\\"b\\\":\\\"@@\\\",\\\"c\\\":\\\"3\\\"}\" ^\n -v",
    "curl e.example --json $'{\"a\":\"1\",\"b\":\"@@\",\"c\":\"3\"}'",
    "curl e.example -b 'a=1; b=@@; c=3'",
    "POST / HTTP/1.1\nCookie: a=1\n\nb=@@&c=3",
    "Authorization: OAuth a=\"1\", b=\"@@\", c=\"3\"",
    "192.0.2.1 - - \"GET /?a=1&b=@@ HTTP/1.1\" 200 1 \"http://e.example/?c=3\"",
    "2024-03-01\t10:00:00\tLAX1\t1\t192.0.2.1\tGET\te.example\t/\t200\t-\t-\ta=1&b=@@&c=3",
    "{\"method\":\"GET\",\"url\":\"\\/?a=1&b=@@\",\"c\":\"3\"}",
    "GET&http%3A%2F%2Fe.example%2F&a%3D1%26b%3D@@%26c%3D3",
    "intent://x/#Intent;a=1;b=@@;c=3;end",
    "/#/?_g=(a:1,b:'@@',c:3)",
    "/#logsV2:x$3Fq$3D~(a~1~b~'@@~c~3)",
];

fn shell_text() -> impl Strategy<Value = String> {
    let fragments = vec![
        "x", " ", "'", "\"", "\\", "$", "$y", "%", "%PATH%", "%41", "^", "&", "!", ";", "`", "(",
        ")", "~", "*", "ñ", "😀", "\n",
    ];
    prop::collection::vec(select(fragments), 0..6).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_written_into_any_place_and_then_over_itself(place in select(PLACES), texts in [shell_text(), shell_text()]) {
        let mut user = User::pasting(&place.replace("@@", "2"));
        for text in texts {
            let tree = &user.set("b", &text).0.document().tree;
            prop_assert_eq!(["a", "b", "c"].map(|name| tree.named(name).map(Node::text)), [Some("1"), Some(&*text), Some("3")], "{}", tree.root().text());
        }
    }
}

#[test]
fn a_password_is_drawn_nowhere_and_copied_by_no_redaction() {
    for place in PLACES {
        let text =
            place.replace("@@", "Winter26").replace("b=", "pwd=").replace("\"b\"", "\"pwd\"");
        let text = text
            .replace("b%3D", "pwd%3D")
            .replace("b:", "pwd:")
            .replace("~b~", "~pwd~")
            .replace("\"b\\", "\"pwd\\");
        let user = User::pasting(&text);
        let shown = outside_the_boxes(&user) + &urlens::secrets::redacted(&tree(&text));
        assert!(user.notice("credentials").is_some() && !shown.contains("Winter26"), "{text}");
    }
}

#[test]
fn text_that_nothing_can_escape_is_refused() {
    for (request, row, text) in [
        ("GET / HTTP/1.1\nX-A: 1", "X-A", "1\nX-B: 2"),
        ("curl e.example -H 'X-A: 1'", "X-A", "1\nX-B: 2"),
        ("curl e.example -H 'X-A: 1'", "X-A", ""),
        ("curl e.example -XPUT -v", ":method", ""),
        ("curl e.example -d hello", ":body", "@/etc/passwd"),
        ("curl e.example -F a=1", "a", "@notes.txt"),
        ("curl e.example -F a=1", "a", "1;type=x"),
        ("GET / HTTP/1.1\nHost: e.example", ":method", "A B"),
    ] {
        let mut user = User::pasting(request);
        let edit = Edit::Set(user.row(row), text.into());
        assert_eq!(user.try_apply(edit).err(), Some(EditError::BreaksRequest), "{request}");
    }
}

#[test]
fn parameters_of_a_body_come_and_go_with_their_quoting() {
    let mut user = User::pasting("curl e.example -d 'a=1&'\"b=$B\" -v");
    let moved = &user.apply(Edit::Move(user.row("b"), Shift::Up)).0.document().tree;
    assert!(moved.named("b").unwrap().is_variable());
    assert_eq!(moved.named("b").unwrap().parent().unwrap().text(), "b=$B&a=1");

    let mut user = User::pasting("curl e.example -d a=1 -v");
    let to = user.breakdown().headings[1].adds_to.unwrap();
    assert_eq!(
        user.apply(Edit::Append { to, name: "b".into(), value: "x y".into() }).encoded(),
        "curl e.example -d 'a=1&b=x%20y' -v"
    );
    for name in ["a", "b"] {
        user.apply(Edit::Remove(user.row(name)));
    }
    assert_eq!(user.encoded(), "curl e.example -d '' -v");
}

#[test]
fn a_signed_request_warns_before_a_change() {
    let is_signed = |header| {
        is_under_signature(
            tree(&format!("GET /?a=1 HTTP/1.1\nAuthorization: {header}")).named("a").unwrap(),
        )
    };
    assert!(is_signed("OAuth oauth_nonce=\"1\", oauth_signature=\"x\"") && !is_signed("Bearer x"));
}

#[test]
fn servers_get_the_query_and_the_body_as_curl_joins_them() {
    let focus = User::pasting("curl e.example/?a=1 --url-query 'b=x y' -d c=3 -d pwd=4").focus();
    let params = [Section::Query, Section::Body, Section::Fragment]
        .map(|carrier| focus.params(carrier, focus.masks(false)));
    assert_eq!(params, [Some("a=1&b=x+y".into()), Some("c=3&pwd=••••••".into()), None]);
}

#[test]
fn a_request_is_copied_as_json() {
    let focus = User::pasting("PUT /a HTTP/1.1\nHost: e.example\nCookie: c=%20\n\nd=x+y").focus();
    let pairs = |name, value| json!([{ "name": name, "value": value }]);
    assert_eq!(
        as_json(focus.subject().unwrap(), Masks::none()).parse::<Value>().unwrap(),
        json!({
            "method": "PUT", "host": "e.example", "segments": ["a"], "headers": pairs("Cookie", "c=%20"),
            "cookies": pairs("c", " "), "bodyParams": pairs("d", "x y"),
        })
    );
}

#[test]
fn the_caret_picks_one_of_several_commands_by_any_of_its_lines() {
    let user = User::pasting("curl a.example \\\n  -d n=1 ;\ncurl b.example \\\n  -d n=2");
    let shown = |line| {
        let focus = Focus::new(user.0.document(), Caret { side: Side::Encoded, line, column: 0 });
        (focus.line, focus.params(Section::Body, Masks::none()).unwrap())
    };
    assert_eq!([1, 3].map(shown), [(Some(0), "n=1".into()), (Some(2), "n=2".into())]);
}

#[test]
fn a_relative_link_is_resolved_against_the_request_before_it_or_the_users_base() {
    let resolved = |text, base| {
        let user = User::pasting(text);
        let focus = Focus::new(
            user.0.document(),
            Caret { side: Side::Encoded, line: usize::MAX, column: 0 },
        );
        let parts = Breakdown::of(&focus, Settings { base, ..Settings::default() }).unwrap().parts;
        parts
            .iter()
            .filter(|part| part.kind.id() == "resolved")
            .map(|part| part.shown.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        resolved("../b?x=1", "https://ana:pw@e.example/a/c/d"),
        ["https://ana:••••••@e.example/a/b?x=1"]
    );
    assert_eq!(resolved("Location: /b", "e.example"), ["https://e.example/b"]);
    assert_eq!(resolved("Location: /b", ""), [""; 0]);
    assert_eq!(
        resolved(
            "$ curl -IL e.example/a/\nHTTP/1.1 301\nLocation: b/\n\nHTTP/1.1 302\nLocation: c",
            "other.example"
        ),
        ["http://e.example/a/b/", "http://e.example/a/b/c"]
    );
}

#[test]
fn beside_a_link_a_request_is_compared_by_its_whole_address() {
    let inner = |link| {
        compare(
            "curl -G https://e.example/s -d z=1 --data-urlencode 'q=a b'",
            link,
            Passwords::Masked,
        )
        .inner_verdict
    };
    assert_eq!(inner("https://e.example/s?z=1&q=a%20b"), Some(Verdict::EncodingOnly));
    assert_eq!(inner("https://e.example/s"), Some(Verdict::Different));
}
