//! Talks to the real runtimes.
//!
//! A driver prints its version, then answers each line `KIND ID<tab>HEX` with one of `bytes HEX`,
//! `utf16 HEX`, `error NAME`, `tree JSON` or `lists JSON`. The JSON's strings and keys are in hex.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use urlens::json::Json;
use urlens::languages::Outcome;
use urlens::percent::hex_pair;

use crate::Result;

const WORK: &str = "target/record";

/// The start of some ids, the runtime that answers them, and its driver. The first that fits counts.
#[rustfmt::skip]
const DRIVERS: &[(&str, Driver)] = &[
    ("js.", Driver("node", "driver.js")),
    ("python.", Driver("python", "driver.py")),
    ("php.", Driver("php", "driver.php")),
    ("java.URLDecoder@17", Driver("java17", "Driver.java")),
    ("java.Tomcat", Driver("tomcat", "TomcatDriver.java")),
    ("java.", Driver("java", "Driver.java")),
    ("go.", Driver("go", "driver.go")),
    ("csharp.QueryHelpers", Driver("aspnet", "AspNet.cs")),
    ("csharp.", Driver("csharp", "Driver.cs")),
    ("ruby.Rack.parse_nested_query@2", Driver("rack2", "rack.rb")),
    ("ruby.Rack", Driver("rack3", "rack.rb")),
    ("ruby.", Driver("ruby", "driver.rb")),
    ("swift.", Driver("swift", "driver.swift")),
    ("dart.", Driver("dart", "driver.dart")),
    ("rust.", Driver("rust", "driver.rs")),
    ("shell.", Driver("shell", "driver.sh")),
];

/// A runtime of `run.sh`, and a file in `drivers/`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Driver(&'static str, &'static str);

impl Driver {
    pub fn of(id: &str) -> Result<Self> {
        let found = DRIVERS.iter().find(|(start, _)| id.starts_with(start));
        Ok(found.ok_or(format!("{id} has no driver"))?.1)
    }
}

fn run(runtime: &str, file: &str, input: &str) -> Result<Output> {
    let input = fs::File::open(write("input", input)?)?;
    Ok(Command::new("tools/record/run.sh").args([runtime, file]).stdin(input).output()?)
}

fn write(name: &str, text: &str) -> Result<String> {
    fs::create_dir_all(WORK)?;
    let path = format!("{WORK}/{name}");
    fs::write(&path, text)?;
    Ok(path)
}

/// The runtime's version, and its answer to each request, as the fixture writes it.
pub fn ask(
    Driver(runtime, file): Driver,
    requests: &[(String, &str)],
) -> Result<(String, Vec<String>)> {
    let hex = |text: &str| text.bytes().map(|byte| format!("{byte:02x}")).collect::<String>();
    let input: String =
        requests.iter().map(|(id, text)| format!("{id}\t{}\n", hex(text))).collect();
    let output = run(runtime, &format!("tools/record/drivers/{file}"), &input)?;
    let printed = String::from_utf8(output.stdout)?;
    if !output.status.success() || printed.lines().count() != requests.len() + 1 {
        return Err(format!("{runtime} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    let mut lines = printed.lines();
    Ok((
        lines.next().unwrap_or_default().to_owned(),
        lines.map(read_answer).collect::<Result<_>>()?,
    ))
}

fn unhex(digits: &str) -> Vec<u8> {
    digits.as_bytes().chunks(2).filter_map(hex_pair).collect()
}

fn read_answer(line: &str) -> Result<String> {
    let (kind, body) = line.split_once(' ').unwrap_or((line, ""));
    let outcome = match kind {
        "bytes" => Outcome::of_bytes(unhex(body)),
        "utf16" => Outcome::of_utf16(
            &unhex(body)
                .chunks_exact(2)
                .map(|unit| u16::from_be_bytes([unit[0], unit[1]]))
                .collect::<Vec<_>>(),
        ),
        "error" => Outcome::Error(body.to_owned()),
        "tree" | "lists" => {
            return Ok(tree(serde_json::from_str(body)?, kind == "lists").sorted().compact());
        }
        _ => return Err(format!("unexpected answer: {line}").into()),
    };
    let (kind, text) = outcome.parts();
    Ok(format!("{kind} {text}"))
}

fn tree(value: Value, unwraps_single: bool) -> Json {
    match value {
        Value::Array(mut items) if unwraps_single && items.len() == 1 => {
            tree(items.remove(0), false)
        }
        Value::Array(items) => {
            Json::List(items.into_iter().map(|item| tree(item, false)).collect())
        }
        Value::Object(members) => Json::Map(
            members
                .into_iter()
                .map(|(key, item)| (unhex(&key), tree(item, unwraps_single)))
                .collect(),
        ),
        Value::Null => Json::Null,
        other => Json::Text(unhex(other.as_str().unwrap_or_default())),
    }
}

/// What a copied `line` of code does when it is run, in the language with this id.
pub fn run_line(language: &str, line: &str) -> Result<std::result::Result<Vec<u8>, String>> {
    // Users would give PHP's line to `php -r` and Java's to jshell, and put the next two in a `main`.
    let (runtime, name, program) = match language {
        "php" => (language, "line.php", format!("<?php {line}")),
        "java" => (language, "Line.java", format!("void main() {{ {line} }}")),
        "rust" => (language, "line.rs", format!("fn main() {{ {line} }}")),
        "dart" => (language, "line.dart", format!("void main() {{ {line} }}")),
        "js" => ("chromium", "line.js", line.to_owned()),
        "go" => (language, "line.go", line.to_owned()),
        "kotlin" => (language, "line.kts", line.to_owned()),
        "powershell" => (language, "line.ps1", line.to_owned()),
        _ => (language, "line", line.to_owned()),
    };
    run_program(runtime, name, &program)
}

/// What `program` prints when it is run from a file called `name`, or else its errors.
pub fn run_program(
    runtime: &str,
    name: &str,
    program: &str,
) -> Result<std::result::Result<Vec<u8>, String>> {
    let output = run(runtime, &write(name, program)?, "")?;
    Ok(if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(String::from_utf8_lossy(&output.stderr).into_owned())
    })
}
