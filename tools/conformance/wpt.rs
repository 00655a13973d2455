//! The URL data of web-platform-tests.

use std::error::Error;
use std::path::Path;

use crate::exceptions::EXCEPTIONS;
use serde_json::{Value, json};
use urlens::charset::{Charset, Choice, Reading};
use urlens::codec::{Conversion, Options, Rule, encode};
use urlens::document::Document;
use urlens::link::{host, params};
use urlens::percent::Plus;
use urlens::tree::Kind;
use urlens::workbench::breakdown::{Breakdown, Settings, Tag};
use urlens::workbench::{Caret, Focus};

struct Outcome {
    input: String,
    expected: Value,
    found: Value,
}

/// Runs the checks of one case, of which there may be none or several.
type Suite = fn(&str, &Value) -> Vec<Outcome>;

const SUITES: [(&str, Suite); 4] = [
    ("percent-encoding", percent_encoding),
    ("urlencoded-parser", urlencoded_parser),
    ("toascii", to_ascii),
    ("urltestdata", breakdown_host),
];

pub fn run(folder: &Path) -> Result<bool, Box<dyn Error>> {
    let mut holds = true;
    for (name, suite) in SUITES {
        let path = folder.join(name).with_extension("json");
        let json = std::fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let cases: Vec<Box<serde_json::value::RawValue>> = serde_json::from_slice(&json)?;
        let mut outcomes = Vec::new();
        for case in cases {
            let case: Value = serde_json::from_str(&replace_lone_surrogates(case.get()))?;
            outcomes
                .extend(case["input"].as_str().into_iter().flat_map(|input| suite(input, &case)));
        }
        holds &= report(name, &outcomes);
    }
    Ok(holds)
}

/// Does to a case's JSON what the page does to a textarea's value.
fn replace_lone_surrogates(json: &str) -> String {
    let unit_at =
        |at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let is_lone = |&at: &usize| match unit_at(at) {
        Some(0xD800..=0xDBFF) => !matches!(unit_at(at + 6), Some(0xDC00..=0xDFFF)),
        Some(0xDC00..=0xDFFF) => {
            !matches!(at.checked_sub(6).and_then(unit_at), Some(0xD800..=0xDBFF))
        }
        _ => false,
    };
    urlens::text::splice(json, (0..json.len()).filter(is_lone).map(|at| (at..at + 6, "\\uFFFD")))
}

fn report(suite: &str, outcomes: &[Outcome]) -> bool {
    let exceptions: Vec<_> =
        EXCEPTIONS.iter().filter(|exception| exception.suite == suite).collect();
    let failures: Vec<_> =
        outcomes.iter().filter(|outcome| outcome.expected != outcome.found).collect();
    println!("{suite}: {} of {} agree", outcomes.len() - failures.len(), outcomes.len());
    let mut holds = !outcomes.is_empty();
    for Outcome { input, expected, found } in &failures {
        match exceptions.iter().find(|exception| exception.input == input) {
            Some(exception) => println!("  excepted {input:?}: {}", exception.reason),
            None => {
                println!("  FAILED {input:?}: expected {expected}, found {found}");
                holds = false;
            }
        }
    }
    for stale in exceptions
        .iter()
        .filter(|exception| failures.iter().all(|failure| failure.input != exception.input))
    {
        println!("  STALE exception {:?}", stale.input);
        holds = false;
    }
    holds
}

/// In a query the input follows the charset, and in a fragment it is always UTF-8.
fn percent_encoding(input: &str, case: &Value) -> Vec<Outcome> {
    let outputs = case["output"].as_object().into_iter().flatten();
    let outcomes = outputs.map(|(label, expected)| {
        let options = Options {
            charset: Charset::for_label(label).map_or(Choice::Automatic, Choice::Fixed),
            ..Rule::Url.into()
        };
        let link = encode(&format!("https://example.com/?{input}#{input}"), options).text;
        let found = link.split_once('?').and_then(|(_, rest)| rest.split_once('#'));
        Outcome {
            input: input.into(),
            expected: json!([expected, case["output"]["utf-8"]]),
            found: json!(found),
        }
    });
    outcomes.collect()
}

fn urlencoded_parser(input: &str, case: &Value) -> Vec<Outcome> {
    let read = |raw| Reading::Always(Charset::UTF_8).decode(raw, Plus::Space);
    let found: Vec<_> =
        params(input).map(|param| [read(param.name), read(param.value.unwrap_or(""))]).collect();
    vec![Outcome { input: input.into(), expected: case["output"].clone(), found: json!(found) }]
}

fn to_ascii(input: &str, case: &Value) -> Vec<Outcome> {
    vec![Outcome {
        input: input.into(),
        expected: case["output"].clone(),
        found: json!(host::to_ascii(input)),
    }]
}

fn breakdown_host(input: &str, case: &Value) -> Vec<Outcome> {
    let is_web = |protocol: &str| matches!(protocol, "http:" | "https:");
    // `http:a` is relative to a base of the same scheme, so the base must make no difference.
    let alone = url::Url::parse(input).ok();
    let with_base =
        case["base"].as_str().and_then(|base| url::Url::parse(base).ok()?.join(input).ok());
    let is_absolute = case["base"].is_null() || (alone.is_some() && alone == with_base) || {
        alone.is_none() && input.split_once("//").is_some_and(|(protocol, _)| is_web(protocol))
    };
    if !is_absolute || !case["protocol"].as_str().is_some_and(is_web) {
        return Vec::new();
    }
    let conversion = Conversion::decoding(input.into(), Rule::Url.into());
    let breakdown = Breakdown::of(
        &Focus::new(&Document::new(conversion).into(), Caret::default()),
        Settings::default(),
    )
    .unwrap_or_default();
    let found = breakdown.parts.into_iter().find(|part| part.kind == Kind::Host).map(|host| {
        match host.tags.first() {
            Some(Tag::Punycode(ascii)) => ascii.clone(),
            _ => host.value.to_string(),
        }
    });
    vec![Outcome { input: input.into(), expected: case["hostname"].clone(), found: json!(found) }]
}
