//! Finding links among words, and the request of a log line in any format.

use proptest::prelude::*;
use proptest::sample::select;
use serde::Deserialize;
use urlens::codec::Side;
use urlens::link::Link;
use urlens::percent::sets;
use urlens::tree::{Role, Section};
use urlens::workbench::{Action, Caret};

use crate::support::{User, awkward_text, seeded, tree};

/// Texts with a link at `@@`, or with its `&` escaped for HTML at `@&`.
const PLACES: &[&str] = &[
    "Have a look at @@, please.",
    "It broke (see @@). Again!",
    "¿Has visto «@@»?",
    "详见@@。谢谢",
    "TypeError: failed\n    at load (@@:10:25)\n    at main (node:internal/main:1:2)",
    "load@@@:10:25",
    "java.io.IOException: 403 for URL: @@\n\tat java.base/sun.net.Http.get(Http.java:19)\n\tat a.Main.run(Main.java:7)",
    "Traceback (most recent call last):\n  File \"/app/main.py\", line 3\nHTTPError: 404 for url: @@\n",
    "- Read [the plan](@@) first",
    "| plan | <@@> |",
    "Run `@@` or **this**",
    "![chart](@@ \"Sales\")",
    "<a class=\"x\" href=\"@&\">the plan</a>",
    "<img src='@@' alt=''>",
    "<td>@@</td>",
    "background: url(@@);",
    "API_URL=@@",
    "export API_URL=\"@@\"",
    "  api_url: @@",
    "const url = \"@@\";",
    "web-1  | 2026-01-05T10:00:00Z WARN retrying @@ in 5s",
    "Jan  5 10:00:00 web app[7]: GET @@ failed",
    "web-1  | {\"level\":\"info\",\"method\":\"GET\",\"url\":\"@@\"}",
    "url=@@ tries=2",
    "ts=1767607200 level=warn url=@@ tries=2",
    "ts=1767607200 method=PUT url=\"@@\" tries=2",
];

fn link() -> impl Strategy<Value = String> {
    let starts = vec!["https://shop.example/s", "http://localhost:3000/a/b.html", "https://[::1]/"];
    (select(starts), prop::collection::vec(awkward_text(), 1..4)).prop_map(|(start, values)| {
        let names = ["q", "ids%5B%5D", "next"];
        let params = names
            .iter()
            .zip(values)
            .map(|(name, value)| format!("{name}={}", sets::STRICT.encode(value)));
        format!("{start}?{}&page=2", params.collect::<Vec<_>>().join("&"))
    })
}

fn params(user: &User) -> Vec<(String, String)> {
    let focus = user.focus();
    let params = focus.subject().map(|subject| subject.params(Section::Query)).unwrap_or_default();
    params
        .iter()
        .map(|param| (param.name.text().to_owned(), param.value.text().to_owned()))
        .collect()
}

/// A log line with its fields in any order, labelled or not.
fn log_line() -> impl Strategy<Value = String> {
    let fields = vec![
        ("method", "GET"),
        ("path", "/cart?id=7"),
        ("referer", "https://ref.example/?q=other"),
        ("status", "200"),
        ("agent", "curl/8.5"),
        ("ip", "192.0.2.1"),
    ];
    let styles = vec!["V", "\"V\"", "[V]", "K=V", "K=\"V\"", "K: V", "\"K\"=>\"V\""];
    let prefixes = vec!["10:00:00 ", "web-1  | ", "Jan  5 10:00:00 web app[7]: "];
    (
        Just(fields).prop_shuffle(),
        select(styles),
        select(vec![" ", "\t", "|", ", ", " | "]),
        select(prefixes),
    )
        .prop_map(|(fields, style, separator, prefix)| {
            let fields =
                fields.iter().map(|(key, value)| style.replace('K', key).replace('V', value));
            prefix.to_owned() + &fields.collect::<Vec<_>>().join(separator)
        })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_link_among_words_has_the_parameters_that_it_has_alone(link in link(), place in select(PLACES)) {
        let text = match place.rsplit_once("@@") {
            Some((before, after)) => [before, &link, after].concat(),
            None => place.replace("@&", &link.replace('&', "&amp;")),
        };
        let alone = params(&User::pasting(&link));
        prop_assert!(alone.len() > 1);
        prop_assert_eq!(params(&User::pasting(&text)), alone, "{}", text);
    }

    #[test]
    fn the_request_of_a_log_line_is_never_its_referrer(line in log_line()) {
        let tree = tree(&line);
        for request in tree.requests() {
            prop_assert_eq!(request.part(Role::Target).unwrap().text(), "/cart?id=7", "{}", line);
        }
        // A bar right after a query may be part of it.
        let is_found = tree.urls().any(|url| url.written.text == "/cart?id=7");
        prop_assert!(is_found || line.contains("7|"), "{}", line);
    }
}

