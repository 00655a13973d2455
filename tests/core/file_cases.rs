//! Runs `tests/file-cases.jsonl`, whose format is in `docs/testing.md`. The browser tests run it too.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8};
use serde::Deserialize;
use urlens::records::{Filter, Passwords, Table};

use crate::tables::{FILE, filtered, param, rows, saved_rows};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    id: String,
    content: String,
    encoding: Option<String>,
    #[serde(default)]
    filter: String,
    #[serde(default)]
    pick: Vec<String>,
    #[serde(default)]
    click: Vec<String>,
    expect: Expected,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expected {
    records: usize,
    counts: BTreeMap<String, BTreeMap<String, usize>>,
    table_shows: Vec<String>,
    csv_has: Vec<String>,
    csv_lacks: Vec<String>,
}

fn filter_of(case: &Case) -> Filter {
    let mut filter = Filter { text: case.filter.clone(), ..Filter::default() };
    for value in case.pick.iter().skip(1) {
        filter.toggle(&param(&case.pick[0]), Some(value.clone()));
    }
    for action in &case.click {
        match action.as_str() {
            "only-failed" => filter.needs_failure = true,
            "only-faults" => filter.needs_problem = true,
            "invert-values" => filter.invert(&param(&case.pick[0])),
            other => panic!("{}: no button {other}", case.id),
        }
    }
    filter
}

#[test]
fn every_file_case_holds() {
    for line in include_str!("../file-cases.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let Case { id, expect, .. } = &case;
        let encoding = case
            .encoding
            .as_ref()
            .map_or(UTF_8, |label| Encoding::for_label(label.as_bytes()).unwrap());
        let mut table = Table::of_bytes(&encoding.encode(&case.content).0);
        assert_eq!(filtered(&mut table, filter_of(&case)).len(), expect.records, "{id}");

        let columns: Vec<_> = case.pick.iter().take(1).map(String::as_str).collect();
        let (shown, csv) = (format!("{:?}", rows(&table)), saved_rows(&table, &columns, FILE));
        assert!(expect.table_shows.iter().all(|text| shown.contains(text)), "{id}: {shown}");
        assert!(expect.csv_has.iter().all(|text| csv.contains(text)), "{id}: {csv}");
        assert!(!expect.csv_lacks.iter().any(|text| csv.contains(text)), "{id}: {csv}");
        for (name, expected) in &expect.counts {
            table.choose(Some(param(name)));
            while table.advance() {}
            let values = table.values(usize::MAX, Passwords::Masked).into_iter();
            assert_eq!(
                &values.map(|value| (value.text, value.count)).collect::<BTreeMap<_, _>>(),
                expected,
                "{id}"
            );
        }
    }
}
