//! Talks to the real runtimes.
//!
//! A driver prints its version, then answers each line `KIND ID<tab>HEX` with one of `bytes HEX`,
//! `utf16 HEX`, `error NAME`, `tree JSON` or `lists JSON`. The JSON's strings and keys are in hex.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use urlens::json::Json;
use urlens::languages::{Language, Outcome};
use urlens::percent::hex_pair;

use crate::Result;

const WORK: &str = "target/record";

/// The start of a language's ids, and its driver.
pub fn driver_of(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::JavaScript => ("js.", "driver.js"),
        Language::Python => ("python.", "driver.py"),
        Language::Php => ("php.", "driver.php"),
        Language::Java => ("java.", "Driver.java"),
        Language::Go => ("go.", "driver.go"),
        Language::CSharp => ("csharp.", "Driver.cs"),
        Language::Ruby => ("ruby.", "driver.rb"),
    }
}

fn run(arguments: &[&str], input: &str) -> Result<Output> {
    fs::create_dir_all(WORK)?;
    let path = format!("{WORK}/input");
    fs::write(&path, input)?;
    Ok(Command::new("tools/record/run.sh").args(arguments).stdin(fs::File::open(path)?).output()?)
}

/// The runtime's version, and its answer to each request, as the fixture writes it.
pub fn ask(language: Language, requests: &[(String, &str)]) -> Result<(String, Vec<String>)> {
    let hex = |text: &str| text.bytes().map(|byte| format!("{byte:02x}")).collect::<String>();
    let input: String =
        requests.iter().map(|(id, text)| format!("{id}\t{}\n", hex(text))).collect();
    let output = run(&[&format!("tools/record/drivers/{}", driver_of(language).1)], &input)?;
    let printed = String::from_utf8(output.stdout)?;
    if !output.status.success() || printed.lines().count() != requests.len() + 1 {
        return Err(format!(
            "the {} driver failed: {}",
            language.name(),
            String::from_utf8_lossy(&output.stderr)
        )
        .into());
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
        other => Json::Text(unhex(other.as_str().unwrap_or_default())),
    }
}

/// What a copied `line` of code does when it is run.
pub fn run_line(language: Language, line: &str) -> Result<std::result::Result<Vec<u8>, String>> {
    let extension = driver_of(language).1.rsplit('.').next().unwrap_or_default();
    let path = format!("{WORK}/Line.{extension}");
    // Users would give these two to `php -r` and to jshell.
    let program = match language {
        Language::Php => format!("<?php {line}"),
        Language::Java => format!("void main() {{ {line} }}"),
        _ => line.to_owned(),
    };
    fs::write(&path, program)?;
    let in_browser = ["tools/record/drivers/driver.js", &path];
    let output = run(&in_browser[usize::from(language != Language::JavaScript)..], "")?;
    Ok(if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(String::from_utf8_lossy(&output.stderr).into_owned())
    })
}
