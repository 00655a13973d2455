//! What goes into the functions, and what their results are held against.

use std::sync::Arc;

use leptos::prelude::*;
use urlens::codec::{Direction, Options, Rule, Side, decode};
use urlens::languages::{
    Baseline, Decoder, ENCODERS, Encoder, Expectation, Function, Hazard, Marked, Outcome, Place,
    SHOWN_CHARACTERS,
};
use urlens::percent::sets;
use urlens::text::first_chars;

use crate::ui::state::{Page, Selection, released, released_memo};
use crate::ui::text::functions::Reference;

/// How much of a result is drawn on one line. It is more than any line holds.
pub const DRAWN_ON_A_LINE: usize = 160;

/// How wide the panel is.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Narrow,
    Wide,
}

impl Room {
    /// About how many characters of a result fit on its line.
    fn characters(self) -> usize {
        match self {
            Self::Narrow => 30,
            Self::Wide => 64,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Call {
    Encode(&'static Encoder),
    Decode(&'static Decoder),
}

impl Call {
    pub fn function(self) -> &'static Function {
        match self {
            Self::Encode(encoder) => &encoder.function,
            Self::Decode(decoder) => &decoder.function,
        }
    }

    pub fn is_meant_for(self, place: Place) -> bool {
        match self {
            Self::Encode(encoder) => encoder.is_meant_for(place),
            Self::Decode(decoder) => decoder.is_meant_for(place),
        }
    }

    /// All of its result for `text`, or the name of its error.
    pub fn run(self, text: &str) -> String {
        match self {
            Self::Encode(encoder) => encoder.encode(text),
            Self::Decode(decoder) => decoder.decode(text).text().to_owned(),
        }
    }
}

/// What a row has to add about this very text.
#[derive(Clone, PartialEq)]
pub enum Caveat {
    Breaks(Hazard),
    /// The cause would give away some of a password.
    BreaksMasked,
    /// This version returns something else.
    Older(&'static str, Outcome),
}

#[derive(Clone, PartialEq)]
struct Texts {
    plain: Arc<str>,
    encoded: Arc<str>,
    is_masked: bool,
}

impl Texts {
    fn drawn(page: Page) -> Self {
        if let Some(Selection { part, .. }) = page.selection() {
            let [plain, encoded] = part.without_passwords(page.document().passwords.stand_in());
            return Self { plain, encoded, is_masked: !part.secrets.is_empty() };
        }
        let document = page.document();
        let is_masked = !document.passwords.is_empty() && !page.is_revealed();
        let conversion = if is_masked { document.without_passwords() } else { page.conversion() };
        Self { plain: conversion.plain.clone(), encoded: conversion.encoded.clone(), is_masked }
    }
}

/// The selected value, or else all of a box.
#[derive(Clone, Copy)]
pub struct Subject {
    page: Page,
    room: Memo<Room>,
    /// The side whose text goes into the functions.
    side: Memo<Side>,
    /// The plain and the encoded text, with a stand-in for each masked password.
    drawn: Memo<Texts>,
    place: Memo<Option<Place>>,
    baseline: Memo<Baseline>,
    expectation: Memo<Expectation>,
    pub is_unfolded: RwSignal<bool>,
}

impl Subject {
    pub fn new(page: Page, room: Signal<Room>) -> Self {
        let drawn = Memo::new(move |_| Texts::drawn(page));
        Self {
            page,
            drawn,
            room: Memo::new(move |_| room.get()),
            side: Memo::new(move |_| {
                page.panels().functions.unwrap_or_else(|| page.conversion().source())
            }),
            place: Memo::new(move |_| page.focus().place_of(&page.selection()?.part)),
            baseline: Memo::new(move |_| Baseline::new(&drawn.read().plain, options(page))),
            expectation: Memo::new(move |_| expectation(page, &drawn.read())),
            is_unfolded: RwSignal::new(false),
        }
    }

    pub fn side(self) -> Side {
        released_memo(self.side).get()
    }

    /// The exact text, for copying.
    pub fn input(self) -> Arc<str> {
        match (self.page.selection(), self.side()) {
            (Some(selection), Side::Plain) => selection.part.value.clone(),
            (Some(selection), Side::Encoded) => selection.part.encoded.clone(),
            (None, side) => self.page.conversion().text(side).clone(),
        }
    }

    pub fn is_masked(self) -> bool {
        released_memo(self.drawn).read().is_masked
    }

    /// `result` as it is drawn, with a mask for each stand-in.
    pub fn with_masks(self, result: &str) -> String {
        if self.is_masked() {
            self.page.document().passwords.mask_stand_ins(result)
        } else {
            result.to_owned()
        }
    }

    /// Whether some result may be too long for its line.
    pub fn is_long(self) -> bool {
        let line_length = released_memo(self.room).get().characters();
        // No function makes a text longer than Strict does.
        sets::STRICT.encode(first_chars(&self.input(), line_length + 1)).len() > line_length
    }

    /// How many characters fit on a line, unless results are shown in full.
    pub fn line_length(self) -> Option<usize> {
        let is_unfolded = released(self.is_unfolded).get() && self.is_long();
        (!is_unfolded).then(|| released_memo(self.room).get().characters())
    }

    pub fn reference(self) -> Reference {
        let is_selected = self.page.selection().is_some();
        match self.side() {
            Side::Encoded if is_selected => Reference::SelectedValue,
            Side::Encoded if is_read_as_link(self.page) => Reference::Rule(Rule::Value),
            Side::Encoded => Reference::PlainBox,
            Side::Plain
                if is_selected || self.page.conversion().direction != Direction::Encoding =>
            {
                Reference::Rule(options(self.page).rule)
            }
            Side::Plain => Reference::EncodedBox,
        }
    }

    pub fn result(self, call: Call) -> Marked {
        let reach = if self.line_length().is_some() { DRAWN_ON_A_LINE } else { SHOWN_CHARACTERS };
        match call {
            Call::Encode(encoder) => released_memo(self.baseline).read().compare(encoder, reach),
            Call::Decode(decoder) => released_memo(self.expectation).read().compare(decoder, reach),
        }
    }

    /// Where the selected value stands.
    pub fn place(self) -> Option<Place> {
        released_memo(self.place).get()
    }

    pub fn caveat(self, call: Call) -> Option<Caveat> {
        let texts = released_memo(self.drawn).get();
        match call {
            Call::Encode(encoder) => {
                let hazard = encoder.hazard(self.place()?, &self.input())?;
                Some(if texts.is_masked { Caveat::BreaksMasked } else { Caveat::Breaks(hazard) })
            }
            Call::Decode(decoder) => decoder
                .in_older_version(&texts.encoded)
                .map(|(version, outcome)| Caveat::Older(version, outcome)),
        }
    }

    /// The pasted text, if it is short enough for a row to show all of it.
    pub fn pasted(self) -> Option<Arc<str>> {
        let text = released_memo(self.drawn).read().encoded.clone();
        // Any encoder could have made a stand-in.
        let is_pasted =
            self.page.conversion().direction == Direction::Decoding && !self.is_masked();
        (is_pasted && (1..=SHOWN_CHARACTERS).contains(&text.len())).then_some(text)
    }

    /// The encoders that could have made the pasted text. Most agree on most text, which tells nothing.
    pub fn makers(self) -> Vec<&'static Function> {
        let Some(pasted) = self.pasted().filter(|_| self.side() == Side::Encoded) else {
            return Vec::new();
        };
        let fitting = ENCODERS.iter().filter(|encoder| encoder.could_have_made(pasted.trim()));
        let makers: Vec<_> = fitting.map(|encoder| &encoder.function).collect();
        if makers.len() == ENCODERS.len() { Vec::new() } else { makers }
    }
}

fn options(page: Page) -> Options {
    page.selection().map_or_else(|| page.options(), |selection| selection.part.usual_rule().into())
}

/// Whether the plain box keeps escapes or decodes Punycode, so that every function would differ from it.
fn is_read_as_link(page: Page) -> bool {
    let conversion = page.conversion();
    let has_punycode =
        || conversion.options.rule == Rule::Url && conversion.encoded.contains("xn--");
    page.selection().is_none() && (conversion.kept_escapes > 0 || has_punycode())
}

fn expectation(page: Page, Texts { plain, encoded, .. }: &Texts) -> Expectation {
    if !is_read_as_link(page) {
        return Expectation::new(encoded, plain);
    }
    Expectation::new(
        encoded,
        &decode(encoded, Options { rule: Rule::Value, ..page.options() }).text,
    )
}
