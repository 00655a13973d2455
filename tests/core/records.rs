//! Reading files of many requests, and counting what they hold.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;
use urlens::records::{
    CsvExport, Facet, Filter, MAX_BYTES, MAX_DISTINCT, MAX_HAR_BYTES, MAX_LINE, MAX_RECORDS,
    Passwords, Row, Skip, Stop, Table, Titles, Warning, has_several_links,
};

use crate::files::{self, gzip, saved_forms};
use crate::support::{User, seeded};

const TITLES: Titles = Titles {
    line: "Line",
    method: "Method",
    host: "Host",
    path: "Path",
    others: "Others",
    requests: "Requests",
};

fn param(name: &str) -> Facet {
    Facet::Param(name.into())
}

fn rows(table: &Table) -> Vec<Row> {
    (0..).map_while(|position| table.row(position, Passwords::Masked)).collect()
}

fn counts(table: &mut Table, facet: Facet) -> Vec<String> {
    table.choose(Some(facet));
    while table.advance() {}
    table
        .values(10, Passwords::Masked)
        .iter()
        .map(|own| format!("{} × {}", own.count, own.shown))
        .collect()
}

fn filtered(table: &mut Table, filter: Filter) -> Vec<usize> {
    table.filter_by(filter);
    while table.advance() {}
    rows(table).iter().map(|row| row.line).collect()
}

fn read_in_chunks<'a>(mut table: Table, chunks: impl IntoIterator<Item = &'a [u8]>) -> Table {
    for mut chunk in chunks {
        while !chunk.is_empty() {
            chunk = &chunk[table.read(chunk)..];
            table.advance();
        }
    }
    table.finish();
    while table.advance() {}
    table
}

fn list() -> Table {
    Table::of_bytes(files::all()[0].1.as_bytes())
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
            assert_eq!((table.faults(), table.names(1, Passwords::Masked)[0].count), (1, 4));
            // The boxes read each record as the table did.
            let loaded = User::pasting(&table.source(1).unwrap()).breakdown().parts;
            assert!(loaded.iter().any(|part| &*part.shown == "año nuevo"), "{text}");
        }
    }
}

#[test]
fn the_filter_matches_decoded_text_and_the_counts_follow_it() {
    let mut table = list();
    let text = |text: &str| Filter { text: text.into(), ..Filter::default() };
    assert_eq!(filtered(&mut table, text(" AÑO n")), [1, 2]);
    assert_eq!(counts(&mut table, Facet::Host), ["2 × shop.example"]);
    assert_eq!(filtered(&mut table, text("blog.example/señ")), [3]);
    assert_eq!(filtered(&mut table, Filter { needs_fault: true, ..text("") }), [4]);
    assert_eq!(counts(&mut table, param("tag")), ["1 × a"]);
    assert_eq!(rows(&table)[0].warning, Some(Warning::StrayPercent));
    let values = vec![(Facet::Path, "/search".into()), (param("page"), "2".into())];
    assert_eq!(filtered(&mut table, Filter { values, ..text("") }), [1]);
}

#[test]
fn a_hars_forms_are_counted_and_loaded() {
    let entry = |data| json!({ "request": { "method": "POST", "url": "https://e.example/", "postData": data } });
    let form = "application/x-www-form-urlencoded";
    let entries = [
        entry(json!({ "mimeType": form, "text": "q=a+b" })),
        entry(json!({ "mimeType": form, "params": [{ "name": "q", "value": "a b" }] })),
        entry(json!({ "mimeType": "application/json", "text": "{\"a\":\"q=1\"}" })),
    ];
    let mut table =
        Table::of_bytes(json!({ "log": { "entries": entries } }).to_string().as_bytes());
    assert_eq!(counts(&mut table, param("q")), ["2 × a b"]);
    assert_eq!(table.source(1).unwrap(), "POST https://e.example/ HTTP/1.1\n\nq=a+b");
}

