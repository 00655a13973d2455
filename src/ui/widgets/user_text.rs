//! Draws the user's text so that nothing in it is unseen or can reorder its neighbours.

use leptos::either::Either;
use leptos::prelude::*;
use urlens::text::{Span, first_chars, is_invisible, is_needed_after, lines, splice};

use crate::ui::text::notation::code_point;

/// How much of one value is drawn. Copy always gives all of it.
pub const MAX_DRAWN: usize = 4_000;
/// The most badges in one text. They are costly, so further invisible characters become U+FFFD.
const MAX_BADGES: usize = 64;

/// The start of `text`. An invisible character stays in the text, inside a labelled badge.
#[component]
pub fn UserText<'a>(text: &'a str) -> impl IntoView + use<> {
    let text = first_chars(text, MAX_DRAWN);
    let is_unseen = |&(at, character): &(usize, char)| {
        is_invisible(character)
            && !text[..at].ends_with(|previous| is_needed_after(previous, character))
    };
    let mut unseen = text.char_indices().filter(is_unseen);
    let mut done = 0;
    let badges = unseen.by_ref().take(MAX_BADGES).map(|(at, character)| {
        let before = text[done..at].to_owned();
        done = at + character.len_utf8();
        (before, view! { <Badge character /> })
    });
    let badges: Vec<_> = badges.collect();
    if badges.is_empty() {
        return Either::Left(text.to_owned());
    }
    // Line breaks and tabs can neither hide nor reorder anything.
    let rest = unseen.filter(|(_, character)| !character.is_ascii_whitespace());
    let replacements =
        rest.map(|(at, character)| (at - done..at - done + character.len_utf8(), "\u{FFFD}"));
    Either::Right((badges, splice(&text[done..], replacements)).into_any())
}

/// Like [`UserText`], for a text with parts. One in a right-to-left script stays between its delimiters.
#[component]
pub fn LinkText<'a>(text: &'a str) -> impl IntoView + use<> {
    const DELIMITERS: [char; 8] = ['/', '?', '&', '=', '#', ':', ',', '›'];
    let text = first_chars(text, MAX_DRAWN);
    if !text.contains(is_right_to_left) {
        return view! { <UserText text /> }.into_any();
    }
    let part = |piece: &str| {
        let (text, delimiter) = piece.split_at(piece.trim_end_matches(DELIMITERS).len());
        let text = view! { <UserText text /> };
        (view! { <bdi>{text}</bdi> }, delimiter.to_owned())
    };
    text.split_inclusive(DELIMITERS).map(part).collect_view().into_any()
}

/// The blocks of Hebrew, Arabic and the like.
fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}

/// `text` with the ordered stretches `marks` marked.
#[component]
pub fn MarkedText<'a>(text: &'a str, marks: &'a [Span]) -> impl IntoView + use<> {
    let piece = |span: Span| view! { <UserText text=&text[span] /> };
    let mut done = 0;
    let marked = marks.iter().map(|mark| {
        let (before, inside) = (piece(done..mark.start), piece(mark.clone()));
        done = mark.end;
        (before, view! { <mark>{inside}</mark> })
    });
    (marked.collect_view(), piece(done..text.len()))
}

#[component]
fn Badge(character: char) -> impl IntoView {
    let label = match character {
        '\n' => "↵".to_owned(),
        '\r' => "CR".to_owned(),
        '\t' => "⇥".to_owned(),
        _ => code_point(character),
    };
    view! {
        <span class="unseen" data-label=label>
            <span>{character.to_string()}</span>
        </span>
    }
}

/// `text` with its line breaks as line breaks, for a block that keeps them.
#[component]
pub fn Lines<'a>(text: &'a str) -> impl IntoView + use<> {
    let line = |(index, text)| ((index > 0).then_some("\n"), view! { <UserText text /> });
    lines(text).enumerate().map(line).collect::<Vec<_>>()
}

/// The start of `text` as a block, with its line breaks as line breaks.
#[component]
pub fn MultilineText<'a>(text: &'a str) -> impl IntoView + use<> {
    let drawn = first_chars(text, MAX_DRAWN);
    let lines = view! { <Lines text=drawn /> };
    let ellipsis = (drawn.len() < text.len()).then_some("…");
    // The block may scroll, and so takes keyboard focus.
    view! { <pre tabindex="0">{lines} {ellipsis}</pre> }
}

/// The text before a place, its marked character, and the text after it.
#[component]
pub fn Excerpt(mut pieces: [String; 3]) -> impl IntoView {
    if pieces[1].is_empty() {
        pieces[1].push('∎');
    }
    let (text, mark) = (pieces.concat(), pieces[0].len()..pieces[0].len() + pieces[1].len());
    let marks = std::slice::from_ref(&mark);
    let text = view! { <MarkedText text=&text marks /> };

    view! { <code>{text}</code> }
}
