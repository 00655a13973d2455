//! Reading files of many requests, and counting what they hold.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;
use urlens::records::{
    Column, Facet, FileOptions, MAX_BYTES, MAX_DISTINCT, MAX_HAR_BYTES, MAX_LINE, MAX_RECORDS,
    Passwords, Skip, Stop, Table, has_several_links,
};

use crate::files::{self, gzip, saved_forms};
use crate::support::{User, seeded};
use crate::tables::{
    FILE, add_file, counts, param, read_in_chunks, rows, saved_counts, saved_rows,
};

fn sized(size: u64) -> FileOptions {
    FileOptions { size, ..FileOptions::default() }
}

#[test]
fn every_format_in_every_saved_form_gives_the_same_table() {
    for (format, text) in files::all() {
        for bytes in saved_forms(&text) {
            let mut table = Table::of_bytes(&bytes);
            let report = table.report();
            assert_eq!(
                (format!("{:?}", report.format.unwrap()), report.stop),
                (format.into(), None),
                "{text}"
            );
            let shown: Vec<_> = rows(&table)
                .iter()
                .map(|row| format!("{} {}", row.path, row.others.join(" ")))
                .collect();
            #[rustfmt::skip]
            assert_eq!(shown, [
                "/search q=año nuevo page=2", "/search q=año nuevo ids=1,2;3", "/señal ", "/search q=50% off tag=a tag=a",
                "/login user=ana password=••••••", "/search q==1+1",
            ], "{text}");
            assert_eq!(
                counts(&mut table, param("q")),
                ["2 × año nuevo", "1 × 50% off", "1 × =1+1"]
            );
            assert_eq!((table.problems(), table.names(1, Passwords::Masked)[0].count), (1, 4));
            // The boxes read each record as the table did.
            let loaded = User::pasting(&table.source(1).unwrap()).breakdown().parts;
            assert!(loaded.iter().any(|part| &*part.shown == "año nuevo"), "{text}");
        }
    }
}

#[test]
fn a_hars_forms_are_counted_and_loaded() {
    let entry = |data| json!({ "request": { "method": "POST", "url": "https://e.example/", "postData": data } });
    let form = "application/x-www-form-urlencoded";
    let entries = [
        entry(json!({ "mimeType": form, "text": "q=a+b" })),
        entry(json!({ "mimeType": form, "params": [{ "name": "q", "value": "a b" }] })),
        entry(
            json!({ "mimeType": "multipart/form-data; boundary=x", "params": [{ "name": "f", "fileName": "a.png" }, { "name": "q", "value": "a b" }] }),
        ),
        entry(json!({ "mimeType": "application/json", "text": "{\"a\":\"q=1\"}" })),
    ];
    let mut table =
        Table::of_bytes(json!({ "log": { "entries": entries } }).to_string().as_bytes());
    assert_eq!(counts(&mut table, param("q")), ["3 × a b"]);
    assert_eq!(table.distinct_names(), 1);
    assert_eq!(
        table.source(1).unwrap(),
        "POST https://e.example/ HTTP/1.1\nContent-Type: application/x-www-form-urlencoded\n\nq=a+b"
    );
}

#[test]
fn of_several_columns_with_links_the_user_can_pick() {
    let csv = b"Referrer,Method,Page\nhttps://a.example/?q=from,PUT,/to\n";
    let read = |name: Option<&str>| {
        let column = name.map(|name| Column { index: 9, name: name.into(), is_chosen: true });
        let table = read_in_chunks(FileOptions { column, ..sized(0) }, [&csv[..]]);
        let names: Vec<_> =
            table.report().columns.iter().map(|column| column.name.as_str()).collect();
        assert_eq!(names, ["Referrer", "Page"]);
        rows(&table).into_iter().map(|row| row.method + &row.path).collect::<String>()
    };
    assert_eq!([None, Some("Referrer")].map(read), ["PUT/to", "/"]);
}

