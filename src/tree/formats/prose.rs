//! Words with links among them: a sentence, Markdown or a line of an application's log.

use crate::link::Link;
use crate::text::{lines, span_in};
use crate::tree::builder::{Candidate, Children};
use crate::tree::kind::Kind;
use crate::tree::spelling::Spelling;

pub(super) fn open(candidate: &Candidate, children: &mut Children) -> Option<()> {
    let text = candidate.text;
    if candidate.is_outer
        && let Some(link) = Link::find(text)
        && link.text != text
    {
        let span = span_in(text, link.text);
        let before = lines(&text[..span.start]).last().unwrap_or_default();
        let spelling = match before.chars().next_back() {
            None | Some('"' | '\'') => Spelling::Verbatim,
            Some(_) => Spelling::InProse,
        };
        add_words(children, &text[..span.start]);
        children.add(Kind::Link, link.text, spelling).is_outer = true;
        add_words(children, &text[span.end..]);
        return Some(());
    }
    let mut links = Link::all_in(text).filter(|link| link.text != text).peekable();
    links.peek()?;
    let mut done = 0;
    children.add_each(links.map(Some).chain([None]), |children, link| {
        let span = link.map_or(text.len()..text.len(), |link| span_in(text, link.text));
        add_words(children, &text[done..span.start]);
        if let Some(link) = link {
            children.add(Kind::Link, link.text, Spelling::InProse);
        }
        done = span.end;
    });
    Some(())
}

fn add_words(children: &mut Children, words: &str) {
    if !words.trim().is_empty() {
        children.add(Kind::Words, words, Spelling::Verbatim);
    }
}
