//! Links that were made unclickable on purpose: `hxxps://example[.]com`.

use super::edited;
use crate::link::Link;
use crate::text::{span_in, strip_prefix_ignore_case};

const SCHEMES: [(&str, &str); 2] = [("hxxp", "http"), ("fxp", "ftp")];
const MARKS: [(&str, &str); 7] =
    [(".", "."), ("dot", "."), ("://", "://"), (":", ":"), ("/", "/"), ("@", "@"), ("at", "@")];

pub fn repair(line: &str) -> Option<String> {
    let words = line.split([' ', '\t', '"', '<', '>']);
    edited(line, words.filter_map(|word| Some((span_in(line, word), refang(word)?))))
}

fn refang(word: &str) -> Option<String> {
    let scheme = SCHEMES.iter().find_map(|(defanged, real)| {
        let rest = strip_prefix_ignore_case(word, defanged)?;
        let secure = strip_prefix_ignore_case(rest, "s");
        let end = word.len() - secure.unwrap_or(rest).len();
        word[end..]
            .starts_with([':', '['])
            .then(|| (0..end, [*real, if secure.is_some() { "s" } else { "" }].concat()))
    });
    let marks = word.match_indices(['[', '(', '{']).filter_map(|(at, _)| {
        let (length, real) = MARKS.iter().find_map(|(mark, real)| {
            let after =
                strip_prefix_ignore_case(&word[at + 1..], mark)?.strip_prefix([']', ')', '}'])?;
            // `filter[at]=1` is a parameter.
            (!after.starts_with(['=', '['])).then_some((mark.len() + 2, *real))
        })?;
        Some((at..at + length, real.to_owned()))
    });
    let mut edits = scheme.into_iter().chain(marks).peekable();
    let first = edits.peek()?.0.start;
    let refanged = edited(word, edits)?;
    // Only a defanged scheme or host is evidence.
    let link = Link::parse_declared(refanged.trim_end_matches([',', '.', ';', ')']))
        .filter(Link::is_complete)?;
    (first < span_in(&refanged, link.path).start).then(|| refanged.clone())
}
