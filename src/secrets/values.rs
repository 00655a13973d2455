//! Judges the text that is not known to be a secret. It stays only if it is plainly harmless.

use super::free_text::{FORMAT, FreeText, LINK};
use super::ordinary::{self, is_ordinary, is_ordinary_word};
use super::randomness::{has_random_case, is_short_id, random_tokens};
use crate::link::Shape;
use crate::text::{first_chars, is_listed, span_in, strip_prefix_ignore_case, words};
use crate::tree::{Kind, Node, Role};

/// Headers that never hold a secret.
const HARMLESS_HEADERS: &str = "user-agent content-type content-length content-encoding \
    content-range transfer-encoding cache-control connection range date expires last-modified \
    if-modified-since server host priority keep-alive strict-transport-security age vary :scheme";
const HARMLESS_HEADER_PREFIXES: [&str; 4] =
    ["accept", "sec-ch-", "sec-fetch-", "access-control-allow-"];
/// The last words of names whose number is a quantity, and no id.
const QUANTITIES: &str = "status port year time duration latency elapsed ms timeout age bytes size \
    length sent limit offset width height";
/// curl's options that carry data. The others are settings, without which a command may not run.
const DATA_OPTIONS: &[&str] = &[
    "--url",
    "--url-query",
    "--header",
    "--proxy-header",
    "--form",
    "--variable",
    "--quote",
    "--referer",
    "--request-target",
    "--mail-from",
    "--mail-rcpt",
    "--mail-auth",
    "--telnet-option",
    "--ftp-account",
];
/// What stands between the words of code and configuration.
const SEPARATORS: &str = "\"'`“”‘’()[]{}<>,;=&|+";
const SHORTEST_MIXED_WORD: usize = 5;
/// How many groups of digits make one long number.
const FEWEST_GROUPS: usize = 3;
const LONGEST_PRODUCT: usize = 60;

/// What becomes of one stretch of the text in a copy for sharing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// The text is replaced with `REDACTED`.
    Hidden,
    /// The text is a value, and stays.
    KeptValue,
    /// The text stays, and is no value: a host, a path segment, a word of a sentence.
    KeptText,
}

/// The slices of `free` that could be hidden, each with what becomes of it. They may overlap.
pub fn judge<'t>(free: &'t FreeText) -> Vec<(&'t str, Visibility)> {
    let (node, text) = (free.node, &*free.text);
    match node.kind() {
        Kind::Request(Role::Method | Role::Status) => Vec::new(),
        // In `https://ana:secret`, a password stands in the port's place.
        Kind::Port => vec![(text, kept_if(ordinary::is_number(text, 5) || node.is_variable()))],
        Kind::User => vec![(text, kept_if(is_certificate(node)))],
        // With no `=`, a name may as well be a value.
        Kind::Name if node.sibling(1).is_some_and(Node::is_absent) => judge_prose(text),
        Kind::Name => random_parts(text).map(|part| (part, Visibility::Hidden)).collect(),
        Kind::Request(Role::Option) if node.is_named(DATA_OPTIONS) => judge_prose(text),
        Kind::Segment if is_in_relative_link(node) => judge_value(text),
        Kind::Host
        | Kind::Segment
        | Kind::Request(Role::Option | Role::OptionFile | Role::BodyFile) => {
            judge_label(node, text)
        }
        _ if is_harmless_field(node, text) => vec![(text, Visibility::KeptValue)],
        _ if free.is_prose() || node.is_variable() => judge_prose(text),
        _ => text.split([LINK, FORMAT]).flat_map(judge_value).collect(),
    }
}

fn kept_if(is_harmless: bool) -> Visibility {
    if is_harmless { Visibility::KeptText } else { Visibility::Hidden }
}

/// Whether `segment` lies in a nested relative link. Any value with a `?` and a `=` reads as one, so
/// its path may be no path.
fn is_in_relative_link(segment: Node) -> bool {
    segment.ancestors().nth(2).is_some_and(|holder| {
        !holder.is_outer() && holder.url().is_some_and(|url| url.written.shape == Shape::Relative)
    })
}

/// Whether `user` is the file in curl's `--cert file:password`, which has the shape of user info.
fn is_certificate(user: Node) -> bool {
    user.parent().is_some_and(|option| option.is_named(&["--cert", "--proxy-cert"]))
}

