//! The "By language" panel: what each function makes of the text.

mod rows;

use std::sync::Arc;

use leptos::prelude::*;
use urlens::codec::{Direction, Options, Side};
use urlens::languages::{Baseline, DECODERS, ENCODERS, Language};

use super::controls::{action, checkbox, paragraph, toggle_button};
use super::menu::menu;
use super::node::{Node, el, group, live, memo, when};
use super::page::Page;
use super::text::{Lang, Phrase, labels, names, sentences};

/// The rows of a longer text are folded to one line each.
const LONGEST_UNFOLDED: usize = 48;

/// The panel's own signals. They last as long as the page.
struct Panel {
    page: Page,
    /// Whether the rows decode.
    decodes: Memo<bool>,
    /// The text that goes into the functions: the selected value, or else all of a box.
    input: Memo<Arc<str>>,
    baseline: Memo<Baseline>,
    /// A bit for each encoder that would have made the pasted text.
    makers: Memo<usize>,
    is_folded: Memo<bool>,
}

type State = &'static Panel;

fn text_of(page: Page, side: Side) -> Arc<str> {
    match (page.selected.get(), side) {
        (Some(selected), Side::Plain) => selected.part.value.clone(),
        (Some(selected), Side::Encoded) => selected.part.encoded.clone(),
        (None, _) => page.unhurried.read().text(side).clone(),
    }
}

/// What the encoders are compared with.
fn reference(page: Page) -> Options {
    page.selected.get().map_or_else(
        || page.unhurried.read().options,
        |selected| selected.part.kind.usual_rule().into(),
    )
}

pub fn panel(page: Page) -> Node {
    let decodes = memo(|| {
        page.aside().functions.unwrap_or_else(|| page.unhurried.read().source()) == Side::Encoded
    });
    let input =
        memo(move || text_of(page, if decodes.get() { Side::Encoded } else { Side::Plain }));
    let is_long = move || input.read().len() > LONGEST_UNFOLDED;
    let is_unfolded = RwSignal::new(false);
    let is_folded = memo(move || is_long() && !is_unfolded.get());
    let baseline = memo(move || Baseline::new(&input.read(), reference(page)));
    let makers = memo(move || {
        let (text, is_pasted) =
            (text_of(page, Side::Encoded), page.unhurried.read().direction == Direction::Decoding);
        ENCODERS
            .iter()
            .enumerate()
            .map(|(index, encoder)| {
                let fits = match decodes.get() {
                    true => encoder.could_have_made(text.trim()),
                    false => encoder.encode(&input.read()) == *text,
                };
                usize::from(is_pasted && fits) << index
            })
            .sum()
    });
    let state: State =
        Box::leak(Box::new(Panel { page, decodes, input, baseline, makers, is_folded }));

    // A bit for each language that the user has narrowed the rows to.
    let chosen = RwSignal::new(0_usize);
    let groups = Language::ALL.into_iter().enumerate().map(|(index, language)| {
        when(
            move || chosen.get() == 0 || chosen.get() >> index & 1 == 1,
            move || language_rows(state, language),
        )
    });
    let caption = move || {
        let title =
            page.selected.get().map(|selected| names::part_title(&selected.part, Lang::now()));
        sentences::subject(
            title.as_deref(),
            (!decodes.get()).then(|| reference(page).rule),
            Lang::now(),
        )
    };
    let captions = el("div")
        .class("captions")
        .flag("hidden", move || input.read().is_empty())
        .child(el("span").class("caption").live_text(caption))
        .child(when(is_long, move || {
            toggle_button("link", "unfold", is_unfolded, [labels::UNFOLD, labels::FOLD])
        }))
        .child(live(move || made_by(makers.get())));
    let sides = el("div")
        .class("segmented")
        .child(side_button(state, Side::Plain, "functions-encode", labels::ENCODE))
        .child(side_button(state, Side::Encoded, "functions-decode", labels::DECODE));
    let head = el("div")
        .class("card-head")
        .child(el("h2").attr("id", "functions-title").say(labels::BY_LANGUAGE))
        .child(el("div").class("head-end").child(language_menu(chosen)).child(sides));
    let list = el("div")
        .class("functions")
        .class_when("idle", move || input.read().is_empty())
        .class_when("folded", move || is_folded.get());
    el("section")
        .class("card")
        .attr("id", "functions")
        .attr("aria-labelledby", "functions-title")
        .child(head)
        .child(captions)
        .child(list.children(groups))
}

fn language_rows(state: State, language: Language) -> Node {
    let rows = live(move || match state.decodes.get() {
        true => group().children(
            DECODERS
                .iter()
                .filter(|found| found.function.language == language)
                .map(|decoder| rows::decoder(state, decoder)),
        ),
        false => group().children(
            (0..ENCODERS.len())
                .filter(|&index| ENCODERS[index].function.language == language)
                .map(|index| rows::encoder(state, index)),
        ),
    });
    el("div").class("language").child(el("h3").text(language.name())).child(el("div").child(rows))
}

fn side_button(state: State, side: Side, name: &str, label: Phrase) -> Node {
    action("", name)
        .state("aria-pressed", move || state.decodes.get() == (side == Side::Encoded))
        .say(label)
        .on_click(move || state.page.set_aside(&|aside| aside.functions = Some(side)))
}

fn language_menu(chosen: RwSignal<usize>) -> Node {
    let choice = |(index, language): (usize, &Language)| {
        let switch = checkbox(
            &format!("language-{index}"),
            move || chosen.get() >> index & 1 == 1,
            move |_| chosen.set(chosen.get() ^ 1 << index),
        );
        el("label").class("check").child(switch).text(language.name())
    };
    menu("languages", labels::LANGUAGES, Language::ALL.iter().enumerate().map(choice).collect())
}

/// Said only where it tells something: most encoders agree on most text.
fn made_by(makers: usize) -> Node {
    let fitting = ENCODERS
        .iter()
        .enumerate()
        .filter(|(index, _)| makers >> index & 1 == 1)
        .map(|(_, encoder)| &encoder.function);
    let names: Vec<_> =
        fitting.map(|function| [function.language.name(), " ", function.name].concat()).collect();
    if names.is_empty() || names.len() == ENCODERS.len() {
        return group();
    }
    paragraph("", &sentences::made_by(&names, Lang::now())).attr("id", "made-by")
}
