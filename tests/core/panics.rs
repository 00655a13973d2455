//! In WebAssembly a panic kills the page. So each case is mutated, and every pass and button is run on it.

use std::panic::catch_unwind;

use crate::cases::pasted_texts;
use crate::drawn::outside_the_boxes;
use crate::support::{Random, User, fixed};
use crate::tables::{FILE, saved_rows};
use urlens::charset::Choice;
use urlens::codec::{Rule, Side};
use urlens::compare::{Passwords, compare};
use urlens::edit::{Edit, Shift, is_under_signature};
use urlens::export::{as_json, contents};
use urlens::findings::{Cure, repairs_on_request};
use urlens::languages::{DECODERS, ENCODERS};
use urlens::records::{Facet, Table};
use urlens::secrets::{Redaction, defanged};
use urlens::servers::conventions::Convention;
use urlens::servers::grid::Grid;
use urlens::signatures::{Given, Keys, Signed};
use urlens::text::{first_chars, lines, textarea_value};
use urlens::trackers::Trackers;
use urlens::tree::Section;
use urlens::workbench::breakdown::{Breakdown, Settings};
use urlens::workbench::functions::{Call, FunctionInput};
use urlens::workbench::highlights::highlights;
use urlens::workbench::{Action, Caret, Focus};

/// Characters of two, three and four bytes, white space beyond ASCII, and letters whose other case is longer.
const INTRUDERS: [&str; 10] =
    ["ñ", "日", "😀", "İ", "\u{A0}", "\u{3000}", "\u{2028}", "\u{85}", "\u{FEFF}", "\u{3000} "];