/// Whether `node` is a header or a log's field of a kind that holds no secret.
fn is_harmless_field(node: Node, text: &str) -> bool {
    let Some(name) = node.name().map(Node::text) else { return false };
    let has_prefix = |prefix: &&str| strip_prefix_ignore_case(name, prefix).is_some();
    let is_harmless_header = node.role() == Some(Role::Header)
        && (is_listed(name, HARMLESS_HEADERS) || HARMLESS_HEADER_PREFIXES.iter().any(has_prefix));
    let is_quantity = ordinary::is_number(text, 10)
        && words(name).last().is_some_and(|last| is_listed(last, QUANTITIES));
    is_harmless_header || is_quantity || user_agent_at(text) == Some(text)
}

fn judge_value(value: &str) -> Vec<(&str, Visibility)> {
    let judge =
        |part| (part, if is_ordinary(part) { Visibility::KeptValue } else { Visibility::Hidden });
    let value = value.trim();
    let has_properties =
        value.trim_end_matches('=').contains('=') && value.contains([';', ',', ' ']);
    let has_parts = has_properties || value.contains("</") || value.contains('\n');
    if has_parts { split_words(value).map(judge).collect() } else { vec![judge(value)] }
}

/// Judges a host, a segment, a file name or a setting. It stays, but for what looks random in it.
fn judge_label<'t>(node: Node, text: &'t str) -> Vec<(&'t str, Visibility)> {
    let pieces = text.split(|character| character == '.' && node.kind() == Kind::Host);
    let mut hidden: Vec<_> = pieces.flat_map(random_parts).collect();
    if node.kind() == Kind::Segment {
        hidden.extend(split_words(text).filter(|word| ordinary::is_mail_address(word)));
        hidden.extend(text.split(['-', '_', '.']).filter(|piece| is_short_id(piece)));
        // A segment may have taken in the other cells of its row. In `c_fill,w_300`, they are an image's options.
        if let Some((_, cells)) = text.split_once([',', ';', '|']) {
            let is_option =
                |cell: &str| cell.split_once('_').is_some_and(|(name, _)| name.len() <= 2);
            let judged =
                cells.split([',', ';', '|']).filter(|cell| !is_option(cell)).flat_map(judge_prose);
            hidden.extend(judged.filter_map(|(part, visibility)| {
                (visibility == Visibility::Hidden).then_some(part)
            }));
        }
    }
    let mut judged: Vec<_> = hidden.into_iter().map(|part| (part, Visibility::Hidden)).collect();
    match text.split_once('=') {
        // A segment can have parameters: `/cart;item=7`.
        Some((_, values)) if node.kind() == Kind::Segment => judged.extend(judge_value(values)),
        // A flag is no text of the user's.
        _ if node.role() == Some(Role::Option) && node.name().is_none() => {}
        _ => judged.push((text, Visibility::KeptText)),
    }
    judged
}

fn random_parts(text: &str) -> impl Iterator<Item = &str> {
    random_tokens(text).chain(ordinary::is_base64_of_code(text).then_some(text))
}

fn judge_prose(text: &str) -> Vec<(&str, Visibility)> {
    let mut judged = Vec::new();
    for stretch in without_user_agents(text) {
        let random = random_tokens(stretch).filter(|token| !ordinary::is_product(token));
        let codes = random.chain(spaced_numbers(stretch));
        judged.extend(codes.map(|code| (code, Visibility::Hidden)));
        let runs = stretch.split(|character: char| {
            character.is_whitespace()
                || "\"'`=".contains(character)
                || [LINK, FORMAT].contains(&character)
        });
        judged.extend(
            runs.filter(|run| is_punctuated_code(run)).map(|run| (run, Visibility::Hidden)),
        );
        for word in split_words(stretch).map(|word| word.trim_end_matches(['.', ':'])) {
            if is_ordinary_word(word) {
                judged.push((word, Visibility::KeptText));
            } else {
                // A path or `File.java:12` loses only the piece that mixes letters and digits.
                let pieces = word.split(['/', '\\', ':']);
                judged.extend(pieces.map(|piece| (piece, kept_if(!may_be_secret(piece)))));
            }
        }
    }
    judged.retain(|(part, _)| part.contains(char::is_alphanumeric));
    judged
}

