//! Single examples of how the JSON tab, the buttons and the plain box write.

use crate::support::{User, tree};
use urlens::codec::{Rule, Side};
use urlens::edit::{Edit, EditError, LeftOut};
use urlens::findings::{Cure, Finding};
use urlens::repairs::Repair;
use urlens::servers::conventions::Convention::{self, Brackets, Commas, Dots, Repeated};
use urlens::trackers::Trackers;
use urlens::workbench::Action;

/// What the JSON tab previews for `json`, and the text once that is put in.
fn put_json(text: &str, convention: Convention, json: &str) -> (String, Result<String, EditError>) {
    let focus = User::pasting(text).focus();
    let rewrite = focus.query_json(focus.masks(false), convention).unwrap().rewrite(json).unwrap();
    (rewrite.exact(), rewrite.apply())
}

#[test]
fn the_json_tab_writes_the_query_that_it_previews() {
    for (query, convention, json, expected) in [
        ("tag=a&tag=b", Brackets, r#"{"tag":["a","b","c"]}"#, "tag=a&tag=b&tag=c"),
        ("tag=a&tag=b", Dots, r#"{"tag":["a","b","c"]}"#, "tag=a&tag=b&tag=c"),
        ("tag=a&tag=b", Brackets, r#"{"tag":["b"]}"#, "tag[]=b"),
        ("ids[0]=10&ids[1]=20", Brackets, r#"{"ids":["20"]}"#, "ids[0]=20"),
        ("ids[0]=10", Brackets, r#"{"ids":[10,20]}"#, "ids[0]=10&ids[1]=20"),
        ("tag=red&tag=blue", Commas, r#"{"color":["red","blue"]}"#, "color=red&color=blue"),
        ("id=5&tag=a", Repeated, r#"{"tag":["a","5"]}"#, "tag=a&tag=5"),
        ("a=%7e&b=2&c=3", Repeated, r#"{"b":"2","a":"~","c":"3"}"#, "b=2&a=%7e&c=3"),
        ("q=a%F1o", Repeated, r#"{"q":"año","país":"é"}"#, "q=a%F1o&pa%EDs=%E9"),
    ] {
        let written = put_json(&format!("/?{query}"), convention, json);
        assert_eq!(written, (expected.to_owned(), Ok(format!("/?{expected}"))), "{query}");
    }
}

#[test]
fn the_json_tab_loses_nothing_behind_a_mask() {
    let mut user = User::pasting("/?p=1&note=password: x&page=2&s=3");
    assert_eq!(user.edit_json(Commas, "1", "7").encoded(), "/?p=7&note=password: x&page=2&s=3");
}

#[test]
fn the_json_tab_reads_a_route_and_each_kind_of_curls_data() {
    for (text, json, expected) in [
        ("/#/route?x=1", r#"{"x":"2","y":"a b"}"#, "/#/route?x=2&y=a%20b"),
        ("curl -G e.example -d x=1", r#"{"x":"2"}"#, "curl -G e.example -d x=2"),
        (
            "curl e.example --data-urlencode 'q=a b' -v",
            r#"{"q":"c & d","n":"1"}"#,
            "curl e.example --data-urlencode 'q=c & d' -d n=1 -v",
        ),
        (
            "curl e.example --url-query q=a",
            r#"{"q":"a","n":"1"}"#,
            "curl e.example --url-query q=a --url-query +n=1",
        ),
    ] {
        assert_eq!(put_json(text, Repeated, json).1.as_deref(), Ok(expected));
    }
    assert!(
        User::pasting("no link\nat all")
            .focus()
            .query_json(urlens::tree::Masks::none(), Repeated)
            .is_none()
    );
}

#[test]
fn the_json_tab_does_not_turn_a_variable_into_text() {
    let moved = put_json("curl \"e.example/?a=$A&b=2\"", Repeated, r#"{"b":"2","a":"$A"}"#);
    assert_eq!(moved.1, Err(EditError::BreaksRequest));
}

#[test]
fn a_cure_says_what_it_left() {
    const CHUNKED: &str = "HTTP/1.1\nTransfer-Encoding: chunked\nContent-Type: application/x-www-form-urlencoded\n\n5\nq=C++\n0";
    let mut user = User::pasting(&format!("POST /?q=C++ {CHUNKED}"));
    user.act(Action::Cure(Cure::EscapeBreaks));
    assert_eq!(
        user.0.notices()[0].finding,
        Finding::LeftOut(LeftOut { error: EditError::Chunked, is_partial: true })
    );
    user.act(Action::Cure(Cure::EscapeBreaks));
    assert_eq!(
        user.0.notices()[0].finding,
        Finding::LeftOut(LeftOut { error: EditError::Chunked, is_partial: false })
    );
    assert_eq!(user.encoded(), format!("POST /?q=C%2B%2B {CHUNKED}"));
    assert_eq!(user.act(Action::Undo).encoded(), format!("POST /?q=C++ {CHUNKED}"));
}

#[test]
fn a_repair_of_a_commands_own_escapes_must_leave_its_meaning() {
    const COMMAND: &str = r"curl e.example/?a=1\&b=2";
    let mut user = User::pasting(COMMAND);
    assert!(user.act(Action::Cure(Cure::Repair(Repair::Shell))).notice("not-changed").is_some());
    assert_eq!(user.encoded(), COMMAND);
}

#[test]
fn a_tracker_that_may_hold_another_parameter_stays() {
    for link in ["/?utm_source=x;a=1", "/?utm_source=x?a=1", "/?utm_source=x&amp;a=1"] {
        assert!(Trackers::find(&tree(link)).is_none(), "{link}");
    }
}

#[test]
fn a_separator_does_not_split_an_attribute() {
    for (text, typed) in [
        ("Set-Cookie: a=1; v=/", "/a;b"),
        ("Authorization: Digest a=1, v=2", "2,3"),
        ("Authorization: Digest a=1, v=2", "2, b=3"),
    ] {
        let mut user = User::pasting(text);
        assert_eq!(
            user.try_apply(Edit::Set(user.row("v"), typed.into())).err(),
            Some(EditError::BreaksRequest)
        );
    }
}

#[test]
fn a_link_that_was_decoded_whole_still_takes_parameters() {
    let mut user = User::pasting("https://e.example/a%2Fb?q=x%26y");
    user.act(Action::Cure(Cure::DecodeAll)).edit(Side::Plain, "x&y", "x&y&z=1 2");
    assert_eq!(user.encoded(), "https://e.example/a%2Fb?q=x%26y&z=1%202");
}

#[test]
fn links_inside_requests_and_values_are_checked_too() {
    let long = format!("curl 'https://e.example/?q={}'", "a".repeat(9_000));
    assert!(User::pasting(&long).notice("long-url").is_some());
    for (text, cure, expected) in [
        (
            "/?u=https%3A%2F%2Fb.example%2F%3Ft%3DaB3%2BdE5%2Ffg%3D%3D",
            Cure::EscapePlus,
            "aB3+dE5/fg==",
        ),
        (
            "/?u=https%3A%2F%2Fb.example%2F%3Ft%3DaB3+dE5%2Ffg%3D%3D",
            Cure::EscapePlus,
            "aB3+dE5/fg==",
        ),
        (
            "/?u=https%3A%2F%2Fb.example%2F%3Ft%3D%2Fc%3Fa%3D1%26b%3D2",
            Cure::EncodeNested,
            "/c?a=1&b=2",
        ),
    ] {
        let mut user = User::pasting(text);
        assert!(user.0.notices().iter().any(|notice| notice.finding.cures() == [cure]), "{text}");
        assert_eq!(
            user.act(Action::Cure(cure)).0.document().tree.named("t").unwrap().text(),
            expected
        );
    }
}

#[test]
fn one_more_layer_is_decoded_only_where_there_is_one_too_many() {
    let mut user = User::pasting("/?q=a%2520b&u=https%3A%2F%2Fb.example%2Fc%2520d");
    assert_eq!(user.notice("double-encoded").unwrap().places.unwrap().spans.count(), 1);
    assert_eq!(
        user.act(Action::Cure(Cure::Peel)).encoded(),
        "/?q=a%20b&u=https%3A%2F%2Fb.example%2Fc%2520d"
    );
}

#[test]
fn one_press_cures_all_that_breaks_a_value() {
    for text in ["50% off R&D books + pens #sale", "R&D team"] {
        let mut user = User::typing(&format!("https://e.example/?q={text}"));
        user.act(Action::ChooseRule(Rule::Url)).act(Action::Cure(Cure::EscapeBreaks));
        assert_eq!(
            User::pasting(user.encoded()).0.document().tree.named("q").unwrap().text(),
            text
        );
        assert_eq!(user.0.notices(), []);
    }
}

#[test]
fn the_plain_text_of_a_request_keeps_what_would_change_it() {
    for (text, plain) in [
        ("curl 'e.example/a%20b?n=O%27B%22%2B%C3%B1'", "curl 'e.example/a b?n=O%27B\"%2Bñ'"),
        ("curl \"e.example/?n=%24a%27%22\"", "curl \"e.example/?n=%24a'%22\""),
        ("curl 'e.example/'\"?q=%22%24A%41\"", "curl 'e.example/'\"?q=%22%24AA\""),
        ("curl e.example/?n=a%20b%3A", "curl e.example/?n=a%20b:"),
        (
            "curl e.example -H 'X-A: %41' -d '{\"u\":\"/?a=%41\"}'",
            "curl e.example -H 'X-A: %41' -d '{\"u\":\"/?a=%41\"}'",
        ),
        ("GET /?a=%41%26 HTTP/1.1\nCookie: c=%7B%3B", "GET /?a=A%26 HTTP/1.1\nCookie: c={%3B"),
    ] {
        assert_eq!(User::pasting(text).plain(), plain);
    }
}

#[test]
fn what_is_typed_between_the_parts_of_a_request_is_syntax() {
    for (text, old, new, expected) in [
        ("curl e.example/?a=%41", "=A", "=A -v", "curl e.example/?a=%41 -v"),
        ("curl e.example/?a=%41", "=A", "=A&b=ñ", "curl 'e.example/?a=%41&b=%C3%B1'"),
        ("curl 'e.example/%41'", "A'", "A' -H 'B: c'", "curl 'e.example/%41' -H 'B: c'"),
        (
            "curl e.example -d '{\"a\":1}'",
            "1",
            "1,\"b\":\"it's\"",
            "curl e.example -d '{\"a\":1,\"b\":\"it'\\''s\"}'",
        ),
        ("GET / HTTP/1.1\nCookie: a=%41", "=A", "=A; b=2", "GET / HTTP/1.1\nCookie: a=%41; b=2"),
        ("GET / HTTP/1.1\nA: 1", ": 1", ": 1\nB: 2", "GET / HTTP/1.1\nA: 1\nB: 2"),
    ] {
        assert_eq!(User::pasting(text).edit(Side::Plain, old, new).encoded(), expected);
    }
}

#[test]
fn a_delimiter_typed_into_a_requests_value_gets_its_notice() {
    let mut user = User::pasting("curl 'e.example/?q=old&n=1' -v");
    user.edit(Side::Plain, "old", "R&D").act(Action::Cure(Cure::EscapeBreaks));
    assert_eq!(user.encoded(), "curl 'e.example/?q=R%26D&n=1' -v");
}

#[test]
fn the_prominent_copy_is_the_text_that_works() {
    let side = |user: &User| user.0.side_to_copy();
    let mut user = User::pasting("/?a=x%20y");
    assert_eq!(side(&user), Side::Plain);
    assert_eq!(side(user.set("a", "z")), Side::Encoded);
    assert_eq!(side(user.paste("/?b=1")), Side::Plain);
    assert_eq!(side(user.edit(Side::Plain, "1", "2")), Side::Encoded);
    assert_eq!(side(user.paste("curl e.example/a%20b")), Side::Encoded);
    assert_eq!(side(user.act(Action::Build("https://e.example/?a=%20".into()))), Side::Encoded);
    assert_eq!(side(user.paste("a%2520b").act(Action::Cure(Cure::Peel))), Side::Plain);
}

#[test]
fn of_two_nested_cures_the_outer_one_is_made() {
    let mut user =
        User::pasting("curl 'a.example/?u=https://b.example/?v=https://c.example/?x=1%26z=3&y=2'");
    assert_eq!(user.act(Action::Cure(Cure::EncodeNested)).breakdown().headings[0].count, 1);
}

#[test]
fn a_value_is_checked_beside_a_change_of_syntax() {
    let mut user = User::pasting("curl e.example/%41 -d 'hello'");
    user.edit(Side::Plain, "o'", "o' -v").edit(Side::Plain, "hello", "@hello");
    assert_eq!(user.encoded(), "curl e.example/%41 -d 'hello' -v");
    assert!(user.notice("partly-changed").is_some());
}

#[test]
fn a_chunk_keeps_its_length_while_the_link_changes() {
    for chunks in
        ["5\r\nq=bob\r\n0\r\n\r\n", "5\r\nq=bob\r\n0\r\nX-Sum: 1", "1\r\na\r\n5\r\nq=bob\r\n0"]
    {
        let text = format!(
            "POST /p HTTP/1.1\r\nTransfer-Encoding: chunked\r\nContent-Type: text/plain\r\n\r\n{chunks}"
        );
        let mut user = User::pasting(&text);
        assert!(user.edit(Side::Plain, "bob", "bobx").notice("not-changed").is_some(), "{chunks}");
        assert_eq!(user.edit(Side::Plain, "/p ", "/py ").encoded(), text.replace("/p ", "/py "));
    }
}

#[test]
fn a_choice_after_an_edit_leaves_a_request_whole() {
    let mut user = User::pasting("curl 'e.example/?q=a%20b' -d '{\"a\":1}'");
    user.edit(Side::Plain, "1", "2").act(Action::LineByLine(true));
    assert_eq!(user.encoded(), "curl 'e.example/?q=a%20b' -d '{\"a\":2}'");
}

#[test]
fn typing_follows_the_style_of_the_text_around_it() {
    for (text, old, new, expected) in [
        (
            r#"curl e.example -d "{\"n\":1}""#,
            "1",
            r#"1,\"m\":2"#,
            r#"curl e.example -d "{\"n\":1,\"m\":2}""#,
        ),
        (
            r#"curl e.example --json '{"n":"a\nb"}'"#,
            "b",
            r"b\nc",
            r#"curl e.example --json '{"n":"a\nb\nc"}'"#,
        ),
        (
            "GET / HTTP/1.1\r\nA: 1\r\nC: 3",
            "A: 1",
            "A: 1\nB: 2",
            "GET / HTTP/1.1\r\nA: 1\r\nB: 2\r\nC: 3",
        ),
        (
            r#"{"u":"/?q=a%20b","m":"hi"}"#,
            "\"}",
            "\",\"k\":1}",
            r#"{"u":"/?q=a%20b","m":"hi","k":1}"#,
        ),
        (
            "See https://e.example/?q=a%20b now",
            "b now",
            "b now, Ana",
            "See https://e.example/?q=a%20b now, Ana",
        ),
        (
            "See https://e.example/?q=a%20b now",
            "a b",
            "ñ b",
            "See https://e.example/?q=%C3%B1%20b now",
        ),
        (
            "curl a.example\nhttps://xn--espaa-rta.example/",
            "ña",
            "ñas",
            "curl a.example\nhttps://xn--espaas-zwa.example/",
        ),
    ] {
        assert_eq!(User::pasting(text).edit(Side::Plain, old, new).encoded(), expected);
    }
}

#[test]
fn an_emptied_option_goes_unless_it_is_all_of_the_body() {
    let mut user =
        User::pasting("curl -G e.example \\\n  -d utm_source=x \\\n  -d a=1 \\\n  --data gclid=1");
    assert_eq!(user.act(Action::RemoveTrackers).encoded(), "curl -G e.example \\\n  -d a=1");
    let removed =
        put_json("curl e.example --data-urlencode 'q=a b' -d n=1", Repeated, r#"{"n":"1"}"#);
    assert_eq!(removed.1.unwrap(), "curl e.example -d n=1");
}

#[test]
fn json_inside_base64_is_edited_as_text() {
    let mut user = User::pasting("/?s=eyJhIjoxfQ");
    assert_eq!(
        urlens::edit::edited_as(user.focus().node(user.row("s")).unwrap()).text(),
        r#"{"a":1}"#
    );
    assert_eq!(user.set("s", r#"{"b":2}"#).encoded(), "/?s=eyJiIjoyfQ");
    assert_eq!(user.set("s", "eyJjIjozfQ").encoded(), "/?s=eyJjIjozfQ");
}

#[test]
fn markup_among_other_lines_loses_only_its_entities() {
    const MARKUP: &str = "<p>Hi</p>\n<a href=\"/?a=1&amp;b=2\">one</a>";
    assert_eq!(Repair::Html.apply(MARKUP), Some(MARKUP.replace("&amp;", "&")));
}

#[test]
fn a_long_name_over_many_items_is_refused() {
    let focus = User::pasting(&format!("/?{}={}", "a".repeat(10_000), ",".repeat(10_000))).focus();
    assert!(focus.query_json(focus.masks(false), Commas).unwrap().json().is_err());
}

#[test]
fn passwords_that_may_have_changed_places_are_not_guessed() {
    const USERS: &str = "/?u[0][name]=ana&u[0][password]=AAA&u[1][name]=bob&u[1][password]=BBB";
    let put = |names: &[&str]| {
        let users: Vec<_> = names
            .iter()
            .map(|name| format!(r#"{{"name":"{name}","password":"••••••"}}"#))
            .collect();
        put_json(USERS, Brackets, &format!(r#"{{"u":[{}]}}"#, users.join(","))).1
    };
    assert_eq!(put(&["bob"]), Err(EditError::Masked));
    assert_eq!(put(&["bob", "ana"]), Err(EditError::Masked));
    assert_eq!(put(&["eva", "bob"]), Ok(USERS.replace("ana", "eva")));
}

#[test]
fn a_mask_that_was_typed_before_reveal_is_not_written() {
    let focus = User::pasting("/?a=1&password=hunter2").focus();
    let query = focus.query_json(focus.masks(true), Repeated).unwrap();
    let rewrite = query.rewrite(r#"{"a":"2","password":"••••••"}"#).unwrap();
    assert_eq!(rewrite.apply(), Err(EditError::Masked));
}

#[test]
fn a_removed_parameter_leaves_its_neighbours_whole() {
    for (text, expected) in [
        ("curl e.example -u ana:pw^ -d a=1 -d b=2", "curl e.example -u ana:pw^ -d b=2"),
        ("curl e.example `\n  -d b=2 `\n  -d a=1", "curl e.example `\n  -d b=2"),
        ("curl e.example \\\n> -d a=1 \\\n> -d b=2", "curl e.example \\\n> -d b=2"),
        ("https://e.example/?q=1#a=1:~:text=tea", "https://e.example/?q=1#:~:text=tea"),
    ] {
        let mut user = User::pasting(text);
        assert_eq!(user.apply(Edit::Remove(user.row("a"))).encoded(), expected);
    }
}

#[test]
fn an_empty_option_takes_a_value() {
    let mut user = User::pasting("curl e.example -A ''");
    assert_eq!(user.set("User-Agent", "x").encoded(), "curl e.example -A 'x'");
}

#[test]
fn a_typed_backslash_is_an_escape_of_json_and_still_quoted_for_the_shell() {
    let mut user = User::pasting(r#"curl e.example -d '{"a":"x\nZ"}'"#);
    user.edit(Side::Plain, "Z", r"it's\n");
    assert_eq!(user.encoded(), r#"curl e.example -d '{"a":"x\nit'\''s\n"}'"#);
}

#[test]
fn a_typed_caret_among_those_of_cmd_is_an_escape() {
    let mut user = User::pasting(r#"curl ^"e.example/?a=1^&p=1^""#);
    user.edit(Side::Plain, "p=1", "p=1^&z=2");
    assert_eq!(user.encoded(), r#"curl ^"e.example/?a=1^&p=1^&z=2^""#);
}

#[test]
fn a_cured_command_has_no_space_left_in_its_url() {
    let mut user = User::pasting("curl 'e.example/?q=Tom & Jerry'");
    user.act(Action::Cure(Cure::EscapeBreaks));
    assert_eq!(user.encoded(), "curl 'e.example/?q=Tom%20%26%20Jerry'");
}
