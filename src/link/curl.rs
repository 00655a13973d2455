//! Picks the URL out of a curl command, whose options may hold other URLs.

use super::Link;
use crate::text::{is_listed, strip_prefix_ignore_case};

/// The short options that take a value, and the long ones whose value may look like a link.
const SHORT_WITH_VALUE: &str = "AbcdeFHouwxX";
const LONG_WITH_VALUE: &str = "--referer --proxy --header --user --output --cookie --resolve --form --json --data \
    --data-raw --data-binary --data-urlencode --url-query --user-agent";

pub fn is_curl(line: &str) -> bool {
    let rest = strip_prefix_ignore_case(line.trim_start_matches(['$', ' ', '\t']), "curl");
    rest.is_some_and(|rest| rest.starts_with([' ', '\t']) || rest.starts_with(".exe "))
}

pub(super) fn curl_target(command: &str) -> Option<Link<'_>> {
    let mut is_value = false;
    words(command).skip_while(|word| *word == "$").skip(1).find_map(|word| {
        let is_short =
            word.starts_with('-') && word[1..].bytes().all(|byte| byte.is_ascii_alphabetic());
        let takes_value = (is_short && word.ends_with(|last| SHORT_WITH_VALUE.contains(last)))
            || is_listed(word, LONG_WITH_VALUE);
        let is_free = !std::mem::replace(&mut is_value, takes_value) && !word.starts_with('-');
        Link::parse_declared(word).filter(|link| is_free && link.is_complete())
    })
}

/// The arguments without their quotes, and without the marks that continue a line.
fn words(command: &str) -> impl Iterator<Item = &str> {
    let mut rest = command;
    let word = move || {
        rest = rest.trim_start();
        let quoted = rest.strip_prefix(['$', '^']).unwrap_or(rest);
        let word;
        (word, rest) = match (rest.chars().next()?, quoted.chars().next()) {
            (_, Some(quote @ ('"' | '\''))) => {
                let inner = &quoted[1..];
                let mut ends = inner.match_indices(quote).map(|(at, _)| at);
                let end = ends.find(|&at| {
                    quote == '\'' || !inner[..at].trim_end_matches('^').ends_with('\\')
                });
                end.map_or((inner, ""), |end| {
                    (inner[..end].trim_end_matches('^'), &inner[end + 1..])
                })
            }
            _ => rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len())),
        };
        Some(word)
    };
    std::iter::from_fn(word).filter(|word| !matches!(*word, "\\" | "^" | "`"))
}
