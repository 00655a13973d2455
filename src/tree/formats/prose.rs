//! Words with links among them: a sentence, markup, a stack trace or a line of an application's log.

use super::log::trailing_object;
use super::properties::is_connection_string;
use super::request::outer_line;
use crate::link::Link;
use crate::text::span_in;
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::{Escapes, Spelling};

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let (text, is_outer) = (candidate.text, candidate.is_outer);
    let mut links: Box<dyn Iterator<Item = Link>> = match candidate.kind {
        Kind::Words => Box::new(Link::all_among_words(text)),
        _ if is_outer => {
            Box::new(candidate.cells().into_iter().flat_map(|cell| links_in(cell, text)))
        }
        _ => Box::new(Link::all_in(text).filter(|link| link.text != text)),
    };
    let first = links.next()?;
    add_links(children, text, &mut [first].into_iter().chain(links), candidate);
    Some(())
}

/// The links in one `cell` of `line`. A cell that is only `name=value` is none.
fn links_in<'a>(cell: &'a str, line: &'a str) -> impl Iterator<Item = Link<'a>> {
    let trimmed = cell.trim();
    Link::all_in_line(cell)
        .filter(move |link| link.text != line && (link.text != trimmed || link.is_more_than_pair()))
}

/// Opens a line that has JSON after a log's prefix, or a connection string after its name.
pub(super) fn open_prefixed(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let line =
        outer_line(candidate).filter(|_| !candidate.link.is_some_and(|link| link.is_evident()))?;
    let assigned = || assigned_value(line).filter(|value| is_connection_string(value));
    let value = trailing_object(line).or_else(assigned)?;
    let span = span_in(line, value);
    let prefix = &line[..span.start];
    // In `data={"a":1}`, the JSON is a parameter's value.
    if prefix.is_empty() || (value.starts_with('{') && !prefix.contains([' ', '\t', '|'])) {
        return None;
    }
    add_links(children, prefix, &mut Link::all_among_words(prefix), candidate);
    children.add(Kind::Line, value, Spelling::Verbatim).is_outer = true;
    add_words(children, &line[span.end..]);
    Some(())
}

/// The value of `NAME=value`, `export NAME='value'` or `name: value`, without its quotes.
fn assigned_value(line: &str) -> Option<&str> {
    let (_, value) = line.split_once(['=', ':'])?;
    let value = value.trim_start();
    let quoted = |quote| Some(value.strip_prefix(quote)?.rsplit_once(quote)?.0);
    Some(quoted('"').or_else(|| quoted('\'')).unwrap_or(value))
}

/// Adds the `links` of `text`, and the words around them.
fn add_links(
    children: &mut Children,
    text: &str,
    links: &mut dyn Iterator<Item = Link>,
    candidate: &Candidate,
) {
    let delimiter = candidate.row_format().map(|format| format.delimiter);
    let mut done = 0;
    children.add_each(links.map(Some).chain([None]), |children, link| {
        let span = link.map_or(text.len()..text.len(), |link| span_in(text, link.text));
        add_words(children, &text[done..span.start]);
        if let Some(link) = link {
            let spelling = spelling_after(&text[..span.start], link.text, delimiter);
            children.add(Kind::Link, link.text, spelling).is_outer = candidate.is_outer;
        }
        done = span.end;
    });
}

fn spelling_after(before: &str, link: &str, delimiter: Option<u8>) -> Spelling {
    match before.as_bytes() {
        [.., b'=', b'"' | b'\''] | [.., b'>'] if link.contains("&amp;") => {
            Spelling::Escapes(Escapes::Ampersand)
        }
        [.., b'"' | b'\''] => Spelling::Verbatim,
        // Also outside a table, a link that follows one of these ends at the next.
        &[.., mark @ (b',' | b'|')] => Spelling::InProse { delimiter: Some(mark) },
        _ => Spelling::InProse { delimiter },
    }
}

fn add_words(children: &mut Children, words: &str) {
    if !words.trim().is_empty() {
        children.add(Kind::Words, words, Spelling::Verbatim);
    }
}