#[test]
fn no_password_is_in_a_row_a_count_or_a_saved_file() {
    let mut table = Table::of_bytes(
        b"postgres://app:p@ss/Winter26@db/shop\n/a?pwd=a&Winter26&n=1\n/a?u=redis%3A%2F%2Fa%3AWinter26%40h\n\
          /a;password=Winter26\n/a#/r?clave=Winter26\n/a?auth=YW5hOldpbnRlcjI2\n/a?https://a:Winter26@h\n\
          jdbc:oracle:thin:scott/Winter26@h:1521:x\nsip:ana:Winter26@h.example\n/a?u=https://a:b&Winter26@h.example/\n\
          /a?u=https://a:b#Winter26@h.example/",
    );
    let mut shown = format!("{:?}", rows(&table));
    for facet in [Facet::Host, Facet::Path, param("pwd"), param("u"), param("auth")] {
        shown += &counts(&mut table, facet).concat();
        shown.extend(table.names(10, Passwords::Masked).into_iter().map(|name| name.shown));
        shown += &saved_counts(&table);
    }
    shown += &saved_rows(&table, &["pwd", "u", "auth", "n"], FILE);
    assert!(
        table.total() == 11 && !shown.contains("Winter26") && !shown.contains("ldpbn"),
        "{shown}"
    );
    assert_eq!(table.row(1, &[], Passwords::Revealed).unwrap().others, ["pwd=a&Winter26", "n=1"]);
}

#[test]
fn a_skipped_row_hides_its_column_of_passwords() {
    let table = Table::of_bytes(b"name,url,password\nx,https://e.example/,a\n\"y\nz\",,Winter26");
    assert_eq!(table.report().skipped[0].start, "y\nz,,••••••");
}

#[test]
fn a_file_that_looks_like_another_format_keeps_its_links_whole() {
    let log = |request: &str| {
        format!(
            "192.0.2.1 - - [01/Mar/2026:10:00:00 +0000] \"{request}\" 400 0 \"https://r.example/?q=no\"\n"
        )
    };
    let multipart =
        "--x\\r\\nContent-Disposition: form-data; name=\\\"q\\\"\\r\\n\\r\\nc\\r\\n--x--";
    for file in [
        "Hello, world\nhttps://e.example/?q=a,b\nhttps://e.example/?l=1,2&q=c",
        "Report for https://e.example/\nSite,https://e.example/?q=no\n\nClicks,Day,URL\n1,2,\"/?q=a,b\"\n1,2,/?q=c",
        "title\turl\n\"Best\t/?q=a,b\nb\t/\n27\" tv\t/?q=c",
        r#"["https://e.example/?q=a,b","https:\/\/e.example\/?q=c"]"#,
        "// exported\n{\"url\":\"/?q=a,b\"},\n{\"url\":\"/?q=c\",\"note\":\"\"}\n\0",
        "```json\n{\"log\":{\"entries\":[{\"request\":{\"url\":\"/?q=a,b\"}},{\"request\":{\"url\":\"/?q=c\"}}]}}\n```",
        "[\n  \"/?q=a,b\",\n  \"/?q=c\"\n]\n",
        r#"{"meta":{"n":2},"data":{"events":[{"message":"GET /?q=a,b HTTP/1.1"},{"url":"/?q=c"}]}}"#,
        "{\"log\":{\"level\":\"info\"},\"url\":\"/?q=a,b\",\"creator\":\"x\"}\n{\"url\":\"/?q=c\"}",
        r#"<urlset xmlns="http://x.example/?q=no"><url><loc>https://e.example/?p=1&amp;q=a,b</loc><loc><![CDATA[https://e.example/?q=c]]></loc></url></urlset>"#,
        &[log("GET /?q=a,b HTTP/1.1"), log("\\x16\\x03\\x01"), log("GET /?q=c HTTP/1.1")].concat(),
        r#"<s:urlset xmlns:s="http://x.example/"><s:url><s:loc>https://e.example/?q=a,b</s:loc><i:loc>https://e.example/?q=no</i:loc></s:url><!-- <s:loc>/?q=no</s:loc> --><s:url><s:loc>
          https://e.example/?q=c </s:loc></s:url></s:urlset>"#,
        r#"{"log":{"_custom":{"entries":[{"request":{"url":"/?q=no"}}]},"entries":[{"request":{"url":"/?q=a,b"}},{"request":{"url":"/?q=c"}}]}}"#,
        "{\n  \"url\": \"/?q=a,b\",\n  \"tags\": [\"x\"]\n}\n{\n  \"url\": \"/?q=c\"\n}\n",
        "https://e.example/?q=a,b 200 0.31s\nhttps://e.example/?q=c 404 1.20s\n",
        "https://e.example/?q=a,b\nhttps://e.example/?q=c   # the second\nhttps://e.example/\n",
        "https://e.example/?q=a,b;200\nhttps://e.example/?q=c;404\n",
        "web-1 | {\"url\": \"\\/?q=a,b\"}\nweb-1 | {\"referer\": \"https://r.example/?q=no\", \"to\": \"/?q=c\"}\n",
        &format!("{}/?q=a,b\n{}/?q=c", "\0".repeat(50_000), "\0".repeat(9)).replacen(
            "\n",
            &"\n".repeat(40_000),
            1,
        ),
        &format!(
            "name,url,note\n{}x,\"/?q=a,b\",ok\ny,/?q=c,ok\n",
            "someone,,no link yet\n".repeat(3_000)
        ),
        &["{\"msg\":\"starting\"}\n", &log("GET /?q=a,b HTTP/1.1"), &log("GET /?q=c HTTP/1.1")]
            .concat(),
        "a,\"/?q=a,b\"\nb,none,see note\nc,/?q=c\n",
        "Site:,https://e.example/?q=no,\n,,\nname,url,cost\na,\"/?q=a,b\",5\nb,/?q=c,6\n",
        "/a OK\n/b OK\n/c OK\n/?q=a,b OK\nand these ones fail\nsee https://e.example/?q=c\n",
        "{\"items\":[{\"url\":\"/?q=a,b\"},{\"url\":\"/?q=c\"}]}\nHTTP 200 in 0.3s",
        "[[main]] https://e.example/?q=a,b\n[[main]] https://e.example/?q=c",
        "/a 200\n/b 200\n/c 200\n/?q=a,b 200\n/?w=red wine&q=c 200",
        r#"[["/?q=a,b",200],["/?q=c",404]]"#,
        r#"{"home":{"url":"/?q=a,b"},"promo":"/?q=c"}"#,
        r#"[{"name":"A","links":["/?q=a,b","/?q=c"]}]"#,
        "Source,Destination,Status Code\n/?q=no,\"/?q=a,b\n/?q=no\",404\n/?q=no,/?q=c,404\n",
        "#Fields: x-host-header cs-uri-stem cs-uri-query\nh\t/\tq=a%252Cb\nh\t/\tq=c",
        &format!(
            r#"{{"log":{{"entries":[{{"request":{{"url":"/?q=a,b"}}}},{{"request":{{"url":"/","postData":{{"text":"{multipart}"}}}}}}]}}}}"#
        ),
    ] {
        let mut table = read_in_chunks(sized(0), file.as_bytes().chunks(3));
        assert_eq!(counts(&mut table, param("q")), ["1 × a,b", "1 × c"], "{file}");
    }
}

