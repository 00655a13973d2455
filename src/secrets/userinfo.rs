//! Passwords before an `@`, also where a raw delimiter in one has scattered it over a link's parts.

use crate::link::{Authority, Link};
use crate::percent::percent_signs;
use crate::text::{Span, first_chars, is_listed, span_in, strip_prefix_ignore_case};

const TOKEN_PREFIXES: [&str; 7] = ["eyJ", "gho_", "ghp_", "ghs_", "github_pat_", "glpat-", "xox"];

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const LONGEST_CREDENTIALS: usize = 1_000;

/// How sure it must be that a span of user info is a secret.
#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    /// Only a password counts, or a token in the user's place.
    Likely,
    /// All that could be a password counts, and so does every user name.
    Possible,
}

/// The secrets in the user info of `link`, which was parsed from `text`, and of the raw links in `text`.
pub fn find(text: &str, link: Option<Link>, certainty: Certainty) -> Vec<Span> {
    // JSON writes `:\/\/`. Its stand-in has the same length, so the spans hold.
    if text.contains(":\\/\\/") {
        return find(&text.replace(":\\/\\/", "xx://"), None, certainty);
    }
    let link = link.filter(|link| !link.scheme.is_some_and(ends_in_form_text));
    let mut found: Vec<_> = link.and_then(password_in_path).into_iter().collect();
    for link in link.into_iter().chain(raw_links(text, link)) {
        let Some(authority) = link.authority else { continue };
        found.extend(secrets(authority));
        found.extend(scattered_password(&link, authority, certainty));
        if let (Certainty::Possible, Some(user)) = (certainty, authority.user) {
            found.push(
                &link.text
                    [span_in(link.text, user).start..span_in(link.text, authority.hosts).start - 1],
            );
        }
    }
    found
        .into_iter()
        .filter(|secret| !secret.is_empty())
        .map(|secret| span_in(text, secret))
        .collect()
}

/// Whether `text` has the `:` and the `@` of user info, raw or escaped any number of times.
pub fn may_be_in(text: &str) -> bool {
    let holds = |delimiter: char, digits: &str| {
        let mut escapes = text.split('%').skip(1).map(|rest| rest.trim_start_matches("25"));
        text.contains(delimiter)
            || escapes.any(|rest| strip_prefix_ignore_case(rest, digits).is_some())
    };
    holds('@', "40") && holds(':', "3A")
}

/// The password of `link`, also where a raw delimiter has scattered it.
pub fn password_in<'a>(link: &Link<'a>) -> Option<&'a str> {
    let authority = link.authority?;
    scattered_password(link, authority, Certainty::Likely).or(authority.password)
}

/// The password of `link`, if a raw delimiter in it has ended the authority early.
/// `app:p@ss/word@db` and `ana:2024#word@host` also read as links to the hosts `ss` and `ana`.
fn scattered_password<'a>(
    link: &Link<'a>,
    authority: Authority,
    certainty: Certainty,
) -> Option<&'a str> {
    let start = span_in(link.text, authority.user.unwrap_or(authority.hosts)).start;
    let end = span_in(link.text, authority.hosts).end;
    let (name, password) = link.text[start..end].split_once(':')?;
    let has_password = authority.password.is_some();
    if !has_password && (name.contains(['.', '[', '@']) || name == "localhost") {
        return None;
    }
    let rest = &link.text[end..];
    let is_connection_string = has_password && !link.family.is_special();
    let crosses_parameters = is_connection_string && certainty == Certainty::Possible;
    let ends =
        |next: char| next.is_whitespace() || next == '"' || (next == '=' && !crosses_parameters);
    let (more, _) = rest.split(ends).next()?.rsplit_once('@')?;
    let is_likely = is_connection_string || rest.starts_with(['#', '?']);
    let counts = !more.ends_with('/') && (is_likely || certainty == Certainty::Possible);
    counts.then(|| &link.text[end - password.len()..end + more.len()])
}

/// Whether `text` ends like `see+https`, where the `+` is a space, and not like `git+https`.
fn ends_in_form_text(text: &str) -> bool {
    let before = text.strip_suffix("+https").or_else(|| text.strip_suffix("+http"));
    before.is_some_and(|before| !["git", "hg", "svn"].iter().any(|tool| before.ends_with(tool)))
}

