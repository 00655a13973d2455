//! A copy in which nothing can be clicked.

use crate::edit::Patch;
use crate::link::host::is_file_ending;
use crate::percent::hex_pair;
use crate::text::{Span, splice, strip_prefix_ignore_case, strip_suffix_ignore_case};
use crate::tree::{Spelling, Tree};

/// What linkifiers take for a link even without `//`.
const LIVE_SCHEMES: &[&str] = &["mailto", "file", "ftp", "ftps", "tel", "javascript", "data"];

/// The text of `tree` with no live link, host or mail address left, at any depth.
///
/// ```
/// let tree = urlens::tree::Tree::parse("https://a.example/x.png?u=http%3A%2F%2Fb.example", Default::default());
/// assert_eq!(urlens::secrets::defanged(&tree), "hxxps://a[.]example/x.png?u=hxxp%3A%2F%2Fb[.]example");
/// ```
pub fn defanged(tree: &Tree) -> String {
    // A linkifier knows nothing of layers, so a text is defanged as it would see it. Only Base64 is opened.
    let mut patch = Patch::default();
    for node in tree.nodes().filter(|node| matches!(node.spelling(), Spelling::Base64(_))) {
        for (span, text) in marks(node.text()) {
            patch.replace(node, &node.text()[span], &text);
        }
    }
    let text = if patch.is_empty() {
        tree.root().text().to_owned()
    } else {
        patch.apply_partly(tree).text
    };
    splice(&text, marks(&text))
}

/// Each mark of `text` that makes a link live, with what takes its place.
fn marks(text: &str) -> impl Iterator<Item = (Span, String)> {
    let marks = text.match_indices(['.', ':', '@', '%', '/', '。', 'h', 'H']);
    marks.filter_map(|(at, _)| defang_at(text, at))
}

/// What becomes of the mark at `at`, which may be escaped any number of times.
fn defang_at(text: &str, at: usize) -> Option<(Span, String)> {
    let (mark, after) = first_character(&text[at..])?;
    let before = &text[..at];
    let previous = last_character(before);
    let next = first_character(after).map(|(next, _)| next);
    let bracketed = |rest: &str| {
        let span = at..text.len() - rest.len();
        Some((span.clone(), format!("[{}]", &text[span])))
    };
    match mark {
        _ if previous == '[' => None,
        '.' | '。' if is_in_name(previous) && continues_host(before, after, mark) => {
            bracketed(after)
        }
        '@' if !matches!(previous, '/' | ' ') && next.is_some_and(is_in_name) => bracketed(after),
        '/' if next == Some('/') && !matches!(previous, ':' | '/') => bracketed(after),
        // Linkifiers know this one host without a dot.
        'h' | 'H'
            if strip_suffix_ignore_case(before, "local").is_some()
                && strip_prefix_ignore_case(after, "ost").is_some() =>
        {
            bracketed(after)
        }
        ':' => {
            let without = |scheme| strip_suffix_ignore_case(before, scheme);
            if let Some(start) = without("https").or_else(|| without("http")).map(str::len) {
                return Some((start..start + "http".len(), "hxxp".to_owned()));
            }
            let follows = |schemes: &[&str]| {
                schemes.iter().any(|scheme| strip_suffix_ignore_case(before, scheme).is_some())
            };
            match after_slash(after).and_then(after_slash) {
                _ if follows(&["hxxp", "hxxps"]) => None,
                Some(rest) => bracketed(rest),
                None if follows(LIVE_SCHEMES) => bracketed(after),
                None => None,
            }
        }
        _ => None,
    }
}

/// The first character of `text`, or the byte that its first escape comes to, and what follows.
fn first_character(text: &str) -> Option<(char, &str)> {
    let mut characters = text.chars();
    let first = characters.next()?;
    let escaped = text
        .strip_prefix('%')
        .map(|digits| digits.trim_start_matches("25"))
        .and_then(|digits| Some((char::from(hex_pair(digits.as_bytes())?), &digits[2..])));
    escaped.or(Some((first, characters.as_str())))
}

/// The last character of `text`, or the byte of its last escape. The start of a text counts as a space.
fn last_character(text: &str) -> char {
    let escaped = text.split_at_checked(text.len().saturating_sub(2)).and_then(|(rest, digits)| {
        hex_pair(digits.as_bytes()).filter(|_| rest.trim_end_matches("25").ends_with('%'))
    });
    escaped.map(char::from).or(text.chars().next_back()).unwrap_or(' ')
}

fn after_slash(text: &str) -> Option<&str> {
    first_character(text).filter(|&(first, _)| first == '/').map(|(_, rest)| rest)
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || !character.is_ascii() || matches!(character, '-' | '_')
}

/// Whether a dot between `before` and `after` may be one of a host, unlike those of `1.5` and `a.png`.
fn continues_host(before: &str, after: &str, dot: char) -> bool {
    let (mut label, mut rest) = (String::new(), after);
    while let Some((next, later)) = first_character(rest)
        && is_in_name(next)
        && next != '_'
        && next != '。'
    {
        label.push(next);
        rest = later;
    }
    if dot == '。' {
        return before.ends_with(|last: char| last.is_ascii())
            && label.starts_with(|first: char| first.is_ascii());
    }
    if label.is_empty() {
        return false;
    }
    if first_character(rest).is_some_and(|(next, _)| next == '.') {
        return true;
    }
    if label.bytes().all(|byte| byte.is_ascii_digit()) {
        return last_character(before.trim_end_matches(|last: char| last.is_ascii_digit())) == '.';
    }
    label.chars().nth(1).is_some() && !is_file_ending(&label)
}
