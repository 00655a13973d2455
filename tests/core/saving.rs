//! The rows and counts as a spreadsheet gets them.

use serde::Deserialize;
use urlens::percent::{Plus, decode_bytes};
use urlens::records::{Destination, Filter, Table};

use crate::tables::{FILE, counts, filtered, param, saved_counts, saved_rows};

#[test]
fn a_saved_csv_keeps_its_accents_and_runs_no_formula() {
    let mut table = Table::of_bytes(b"/s?q=%3D1%2B1&n=%22a%22\n/s?q=a%F1o;%40x\n");
    counts(&mut table, param("q"));
    assert_eq!(
        saved_rows(&table, &["q", "n"], FILE),
        "\u{FEFF}Number,Link,q,n\r\n1,/s?q=%3D1%2B1&n=%22a%22,'=1+1,\"\"\"a\"\"\"\r\n2,\"/s?q=a%F1o;%40x\",\"año;'@x\",\r\n"
    );
    assert_eq!(saved_counts(&table), "\u{FEFF}q,Requests\r\n'=1+1,1\r\n\"año;'@x\",1\r\n");
}

#[test]
fn a_logs_rows_have_their_time_status_and_link() {
    let table = Table::of_bytes(
        br#"::1 - - [01/Mar/2026:10:02:11 +0100] "GET /a?ll=4,-3&token=k1 HTTP/1.1" 404 5"#,
    );
    let rows = |delimiter| {
        [
            "Number|Time|Status|Method|Link|token",
            "1|01/Mar/2026:10:02:11 +0100|404|GET|\"/a?ll=4,-3&token=REDACTED\"|REDACTED",
            "",
        ]
        .join("\r\n")
        .replace('|', delimiter)
    };
    assert_eq!(saved_rows(&table, &["token"], Destination::Clipboard), rows("\t"));
    assert_eq!(
        saved_rows(&table, &["token"], Destination::File { prefers_semicolons: true }),
        format!("\u{FEFF}{}", rows(";"))
    );
}

#[test]
fn a_sheet_keeps_its_own_columns_but_not_their_secrets() {
    let mut table = Table::of_bytes(b"n;n;password;url\n1;-2,5;hunter2;/a?b=5%\n3;4;x;/c\n");
    filtered(&mut table, Filter { needs_problem: true, ..Filter::default() });
    assert_eq!(
        saved_rows(&table, &[], FILE),
        "\u{FEFF}Number;n;n;password;url;Problems\r\n2;1;\"-2,5\";REDACTED;/a?b=5%;Problem(StrayPercent)\r\n"
    );
}

/// One line of `recorded-spreadsheet.jsonl`, which `./x record spreadsheet` writes.
#[derive(Deserialize)]
struct RoundTrip {
    /// The bytes that LibreOffice saved, percent-encoded.
    sheet: String,
    /// What Urlens saved of that.
    saved: String,
    /// What LibreOffice showed of that.
    cells: Vec<Vec<String>>,
    formulas: usize,
    /// How many formulas it ran once the apostrophes were taken out.
    formulas_unguarded: usize,
}

#[test]
fn a_sheet_comes_back_from_libreoffice_whole_and_with_no_formula() {
    let trips: Vec<RoundTrip> = include_str!("../recorded-spreadsheet.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(trips.len(), 2);
    for trip in trips {
        let mut table = Table::of_bytes(&decode_bytes(&trip.sheet, Plus::Literal));
        let mut filter = Filter::default();
        filter.toggle(&param("utm_source"), Some("news".into()));
        filter.invert(&param("utm_source"));
        filtered(&mut table, filter);
        assert_eq!(saved_rows(&table, &["utm_source"], FILE), trip.saved);

        #[rustfmt::skip]
        assert_eq!(trip.cells, [
            ["Number", "Campaña", "Dirección", "Nota", "utm_source"],
            ["3", "Café; y más", "https://e.example/niños?utm_source=a%C3%B1o&ll=40.4,-3.7", "dos\nlíneas", "año"],
            ["4", "'=1+1", "https://e.example/?utm_source=%3D2%2B2", "“5 €”, \"o\" más", "'=2+2"],
            ["5", "Otoño", "https://e.example/sin", "-12", ""],
        ]);
        assert_eq!((trip.formulas, trip.formulas_unguarded), (0, 2));
    }
}