#[test]
fn of_several_columns_with_links_the_user_can_pick() {
    let csv = b"Referrer,Method,Page\nhttps://a.example/?q=from,PUT,/to\n";
    let read = |column| {
        let table = read_in_chunks(Table::new(0, column), [&csv[..]]);
        let names: Vec<_> = table.columns().iter().map(|own| own.name.as_str()).collect();
        assert_eq!(names, ["Referrer", "Page"]);
        rows(&table).into_iter().map(|row| row.method + &row.path).collect::<String>()
    };
    assert_eq!([None, Some(0)].map(read), ["PUT/to", "/"]);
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
        shown.extend(CsvExport::of_counts(&table, TITLES, Passwords::Masked).next_piece(&table));
    }
    assert!(
        table.total() == 11 && !shown.contains("Winter26") && !shown.contains("ldpbn"),
        "{shown}"
    );
    assert_eq!(table.row(1, Passwords::Revealed).unwrap().others, ["pwd=a&Winter26", "n=1"]);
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
        "#Fields: x-host-header cs-uri-stem cs-uri-query\nh\t/\tq=a%252Cb\nh\t/\tq=c",
        &format!(
            r#"{{"log":{{"entries":[{{"request":{{"url":"/?q=a,b"}}}},{{"request":{{"url":"/","postData":{{"text":"{multipart}"}}}}}}]}}}}"#
        ),
    ] {
        let mut table = read_in_chunks(Table::new(0, None), file.as_bytes().chunks(3));
        assert_eq!(counts(&mut table, param("q")), ["1 × a,b", "1 × c"], "{file}");
    }
}

#[test]
fn a_host_hints_at_the_charset_as_it_does_in_the_boxes() {
    let mut table = Table::of_bytes(b"https://e.example.pl/?q=r%EAce\nhttps://e.example/?q=r%EAce");
    assert_eq!(counts(&mut table, param("q")), ["1 × ręce", "1 × rêce"]);
}

#[test]
fn a_glance_at_a_long_row_is_short_and_has_the_chosen_value() {
    let mut table = Table::of_bytes(format!("/?{}q=1", "key=value&".repeat(5_000)).as_bytes());
    table.choose(Some(param("q")));
    let row = table.row_preview(0, Passwords::Masked).unwrap();
    assert!(row.others.len() < 300 && row.chosen == ["1"]);
}

#[test]
fn a_saved_csv_keeps_its_accents_and_runs_no_formula() {
    let mut table = Table::of_bytes(b"/s?q=%3D1%2B1&n=%22a%22\n/s?q=a%F1o;%40x\n");
    counts(&mut table, param("q"));
    let saved = |mut export: CsvExport| {
        std::iter::from_fn(|| export.next_piece(&table)).collect::<String>()
    };
    assert_eq!(
        saved(CsvExport::of_rows(&table, TITLES, Passwords::Masked)),
        "\u{FEFF}Line,Method,Host,Path,q,Others\r\n1,,,/s,'=1+1,\"n=\"\"a\"\"\"\r\n2,,,/s,\"año;'@x\",\r\n"
    );
    assert_eq!(
        saved(CsvExport::of_counts(&table, TITLES, Passwords::Masked)),
        "\u{FEFF}q,Requests\r\n'=1+1,1\r\n\"año;'@x\",1\r\n"
    );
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
        [outcome(b"PK\x03\x04\x14\0\0\0/a?b=1"), outcome(&[0xC7; 99])],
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
    let table = Table::of_bytes(&[b"hello\n\n", long.as_bytes(), b"\n/caf\xE9\n/b"].concat());
    let skipped: Vec<_> = table.report().skipped.iter().map(|own| (own.line, own.cause)).collect();
    assert_eq!(skipped, [(1, Skip::NoLink), (3, Skip::TooLong), (4, Skip::NotText)]);
    assert_eq!(
        rows(&table).iter().map(|row| row.warning).collect::<Vec<_>>(),
        [Some(Warning::NotText), None]
    );
}

#[test]
fn each_limit_ends_reading() {
    let stop = |table: Table| (table.report().stop, table.is_reading());
    assert_eq!(stop(Table::new(MAX_BYTES + 1, None)), (Some(Stop::TooLarge), false));
    let har = read_in_chunks(Table::new(MAX_HAR_BYTES + 1, None), [&br#"{"log":{"entries":["#[..]]);
    assert_eq!(stop(har), (Some(Stop::HarTooLarge), false));

    let member = gzip(&[b'x'; 10_000_000]);
    let inflated = read_in_chunks(Table::new(0, None), std::iter::repeat_n(&member[..], 101));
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
        let [whole, cut] = [Table::of_bytes(&bytes), read_in_chunks(Table::new(0, None), bytes.chunks(size))];
        prop_assert_eq!(whole.report(), cut.report());
        prop_assert_eq!(rows(&whole), rows(&cut));
        prop_assert_eq!(whole.names(10, Passwords::Masked), cut.names(10, Passwords::Masked));
    }
}
