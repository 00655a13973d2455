//! Finds where each link among words starts and ends: in a sentence, markup, code or a log.

use super::{Link, Shape, host};
use crate::text::{first_chars, first_line, is_listed, last_chars, span_in};

/// The schemes that are plainly such among words, though no `//` follows them.
const WITHOUT_SLASHES: &str = "data jdbc mailto";
const LONGEST_SCHEME: usize = 24;
const LONGEST_INDENT: usize = 80;
/// How much of the text after a separator is evidence, so that none is searched twice.
const LOOK_AHEAD: usize = 200;
/// What a link can follow with no space between them, or end at.
const BOUNDARIES: &str = "\"'`([{<>|,;*“‘«「（)]}”»。、，）」\u{1B}";
/// What ends a link that is in no quotes.
const TERMINATORS: &str = "\"<>`“”«»。、，）」\u{1B}";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    WithScheme,
    /// Also `example.com/a`, `/a?b=1` and `a=1&b=2`.
    AnyLink,
}

/// The links among the words of `text`, in order.
pub(super) fn links(text: &str, wanted: Wanted) -> impl Iterator<Item = Link<'_>> {
    let is_boundary = |mark: char| mark.is_whitespace() || BOUNDARIES.contains(mark);
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(is_boundary);
            let word = rest.split(is_boundary).next().filter(|word| !word.is_empty())?;
            let Some(start) = start_in(text, word, wanted) else {
                rest = &rest[word.len()..];
                continue;
            };
            let slice = link_at(text, start);
            let end = start + slice.len();
            rest = &text[if slice.is_empty() { span_in(text, word).end } else { end }..];
            let is_link = |link: &Link| link.scheme.is_some() || is_plainly_link(text, link);
            if let Some(link) = Link::parse(slice).filter(is_link).filter(|_| !is_label(rest)) {
                return Some(link);
            }
        }
    })
}

/// The offset in `text` of the link that starts in `word`.
fn start_in(text: &str, word: &str, wanted: Wanted) -> Option<usize> {
    let scheme = word.match_indices(':').find_map(|(colon, _)| scheme_before(word, colon, wanted));
    // A URL may lie in the query of a link without a scheme.
    let may_lack_scheme = match scheme {
        _ if wanted == Wanted::WithScheme => false,
        Some(scheme) => word[..span_in(word, scheme).start].contains(['?', '&']),
        None => word.contains(['?', '&', '/']),
    };
    let link = may_lack_scheme.then(|| without_scheme(text, word)).flatten();
    link.or(scheme).map(|start| span_in(text, start).start)
}

/// The scheme that ends at `colon` in `word`, if a link starts with it.
fn scheme_before(word: &str, colon: usize, wanted: Wanted) -> Option<&str> {
    // In a value, the `+` of `see+https://` is a space.
    let is_in_scheme = |mark: char| {
        mark.is_ascii_alphanumeric() || mark == '-' || (mark == '+' && wanted == Wanted::AnyLink)
    };
    let run = &word[word[..colon].trim_end_matches(is_in_scheme).len()..colon];
    // A terminal's colour code such as `36m`, or a word and a hyphen, may run into the scheme.
    let last_word =
        run.rsplit('-').next().filter(|last| is_listed(last, "http https")).unwrap_or(run);
    let letters = last_word.trim_start_matches(|first: char| !first.is_ascii_alphabetic());
    let is_coloured = last_word.starts_with(|first: char| first.is_ascii_digit());
    let scheme = letters.strip_prefix('m').filter(|_| is_coloured).unwrap_or(letters);
    let has_slashes = !scheme.is_empty() && word[colon..].starts_with("://");
    (has_slashes || is_listed(scheme, WITHOUT_SLASHES)).then_some(scheme)
}

/// The link without a scheme that `word`, a slice of `text`, is or gives to a name.
fn without_scheme<'a>(text: &str, word: &'a str) -> Option<&'a str> {
    let value = word.split_once(['=', ':']).filter(|(name, _)| !name.contains(['/', '?', '&']));
    let assigned = value.and_then(|(_, value)| Link::parse(value)).filter(Link::is_evident);
    let whole = Link::parse(word).map(Link::without_assignment);
    let link = [assigned, whole].into_iter().flatten().find(|link| is_plainly_link(text, link))?;
    Some(link.text)
}

/// Whether `link`, a slice of `text` without a scheme, is more than a file's path or a name in code.
fn is_plainly_link(text: &str, link: &Link) -> bool {
    let span = span_in(text, link.text);
    match link.shape {
        Shape::BareQuery => link.is_evident_query(),
        Shape::Rooted => link.query.is_some() || span.start == 0,
        // `java.base/java.net.URI.create(…)` and `//comment` have the shape of one.
        Shape::Schemeless => {
            let is_call = text[span.end..].starts_with('(') || link.path.contains('(');
            let host = link.endpoints().next().map_or("", |endpoint| endpoint.host);
            link.query.is_some() || (host::looks_like_host(host) && !is_call)
        }
        Shape::Absolute | Shape::Relative => false,
    }
}

/// Whether the link before `rest` only labels another: `[label](https://…)`, or Outlook's `label<https://…>`.
fn is_label(rest: &str) -> bool {
    let target = rest.strip_prefix("](").or_else(|| rest.trim_start_matches(' ').strip_prefix('<'));
    target.is_some_and(starts_url)
}

