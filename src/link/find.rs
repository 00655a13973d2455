//! Tells a line that is a link from one that has links among its words.

use super::scan::{self, Wanted};
use super::{Family, Link, Shape};
use crate::text::{is_listed, last_chars, span_in, strip_prefix_ignore_case};

/// The last words of the labels before a URL that a request merely mentions.
const MENTION_LABELS: &str = "referer referrer origin";
/// The parameters that hold a message, in which a URL may follow a space.
const MESSAGES: &str = "text body message subject quote description caption comment";
const LONGEST_LABEL: usize = 16;

impl<'a> Link<'a> {
    /// The link that `line` is, or else the first that it holds and does not merely mention.
    ///
    /// ```
    /// let link = urlens::link::Link::find("See [the plan](https://example.com/a_(b)?c=1).").unwrap();
    /// assert_eq!(link.text, "https://example.com/a_(b)?c=1");
    /// ```
    pub fn find(line: &'a str) -> Option<Self> {
        Self::all_in_line(line)
            .find(|link| !is_mentioned_after(&line[..span_in(line, link.text).start]))
            .or_else(|| Self::parse(line))
    }

    /// The link that `line` is, raw spaces and all, or else each link among its words.
    ///
    /// ```
    /// let line = "Moved from /a?b=1 to https://example.com/c.";
    /// let links = urlens::link::Link::all_in_line(line).map(|link| link.text);
    /// assert!(links.eq(["/a?b=1", "https://example.com/c"]));
    /// ```
    pub fn all_in_line(line: &'a str) -> impl Iterator<Item = Self> {
        let whole = Self::parse(without_http_version(line)).map(Self::without_assignment);
        // In `url=https://… tries=2`, the link is one field of several.
        let is_field = |link: &Self| {
            line[..span_in(line, link.text).start].ends_with('=')
                && link
                    .text
                    .split(' ')
                    .skip(1)
                    .any(|word| word.contains('=') && !word.contains('&'))
        };
        let whole = whole.filter(|link| is_one_link(link) && !is_field(link));
        let words = if whole.is_some() { "" } else { line };
        whole.into_iter().chain(Self::all_among_words(words))
    }

    /// Each link in `words`, also one without a scheme. A raw space ends a link that is in no quotes.
    pub(crate) fn all_among_words(words: &'a str) -> impl Iterator<Item = Self> {
        scan::links(words, Wanted::AnyLink)
    }

    /// Each link with a scheme in `text`, without the words and marks around it.
    pub fn all_in(text: &'a str) -> impl Iterator<Item = Self> {
        let words = if text.contains(':') { text } else { "" };
        scan::links(words, Wanted::WithScheme)
    }

    /// The link that a bare query `NAME=link` assigns. Read as a query, that link would be decoded
    /// once too often. Any other link is returned unchanged.
    pub(crate) fn without_assignment(self) -> Self {
        let link = self.without_assignment_despite_spaces();
        // After a raw space, the line may go on with other fields.
        let has_space = link.text.split('?').next().is_some_and(|start| start.contains(' '));
        if has_space && link.shape != Shape::BareQuery { self } else { link }
    }

    /// Like [`Self::without_assignment`], for a text whose spaces are about to be escaped.
    pub(crate) fn without_assignment_despite_spaces(self) -> Self {
        let (Shape::BareQuery, Some((name, value))) = (self.shape, self.text.split_once('='))
        else {
            return self;
        };
        let is_name =
            name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte));
        let is_variable = name.len() > 1 && !name.contains(char::is_lowercase);
        let is_assigned = |link: &Self| match link.shape {
            // In `SID=abc==&a=1`, the second `=` is padding.
            Shape::BareQuery => {
                is_variable
                    && link.is_evident_query()
                    && link
                        .params()
                        .next()
                        .and_then(|first| first.value)
                        .is_some_and(|first| !first.is_empty() && !first.starts_with('='))
            }
            _ if before_question_mark(link).contains('&') => false,
            Shape::Absolute => link.authority.is_some(),
            _ => is_variable && link.is_evident() && link.query.is_some(),
        };
        Self::parse(value).filter(|link| is_name && is_assigned(link)).unwrap_or(self)
    }
}

/// The text of `link` up to its first `?`. One in a password does not count, as encoding escapes it.
fn before_question_mark<'a>(link: &Link<'a>) -> &'a str {
    let hosts_at = link.authority.map_or(0, |authority| span_in(link.text, authority.hosts).start);
    link.text[hosts_at..].find('?').map_or(link.text, |at| &link.text[..hosts_at + at])
}

/// Whether a link that follows `words` is only where a request came from, as after `referer: `.
pub(crate) fn is_mentioned_after(words: &str) -> bool {
    let label = last_chars(words, LONGEST_LABEL).trim_end_matches([' ', '\'', '"', '[']);
    label.strip_suffix([':', '=']).is_some_and(|name| {
        let mut words = name.trim_end_matches('"').rsplit(|mark: char| !mark.is_alphabetic());
        words.next().is_some_and(|last| is_listed(last, MENTION_LABELS))
    })
}

/// Whether all of `link`, which was parsed from a whole line, belongs to it.
fn is_one_link(link: &Link) -> bool {
    let text = link.text;
    let message = link.params().find(|param| is_listed(param.name, MESSAGES));
    let before_message =
        &text[..message.map_or(text.len(), |param| span_in(text, param.text).start)];
    match link.shape {
        _ if link.family == Family::Data => true,
        _ if scan::has_further_url(before_message) => false,
        Shape::Relative => link.path.starts_with('.') || !link.path.contains("://"),
        // `level=info path=/a?b=1` is a log's line.
        Shape::BareQuery => text.split_once([' ', '"']).is_none_or(|(_, rest)| {
            let has_path_and_query = rest.contains('/') && rest.contains('?');
            !(has_path_and_query || text.contains("://"))
        }),
        // A link that escapes its spaces has no raw ones, so a sentence after it is no part of it.
        _ => text.split_once(' ').is_none_or(|(first, rest)| {
            !first.contains("%20") || rest.contains('=') || rest.split(' ').nth(2).is_none()
        }),
    }
}

fn without_http_version(line: &str) -> &str {
    let is_version = |word| {
        strip_prefix_ignore_case(word, "HTTP/")
            .is_some_and(|rest| rest.starts_with(|digit: char| digit.is_ascii_digit()))
    };
    line.trim_end()
        .rsplit_once(' ')
        .filter(|(_, last)| is_version(last))
        .map_or(line, |(before, _)| before)
}
