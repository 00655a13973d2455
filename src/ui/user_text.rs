//! Draws the user's text so that nothing in it is unseen or can reorder its neighbours.

use urlens::text::{first_chars, is_invisible, is_needed_after, lines, splice};

use super::node::{Node, el, group};

/// How much of one value is drawn. Copy always gives all of it.
pub const MOST_DRAWN: usize = 4_000;
/// A badge is costly, so past this many in one text the rest are drawn as U+FFFD.
const MOST_BADGES: usize = 64;

/// The start of `text`. An invisible character stays in the text, inside a labelled badge.
pub fn user_text(text: &str) -> Node {
    let text = first_chars(text, MOST_DRAWN);
    let is_unseen = |&(at, character): &(usize, char)| {
        is_invisible(character)
            && !text[..at].ends_with(|previous| is_needed_after(previous, character))
    };
    let mut unseen = text.char_indices().filter(is_unseen);
    let (mut drawn, mut done) = (group(), 0);
    for (at, character) in unseen.by_ref().take(MOST_BADGES) {
        let label = match character {
            '\n' => "↵".to_owned(),
            '\r' => "CR".to_owned(),
            '\t' => "⇥".to_owned(),
            _ => code_point(character),
        };
        let end = at + character.len_utf8();
        let badge = el("span")
            .class("unseen")
            .attr("data-label", &label)
            .child(el("span").text(&text[at..end]));
        (drawn, done) = (drawn.text(&text[done..at]).child(badge), end);
    }
    // Line breaks and tabs can neither hide nor reorder anything.
    let rest = unseen.filter(|(_, character)| !character.is_ascii_whitespace());
    drawn.text(&splice(
        &text[done..],
        rest.map(|(at, character)| (at - done..at - done + character.len_utf8(), "\u{FFFD}")),
    ))
}

/// The start of `text`, with its line breaks as line breaks.
pub fn multiline_text(text: &str) -> Node {
    let drawn = first_chars(text, MOST_DRAWN);
    let lines = lines(drawn).enumerate().map(|(index, line)| {
        group().text(if index > 0 { "\n" } else { "" }).child(user_text(line))
    });
    group().children(lines).text(if drawn.len() < text.len() { "…" } else { "" })
}

/// `U+00F1`
pub fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// `C3 B1`
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ")
}