#[test]
fn a_list_keeps_the_commas_and_spaces_of_its_last_value() {
    for values in [
        ["1,2,3", "4,5,6"],
        ["40.4,-3.7", "51.5,-0.1"],
        ["id,name", "id,size"],
        ["red wine", "green tea"],
    ] {
        let list = values.map(|value| format!("https://e.example/?q={value}\n")).concat();
        assert_eq!(
            counts(&mut Table::of_bytes(list.as_bytes()), param("q")),
            values.map(|value| format!("1 × {value}"))
        );
    }
}

#[test]
fn a_csv_needs_no_header_for_its_columns() {
    let plain = "https://e.example/a,GET,200\nhttps://e.example/b,PUT,404\n";
    for file in [
        plain,
        &format!("sep=,\n{plain}"),
        &format!("```csv\n{plain}```"),
        &format!("url,method,status\n{}", plain.replace('\n', ".0\n")),
    ] {
        let shown: Vec<_> = rows(&Table::of_bytes(file.as_bytes()))
            .into_iter()
            .map(|row| [row.method, row.path, row.status].join(" "))
            .collect();
        assert_eq!(shown, ["GET /a 200", "PUT /b 404"], "{file}");
    }
    assert_eq!(rows(&Table::of_bytes(b"/shoes,spring,Sale!\n/hats,fall,New!"))[1].path, "/hats");
    assert_eq!(
        rows(&Table::of_bytes(b"/wiki/Paris,_Texas\n/wiki/Austin,_Texas"))[1].path,
        "/wiki/Austin,_Texas"
    );
}

#[test]
fn odd_bytes_cost_no_row() {
    let marked = Table::of_bytes(b"/a\n/b?c=\xFF\xFE\n/d\n");
    let padded = Table::of_bytes(&[gzip(b"/a\n/b\n/c"), b"\n".to_vec()].concat());
    assert_eq!([marked, padded].map(|table| (table.total(), table.report().stop)), [(3, None); 2]);
    let appended = Table::of_bytes(&[gzip(b"/a\n"), b"/b\n/c/d/e/f/g\n".to_vec()].concat());
    assert_eq!(appended.report().stop, Some(Stop::BadGzip));

    let first_path = |bytes: &[u8]| rows(&Table::of_bytes(bytes)).remove(0).path;
    assert_eq!(first_path(b"/a\xC3\xB1o\n/\xC3"), "/año");
    assert_eq!(first_path(b"/caf\xE9"), "/café");
}

