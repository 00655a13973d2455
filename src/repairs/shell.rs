//! The backslashes of a Unix shell, and the carets of cmd.

use super::shared::{Evidence, replace_at};
use crate::percent::hex_pair;

const SPECIAL_IN_SHELLS: &str = "?&=[](){}#;~!$*|<>'";

pub fn repair(line: &str, evidence: Evidence) -> Option<String> {
    let escape = match evident_escape(line) {
        Some(escape) => escape,
        None if evidence == Evidence::Required => return None,
        None => ['\\', '^'].into_iter().find(|&escape| line.contains(escape))?,
    };
    replace_at(line, escape, |rest| {
        let next = rest[1..]
            .chars()
            .next()
            .filter(|&next| escape == '^' || SPECIAL_IN_SHELLS.contains(next))?;
        Some((1 + next.len_utf8(), next.to_string()))
    })
}

fn evident_escape(line: &str) -> Option<char> {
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
    if line.contains('\\') && "?&=[".chars().any(|special| always_follows('\\', special)) {
        return Some('\\');
    }
    (line.contains('^') && is_from_cmd()).then_some('^')
}

/// `%^20`, which keeps cmd from reading a variable.
fn always_follows_percent(line: &str) -> bool {
    line.split('%')
        .skip(1)
        .all(|rest| rest.strip_prefix('^').is_some_and(|rest| hex_pair(rest.as_bytes()).is_some()))
}
