//! Any bytes give the same table however they are cut, and every row of it can be drawn and loaded.

#![no_main]

use urlens::records::{Facet, FileOptions, Passwords, Row, Table};

const STARTS: [&[u8]; 7] = [
    b"",
    b"\xFF\xFE/\0a\0",
    b"n,url\n1,/a\n",
    b"#Fields: cs-method cs-uri-stem cs-uri-query\nGET /a b=1\n",
    b"::1 \"GET /a HTTP/1.1\"\n",
    b"[{\"url\":\"/a\"},",
    br#"{"log":{"entries":[{"request":{"url":"/a"}},{"request":{"url":"#,
];

fn rows(table: &Table) -> Vec<Row> {
    (0..).map_while(|position| table.row(position, &[], Passwords::Masked)).collect()
}

libfuzzer_sys::fuzz_target!(|input: (u8, u8, &[u8])| {
    let (start, size, rest) = input;
    let bytes = [STARTS[usize::from(start) % STARTS.len()], rest].concat();
    let mut cut = Table::default();
    cut.begin(FileOptions::default());
    for mut chunk in bytes.chunks(usize::from(size) + 1) {
        while !chunk.is_empty() {
            chunk = &chunk[cut.read(chunk)..];
        }
    }
    cut.finish();
    cut.choose(Some(Facet::Path));
    while cut.advance() || cut.check() {}

    let whole = Table::of_bytes(&bytes);
    assert_eq!((whole.report(), rows(&whole)), (cut.report(), rows(&cut)));
    assert!((0..cut.total()).all(|index| cut.source(index).is_some()));
    let counted: usize =
        cut.values(usize::MAX, Passwords::Masked).iter().map(|own| own.count).sum();
    assert_eq!(counted, cut.total());
});