#[test]
fn a_line_in_a_format_that_no_reader_names_gives_its_request_or_none() {
    #[derive(Deserialize)]
    struct Sample {
        program: String,
        line: String,
        request: Option<String>,
    }
    let (mut as_request, mut as_link, mut missed) = (0, 0, Vec::new());
    for sample in include_str!("../unknown-logs.jsonl").lines() {
        let Sample { program, line, request } = serde_json::from_str(sample).unwrap();
        let focus = User::pasting(&line).focus();
        let shown = focus.url().map(|url| url.written.text.to_owned());
        if focus.request().is_some() {
            assert_eq!(shown, request, "{program}");
            as_request += 1;
        } else if shown.filter(|_| !focus.is_referrer()) == request {
            as_link += 1;
        } else {
            missed.push(program);
        }
    }
    println!("{as_request} as a request, {as_link} as a link, neither: {missed:?}");
    assert_eq!(missed, [""; 0]);
}

#[test]
fn every_link_of_a_line_is_found() {
    for (line, expected) in [
        (
            "https://a.example/?q=1 https://b.example/",
            &["https://a.example/?q=1", "https://b.example/"][..],
        ),
        (
            "https://a.example/x,https://b.example/y",
            &["https://a.example/x", "https://b.example/y"],
        ),
        (
            "srcset=\"https://a.example/1 1x, https://b.example/2 2x\"",
            &["https://a.example/1", "https://b.example/2"],
        ),
        (
            "From /a?b=1 to bit.ly/x, or mailto:a@e.example.",
            &["/a?b=1", "bit.ly/x", "mailto:a@e.example"],
        ),
        ("[https://shown.example](https://real.example)", &["https://real.example"]),
        ("export Q='a=1&b=2'", &["a=1&b=2"]),
        ("at java.base/java.net.URI.create(URI.java:906) in /usr/lib // and/or", &[]),
    ] {
        assert_eq!(Link::all_in_line(line).map(|link| link.text).collect::<Vec<_>>(), expected);
    }
    for one in [
        "https://a.example/?text=see https://b.example/",
        "https://a.example/?urls=https://b.example,https://c.example",
        "https://a.example/?j={\"u\": \"https://b.example\"}",
        "https://a.example/my file.pdf",
        "SID=abc==&a=1",
    ] {
        assert!(Link::all_in_line(one).map(|link| link.text).eq([one]), "{one}");
    }
}

fn host(user: &User) -> String {
    user.focus().url().unwrap().host().unwrap().text().to_owned()
}

#[test]
fn the_stepper_goes_through_all_links_and_round() {
    let mut user = User::pasting(
        "Error\nfrom https://a.example to https://b.example\ncurl c.example -v\n{\"msg\":\"lost https://d.example/x\"}",
    );
    user.1 = Caret { side: Side::Encoded, line: 1, column: 0 };
    let mut shown = Vec::new();
    for _ in 0..6 {
        let stepper = user.focus().stepper().unwrap();
        let name = user.focus().url().map(|_| host(&user));
        shown.push(format!("{}/{} {}", stepper.index + 1, stepper.count, name.unwrap_or_default()));
        user.1 = stepper.next;
    }
    let expected = [
        "1/5 a.example",
        "2/5 b.example",
        "3/5 c.example",
        "4/5 ",
        "5/5 d.example",
        "1/5 a.example",
    ];
    assert_eq!(shown, expected);
}

#[test]
fn the_caret_picks_a_link_in_either_box() {
    let mut user =
        User::pasting("See https://a.example/%C3%B1%C3%B1%C3%B1%C3%B1 or https://b.example/ now");
    for side in [Side::Encoded, Side::Plain] {
        let column = user.0.text(side).find("b.example").unwrap();
        user.1 = Caret { side, line: 0, column };
        assert_eq!(host(&user), "b.example");
        user.1.column += "b.example/ n".len();
        assert_eq!(host(&user), "a.example");
    }
}

#[test]
fn any_link_of_a_line_is_edited_and_cleaned() {
    let mut user =
        User::pasting("See https://a.example/?gclid=1 <a href=\"/b?x=1&amp;gclid=2&amp;y=3\">");
    user.0.apply(Action::RemoveTrackers);
    assert_eq!(user.encoded(), "See https://a.example/ <a href=\"/b?x=1&amp;y=3\">");
}

#[test]
fn a_value_after_a_name_or_a_prefix_has_its_rows() {
    for text in [
        "DB=Server=db;Database=shop;Password=Otter42z",
        "export DB=\"Server=db;Database=shop;Password=Otter42z\"",
        "db: Data Source=db; Database=shop; Password=Otter42z;",
        "web-1  | {\"Database\":\"shop\",\"password\":\"Otter42z\"}",
    ] {
        let rows = User::pasting(text).breakdown().parts;
        assert!(
            rows.iter().any(|row| row.name.as_deref() == Some("Database") && &*row.shown == "shop"),
            "{text}"
        );
        assert!(rows.iter().all(|row| !row.shown.contains("Otter")), "{text}");
    }
}
