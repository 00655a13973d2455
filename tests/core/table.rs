//! Finding rows: by their text, values, status and time.

use serde_json::json;
use urlens::records::{Facet, Filter, Passwords, Problem, Table};

use crate::files;
use crate::support::User;
use crate::tables::{counts, filtered, param, rows};

fn list() -> Table {
    Table::of_bytes(files::all()[0].1.as_bytes())
}

fn text(text: &str) -> Filter {
    Filter { text: text.into(), ..Filter::default() }
}

#[test]
fn the_filter_matches_decoded_text_and_the_counts_follow_it() {
    let mut table = list();
    assert_eq!(filtered(&mut table, text(" AÑO n")), [1, 2]);
    assert_eq!(counts(&mut table, Facet::Host), ["2 × shop.example"]);
    assert_eq!(filtered(&mut table, text("blog.example/señ")), [3]);
    assert_eq!(filtered(&mut table, Filter { needs_problem: true, ..text("") }), [4]);
    assert_eq!(counts(&mut table, param("tag")), ["1 × a"]);
    assert_eq!(rows(&table)[0].problem, Some(Problem::StrayPercent));

    let mut picks = text("");
    picks.toggle(&Facet::Path, Some("/search".into()));
    picks.toggle(&param("page"), Some("2".into()));
    assert_eq!(filtered(&mut table, picks), [1]);
}

#[test]
fn the_filter_takes_a_value_as_written_or_a_whole_link_in_every_format() {
    for (_, file) in files::all() {
        let mut table = Table::of_bytes(file.as_bytes());
        let mut found = |wanted| filtered(&mut table, text(wanted)).len();
        assert_eq!(found("a%f1o+nuevo"), 1, "{file}");
        assert_eq!(found("https://shop.example/search?q=a%c3%b1o%20nuevo&page=2"), 1, "{file}");
        assert_eq!(found("https://blog.example/señal#top"), 1, "{file}");
    }
}

#[test]
fn several_values_can_be_picked_or_all_but_them() {
    let mut table = Table::of_bytes(b"/?s=news\n/?s=News\n/?t=1\n/?s=ads\n/?s=news&s=x\n");
    let (source, mut filter) = (param("s"), Filter::default());
    filter.toggle(&source, Some("ads".into()));
    filter.toggle(&source, None);
    assert_eq!(filtered(&mut table, filter.clone()), [3, 4]);
    // The values that are not picked stay there to be picked.
    assert_eq!((counts(&mut table, source.clone()).len(), table.absent()), (4, 1));

    filter = filter.without(&source);
    filter.toggle(&source, Some("news".into()));
    filter.invert(&source);
    assert_eq!(filtered(&mut table, filter.clone()), [2, 3, 4, 5]);
    filter.toggle(&source, Some("news".into()));
    assert_eq!(filter, Filter::default());
}

#[test]
fn a_long_request_is_filtered_counted_and_checked_to_its_end() {
    let long = format!("/a?{}q=last&off=5%\n", "k=a%C3%B1o&".repeat(9_000));
    let mut table =
        Table::of_bytes([&long, "/b?k=1\n", &long.replace("5%", "5")].concat().as_bytes());
    assert_eq!((counts(&mut table, param("q")), table.absent()), (vec!["2 × last".to_owned()], 1));
    assert_eq!(counts(&mut table, param("k")), ["2 × año", "1 × 1"]);
    assert_eq!(counts(&mut table, Facet::Path), ["2 × /a", "1 × /b"]);
    assert_eq!(filtered(&mut table, text("q=LAST")), [1, 3]);
    assert_eq!(filtered(&mut table, Filter { needs_problem: true, ..text("año") }), [1]);
}

#[test]
fn a_long_row_of_legacy_values_is_decoded_only_as_far_as_it_is_drawn() {
    let table = Table::of_bytes(format!("/?{}", "a=%F1b&".repeat(20_000)).as_bytes());
    let row = table.row_preview(0, &["a".into(), "z".into()], Passwords::Masked).unwrap();
    assert!((1..50).contains(&row.columns[0].len()) && row.is_partial, "{row:?}");
}