/// The password of a link with no `//`: `jdbc:oracle:thin:scott/tiger@db`, `sip:ana:secret@host`.
fn password_in_path(link: Link<'_>) -> Option<&str> {
    let separator = match link.scheme.filter(|_| link.authority.is_none())? {
        scheme if is_listed(scheme, "jdbc") => '/',
        scheme if is_listed(scheme, "sip sips") => ':',
        _ => return None,
    };
    Some(link.path.rsplit_once('@')?.0.split_once(separator)?.1)
        .filter(|password| !password.is_empty())
}

/// The unencoded links in `text`, each cut off where the next begins.
fn raw_links<'a>(text: &'a str, outer: Option<Link<'a>>) -> impl Iterator<Item = Link<'a>> {
    let params_start = outer.map_or(text.len(), |link| span_in(text, link.path).end);
    let mut separators = memchr::memmem::find_iter(text.as_bytes(), "://").peekable();
    std::iter::from_fn(move || {
        let at = separators.next()?;
        let start = text[..at].trim_end_matches(|last: char| last.is_ascii_alphanumeric()).len();
        let candidate = &text[start..separators.peek().copied().unwrap_or(text.len())];
        let is_form_text = ends_in_form_text(&text[..at]);
        let ends =
            |next: char| next == '"' || next.is_whitespace() || (next == '+' && is_form_text);
        let candidate = candidate.split(ends).next().unwrap_or(candidate);
        let escaped_space = percent_signs(candidate)
            .find(|(_, byte)| byte.is_some_and(|byte| byte.is_ascii_whitespace()));
        let candidate = escaped_space
            .filter(|_| at > params_start)
            .map_or(candidate, |(end, _)| &candidate[..end]);
        // A `&` ends the link only where another parameter starts; else it may be in the password.
        let next_param = candidate.match_indices('&').map(|(at, _)| at).find(|&at| {
            let rest = &candidate[at + 1..];
            rest.find(['=', '@', '&']).is_some_and(|delimiter| rest[delimiter..].starts_with('='))
        });
        Some(Link::parse(
            &candidate[..next_param.filter(|_| at > params_start).unwrap_or(candidate.len())],
        ))
    })
    .flatten()
}

fn secrets<'a>(authority: Authority<'a>) -> impl Iterator<Item = &'a str> {
    let token = authority.user.filter(|user| is_token(user));
    token.into_iter().chain(authority.password).filter(|secret| !secret.is_empty())
}

pub fn is_token(user: &str) -> bool {
    let has = |class: fn(&u8) -> bool| user.as_bytes().iter().any(class);
    let longest_word = user.split(['.', '-', '_', '%', '@']).map(str::len).max().unwrap_or(0);
    let is_uuid =
        user.len() == 36 && user.bytes().all(|byte| byte == b'-' || byte.is_ascii_hexdigit());
    let is_mixed = has(u8::is_ascii_digit) || (has(u8::is_ascii_uppercase) && longest_word >= 24);
    is_uuid
        || (longest_word >= 16 && is_mixed)
        || (user.len() >= 8 && TOKEN_PREFIXES.iter().any(|prefix| user.starts_with(prefix)))
}

/// The password of each `-u user:password` in words that were not read as a command.
pub fn after_user_options(text: &str) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for word in text.split_whitespace() {
        let name = word.trim_start_matches(['-', '–', '—']);
        let is_letters = name.len() <= 4 && name.ends_with(['u', 'U']);
        let span = span_in(text, word);
        if name.len() == word.len()
            || !(is_letters || is_listed(name, "user proxy-user"))
            || spans.last().is_some_and(|last| span.start < last.end)
        {
            continue;
        }
        let rest = first_chars(text[span.end..].trim_start(), LONGEST_CREDENTIALS);
        let value = match rest.strip_prefix(QUOTES) {
            Some(quoted) => quoted.split(QUOTES).next(),
            None => rest.split_whitespace().next(),
        };
        // `docker run -u 1000:1000` names a group.
        let is_password =
            |&(user, password): &(&str, &str)| user != password && !password.starts_with("//");
        spans.extend(
            value
                .and_then(|value| value.split_once(':'))
                .filter(is_password)
                .map(|(_, password)| span_in(text, password)),
        );
    }
    spans
}
