//! Compares a signed text with the other side's version of it, in the shapes in which people paste
//! that.

use super::canonical::{Canonical, CanonicalPart};
use super::scheme::Protocol;
use crate::escapes::{html_entity, json_escape};
use crate::percent::{Plus, decode_bytes, hex_pair};
use crate::text::{around, span_in, splice, strip_prefix_ignore_case};
use crate::tree::formats::http::request_line::is_method;

/// How many places in a pasted text are tried as the start of the signed text.
const MAX_CANDIDATES: usize = 50;

/// Whether both sides signed the same text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Agreement {
    /// Both sides signed the same text, so any mismatch lies in the secret.
    Same,
    /// The two sides signed different texts.
    Differs(ServerDifference),
    /// The pasted text has no version of the signed text.
    NotFound,
}

/// The first byte in which our signed text differs from the pasted one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerDifference {
    /// The byte's position in our text, from 1.
    pub byte: usize,
    /// The part of our text that the byte belongs to.
    pub part: CanonicalPart,
    /// For our text and for the pasted one: a little before the difference, its character, and a
    /// little after it.
    pub excerpts: [[String; 3]; 2],
}

pub(super) fn compare(
    protocol: Protocol,
    canonical: &Canonical,
    string_to_sign: Option<&Canonical>,
    pasted: &str,
) -> Agreement {
    let (first, second) =
        (unwrapped(pasted, "CanonicalRequest"), unwrapped(pasted, "StringToSign"));
    let theirs = match protocol {
        Protocol::SigV4 => from_method(&first, char::is_whitespace, "/").map(str::to_owned),
        Protocol::OAuth1 => base_string(&first),
        Protocol::SigV2 | Protocol::Jwt => None,
    };
    let is_before_time = |rest: &&str| {
        let after = rest.trim_start_matches(|character: char| {
            character.is_ascii_alphanumeric() || character == '-'
        });
        after.starts_with(char::is_whitespace)
            && after.trim_start().starts_with(|character: char| character.is_ascii_digit())
    };
    let their_second = second
        .match_indices("AWS4-")
        .take(MAX_CANDIDATES)
        .map(|(start, _)| &second[start..])
        .find(is_before_time);
    let pairs =
        [theirs.as_deref().map(|theirs| (canonical, theirs)), string_to_sign.zip(their_second)];
    if pairs.iter().all(Option::is_none) {
        return Agreement::NotFound;
    }
    pairs
        .into_iter()
        .flatten()
        .find_map(|(ours, theirs)| difference(ours, theirs))
        .map_or(Agreement::Same, Agreement::Differs)
}

/// The element `name` of S3's error, or else all of `pasted`, without the escapes of XML or JSON.
fn unwrapped(pasted: &str, name: &str) -> String {
    let element = |name: &str| {
        let (_, rest) = pasted.split_once(&format!("<{name}>"))?;
        rest.split('<').next()
    };
    // S3 gives each text in hex too, which no copy changes unless it cuts it short.
    let in_hex = element(&[name, "Bytes"].concat()).and_then(|digits| {
        digits.split_whitespace().map(|pair| hex_pair(pair.as_bytes())).collect::<Option<Vec<_>>>()
    });
    let plain_length = element(name).map_or(0, |text| text.trim().replace("&amp;", "&").len());
    if let Some(bytes) = in_hex.filter(|bytes| bytes.len() >= plain_length / 2) {
        return String::from_utf8_lossy(&bytes).into_owned();
    }
    unescaped(element(name).unwrap_or(pasted))
}

/// A server's text comes inside XML or JSON.
fn unescaped(text: &str) -> String {
    let escapes = text.match_indices(['\\', '&']).filter_map(|(at, _)| {
        let in_json =
            || json_escape(&text[at..]).and_then(|(length, character)| Some((length, character?)));
        let (length, character) = html_entity(&text[at..]).or_else(in_json)?;
        Some((at..at + length, character.to_string()))
    });
    splice(text, escapes)
}

/// `text` from the first HTTP method that is followed by `separator` and then by `next`.
fn from_method<'a>(text: &'a str, separator: fn(char) -> bool, next: &str) -> Option<&'a str> {
    let mut methods = text
        .split(|character: char| !character.is_ascii_uppercase())
        .filter(|word| is_method(word))
        .take(MAX_CANDIDATES);
    methods.find_map(|method| {
        let span = span_in(text, method);
        let rest = text[span.end..].strip_prefix(separator)?.trim_start();
        // A request line has a method and a path too.
        let is_request_line =
            rest.split_whitespace().nth(1).is_some_and(|word| word.starts_with("HTTP/"));
        strip_prefix_ignore_case(rest, next)
            .filter(|_| !is_request_line)
            .map(|_| &text[span.start..])
    })
}

/// The OAuth base string in `text`. Some servers send it as a parameter, and so encoded once more.
fn base_string(text: &str) -> Option<String> {
    let find = |text: &str| {
        Some(
            from_method(text, |character| character == '&', "http")?
                .split_whitespace()
                .next()?
                .to_owned(),
        )
    };
    find(text).or_else(|| find(&String::from_utf8_lossy(&decode_bytes(text, Plus::Literal))))
}

/// The first difference between the two texts. Indentation and line ends do not count, since pages,
/// logs and mails change them. Nor does what follows the end of our text.
fn difference(ours: &Canonical, theirs: &str) -> Option<ServerDifference> {
    // A copy that has kept its line breaks must have each of them.
    let has_lines = theirs
        .split_whitespace()
        .nth(1)
        .is_some_and(|path| theirs[..span_in(theirs, path).start].contains('\n'));
    let is_gap = |character: char| character.is_whitespace() && !(has_lines && character == '\n');
    let (mut our_rest, mut their_rest) = (ours.text.as_str(), theirs);
    while let (Some(our), Some(their)) = (our_rest.chars().next(), their_rest.chars().next()) {
        (our_rest, their_rest) = if is_gap(their) && (has_lines || is_gap(our)) {
            (our_rest.trim_start_matches(is_gap), their_rest.trim_start_matches(is_gap))
        } else if our == their {
            (&our_rest[our.len_utf8()..], &their_rest[our.len_utf8()..])
        } else {
            break;
        };
    }
    // Without its tags, S3's error goes straight on with the same text in hex.
    let is_before_hex = their_rest
        .split(' ')
        .take(3)
        .all(|pair| pair.len() == 2 && hex_pair(pair.as_bytes()).is_some());
    let goes_on = !is_before_hex
        && their_rest
            .starts_with(|next: char| next.is_ascii_alphanumeric() || "%-_~".contains(next));
    if our_rest.is_empty() && !goes_on {
        return None;
    }
    let (our_at, their_at) = (ours.text.len() - our_rest.len(), theirs.len() - their_rest.len());
    let ends_value =
        |rest: &str| rest.is_empty() || rest.starts_with(['&', '\n']) || rest.starts_with("%26");
    let part = match ours.part_at(our_at)? {
        CanonicalPart::Param(_) if ends_value(our_rest) && ends_value(their_rest) => {
            CanonicalPart::Query
        }
        part => part.clone(),
    };
    Some(ServerDifference {
        byte: our_at + 1,
        part,
        excerpts: [around(&ours.text, our_at), around(theirs, their_at)],
    })
}
