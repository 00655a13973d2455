//! Values that follow their name in free text: `;password=x`, `(password=x)`, `password: x`, `<password>x`.
//!
//! Such text has no grammar to say where a value ends, so each reaches as far as it could.

use super::names::is_password;
use crate::text::{Span, span_in};

/// The values in `text` that `is_wanted` with their names. Where `text` is a link, its own parameters
/// are left to the tree.
pub fn find(text: &str, is_link: bool, is_wanted: &dyn Fn(&str, &str) -> bool) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    let has_semicolons = text.contains(';');
    let mut previous = 0;
    for at in memchr::memchr3_iter(b'=', b':', b'>', text.as_bytes()) {
        let since = std::mem::replace(&mut previous, at + 1);
        if spans.last().is_some_and(|last| at < last.end) {
            continue;
        }
        let label = &text[since..at];
        let unquoted = label.trim_end_matches([' ', '"', '\'', '\\']);
        let name_start = unquoted
            .trim_end_matches(|last: char| last.is_alphanumeric() || "_-.".contains(last))
            .len();
        let (name, after) = (&unquoted[name_start..], &text[at + 1..]);
        let lead = text[..since + name_start].trim_end_matches(' ').chars().next_back();
        let is_parameter = is_link
            && (matches!(lead, Some('?' | '&' | '#')) || (lead.is_none() && !has_semicolons));
        let is_label = match text.as_bytes()[at] {
            b'>' => lead == Some('<'),
            // `auth:8080` is a host with its port.
            b':' if !after.starts_with(' ') && unquoted.len() == label.len() => {
                !is_link && lead != Some('/') && is_password(name, after)
            }
            _ => true,
        };
        if is_parameter || !is_label || !is_wanted(name, after) {
            continue;
        }
        let is_in_list = lead == Some(';') || (lead.is_none() && has_semicolons);
        let value = value_in(
            after,
            if is_in_list { ';' } else { lead.unwrap_or(' ') },
            text[at..].starts_with(':'),
        );
        // `Invalid password: too short`
        let is_sentence = lead.is_some_and(char::is_alphabetic)
            && !after.trim_start().starts_with(['"', '\''])
            && value.contains(' ')
            && value.bytes().all(|byte| byte.is_ascii_lowercase() || b" .,".contains(&byte));
        if !is_sentence && is_wanted(name, value) {
            spans.push(span_in(text, value));
        }
    }
    spans
}

/// The value that starts `after`, whose name followed the character `lead`.
fn value_in(after: &str, lead: char, is_header: bool) -> &str {
    let value = after.trim_start_matches(' ');
    let until = |ends: &dyn Fn(char, &str) -> bool| {
        let end = value.char_indices().find(|&(at, found)| {
            matches!(found, '\n' | '\r') || ends(found, &value[at + found.len_utf8()..])
        });
        &value[..end.map_or(value.len(), |(at, _)| at)]
    };
    let is_last_quote = |found: char, rest: &str| {
        matches!(found, '"' | '\'') && rest.chars().next().is_none_or(|next| " ,)".contains(next))
    };
    match (value.trim_start_matches('\\').chars().next(), lead) {
        (_, '<') => until(&|found, rest| found == '<' && rest.starts_with('/')),
        (Some(quote @ ('"' | '\'')), _) => quoted(value, quote),
        (Some('{'), ';') => {
            let braced = until(&|found, rest| {
                found == '}' && rest.strip_prefix(';').map_or(rest.is_empty(), starts_next)
            });
            braced.strip_prefix('{').unwrap_or(braced)
        }
        (_, ';') => {
            until(&|found, rest| (found == ';' && starts_next(rest)) || is_last_quote(found, rest))
        }
        (_, '(') => until(&|found, rest| {
            found == ')' && rest.chars().next().is_none_or(|next| "()/,? ".contains(next))
        }),
        _ if is_header => until(&is_last_quote),
        _ => until(&|found, rest| {
            found.is_whitespace()
                || (found == '&' && starts_next(rest))
                || is_last_quote(found, rest)
        }),
    }
}

fn quoted(value: &str, quote: char) -> &str {
    let Some((_, inner)) = value.split_once(quote) else { return value };
    // A quote is escaped by a backslash or, in a connection string, by a second one.
    let is_escaped = |at: usize| {
        let is_doubled = inner[at + 1..].starts_with(quote) || inner[..at].ends_with(quote);
        is_doubled || (inner[..at].ends_with('\\') && !value.starts_with('\\'))
    };
    let end = inner.match_indices(quote).map(|(at, _)| at).find(|&at| !is_escaped(at));
    let inner = &inner[..end.unwrap_or(inner.len())];
    // In `\"a\"`, the second backslash belongs to its quote.
    inner.strip_suffix('\\').filter(|_| value.starts_with('\\')).unwrap_or(inner)
}

/// Whether `rest` is nothing, or another `name=`.
fn starts_next(rest: &str) -> bool {
    let after_name = rest
        .trim_start_matches(|first: char| first.is_ascii_alphanumeric() || " _.-".contains(first));
    rest.trim_start_matches(['"', '\'']).is_empty()
        || (after_name.starts_with('=') && after_name.len() < rest.len())
}
