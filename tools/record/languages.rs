//! Records each function and parser over the same inputs.

use std::collections::BTreeMap;

use serde_json::{Value, json};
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

fn suites() -> [Suite; 5] {
    let encoders = ENCODERS.iter().map(|found| found.function.id);
    let decoders = DECODERS.iter().map(|found| found.function.id).chain(["java.URLDecoder@17"]);
    let parsers = PARSERS.iter().chain([&RACK_2]).map(|parser| parser.id);
    [
        Suite { kind: "encode", ids: encoders.collect(), inputs: inputs::to_encode() },
        Suite { kind: "decode", ids: decoders.collect(), inputs: inputs::to_decode() },
        Suite { kind: "parse", ids: parsers.collect(), inputs: inputs::to_parse() },
        Suite { kind: "admit", ids: vec!["java.Tomcat"], inputs: inputs::to_admit() },
        Suite {
            kind: "express",
            ids: vec!["js.qs", "js.querystring"],
            inputs: inputs::for_express(),
        },
    ]
}

/// What the fixture holds now.
struct Recording {
    /// One for each driver, in the drivers' order.
    versions: Vec<String>,
    /// By `KIND ID` and input.
    answers: BTreeMap<(String, String), String>,
}

impl Recording {
    fn read() -> Result<Self> {
        let fixture = std::fs::read_to_string(FIXTURE)?;
        let mut lines = fixture.lines();
        let mut header: Value = lines.next().unwrap_or_default().parse()?;
        let ids: BTreeMap<String, Vec<String>> = serde_json::from_value(header["ids"].take())?;
        let mut answers = BTreeMap::new();
        for line in lines {
            let (kind, input, distinct, picks): (String, String, Vec<String>, String) =
                serde_json::from_str(line)?;
            for (id, pick) in ids[&kind].iter().zip(picks.bytes()) {
                let answer = distinct[usize::from(pick - b'a')].clone();
                answers.insert((format!("{kind} {id}"), input.clone()), answer);
            }
        }
        Ok(Self { versions: serde_json::from_value(header["versions"].take())?, answers })
    }

    /// The version and the answers of the driver at `index`, as it gave them then.
    fn replay(&self, index: usize, requests: &[(String, &str)]) -> Result<(String, Vec<String>)> {
        let mut given = Vec::new();
        for (id, input) in requests {
            let Some(answer) = self.answers.get(&(id.clone(), (*input).to_owned())) else {
                return Err(format!("{id} has a new input: run ./x record languages").into());
            };
            given.push(answer.clone());
        }
        Ok((self.versions[index].clone(), given))
    }
}

/// Writes the fixture. If `only` one driver is to run, the others keep their answers.
///
/// Line 1 has the versions and each kind's ids. Each further line has a kind, an input, the
/// distinct answers, and for each id a letter that picks its answer.
pub fn record(only: Option<Driver>) -> Result<()> {
    let suites = suites();
    let mut by_driver = BTreeMap::<_, Vec<_>>::new();
    for Suite { kind, ids, inputs } in &suites {
        for id in ids {
            let requests = inputs.iter().map(|input| (format!("{kind} {id}"), input.as_str()));
            by_driver.entry(Driver::of(id)?).or_default().extend(requests);
        }
    }
    let kept = only.map(|_| Recording::read()).transpose()?;
    if kept.as_ref().is_some_and(|kept| kept.versions.len() != by_driver.len()) {
        return Err("the drivers have changed: run ./x record languages".into());
    }
    let (mut versions, mut answers) = (Vec::new(), BTreeMap::new());
    for (index, (driver, requests)) in by_driver.into_iter().enumerate() {
        let ((version, given), how) = match &kept {
            Some(kept) if only != Some(driver) => (kept.replay(index, &requests)?, "kept"),
            _ => (runtime::ask(driver, &requests)?, "recorded"),
        };
        println!("{version}: {} answers {how}", given.len());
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