fn starts_url(text: &str) -> bool {
    let is_in_scheme = |byte: &u8| byte.is_ascii_alphanumeric();
    let length = text.bytes().take(LONGEST_SCHEME).take_while(is_in_scheme).count();
    length > 0 && text[length..].strip_prefix("://").is_some_and(|rest| !rest.is_empty())
}

/// Whether another URL follows the link that starts `text`.
pub(super) fn has_further_url(text: &str) -> bool {
    // Most lines have one link, which this tells quickly.
    let may_have = memchr::memrchr(b':', text.as_bytes()).is_some_and(|at| at > "https".len());
    may_have && characters(text).any(|(_, character)| character.is_none())
}

/// Each character of `text` with its offset. `None` stands for a separator before the next URL.
fn characters(text: &str) -> impl Iterator<Item = (usize, Option<char>)> {
    // Without `://`, as in `data:,`, all of a link may have commas, as a query does.
    let mut is_in_query = !starts_url(text);
    text.char_indices().map(move |(at, character)| {
        is_in_query |= matches!(character, '?' | '#' | '=');
        // A value can be a list of URLs, or JSON.
        let separates = match character {
            ',' | '|' => !is_in_query,
            ' ' | '\t' | '<' => !["=", "\":", "\","].iter().any(|end| text[..at].ends_with(end)),
            _ => false,
        };
        let is_end = separates && starts_own_url(&text[at + 1..], is_in_query);
        (at, (!is_end).then_some(character))
    })
}

/// Whether `text`, which follows a separator, starts a URL that is no part of the link before it.
fn starts_own_url(text: &str, is_in_query: bool) -> bool {
    let url = text.strip_prefix(['(', '[', '<', '"', '\'']).unwrap_or(text);
    // Parameters without a `?` before them are the earlier link's.
    let before_query = || first_chars(url, LOOK_AHEAD).split(['?', ' ', ',', '|']).next();
    starts_url(url) && !(is_in_query && before_query().is_some_and(|start| start.contains('&')))
}

/// The link that starts at `start`: up to its closing quote, or else without the prose around it.
pub(crate) fn link_at(text: &str, start: usize) -> &str {
    let (before, rest) = text.split_at(start);
    if let Some(link) = closer_after(before).and_then(|closer| up_to(closer, rest)) {
        return link;
    }
    // Java's complaint ends in the link, whatever that holds.
    let number = before
        .strip_suffix(": ")
        .map(|text| text.trim_end_matches(|last: char| last.is_ascii_digit()));
    if number.is_some_and(|text| text.ends_with("at index ")) {
        return first_line(rest).trim_end();
    }
    let mut open = 0_usize;
    let end = characters(rest).find(|&(at, character)| {
        let Some(character) = character else { return true };
        let is_in_placeholder = rest[..at].ends_with("{{") || rest[at..].starts_with(" }}");
        let is_closing = matches!(character, ')' | ']' | '}');
        let is_unmatched = is_closing && open == 0;
        open = (open + usize::from(matches!(character, '(' | '[' | '{')))
            .saturating_sub(usize::from(is_closing));
        // Slack writes `<link|label>`.
        let starts_label = character == '|' && before.ends_with('<');
        is_unmatched
            || starts_label
            || (character.is_whitespace() && !is_in_placeholder)
            || TERMINATORS.contains(character)
    });
    let link = &rest[..end.map_or(rest.len(), |(at, _)| at)];
    if rest[link.len()..].starts_with([',', '|']) {
        return link;
    }
    let link = link.trim_end_matches(['.', ',', ';', ':', '!', '?', '*', '\'']);
    let is_stack_frame = first_chars(before, LONGEST_INDENT).trim_start().starts_with("at ")
        || before.ends_with('@')
        || link.contains(".js:")
        || link.contains(".js?");
    without_position(link).filter(|_| is_stack_frame).unwrap_or(link)
}

/// The quote, or the separator of a table's cells, that ends a link which follows `before`.
fn closer_after(before: &str) -> Option<char> {
    // In Jira's `[label|link]`, the bar ends no cell.
    let is_label = |start: &str| {
        last_chars(start, LOOK_AHEAD)
            .rsplit(['|', ']'])
            .next()
            .is_some_and(|cell| cell.contains('['))
    };
    let follows_label = before.strip_suffix('|').is_some_and(is_label);
    before.chars().next_back().filter(|&last| "\"'|,".contains(last) && !follows_label)
}

/// The link that starts `text`, if `closer` ends it before another URL starts.
fn up_to(closer: char, text: &str) -> Option<&str> {
    let ends =
        |character: char| character == closer || (closer == ',' && character.is_whitespace());
    let (end, _) = characters(text)
        .find(|(_, character)| character.is_none_or(ends))
        .filter(|&(_, last)| last == Some(closer))?;
    // In `ids=1,2,3&z=4`, what follows is no cell but the rest of the query.
    let next_word = first_chars(&text[end + 1..], LOOK_AHEAD).split(' ').next()?;
    let goes_on = ",|".contains(closer)
        && next_word.split_once('&').is_some_and(|(values, _)| !values.contains('?'));
    (!goes_on).then(|| text[..end].trim_end_matches(['^', '\\', ' ']))
}

/// `link` without the `:line:column` that a stack trace puts after it.
fn without_position(link: &str) -> Option<&str> {
    fn without_number(text: &str) -> Option<&str> {
        let (before, number) = text.rsplit_once(':')?;
        number.bytes().all(|byte| byte.is_ascii_digit()).then_some(before)
    }
    without_number(without_number(link)?)
}
