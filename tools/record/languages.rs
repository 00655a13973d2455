//! Records each function and parser over the same inputs.

use std::collections::BTreeMap;

use serde_json::json;
use urlens::languages::{DECODERS, ENCODERS};
use urlens::servers::{PARSERS, RACK_2};

use crate::runtime::{self, Driver};
use crate::{Result, inputs};

const FIXTURE: &str = "tests/recorded.jsonl";

struct Suite {
    kind: &'static str,
    ids: Vec<&'static str>,
    inputs: Vec<String>,
}

fn suites() -> [Suite; 4] {
    let encoders = ENCODERS.iter().map(|found| found.function.id);
    let decoders = DECODERS.iter().map(|found| found.function.id).chain(["java.URLDecoder@17"]);
    let parsers = PARSERS.iter().chain([&RACK_2]).map(|parser| parser.id);
    [
        Suite { kind: "encode", ids: encoders.collect(), inputs: inputs::to_encode() },
        Suite { kind: "decode", ids: decoders.collect(), inputs: inputs::to_decode() },
        Suite { kind: "parse", ids: parsers.collect(), inputs: inputs::to_parse() },
        Suite { kind: "admit", ids: vec!["java.Tomcat"], inputs: inputs::to_admit() },
    ]
}

/// Line 1 has the versions and each kind's ids. Each further line has a kind, an input, the
/// distinct answers, and for each id a letter that picks its answer.
pub fn record() -> Result<()> {
    let suites = suites();
    let mut by_driver = BTreeMap::<_, Vec<_>>::new();
    for Suite { kind, ids, inputs } in &suites {
        for id in ids {
            let requests = inputs.iter().map(|input| (format!("{kind} {id}"), input.as_str()));
            by_driver.entry(Driver::of(id)?).or_default().extend(requests);
        }
    }
    let (mut versions, mut answers) = (Vec::new(), BTreeMap::new());
    for (driver, requests) in by_driver {
        let (version, given) = runtime::ask(driver, &requests)?;
        println!("{version}: {} answers", given.len());
        versions.push(version);
        answers.extend(requests.into_iter().zip(given));
    }
    let ids: BTreeMap<_, _> = suites.iter().map(|suite| (suite.kind, &suite.ids)).collect();
    let mut lines = vec![json!({ "generator": "./x record", "versions": versions, "ids": ids })];
    for Suite { kind, ids, inputs } in &suites {
        for input in inputs {
            let given: Vec<_> =
                ids.iter().map(|id| &answers[&(format!("{kind} {id}"), input.as_str())]).collect();
            let mut distinct = given.clone();
            distinct.sort();
            distinct.dedup();
            let picks: String = given
                .iter()
                .filter_map(|answer| ('a'..).nth(distinct.binary_search(answer).ok()?))
                .collect();
            lines.push(json!([kind, input, distinct, picks]));
        }
    }
    Ok(std::fs::write(FIXTURE, lines.iter().map(|line| format!("{line}\n")).collect::<String>())?)
}
