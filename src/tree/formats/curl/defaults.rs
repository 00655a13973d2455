//! What curl does to a request without being told to.

use super::arguments::Arguments;
use super::meaning::DATA_OPTIONS;
use crate::charset::FORM_TYPE;

const JSON_TYPE: &str = "application/json";

/// What curl adds to the request that a command spells out, or changes in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defaults {
    /// Whether curl resolves `.` and `..` in the path.
    pub resolves_dots: bool,
    /// curl's default `accept` and `content-type`, unless the command sets or removes them.
    pub headers: Vec<(&'static str, &'static str)>,
}

impl Defaults {
    pub(super) fn of(arguments: &Arguments) -> Self {
        let has = |option| arguments.values(option).next().is_some();
        let mut headers = if has("--json") {
            vec![("accept", JSON_TYPE), ("content-type", JSON_TYPE)]
        } else if DATA_OPTIONS.into_iter().any(has) && !arguments.has('G', "--get") {
            vec![("accept", "*/*"), ("content-type", FORM_TYPE)]
        } else {
            vec![("accept", "*/*")]
        };
        for (given, _) in arguments.values("--header").filter_map(|line| line.split_once(':')) {
            headers.retain(|(name, _)| !name.eq_ignore_ascii_case(given));
        }
        Self { resolves_dots: !arguments.has_long("--path-as-is"), headers }
    }
}
