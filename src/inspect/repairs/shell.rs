//! The backslashes of a Unix shell, and the carets of cmd.

use super::replace_at;
use crate::percent::hex_pair;

const SPECIAL_IN_SHELLS: &str = "?&=[](){}#;~!$*|<>'";

pub fn repair(line: &str) -> Option<String> {
    // A shell escapes a character everywhere or nowhere.
    let always_follows = |escape: char, special: char| {
        let mut places = line.match_indices(special).peekable();
        places.peek().is_some() && places.all(|(at, _)| line[..at].ends_with(escape))
    };
    let is_from_cmd = || {
        line.contains("^%^")
            || line.contains("^\"")
            || always_follows('^', '&')
            || (line.contains("%^") && always_follows_percent(line))
    };
    let escape =
        if line.contains('\\') && "?&=[".chars().any(|special| always_follows('\\', special)) {
            '\\'
        } else {
            (line.contains('^') && is_from_cmd()).then_some('^')?
        };
    replace_at(line, escape, |rest| {
        let next = rest[1..]
            .chars()
            .next()
            .filter(|&next| escape == '^' || SPECIAL_IN_SHELLS.contains(next))?;
        Some((1 + next.len_utf8(), next.to_string()))
    })
}

/// `%^20`, which keeps cmd from reading a variable.
fn always_follows_percent(line: &str) -> bool {
    line.split('%')
        .skip(1)
        .all(|rest| rest.strip_prefix('^').is_some_and(|rest| hex_pair(rest.as_bytes()).is_some()))
}
