//! Draws the user's text so that nothing in it is unseen or can reorder its neighbours.

use leptos::prelude::*;
use urlens::text::{first_chars, is_invisible, is_needed_after, lines};

/// How much of one value is drawn. Copy always gives all of it.
pub const MOST_DRAWN: usize = 4_000;

/// The start of `text`. An invisible character stays in the text, inside a labelled badge.
pub fn user_text(text: &str) -> AnyView {
    let text = first_chars(text, MOST_DRAWN);
    let mut views = Vec::new();
    let mut done = 0;
    for (at, character) in text.char_indices() {
        if is_invisible(character)
            && !text[..at].ends_with(|previous| is_needed_after(previous, character))
        {
            let label = match character {
                '\n' => "↵".to_owned(),
                '\r' => "CR".to_owned(),
                '\t' => "⇥".to_owned(),
                _ => code_point(character),
            };
            let badge =
                view! { <span class="unseen" data-label=label><span>{character}</span></span> };
            views.push((text[done..at].to_owned(), badge));
            done = at + character.len_utf8();
        }
    }
    if views.is_empty() {
        text.to_owned().into_any()
    } else {
        (views, text[done..].to_owned()).into_any()
    }
}

/// The start of `text`, with its line breaks as line breaks.
pub fn multiline_text(text: &str) -> AnyView {
    let drawn = first_chars(text, MOST_DRAWN);
    let ellipsis = if drawn.len() < text.len() { "…" } else { "" };
    (lines(drawn).map(|line| (user_text(line), "\n")).collect_view(), ellipsis).into_any()
}

/// `U+00F1`
pub fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// `C3 B1`
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ")
}
