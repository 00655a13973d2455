//! One function's row.

use leptos::prelude::*;
use urlens::languages::{Baseline, Decoder, Encoder, Function, Marked, SHOWN_CHARACTERS};
use urlens::text::{first_chars, is_longer_than};

use super::State;
use crate::ui::clipboard::copy;
use crate::ui::controls::live;
use crate::ui::text::{labels, sentences};
use crate::ui::user_text::user_text;

/// More characters than a folded row's one line holds.
const FOLDED_LINE: usize = 64;

/// What a row shows.
#[derive(Clone, PartialEq)]
struct Shown {
    outcome: &'static str,
    result: Marked,
    is_maker: bool,
}

pub fn baseline(state: State) -> Memo<Baseline> {
    Memo::new(move |_| {
        let subject = state.subject.read();
        Baseline::new(
            &subject.plain,
            subject.options,
            if state.is_folded.get() { FOLDED_LINE } else { SHOWN_CHARACTERS },
        )
    })
}

pub fn encoder(state: State, encoder: &'static Encoder, baseline: Memo<Baseline>) -> AnyView {
    let shown = Memo::new(move |_| {
        let is_maker = state.makers.read().contains(&encoder.function.id);
        Shown { outcome: "text", result: baseline.read().compare(encoder), is_maker }
    });
    row(state, &encoder.function, shown, Box::new(|text| encoder.encode(text)))
}

pub fn decoder(state: State, decoder: &'static Decoder) -> AnyView {
    let shown = Memo::new(move |_| {
        let decoded = decoder.decode(&state.subject.read().encoded);
        let (outcome, whole) = decoded.parts();
        let text = first_chars(whole, SHOWN_CHARACTERS).to_owned();
        Shown {
            outcome,
            result: Marked {
                text,
                marks: Vec::new(),
                is_cut: is_longer_than(whole, SHOWN_CHARACTERS),
            },
            is_maker: false,
        }
    });
    row(state, &decoder.function, shown, Box::new(|text| decoder.decode(text).parts().1.to_owned()))
}

fn row(
    state: State,
    function: &'static Function,
    shown: Memo<Shown>,
    run: Box<dyn Fn(&str) -> String>,
) -> AnyView {
    let page = state.page;
    let input = move || state.subject.read().text(state.side.get()).clone();
    let remark = Memo::new(move |_| {
        let (shown, lang) = (shown.read(), page.lang.get());
        let remarks = [
            (shown.outcome == "error").then(|| labels::RAISES.of(lang).to_owned()),
            (shown.outcome == "bytes").then(|| labels::RAW_BYTES.of(lang).to_owned()),
            shown.is_maker.then(|| labels::MAKER.of(lang).to_owned()),
            shown.result.is_cut.then(|| sentences::first_shown(SHOWN_CHARACTERS, lang)),
        ];
        remarks.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    let code_label = move || sentences::copy_code(function.name, page.lang.get());
    view! {
        <div class="function-row">
            <button
                class="function"
                data-function=function.id
                data-outcome=move || shown.read().outcome
                data-made-by=move || shown.read().is_maker
                on:click=move |_| copy(page, run(&input()))
            >
                <span class="function-name">{function.name} <span class="remark">{move || remark.get()}</span></span>
                <span class="result" data-field="result">{live(move || result(&shown.read().result, state.is_folded.get()))}</span>
            </button>
            <button class="icon code" data-action="copy-code" title=code_label aria-label=code_label on:click=move |_| copy(page, function.code(&input()))></button>
        </div>
    }
    .into_any()
}

/// Laying out text costs more than all the rest, so a folded row does the least for what is past
/// its edge: it gets no marks, and is hidden outright when there is much of it.
fn result(marked: &Marked, is_folded: bool) -> AnyView {
    let drawn = if is_folded { first_chars(&marked.text, FOLDED_LINE) } else { &marked.text };
    let past_edge = &marked.text[drawn.len()..];
    let mut done = 0;
    let stretches = marked.marks.iter().take_while(|mark| mark.start < drawn.len()).map(|mark| {
        let unmarked = drawn[done..mark.start].to_owned();
        done = mark.end.min(drawn.len());
        (unmarked, view! { <mark>{drawn[mark.start..done].to_owned()}</mark> })
    });
    let is_much = past_edge.len() > 8 * FOLDED_LINE;
    (
        stretches.collect_view(),
        user_text(&drawn[done..]),
        view! { <span hidden=is_much>{past_edge.to_owned()}</span> },
    )
        .into_any()
}
