//! One function's row.

use super::subject::{DRAWN_ON_A_LINE, Subject};
use crate::ui::state::{Clipboard, ToastMessage, lang};
use crate::ui::text::{functions as words, labels, sentences};
use crate::ui::widgets::{MarkedText, UserText, live};
use leptos::prelude::*;
use urlens::languages::{Function, Marked, NIL, OutcomeKind, SHOWN_CHARACTERS, Sibling};
use urlens::text::{Span, first_chars, is_longer_than, within};
use urlens::workbench::functions::{Call, Caveat};

/// How many characters are drawn before a first difference that lies past the end of the line.
const LEAD_IN: usize = 6;

#[derive(Clone, PartialEq)]
struct Shown {
    result: Marked,
    /// The stretch of the result that is drawn.
    window: Span,
    is_maker: bool,
    is_right_call: bool,
    caveat: Option<Caveat>,
}

impl Shown {
    fn new(subject: Subject, call: Call) -> Self {
        let result = subject.result(call);
        let is_pasted_text = || {
            !result.is_cut && subject.input(|input| input.pasted.as_deref() == Some(&*result.text))
        };
        let caveat = subject.input(|input| input.caveat(call));
        Self {
            is_right_call: subject.place().is_some_and(|place| call.is_meant_for(place))
                && !matches!(caveat, Some(Caveat::Breaks(_) | Caveat::BreaksMasked)),
            caveat,
            window: subject
                .line_length()
                .map_or(0..result.text.len(), |length| window(&result, length)),
            is_maker: matches!(call, Call::Encode(_)) && is_pasted_text(),
            result,
        }
    }

    /// Whether the result is too long to draw, and has no difference to show.
    fn is_only_said(&self) -> bool {
        self.window.is_empty() && !self.result.text.is_empty()
    }
}

/// What of `result` is worth its one line.
fn window(result: &Marked, line_length: usize) -> Span {
    let text = &result.text;
    if !is_longer_than(text, line_length) {
        return 0..text.len();
    }
    let Some(first) = result.first_difference else { return 0..0 };
    let before = &text[..first];
    let start = match before.char_indices().nth_back(LEAD_IN) {
        Some((at, _)) if is_longer_than(before, line_length / 2) => at,
        _ => 0,
    };
    start..start + first_chars(&text[start..], DRAWN_ON_A_LINE).len()
}

#[component]
pub fn FunctionRow(subject: Subject, call: Call) -> impl IntoView {
    let clipboard = expect_context::<Clipboard>();
    let function = call.function();
    let shown = Memo::new(move |_| Shown::new(subject, call));
    let copy = move |_| match shown.read().result.kind {
        OutcomeKind::Error => clipboard.show(ToastMessage::NothingToCopy),
        OutcomeKind::Text | OutcomeKind::Bytes => clipboard.copy(call.run(&subject.text()).into()),
    };
    let code_label = move || words::copy_code(function.name, lang());

    view! {
        <div class="function-row">
            <button
                class="function"
                data-function=function.id
                data-outcome=move || shown.read().result.kind.id()
                data-made-by=move || shown.read().is_maker
                data-right-call=move || shown.read().is_right_call
                title=move || subject.place().filter(|_| shown.read().is_right_call).map(|place| words::right_call(place).of(lang()))
                on:click=copy
            >
                <span class="function-name">{function.name}</span>
                <ResultText shown />
                <span class="remark">{live(move || remark(&shown.read(), subject))}</span>
                {live(move || shown.read().caveat.as_ref().map(|caveat| {
                    let text = caveat_text(caveat);
                    let text = view! { <UserText text=&text /> };
                    view! { <span class="caveat">{text}</span> }
                }))}
            </button>
            {function.language.sibling().map(|sibling| view! { <SiblingButton subject function sibling /> })}
            <button
                class="icon code"
                data-action="copy-code"
                title=code_label
                aria-label=code_label
                on:click=move |_| clipboard.copy(function.code(&subject.text()).into())
            />
        </div>
    }
}

#[component]
fn SiblingButton(subject: Subject, function: &'static Function, sibling: Sibling) -> impl IntoView {
    let (clipboard, (name, short)) = (expect_context::<Clipboard>(), sibling.names());
    let label = move || format!("{short}: {} ({name})", words::copy_code(function.name, lang()));

    view! {
        <button
            class="icon sibling"
            data-action=format!("copy-{}", sibling.id())
            title=label
            aria-label=label
            on:click=move |_| clipboard.copy(function.code_in(sibling, &subject.text()).into())
        >
            {short}
        </button>
    }
}

fn caveat_text(caveat: &Caveat) -> String {
    match caveat {
        Caveat::Breaks(hazard) => words::hazard(hazard, lang()),
        Caveat::BreaksMasked => words::BREAKS_MASKED.of(lang()).to_owned(),
        Caveat::Older(version, outcome) => words::older(version, outcome.text(), lang()),
    }
}

fn remark(shown: &Shown, subject: Subject) -> String {
    let (result, lang) = (&shown.result, lang());
    match result.kind {
        OutcomeKind::Error if result.text == NIL => words::RETURNS.of(lang).to_owned(),
        OutcomeKind::Error => labels::RAISES.of(lang).to_owned(),
        OutcomeKind::Bytes => labels::RAW_BYTES.of(lang).to_owned(),
        OutcomeKind::Text if shown.is_maker => labels::MAKER.of(lang).to_owned(),
        OutcomeKind::Text if shown.is_only_said() => {
            words::same_as(subject.input(|input| input.reference), result.is_cut, lang)
        }
        OutcomeKind::Text if result.is_cut && shown.window.end == result.text.len() => {
            sentences::first_shown(SHOWN_CHARACTERS, lang)
        }
        OutcomeKind::Text => String::new(),
    }
}

/// All of the result is in the document, but only the window is laid out.
#[component]
fn ResultText(shown: Memo<Shown>) -> impl IntoView {
    let before = move || shown.with(|shown| shown.result.text[..shown.window.start].to_owned());
    let after = move || shown.with(|shown| shown.result.text[shown.window.end..].to_owned());
    let marked = move || {
        let Shown { result, window, .. } = &*shown.read();
        let marks = within(&result.marks, window);
        view! { <MarkedText text=&result.text[window.clone()] marks=&marks /> }
    };
    let is_clipped = move || shown.read().window.start > 0;

    view! {
        <span class="result" class:clipped=is_clipped class:only-said=move || shown.read().is_only_said() data-field="result">
            <span hidden>{live(before)}</span>
            {live(marked)}
            <span hidden>{live(after)}</span>
        </span>
    }
}
