//! Finds passwords, and tokens in the user's place, in a link and in the links inside it.

use crate::charset::Charset;
use crate::link::{Authority, Link};
use crate::percent::{Plus, percent_signs};
use crate::text::{Span, is_listed, sort_by_key, span_in};

/// These keep the work linear when links nest thousands of times over.
const MAX_LAYERS: usize = 32;
const SPARE_BYTES: usize = 200_000;

const TOKEN_PREFIXES: [&str; 7] = ["eyJ", "gho_", "ghp_", "ghs_", "github_pat_", "glpat-", "xox"];

/// The secrets of `line`, in order and without overlaps.
pub(super) fn find(line: &str) -> Vec<Span> {
    find_within(line, MAX_LAYERS, &mut (3 * line.len() + SPARE_BYTES))
}

fn find_within(text: &str, layers: usize, bytes_left: &mut usize) -> Vec<Span> {
    if !may_hold_at_sign(text) {
        return Vec::new();
    }
    // JSON writes `:\/\/`. Its stand-in has the same length, so the spans hold.
    let unescaped = text.contains(":\\/\\/").then(|| text.replace(":\\/\\/", "xx://"));
    let text = unescaped.as_deref().unwrap_or(text);
    let link = Link::parse(text).filter(|link| !link.scheme.is_some_and(ends_in_form_text));
    let mut spans: Vec<_> = raw_secrets(text, link).map(|part| span_in(text, part)).collect();

    for value in link.iter().flat_map(Link::values).chain(link.is_none().then_some(text)) {
        if !may_hold_at_sign(value) {
            continue;
        }
        if layers == 0 || value.len() > *bytes_left {
            // What cannot be looked into is masked whole, if there could be a link in it.
            spans.extend(
                ["://", "3A%2", "3a%2"]
                    .iter()
                    .any(|mark| value.contains(mark))
                    .then(|| span_in(text, value)),
            );
        } else {
            *bytes_left -= value.len();
            let decoded = Charset::UTF_8.percent_decode(value, Plus::Literal);
            let inner = if decoded == text {
                Vec::new()
            } else {
                find_within(&decoded, layers - 1, bytes_left)
            };
            let start = span_in(text, value).start;
            let lifted = Charset::UTF_8.spans_before_decoding(value, Plus::Literal, &inner);
            spans.extend(lifted.into_iter().map(|span| start + span.start..start + span.end));
        }
    }
    sort_by_key(&mut spans, |span| span.start);
    spans.dedup_by(|next, kept| {
        let overlaps = next.start < kept.end;
        kept.end = if overlaps { kept.end.max(next.end) } else { kept.end };
        overlaps
    });
    spans
}

/// Whether `text` ends like `see+https`, where the `+` is a space, and not like `git+https`.
pub(super) fn ends_in_form_text(text: &str) -> bool {
    let before = text.strip_suffix("+https").or_else(|| text.strip_suffix("+http"));
    before.is_some_and(|before| !["git", "hg", "svn"].iter().any(|tool| before.ends_with(tool)))
}

fn may_hold_at_sign(text: &str) -> bool {
    let starts_with_at_sign = |at: usize| text[at + 1..].trim_start_matches("25").starts_with("40");
    memchr::memchr2_iter(b'@', b'%', text.as_bytes())
        .any(|at| text[at..].starts_with('@') || starts_with_at_sign(at))
}

/// The secrets of `link`, which is `text` split, and of the unencoded links in it.
pub(super) fn raw_secrets<'a>(
    text: &'a str,
    link: Option<Link<'a>>,
) -> impl Iterator<Item = &'a str> {
    let in_authorities = link
        .into_iter()
        .chain(raw_links(text, link))
        .filter_map(|link| link.authority)
        .flat_map(secrets);
    in_authorities.chain(link.and_then(password_in_path))
}

/// `jdbc:oracle:thin:scott/tiger@db` and `sip:ana:secret@host` have no `//` before their user.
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
pub(super) fn raw_links<'a>(
    text: &'a str,
    outer: Option<Link<'a>>,
) -> impl Iterator<Item = Link<'a>> {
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
        // A `&` ends it only where another parameter starts; else it may be in the password.
        let next_param = candidate.match_indices('&').map(|(at, _)| at).find(|&at| {
            let rest = &candidate[at + 1..];
            rest.find(['=', '@', '&']).is_some_and(|found| rest[found..].starts_with('='))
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

fn is_token(user: &str) -> bool {
    let has = |class: fn(&u8) -> bool| user.as_bytes().iter().any(class);
    let longest_word = user.split(['.', '-', '_', '%', '@']).map(str::len).max().unwrap_or(0);
    let is_uuid =
        user.len() == 36 && user.bytes().all(|byte| byte == b'-' || byte.is_ascii_hexdigit());
    let is_mixed = has(u8::is_ascii_digit) || (has(u8::is_ascii_uppercase) && longest_word >= 24);
    is_uuid
        || (longest_word >= 16 && is_mixed)
        || (user.len() >= 8 && TOKEN_PREFIXES.iter().any(|prefix| user.starts_with(prefix)))
}