#[test]
fn a_value_that_only_its_request_makes_a_password_is_hidden_in_counts_and_cells() {
    let mut table =
        Table::of_bytes(b"/a?name=password&value=hunter2\n/a?password=hunter3&value=hunter3\n");
    assert_eq!(counts(&mut table, param("value")), ["1 × ••••••"; 2]);
    assert!(!saved_counts(&table).contains("hunter"));

    let sheet = Table::of_bytes(b"Note,Code,url\nhunter2,SPRING20,/a?password=hunter2\n");
    assert!(
        saved_rows(&sheet, &[], FILE).ends_with("2,REDACTED,SPRING20,/a?password=REDACTED\r\n")
    );
}

#[test]
fn a_sheets_rows_have_the_numbers_that_a_spreadsheet_shows() {
    let table = Table::of_bytes(b"note,url\n\"two\nlines\",/a\n\nx,/b\n");
    assert_eq!(rows(&table).iter().map(|row| row.line).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn the_encoding_is_guessed_where_ascii_ends_unless_the_user_picks_one() {
    let text = "/?q=plain\n".repeat(9_000) + "/?q=año\n/?q=café con azúcar\n";
    let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(&text);
    let read = |encoding: Option<&str>| {
        let mut table = read_in_chunks(
            FileOptions { encoding: encoding.map(String::from), ..sized(0) },
            [&*bytes],
        );
        (counts(&mut table, param("q")).remove(1), table.report().encoding)
    };
    assert_eq!(read(None), ("1 × año".into(), "windows-1252"));
    assert_eq!(read(Some("windows-1250")), ("1 × ańo".into(), "windows-1250"));
}

#[test]
fn several_files_are_one_table_and_one_that_fails_spoils_no_other() {
    let mut table = Table::default();
    let files: [(&str, &[u8]); 4] = [
        ("a.log", b"#Fields: cs-uri-stem cs-uri-query\n/a q=1\n"),
        ("b.zip", b"PK\x03\x04\0\0\0"),
        ("c.gz", &gzip(b"/c?q=1\n")),
        ("d.csv", b"who;url\nAna;/d?q=2\n"),
    ];
    for (name, bytes) in files {
        add_file(&mut table, FileOptions { name: name.into(), ..sized(0) }, [bytes]);
    }
    assert_eq!(counts(&mut table, param("q")), ["2 × 1", "1 × 2"]);
    assert!(table.reports().map(|report| report.stop).eq([None, Some(Stop::Binary), None, None]));
    assert_eq!(table.source(1).unwrap(), "/c?q=1");
    assert_eq!(
        saved_rows(&table, &[], FILE),
        "\u{FEFF}File;Number;who;url;Link\r\na.log;2;;;/a?q=1\r\nc.gz;1;;;/c?q=1\r\nd.csv;2;Ana;/d?q=2;/d?q=2\r\n"
    );
}

#[test]
fn a_host_hints_at_the_charset_as_it_does_in_the_boxes() {
    let mut table = Table::of_bytes(b"https://e.example.pl/?q=r%EAce\nhttps://e.example/?q=r%EAce");
    assert_eq!(counts(&mut table, param("q")), ["1 × ręce", "1 × rêce"]);
}

#[test]
fn a_glance_at_a_long_row_is_short_and_has_the_chosen_value() {
    let table = Table::of_bytes(format!("/?{}q=1", "key=value&".repeat(5_000)).as_bytes());
    let row = table.row_preview(0, &["q".into()], Passwords::Masked).unwrap();
    assert!(row.others.len() < 30 && row.columns == [["1"]]);
}

#[test]
fn a_file_that_cannot_be_read_says_why_and_keeps_what_was_read() {
    let outcome = |bytes: &[u8]| {
        let table = Table::of_bytes(bytes);
        (table.report().stop, table.total())
    };
    assert_eq!(
        [outcome(b""), outcome(b"\xEF\xBB\xBF \r\n"), outcome(&gzip(b""))],
        [(Some(Stop::Empty), 0); 3]
    );
    assert_eq!(
        [outcome(b"PK\x03\x04\x14\0\0\0/a?b=1"), outcome(&[0x01, 0xC7, 0x02].repeat(33))],
        [(Some(Stop::Binary), 0); 2]
    );
    assert_eq!(outcome(b"Dear Ana,\nhello"), (Some(Stop::NoLinks), 0));
    assert_eq!(outcome(b"n,url\n1,/a\n2,\"/b\n3,/c"), (Some(Stop::OpenQuote), 1));

    let har = &files::all().into_iter().find(|(format, _)| *format == "Har").unwrap().1;
    assert_eq!(outcome(&har.as_bytes()[..har.find("/login").unwrap()]), (Some(Stop::CutJson), 4));

    let packed = gzip(
        (0..20_000).map(|number| format!("/a?n={number}&end\n")).collect::<String>().as_bytes(),
    );
    let table = Table::of_bytes(&packed[..packed.len() / 2]);
    assert_eq!((table.report().stop, table.report().line), (Some(Stop::BadGzip), table.total()));
    assert!(table.total() > 5_000 && table.source(table.total() - 1).unwrap().ends_with("&end"));
    assert_eq!(outcome(&packed[..packed.len() - 3]), (Some(Stop::BadGzip), 20_000));
}

#[test]
fn lines_that_are_too_long_no_text_or_without_a_link_are_counted() {
    let long = format!("/a?b={}", "ñ".repeat(MAX_LINE));
    // The encoding is guessed from the long line, so the last byte is no text.
    let table = Table::of_bytes(&[b"hello\n\n", long.as_bytes(), b"\n/caf\xE9\n/b"].concat());
    let skipped: Vec<_> = table.report().skipped.iter().map(|own| (own.line, own.cause)).collect();
    assert_eq!(skipped, [(1, Skip::NoLink), (3, Skip::TooLong), (4, Skip::NotText)]);
    assert_eq!(
        rows(&table).iter().map(|row| &row.path).collect::<Vec<_>>(),
        ["/caf\u{FFFD}", "/b"]
    );
}

#[test]
fn each_limit_ends_reading() {
    let stop = |table: Table| (table.report().stop, table.is_reading());
    assert_eq!(stop(read_in_chunks(sized(MAX_BYTES + 1), [])), (Some(Stop::TooLarge), false));
    let har = read_in_chunks(sized(MAX_HAR_BYTES + 1), [&br#"{"log":{"entries":["#[..]]);
    assert_eq!(stop(har), (Some(Stop::HarTooLarge), false));

    let member = gzip(&[b'x'; 10_000_000]);
    let inflated = read_in_chunks(sized(0), std::iter::repeat_n(&member[..], 101));
    assert_eq!(stop(inflated), (Some(Stop::TooLarge), false));

    let many = Table::of_bytes("/\n".repeat(MAX_RECORDS + 1).as_bytes());
    assert_eq!((many.report().stop, many.total()), (Some(Stop::TooManyRecords), MAX_RECORDS));

    let distinct: String =
        (0..=MAX_DISTINCT).chain([7]).map(|number| format!("/{number}\n")).collect();
    let mut table = Table::of_bytes(distinct.as_bytes());
    assert_eq!((&counts(&mut table, Facet::Path)[0][..], table.is_partial()), ("2 × /7", true));
}

#[test]
fn only_several_links_are_worth_a_table() {
    assert!(files::all().iter().all(|(_, text)| has_several_links(text)));
    assert!(
        !["https://e.example/?a=1", "caf%C3%A9\na%20b", &"a".repeat(99_000)]
            .into_iter()
            .any(has_several_links)
    );
}

/// Some form of some file, so long that its start does not hold it all, and perhaps damaged.
fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let texts: Vec<_> = files::all().into_iter().map(|(_, text)| text).collect();
    (
        select(texts),
        select(vec![1, 1, 1, 80]),
        any::<Index>(),
        prop::option::of((any::<Index>(), any::<Option<u8>>())),
    )
        .prop_map(|(text, repeats, form, damage)| {
            let mut bytes = form.get(&saved_forms(&text.repeat(repeats))).clone();
            match damage.map(|(at, byte)| (at.index(bytes.len()), byte)) {
                Some((at, Some(byte))) if !bytes.starts_with(&[0x1F]) => bytes[at] = byte,
                Some((at, _)) => bytes.truncate(at),
                None => {}
            }
            bytes
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, ..seeded() })]

    #[test]
    fn the_result_does_not_depend_on_where_the_chunks_are_cut(bytes in any_file(), size in prop_oneof![1..8_usize, 8..50_000_usize]) {
        let [whole, cut] = [Table::of_bytes(&bytes), read_in_chunks(sized(0), bytes.chunks(size))];
        prop_assert_eq!(whole.report(), cut.report());
        prop_assert_eq!(rows(&whole), rows(&cut));
        prop_assert_eq!(whole.names(10, Passwords::Masked), cut.names(10, Passwords::Masked));
    }
}