/// Each of `text`'s structural places gets one mutation. `MUTATION_ROUNDS` takes more of each place.
fn mutations(text: &str, random: &mut Random) -> Vec<String> {
    let rounds = std::env::var("MUTATION_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let marks = text.match_indices(|mark: char| mark.is_ascii() && !mark.is_ascii_alphanumeric());
    let places = marks.flat_map(|(at, _)| std::iter::repeat_n(at, rounds));
    let mutate = |at: usize| {
        let intruder = INTRUDERS[random.below(INTRUDERS.len())];
        let (before, mark, after) = (&text[..at], &text[at..=at], &text[at + 1..]);
        match random.below(6) {
            0 => [before, mark].concat(),
            1 => [before, mark, intruder].concat(),
            2 => [mark, after].concat(),
            3 => [before, intruder, mark, after].concat(),
            4 => [before, mark, intruder, after].concat(),
            _ => [before, intruder, after].concat(),
        }
    };
    places.map(mutate).collect()
}

fn run_every_pass(user: &User, original: &str) {
    let (document, notices) = (user.0.document(), user.0.notices());
    let (tree, conversion) = (&document.tree, &document.conversion);
    outside_the_boxes(user);
    defanged(tree);
    let mut copy = Redaction::of(tree);
    copy.text();
    (0..copy.pieces().len()).for_each(|index| copy.toggle(index));
    copy.text();
    compare(tree.root().text(), original, Passwords::Masked);
    for side in [Side::Plain, Side::Encoded] {
        highlights(conversion, side, &notices, None);
    }
    let focus = Focus::new(
        document,
        Caret { side: Side::Plain, line: lines(user.plain()).count() - 1, column: 0 },
    );
    let settings = Settings { revealed: true, base: "https://a.example/b", ..Settings::default() };
    for part in Breakdown::of(&focus, settings).unwrap_or_default().parts {
        part.conversion(Choice::Automatic);
        part.node.and_then(|id| focus.span_in_box(id));
    }
    for carrier in [Section::Query, Section::Body, Section::Fragment] {
        focus.params(carrier, focus.masks(false)).map(|params| Grid::of(&params, 20));
    }
    focus.subject().map(|subject| as_json(subject, focus.masks(false)));
    if let Some(signed) = Signed::find(tree.root())
        .and_then(|node| Signed::of(node, &Given::new(), focus.masks(false)))
    {
        signed.check(&Keys::default());
        signed.compare(original);
    }
}

fn run_functions(user: &User, random: &mut Random) {
    let input = |side| FunctionInput::of_box(user.0.document(), side, false);
    input(Side::Plain).result(Call::Encode(&ENCODERS[random.below(ENCODERS.len())]), 160);
    input(Side::Encoded).result(Call::Decode(&DECODERS[random.below(DECODERS.len())]), 160);
}

fn open_as_file(text: &str) {
    let mut table = Table::of_bytes(text.as_bytes());
    table.choose(Some(Facet::Path));
    while table.advance() {}
    table.row_preview(0, &["q".into()], Passwords::Masked);
    table.report().shown_lines(Passwords::Masked);
    saved_rows(&table, &["q"], FILE);
}

fn press_every_button(user: &User, random: &mut Random) {
    let offered = user.0.notices().into_iter().flat_map(|notice| notice.finding.cures());
    let in_menu = repairs_on_request(user.0.document()).into_iter().map(Cure::Repair);
    let mut actions: Vec<_> = offered.chain(in_menu).map(Action::Cure).collect();
    actions.extend(Trackers::find(&user.0.document().tree).map(|_| Action::RemoveTrackers));
    actions.push(Action::ChooseRule(Rule::ALL[random.below(Rule::ALL.len())]));
    actions.push(Action::ChooseCharset(fixed(
        ["Shift_JIS", "ISO-2022-JP", "windows-1251"][random.below(3)],
    )));
    for action in actions {
        if let Action::Cure(cure) = action {
            user.0.preview(cure);
        }
        User(user.0.clone(), Caret::default()).act(action).0.notices();
    }
}

fn edit_everywhere(user: &User, random: &mut Random) {
    let plain = textarea_value(user.plain()).into_owned();
    let (before, after) = plain.split_at(first_chars(&plain, random.below(plain.len() + 1)).len());
    User(user.0.clone(), Caret::default())
        .replace(Side::Plain, &plain, "ñ&", "")
        .replace(Side::Plain, before, "' é", &format!("{after}ñ&"))
        .0
        .notices();

    let focus = user.focus();
    let (tree, masks) = (&focus.document.tree, focus.masks(false));
    let node = tree.nodes().nth(random.below(tree.nodes().count())).unwrap();
    contents(node);
    is_under_signature(node);
    let (id, text) = (node.id(), "日 '\"&".to_owned());
    let append = Edit::Append { to: id, name: text.clone(), value: text.clone() };
    for edit in [
        Edit::Set(id, text),
        Edit::Set(id, String::new()),
        Edit::Remove(id),
        Edit::Move(id, Shift::Up),
        append,
    ] {
        _ = edit.apply(tree);
    }
    if let Some(tab) = focus.query_json(masks, Convention::ALL[random.below(Convention::ALL.len())])
    {
        let edited = tab.json().unwrap_or_default().replacen("\": \"", "\": \"ñ", 1);
        _ = tab.rewrite(&edited).map(|rewrite| rewrite.apply());
    }
}

#[test]
fn no_mutated_case_makes_any_pass_or_button_panic() {
    let (mut random, mut count, mut panicking) = (Random::default(), 0, Vec::new());
    for original in pasted_texts() {
        for text in mutations(&original, &mut random).into_iter().chain([original.clone()]) {
            count += 1;
            let mut random = std::panic::AssertUnwindSafe(&mut random);
            let (pasted, original) = (text.clone(), original.clone());
            let run = move || {
                let user = if random.below(4) == 0 {
                    User::typing(&pasted)
                } else {
                    User::pasting(&pasted)
                };
                run_every_pass(&user, &original);
                run_functions(&user, *random);
                press_every_button(&user, *random);
                edit_everywhere(&user, *random);
                open_as_file(&pasted);
            };
            panicking.extend(catch_unwind(run).is_err().then_some(text));
        }
    }
    println!("{count} texts");
    assert!(count > 5_000);
    assert_eq!(panicking, [""; 0]);
}