/// Whether `run` is a generated password such as `aB3;xY9(kL2)`, whose pieces are each too short to tell.
fn is_punctuated_code(run: &str) -> bool {
    let mut codes =
        split_words(run).filter(|word| ordinary::is_mixed(word) && !is_ordinary_word(word));
    (codes.nth(1).is_some() || has_inner_symbol(run)) && !run.contains("</")
}

/// Whether `run` has symbols between its letters that words and code do not put there: `P@ssword`.
fn has_inner_symbol(run: &str) -> bool {
    // Code has the other symbols, as in `java.util.Map$Entry` and `UsersController#show`.
    let is_code = run.trim_end_matches('.').contains('.') || run.contains("Controller#");
    let symbols = if is_code { "!^" } else { "!^@$#*%" };
    let inner = run.trim_matches(|end: char| !end.is_alphabetic());
    inner
        .split(char::is_alphabetic)
        .any(|between| !between.is_empty() && between.chars().all(|mark| symbols.contains(mark)))
}

/// The card and account numbers in `text` that have spaces in them: `4111 1111 1111 1111`.
fn spaced_numbers(text: &str) -> Vec<&str> {
    let numbers = text.split(|character: char| !character.is_ascii_alphanumeric());
    let is_group = |number: &&str| number.len() >= 4 && ordinary::is_number(number, 6);
    let groups: Vec<_> = numbers.filter(is_group).map(|group| span_in(text, group)).collect();
    let runs = groups.chunk_by(|left, right| &text[left.end..right.start] == " ");
    runs.filter(|run| run.len() >= FEWEST_GROUPS)
        .map(|run| &text[run[0].start..run[run.len() - 1].end])
        .collect()
}

/// Whether `word` is a long number with hyphens in it, as a person's id is: `123-45-6789`.
fn is_hyphenated_number(word: &str) -> bool {
    word.len() > "0000-00-00".len()
        && word.split('-').count() >= FEWEST_GROUPS
        && word.split('-').all(|group| ordinary::is_number(group, 8))
}

fn may_be_secret(word: &str) -> bool {
    let is_mixed = ordinary::is_mixed(word) && word.chars().count() >= SHORTEST_MIXED_WORD;
    (is_mixed && !is_ordinary_word(word))
        || has_random_case(word)
        || is_hyphenated_number(word)
        || ordinary::is_mail_address(word)
        || ordinary::is_base64_of_code(word)
}

fn split_words(text: &str) -> impl Iterator<Item = &str> {
    let separates = |character: char| {
        character.is_whitespace()
            || SEPARATORS.contains(character)
            || [LINK, FORMAT].contains(&character)
            || ordinary::is_han_or_kana(character)
    };
    text.split(separates).filter(|word| !word.is_empty())
}

/// The stretches of `text` around the user agents that a log has in it.
fn without_user_agents(text: &str) -> Vec<&str> {
    let (mut stretches, mut done) = (Vec::new(), 0);
    for word in text.split([' ', '\t', '\n', '"']) {
        let start = span_in(text, word).start;
        let starts_field =
            start == 0 || text[..start].ends_with('"') || word.starts_with("Mozilla/");
        if start >= done
            && starts_field
            && let Some(agent) = user_agent_at(&text[start..])
        {
            stretches.push(&text[done..start]);
            done = start + agent.len();
        }
    }
    stretches.push(&text[done..]);
    stretches
}

/// The user agent that starts `text`: a product with its version and a comment in brackets, and the
/// rest of that field. Products alone are ordinary words.
fn user_agent_at(text: &str) -> Option<&str> {
    let product =
        first_chars(text, LONGEST_PRODUCT).split([' ', '+', '"', '\t', '\r', '\n']).next()?;
    let has_comment = text[product.len()..].get(1..).is_some_and(|rest| rest.starts_with('('));
    if !has_comment || !ordinary::is_product(product) {
        return None;
    }
    // IIS writes `+` for the spaces of a field.
    let has_pluses = text[product.len()..].starts_with('+');
    text.split(|character| {
        matches!(character, '"' | '\t' | '\r' | '\n') || (has_pluses && character == ' ')
    })
    .next()
}
