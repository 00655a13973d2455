//! Finds the link in a line of an application's log, Markdown or a sentence.

use super::{Link, Shape};
use crate::text::{is_listed, span_in, strip_prefix_ignore_case};

const METHODS: [&str; 7] = ["GET ", "POST ", "PUT ", "PATCH ", "DELETE ", "HEAD ", "OPTIONS "];
/// The labels before a URL that a request merely mentions.
const MENTION_LABELS: &str = "referer: origin:";
/// The schemes that can hold a host or a password, though no `//` follows them.
const WITHOUT_SLASHES: &str = "data jdbc";
const TERMINATORS: &str = "\"<>`“”«»。、，）」";

impl<'a> Link<'a> {
    /// The link that `line` is, or else the one that it holds.
    ///
    /// ```
    /// let link = urlens::link::Link::find("See [the plan](https://example.com/a_(b)?c=1).").unwrap();
    /// assert_eq!(link.text, "https://example.com/a_(b)?c=1");
    /// ```
    pub fn find(line: &'a str) -> Option<Self> {
        let whole = Self::parse(without_http_version(line)).map(Self::without_assignment);
        let is_all_of_it = whole.is_some_and(|link| match link.shape {
            _ if has_target_after_label(link.text) => false,
            Shape::Relative => link.path.starts_with('.') || !link.path.contains("://"),
            Shape::BareQuery => !link.text.contains([' ', '"']) || !link.text.contains("://"),
            _ => true,
        });
        if is_all_of_it {
            return whole;
        }
        let inside = request_target(line).or_else(|| absolute(line)).or_else(|| schemeless(line));
        inside.and_then(Self::parse).or(whole)
    }

    /// Strips the `NAME=` from a bare query `NAME=https://…` in which each `&` lies in the URL's
    /// query. Read as a query, the URL would be decoded once too often. Any other link is returned
    /// unchanged.
    pub(crate) fn without_assignment(self) -> Self {
        let (Shape::BareQuery, Some((name, value))) = (self.shape, self.text.split_once('='))
        else {
            return self;
        };
        let is_name =
            name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte));
        let before_query = value.split('?').next().unwrap_or(value);
        if !is_name || before_query.contains(['&', ' ']) {
            return self;
        }
        Self::parse(value)
            .filter(|link| link.scheme.is_some() && link.authority.is_some())
            .unwrap_or(self)
    }

    /// Each URL in `text`, without the words and marks around it.
    pub fn all_in(text: &'a str) -> impl Iterator<Item = Self> {
        let (mut done, mut searched) = (0, 0);
        memchr::memchr_iter(b':', text.as_bytes()).filter_map(move |colon| {
            let from = std::mem::replace(&mut searched, colon).max(done);
            let before = text.get(from..colon)?;
            let start =
                from + before.trim_end_matches(|last: char| last.is_ascii_alphanumeric()).len();
            if !text[colon..].starts_with("://") && !is_listed(&text[start..colon], WITHOUT_SLASHES)
            {
                return None;
            }
            let url = link_at(text, start);
            done = start + url.len();
            Self::parse(url).filter(|link| link.scheme.is_some())
        })
    }
}

/// Whether `line` is `https://shown<https://real>`, as Outlook writes a link in plain text.
fn has_target_after_label(line: &str) -> bool {
    let Some((label, target)) = line.split_once('<') else { return false };
    !label.trim_end().contains(' ')
        && !label.ends_with('=')
        && strip_prefix_ignore_case(target, "http").is_some()
        && target.contains('>')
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

fn request_target(line: &str) -> Option<&str> {
    let after_method = line.match_indices(' ').find_map(|(space, _)| {
        let method = line[..space].rsplit(|last: char| !last.is_ascii_alphabetic()).next()?;
        let target = line[space..].strip_prefix(' ')?;
        let is_method = METHODS.iter().any(|known| known.trim_end().eq_ignore_ascii_case(method));
        (is_method && target.starts_with('/')).then_some(target)
    })?;
    match after_method.split_once(" HTTP/") {
        // A target may hold quotes, but one before a space ends a log's field.
        Some((target, _)) if !target.contains("\" ") => Some(target),
        _ => after_method.split('"').next()?.split_whitespace().next(),
    }
}

fn absolute(line: &str) -> Option<&str> {
    let mut starts = line.match_indices("://").filter_map(|(separator, _)| {
        let in_scheme = |last: char| last.is_ascii_alphanumeric() || last == '+';
        let before = line[..separator].trim_end_matches(in_scheme);
        let introduction =
            before.trim_end_matches([' ', '\'', '"']).rsplit([' ', '\'', '"', '/']).next()?;
        (before.len() < separator && !is_listed(introduction, MENTION_LABELS))
            .then_some(before.len())
    });
    let first = starts.next()?;
    // In `[https://shown](https://real)` and `https://shown<https://real>` the second one counts.
    let is_target = |&next: &usize| {
        let label = &line[first..next];
        (line[..first].ends_with('[') && label.ends_with("]("))
            || (has_target_after_label(&line[first..]) && label.ends_with('<'))
    };
    Some(link_at(line, starts.next().filter(is_target).unwrap_or(first)))
}

fn schemeless(line: &str) -> Option<&str> {
    let words =
        line.split(|character: char| character.is_whitespace() || "\"'(<".contains(character));
    let is_link = |word: &&str| {
        Link::parse(word).is_some_and(|link| {
            link.shape == Shape::Schemeless || (link.shape == Shape::Rooted && link.query.is_some())
        })
    };
    let word = words.filter(|word| word.contains(['/', '?'])).find(is_link)?;
    Some(link_at(line, span_in(line, word).start))
}

/// The link that starts at `start`: up to its closing quote, or else without the prose around it.
fn link_at(line: &str, start: usize) -> &str {
    let rest = &line[start..];
    if let Some(quote @ ('"' | '\'')) = line[..start].chars().next_back()
        && let Some((quoted, _)) = rest.split_once(quote)
    {
        return quoted.trim_end_matches(['^', '\\']);
    }
    let mut open = 0_usize;
    let end = rest.find(|character: char| {
        let is_closing = matches!(character, ')' | ']');
        let is_unmatched = is_closing && open == 0;
        open = (open + usize::from(matches!(character, '(' | '[')))
            .saturating_sub(usize::from(is_closing));
        is_unmatched || character.is_whitespace() || TERMINATORS.contains(character)
    });
    rest[..end.unwrap_or(rest.len())].trim_end_matches(['.', ',', ';', ':', '!', '?', '*', '\''])
}
