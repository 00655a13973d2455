//! Links that were made unclickable on purpose: `hxxps://example[.]com`.

use super::shared::{Evidence, edited};
use crate::link::Link;
use crate::text::{sort_by_key, span_in, strip_prefix_ignore_case};

const SCHEMES: [(&str, &str); 3] = [("hxxps", "https"), ("hxxp", "http"), ("fxp", "ftp")];
/// `h` is that of `local[h]ost`.
const MARKS: [(&str, &str); 8] = [
    (".", "."),
    ("dot", "."),
    ("://", "://"),
    (":", ":"),
    ("/", "/"),
    ("@", "@"),
    ("at", "@"),
    ("h", "h"),
];

pub fn repair(line: &str, evidence: Evidence) -> Option<String> {
    let ends_defanged_scheme = |(colon, _)| {
        line[..colon]
            .trim_end_matches(['s', 'S'])
            .trim_end_matches(['p', 'P'])
            .ends_with(['x', 'X'])
    };
    if memchr::memchr3(b'[', b'(', b'{', line.as_bytes()).is_none()
        && !line.match_indices(':').any(ends_defanged_scheme)
    {
        return None;
    }
    let words = line.split([' ', '\t', '"', '<', '>']);
    edited(line, words.filter_map(|word| Some((span_in(line, word), refang(word, evidence)?))))
}

fn refang(word: &str, evidence: Evidence) -> Option<String> {
    let schemes = word.match_indices(['h', 'H', 'f', 'F']).filter_map(|(at, _)| {
        SCHEMES.iter().find_map(|(defanged, real)| {
            let after = strip_prefix_ignore_case(&word[at..], defanged)?;
            after.starts_with([':', '[']).then(|| (at..at + defanged.len(), *real))
        })
    });
    let marks = word.match_indices(['[', '(', '{']).filter_map(|(at, _)| {
        let (length, real) = MARKS.iter().find_map(|(mark, real)| {
            let after =
                strip_prefix_ignore_case(&word[at + 1..], mark)?.strip_prefix([']', ')', '}'])?;
            // `filter[at]=1` is a parameter.
            (!after.starts_with(['=', '[']) && (*mark != "h" || after.starts_with("ost")))
                .then_some((mark.len() + 2, *real))
        })?;
        Some((at..at + length, real))
    });
    let mut edits: Vec<_> = schemes.chain(marks).collect();
    sort_by_key(&mut edits, |(span, _)| span.start);
    let first = edits.first()?.0.start;
    let refanged = edited(word, edits.into_iter())?;
    if evidence == Evidence::Waived {
        return Some(refanged);
    }
    // Only a defanged scheme or host is evidence.
    let link = Link::parse_declared(refanged.trim_end_matches([',', '.', ';', ')']))
        .filter(Link::is_complete)?;
    (first < span_in(&refanged, link.path).start).then(|| refanged.clone())
}
