//! Tells a `+` that is data from one that is a space.

use super::delimiters::is_in_literal;
use crate::charset::Charset;
use crate::link::host::looks_like_host;
use crate::percent::Plus;
use crate::text::{has_substring, is_listed, last_chars, words};

const MAIL_NAMES: &str = "email mail user username login to recipient e";
/// How far before a `+` the quote of its literal is looked for.
const QUOTE_LOOK_BEHIND: usize = 150;
const TEXT_FIELDS: &str = "subject body issuer";

/// The raw pluses of `value` that are plainly meant as such, though a server reads a space.
///
/// `was_typed` says whether the user has just typed one of them into the decoded value.
pub fn meant_as_plus<'a>(name: &str, value: &'a str, was_typed: bool) -> Vec<&'a str> {
    let pluses = || value.matches('+');
    // An encoder that escaped one plus would have escaped all.
    if has_substring(value, "%2B") || has_substring(value, "%2b") {
        return Vec::new();
    }
    let text = Charset::UTF_8.percent_decode(value, Plus::Literal);
    // Where the `@` is escaped, `q=ask+ana%40example.com` may well be an encoder's two words.
    let is_named_so = || words(name).any(|word| is_listed(word, MAIL_NAMES));
    let may_be_mail = || value.contains('@') || (pluses().nth(1).is_none() && is_named_so());
    // Links are often joined from pieces with `+` and with `%20`, so that alone is no evidence.
    let has_spaces = value.trim().contains(' ')
        || has_substring(value, "%20+%20")
        || (was_typed && has_substring(value, "%20"));
    let is_quoted = |(at, _): (usize, &str)| {
        is_in_literal(
            &["=", last_chars(&value[..at], QUOTE_LOOK_BEHIND)].concat(),
            &value[at + 1..],
        )
    };
    // In `mail%20eq%20'a+b'`, the spaces are written another way.
    let is_literal = text.contains('\'')
        && has_substring(value, "%20")
        && value.match_indices('+').all(is_quoted);
    if has_spaces || is_literal || (is_mail_address(&text) && may_be_mail()) {
        pluses().collect()
    } else if is_time_with_offset(&text) {
        pluses().next_back().into_iter().collect()
    } else if is_phone_number(&text) {
        pluses().take(1).collect()
    } else if !has_substring(value, "++") {
        Vec::new()
    } else {
        value
            .match_indices("++")
            .filter(|&(at, _)| ends_word(value, at))
            .flat_map(|(_, both)| both.matches('+'))
            .collect()
    }
}

/// The raw pluses of a field of `mailto:` or the like that are plainly meant as spaces.
pub fn meant_as_space<'a>(name: &str, value: &'a str) -> Vec<&'a str> {
    if !is_listed(name, TEXT_FIELDS) || value.contains("%20") || value.contains(' ') {
        return Vec::new();
    }
    let text = Charset::UTF_8.percent_decode(value, Plus::Literal);
    let joins_words = |(at, _): (usize, &str)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let (last, next) = (before.chars().next_back(), after.chars().next());
        last.is_some_and(|last| last != '+')
            && next.is_some_and(char::is_alphanumeric)
            && [last, next].into_iter().flatten().any(char::is_alphabetic)
    };
    let is_one_thing =
        is_mail_address(&text) || text.split('+').next().is_some_and(|first| first.contains("://"));
    if is_one_thing || !text.match_indices('+').any(joins_words) {
        return Vec::new();
    }
    let is_space = |&(at, _): &(usize, &str)| {
        !(at.saturating_sub(1)..=at).any(|start| {
            value.get(start..).is_some_and(|rest| rest.starts_with("++")) && ends_word(value, start)
        })
    };
    value.match_indices('+').filter(is_space).map(|(_, plus)| plus).collect()
}

fn is_mail_address(text: &str) -> bool {
    let Some((local, host)) = text.split_once('@') else { return false };
    let is_in_local = |found: char| found.is_alphanumeric() || "+-._'".contains(found);
    !local.starts_with('+')
        && !local.ends_with('+')
        && local.chars().all(is_in_local)
        && !local.is_empty()
        && looks_like_host(host)
}

/// `2024-03-01T10:00:00+02:00`, but not a date and a time with a space between them.
fn is_time_with_offset(text: &str) -> bool {
    let is_digit = |first: char| first.is_ascii_digit();
    let parts = text.rsplit_once('+').filter(|(_, offset)| offset.starts_with(is_digit));
    let Some((moment, offset)) = parts else { return false };
    let shape = |text: &str| text.replace(is_digit, "0");
    let (moment, offset) = (shape(moment.trim_end_matches(' ')), shape(offset));
    let whole_seconds = moment.split_once('.').map_or(&*moment, |(whole, _)| whole);
    let has_time =
        ["T00:00", "00:00:00", "T000000", "T0000"].iter().any(|time| whole_seconds.ends_with(time));
    let is_one_time =
        whole_seconds.contains('-') || whole_seconds.contains('T') || offset == "00:00";
    has_time
        && is_one_time
        && ["00:00", "0000", "00"].contains(&&*offset)
        && moment.bytes().all(|byte| b"0-/:.T +".contains(&byte))
}

fn is_phone_number(text: &str) -> bool {
    let Some(number) = text.strip_prefix('+') else { return false };
    let digits = number.bytes().filter(u8::is_ascii_digit).count();
    (7..=15).contains(&digits)
        && matches!(number.as_bytes(), [b'1'..=b'9' | b'(', ..])
        && number.bytes().all(|byte| byte.is_ascii_digit() || b" +-.()".contains(&byte))
}

/// Whether the `++` at `at` is that of `C++`, and not two spaces between words.
fn ends_word(value: &str, at: usize) -> bool {
    let (before, after) = (&value[..at], &value[at + 2..]);
    let start = before.trim_end_matches(|last: char| last.is_ascii_alphanumeric());
    // The digits of an escape are no part of the word.
    let word =
        before[start.len()..].get(if start.ends_with('%') { 2 } else { 0 }..).unwrap_or_default();
    let is_closed = after.is_empty()
        || after.starts_with(['+', ' ', ',', ')', '/'])
        || after.starts_with("%20");
    word.ends_with(|last: char| last.is_ascii_alphabetic())
        && (is_closed || is_listed(before, "c g"))
}
