//! Records what the real runtimes do, and runs the lines of code that the page copies: `./x record`.

mod curl;
mod inputs;
mod runtime;

use std::collections::BTreeMap;

use serde_json::json;
use urlens::languages::{DECODERS, ENCODERS, Function, Language, Outcome};
use urlens::servers::PARSERS;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const FIXTURE: &str = "tests/recorded.jsonl";

struct Suite {
    kind: &'static str,
    ids: Vec<&'static str>,
    inputs: Vec<String>,
}

fn main() -> Result<()> {
    let only = std::env::args().nth(1);
    let is_wanted = |part: &str| only.as_ref().is_none_or(|only| only == part);
    if is_wanted("curl") {
        curl::record()?;
    }
    if is_wanted("languages") {
        record()?;
        run_copied_lines()?;
    }
    Ok(())
}

/// Line 1 has the versions and each kind's ids. Each further line has a kind, an input, the
/// distinct answers, and for each id a letter that picks its answer.
fn record() -> Result<()> {
    let suites = [
        Suite {
            kind: "encode",
            ids: ENCODERS.iter().map(|found| found.function.id).collect(),
            inputs: inputs::to_encode(),
        },
        Suite {
            kind: "decode",
            ids: DECODERS.iter().map(|found| found.function.id).collect(),
            inputs: inputs::to_decode(),
        },
        Suite {
            kind: "parse",
            ids: PARSERS.iter().map(|parser| parser.id).collect(),
            inputs: inputs::to_parse(),
        },
    ];
    let (mut versions, mut answers) = (Vec::new(), BTreeMap::new());
    for language in Language::ALL {
        let mut requests = Vec::new();
        for Suite { kind, ids, inputs } in &suites {
            let own = ids.iter().filter(|id| id.starts_with(runtime::driver_of(language).0));
            requests.extend(own.flat_map(|id| {
                inputs.iter().map(move |input| (format!("{kind} {id}"), input.as_str()))
            }));
        }
        let (version, given) = runtime::ask(language, &requests)?;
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

fn run_copied_lines() -> Result<()> {
    let mut count = 0;
    for (index, text) in inputs::FOR_CODE.into_iter().enumerate() {
        let encoding = ENCODERS
            .iter()
            .filter(|_| index < 2)
            .map(|found| (&found.function, Outcome::Text(found.encode(text))));
        for (function, row) in
            encoding.chain(DECODERS.iter().map(|found| (&found.function, found.decode(text))))
        {
            check_line(function, text, &row)?;
            count += 1;
        }
    }
    println!("{count} copied lines of code each did what their row says");
    Ok(())
}

fn check_line(function: &Function, text: &str, row: &Outcome) -> Result<()> {
    let line = function.code(text);
    let agrees = match (runtime::run_line(function.language, &line)?, row) {
        // Go's panic gives the error's message, not its type.
        (Err(message), Outcome::Error(name)) => {
            message.contains(name.as_str()) || message.contains("invalid URL escape")
        }
        (Err(message), _) => return Err(format!("{line}\nfailed: {message}").into()),
        (Ok(printed), _) => {
            Outcome::of_bytes(printed.strip_suffix(b"\n").unwrap_or(&printed).to_vec()) == *row
        }
    };
    agrees.then_some(()).ok_or_else(|| format!("{line}\ndid not give {row:?}").into())
}
