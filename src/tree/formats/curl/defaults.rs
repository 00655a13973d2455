//! The headers that curl sends without being given them.

use super::arguments::Arguments;
use super::options::DATA_OPTIONS;
use crate::charset::FORM_TYPE;
use crate::tree::formats::defaults::Defaults;

const JSON_TYPE: &str = "application/json";

pub(super) fn of(arguments: &Arguments) -> Defaults {
    let has = |option| arguments.values(option).next().is_some();
    let headers: &[_] = if has("--json") {
        &[]
    } else if DATA_OPTIONS.into_iter().any(has) && !arguments.has('G', "--get") {
        &[("accept", "*/*"), ("content-type", FORM_TYPE)]
    } else {
        &[("accept", "*/*")]
    };
    Defaults {
        resolves_dots: !arguments.has_long("--path-as-is"),
        headers: unless_given(headers, arguments),
    }
}

/// The headers that `--json` stands for.
pub(super) fn of_json(arguments: &Arguments) -> Vec<(&'static str, &'static str)> {
    if arguments.values("--json").next().is_none() {
        return Vec::new();
    }
    unless_given(&[("Content-Type", JSON_TYPE), ("Accept", JSON_TYPE)], arguments)
}

fn unless_given(
    headers: &[(&'static str, &'static str)],
    arguments: &Arguments,
) -> Vec<(&'static str, &'static str)> {
    let mut headers = headers.to_vec();
    for (given, _) in arguments.values("--header").filter_map(|line| line.split_once([':', ';'])) {
        headers.retain(|(name, _)| !name.eq_ignore_ascii_case(given));
    }
    headers
}
