//! Holds the core to what the real runtimes did, in the fixture that `./x record` writes.

use serde_json::Value;
use urlens::languages::{DECODERS, ENCODERS, Language};
use urlens::servers::{PARSERS, Parser, RACK_2, refused_by_tomcat};

/// Checks every recorded answer of `id`, and returns how many there were that `answer` could give.
fn check(kind: &str, id: &str, answer: impl Fn(&str) -> Option<String>) -> usize {
    let mut lines = include_str!("../recorded.jsonl").lines();
    let header: Value = lines.next().unwrap().parse().unwrap();
    let column = header["ids"][kind]
        .as_array()
        .unwrap()
        .iter()
        .position(|known| known == id)
        .expect("run ./x record");
    let (mut answered, mut declined) = (0, 0);
    let mut differences = Vec::new();
    for line in lines {
        let (own_kind, input, answers, picks): (String, String, Vec<String>, String) =
            serde_json::from_str(line).unwrap();
        if own_kind != kind {
            continue;
        }
        let real = &answers[usize::from(picks.as_bytes()[column] - b'a')];
        match answer(&input) {
            Some(ours) if ours != *real => {
                differences.push(format!("{input:?} gives {real:?}, not {ours:?}"))
            }
            Some(_) => answered += 1,
            None => declined += 1,
        }
    }
    println!("{kind} {id}: {answered} agree, {declined} are beyond the model");
    assert!(
        differences.is_empty(),
        "{id} differs {} times: {:#?}",
        differences.len(),
        &differences[..differences.len().min(8)]
    );
    assert!(20 * declined <= answered + declined, "{id} declines over 5%");
    answered
}

#[test]
fn encoders_agree_with_the_real_runtimes() {
    for encoder in ENCODERS {
        assert!(
            check("encode", encoder.function.id, |text| Some(format!(
                "text {}",
                encoder.encode(text)
            ))) >= 150
        );
    }
}

#[test]
fn decoders_agree_with_the_real_runtimes() {
    for decoder in DECODERS {
        let answer = |text: &str| Some(<[&str; 2]>::from(decoder.decode(text).parts()).join(" "));
        assert!(check("decode", decoder.function.id, answer) >= 500);
    }
}

#[test]
fn java_17_agrees_with_the_real_one() {
    let java = DECODERS.iter().find(|found| found.function.id == "java.URLDecoder").unwrap();
    let answer = |text: &str| {
        let outcome = java.in_older_version(text).map_or_else(|| java.decode(text), |(_, own)| own);
        Some(<[&str; 2]>::from(outcome.parts()).join(" "))
    };
    assert!(check("decode", "java.URLDecoder@17", answer) >= 500);
}

/// What `parser` makes of `query`, as the fixture writes it.
fn parsed(parser: &Parser, query: &str) -> Option<String> {
    let reading = parser.read(query)?;
    Some(
        reading
            .error
            .map_or_else(|| reading.value.sorted().compact(), |error| format!("error {error}")),
    )
}

#[test]
fn parsers_agree_with_the_real_runtimes() {
    for parser in PARSERS.iter().chain([&RACK_2]) {
        assert!(check("parse", parser.id, |query| parsed(parser, query)) >= 484);
    }
}

#[test]
fn express_agrees_on_long_lists_and_reserved_names() {
    for id in ["js.qs", "js.querystring"] {
        let parser = PARSERS.iter().find(|parser| parser.id == id).unwrap();
        assert!(check("express", id, |query| parsed(parser, query)) >= 300);
    }
}

#[test]
fn tomcat_refuses_the_characters_that_the_real_one_does() {
    let answer =
        |query: &str| Some(refused_by_tomcat(query).map_or("text ", |_| "error 400").into());
    assert!(check("admit", "java.Tomcat", answer) >= 95);
}

#[test]
fn each_language_names_the_runtime_that_was_recorded() {
    let header = include_str!("../recorded.jsonl").lines().next().unwrap();
    for runtime in Language::ALL.iter().flat_map(|language| language.runtime().split(", ")) {
        assert!(header.contains(&format!("{runtime}.")), "{runtime}");
    }
}
