//! One function's row.

use leptos::prelude::*;
use urlens::languages::{Decoder, ENCODERS, Function, Marked, SHOWN_CHARACTERS};
use urlens::text::{first_chars, is_longer_than};

use super::State;
use crate::ui::clipboard::copy;
use crate::ui::controls::action;
use crate::ui::node::{Node, el, group, live, memo};
use crate::ui::text::{Lang, labels, sentences};
use crate::ui::user_text::user_text;

/// More characters than a folded row's one line holds.
pub const FOLDED_LINE: usize = 64;

/// What a row shows.
#[derive(Clone, PartialEq)]
struct Shown {
    outcome: &'static str,
    result: Marked,
    is_maker: bool,
}

pub fn encoder(state: State, index: usize) -> Node {
    let encoder = &ENCODERS[index];
    let shown = memo(move || Shown {
        outcome: "text",
        result: state.baseline.read().compare(encoder, SHOWN_CHARACTERS),
        is_maker: state.makers.get() >> index & 1 == 1,
    });
    row(state, &encoder.function, shown, Box::new(|text| encoder.encode(text)))
}

pub fn decoder(state: State, decoder: &'static Decoder) -> Node {
    let shown = memo(|| {
        let decoded = decoder.decode(&state.input.read());
        let (outcome, whole) = decoded.parts();
        let (text, is_cut) = (
            first_chars(whole, SHOWN_CHARACTERS).to_owned(),
            is_longer_than(whole, SHOWN_CHARACTERS),
        );
        Shown { outcome, result: Marked { text, is_cut, ..Marked::default() }, is_maker: false }
    });
    row(state, &decoder.function, shown, Box::new(|text| decoder.decode(text).parts().1.to_owned()))
}

fn row(
    state: State,
    function: &'static Function,
    shown: Memo<Shown>,
    run: Box<dyn Fn(&str) -> String>,
) -> Node {
    let remark = move || {
        let shown = shown.read();
        let remarks = [
            (shown.outcome == "error").then(|| labels::RAISES.now().to_owned()),
            (shown.outcome == "bytes").then(|| labels::RAW_BYTES.now().to_owned()),
            shown.is_maker.then(|| labels::MAKER.now().to_owned()),
            shown.result.is_cut.then(|| sentences::first_shown(SHOWN_CHARACTERS, Lang::now())),
        ];
        remarks.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    let button = el("button")
        .class("function")
        .attr("data-function", function.id)
        .live_attr("data-outcome", move || Some(shown.read().outcome.to_owned()))
        .flag("data-made-by", move || shown.read().is_maker)
        .on_click(move || copy(state.page, run(&state.input.get()).into()))
        .child(
            el("span")
                .class("function-name")
                .text(function.name)
                .child(el("span").class("remark").live_text(remark)),
        )
        .child(
            el("span")
                .class("result")
                .attr("data-field", "result")
                .child(live(move || result(&shown.read().result, state.is_folded.get()))),
        );
    let code_label = || Some(sentences::copy_code(function.name, Lang::now()));
    let code = action("icon code", "copy-code")
        .live_attr("title", code_label)
        .live_attr("aria-label", code_label);
    el("div")
        .class("function-row")
        .child(button)
        .child(code.on_click(|| copy(state.page, function.code(&state.input.get()).into())))
}

/// Laying out text costs more than all the rest, so a folded row does the least for what is past
/// its edge: it gets no marks, and is hidden outright when there is much of it.
fn result(marked: &Marked, is_folded: bool) -> Node {
    let drawn = if is_folded { first_chars(&marked.text, FOLDED_LINE) } else { &marked.text };
    let past_edge = &marked.text[drawn.len()..];
    let mut done = 0;
    let stretches = marked.marks.iter().take_while(|mark| mark.start < drawn.len()).map(|mark| {
        let plain = &drawn[std::mem::replace(&mut done, mark.end.min(drawn.len()))..mark.start];
        (plain.to_owned(), drawn[mark.start..done].to_owned())
    });
    let start = group().marked(stretches.collect()).child(user_text(&drawn[done..]));
    match past_edge.len() > 8 * FOLDED_LINE {
        true => start.hidden_text(past_edge),
        false => start.text(past_edge),
    }
}