#[test]
fn each_format_gives_its_status_and_time() {
    let time = "2026-03-01T10:02:11Z";
    for (file, expected) in [
        (
            r#"::1 - - [01/Mar/2026:10:02:11 +0100] "GET /a?t=10:02:11 HTTP/1.1" 404 512"#,
            "01/Mar/2026:10:02:11 +0100",
        ),
        (
            r#"h2 2026-03-01T10:02:11Z app/lb ::1:1 - 0 0 0 404 200 120 366 "GET https://e.example:443/a HTTP/2.0" "A" - -"#,
            time,
        ),
        (
            "#Fields: date time cs-uri-stem sc-bytes sc-status\n2026-03-01 10:02:11 /a 200 404",
            "2026-03-01 10:02:11",
        ),
        ("2026-03-01 10:02:11 ::1 GET /a - 443 - ::1 A - 404 0 2 310", "2026-03-01 10:02:11"),
        (
            "2026-03-01\t10:02:11\tLAX1\t200\t::1\tGET\te.example\t/a\t404\t-\tA\t-\t-",
            "2026-03-01 10:02:11",
        ),
        (
            r#"{"url":"/a?t=09:00:00","size":200,"res":{"statusCode":404},"time":"2026-03-01T10:02:11Z"}"#,
            time,
        ),
        (r#"{"ts":1772359331.5,"request":{"method":"GET","uri":"/a"},"status":404}"#, time),
        (r#"2026-03-01T10:02:11Z router: method=GET path="/a" bytes=200 status=404"#, time),
        (r#"[GIN] 2026/03/01 - 10:02:11 | 404 | 1.2ms | ::1 | GET "/a""#, "10:02:11"),
        (
            r#"{"@timestamp":"2026-03-01T10:02:11Z","url":{"original":"/a"},"http":{"response":{"status_code":404}}}"#,
            time,
        ),
        ("10:02:11 GET /a 150 ms 404", "10:02:11"),
        (
            "Address,Status,Status Code,Crawled\n/a,Not Found,404,2026-03-01 10:02:11",
            "2026-03-01 10:02:11",
        ),
        (
            r#"{"log":{"entries":[{"response":{"status":404},"request":{"url":"/a"},"startedDateTime":"2026-03-01T10:02:11Z"}]}}"#,
            time,
        ),
    ] {
        let mut table = Table::of_bytes(file.as_bytes());
        let row = &rows(&table)[0];
        assert_eq!(
            (&*row.status, &*row.time, row.date_and_clock().1),
            ("404", expected, "10:02:11"),
            "{file}"
        );
        assert_eq!(
            (counts(&mut table, Facet::Status), table.contents().failures),
            (vec!["1 × 404".to_owned()], 1)
        );
        assert_eq!(filtered(&mut table, Filter { needs_failure: true, ..text("404") }).len(), 1);
    }
    let contents =
        Table::of_bytes(b"https://e.example/?ts=1772359331&at=10:02:11&status=404").contents();
    assert!(!contents.has_times && !contents.has_statuses);
}

#[test]
fn a_row_has_the_scheme_of_its_link() {
    assert_eq!(rows(&Table::of_bytes(b"htps://e.example/a"))[0].scheme, "htps");
}

#[test]
fn a_hars_entry_brings_the_start_of_a_text_response() {
    let source = |content| {
        let headers = json!([{ "name": "Content-Length", "value": "9000000" }, { "name": "X-Id", "value": "7" }]);
        let response = json!({ "status": 400, "statusText": "Bad Request", "headers": headers, "content": content });
        let har =
            json!({ "log": { "entries": [{ "request": { "url": "/a" }, "response": response }] } });
        Table::of_bytes(har.to_string().as_bytes()).source(0).unwrap()
    };
    let head = "GET /a HTTP/1.1\n\nHTTP/1.1 400 Bad Request\nX-Id: 7";
    assert_eq!(source(json!({ "text": "iVBORw0K", "encoding": "base64" })), head);
    assert_eq!(
        source(json!({ "text": "YcOxbw==", "encoding": "base64" })),
        format!("{head}\n\naño")
    );

    let long = source(json!({ "text": "<p>año &amp; 5%</p>\n".repeat(200_000) }));
    assert!(
        long.starts_with(&format!("{head}\n\n<p>año"))
            && long.ends_with('…')
            && long.len() < 10_000
    );
    assert_eq!(User::pasting(&long).0.notices(), []);

    let user = User::pasting(&source(json!({ "text": "{\"error\":\"invalid_date\"}" })));
    assert!(user.breakdown().parts.iter().any(|part| &*part.shown == "invalid_date"));
}
