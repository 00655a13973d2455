//! What goes into each language's functions, and what their results are held against.

use std::sync::Arc;

use super::breakdown::Part;
use super::focus::Focus;
use crate::codec::{Direction, Options, Rule, Side, decode, encode};
use crate::document::Document;
use crate::languages::{
    Baseline, Decoder, ENCODERS, Encoder, Expectation, Function, Hazard, Marked, Outcome,
    OutcomeKind, Place, SHOWN_CHARACTERS,
};
use crate::text::{is_longer_than, splice};
use crate::tree::MASK;

/// One function of one language.
#[derive(Clone, Copy)]
pub enum Call {
    /// A function that encodes.
    Encode(&'static Encoder),
    /// A function that decodes.
    Decode(&'static Decoder),
}

impl Call {
    /// The name, language and code of the function.
    pub fn function(self) -> &'static Function {
        match self {
            Self::Encode(encoder) => &encoder.function,
            Self::Decode(decoder) => &decoder.function,
        }
    }

    /// Whether the function is the right one for a value in `place`.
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
#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// The result would break the link in the selected place.
    Breaks(Hazard),
    /// The result would break the link, and the cause would give away some of a password.
    BreaksMasked,
    /// This version returns something else.
    Older(&'static str, Outcome),
}

/// What the results of the functions are compared with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reference {
    /// The text of the encoded box.
    EncodedBox,
    /// The text of the plain box.
    PlainBox,
    /// The selected value, as the breakdown reads it.
    SelectedValue,
    /// The input with every escape decoded.
    FullyDecoded,
    /// What this rule makes of the input.
    Rule(Rule),
}

/// The text that the function rows work on: the selected value, or else all of a box.
#[derive(Clone, Debug, PartialEq)]
pub struct FunctionInput {
    /// The exact text, for copying.
    pub text: Arc<str>,
    /// What the results are compared with.
    pub reference: Reference,
    /// Where in its link the selected value stands.
    pub place: Option<Place>,
    /// The pasted text, if it has no mask and is short enough for a row to show all of it.
    pub pasted: Option<Arc<str>>,
    /// The encoded text, cut at each mask. A function is run on each stretch, and never on a mask.
    encoded: Vec<Arc<str>>,
    /// One for each stretch of the plain text, if that is the input.
    baselines: Vec<Baseline>,
    /// One for each stretch of the encoded text, if that is the input.
    expectations: Vec<Expectation>,
}

/// Both texts as they are drawn, cut at each mask, and the choices that relate them.
struct DrawnTexts {
    plain: Vec<Arc<str>>,
    encoded: Vec<Arc<str>>,
    options: Options,
}

impl FunctionInput {
    /// The input for one `side` of the link of `focus`, without the command or the words around it. A
    /// text that has no link, or is being encoded, is taken whole.
    pub fn of_focus(document: &Document, focus: &Focus, side: Side, is_revealed: bool) -> Self {
        let Some(link) =
            focus.decoded_link().filter(|link| link.text() != document.tree.root().text())
        else {
            return Self::of_box(document, side, is_revealed);
        };
        let masked = focus.masks(is_revealed).text(link);
        let masked = (masked != link.text()).then(|| document.of_other_text(&masked));
        let mut input = Self::of_text(&document.of_other_text(link.text()), masked, side);
        if input.reference == Reference::PlainBox {
            input.reference = Reference::FullyDecoded;
        }
        input
    }

    /// The input for the text of one `side` of `document`.
    pub fn of_box(document: &Document, side: Side, is_revealed: bool) -> Self {
        Self::of_text(document, if is_revealed { None } else { document.masked() }, side)
    }

    fn of_text(document: &Document, masked: Option<Document>, side: Side) -> Self {
        let conversion = &masked.as_ref().unwrap_or(document).conversion;
        let (options, is_masked) = (conversion.options, masked.is_some());
        let mut stretches = DrawnTexts {
            plain: cut(&conversion.plain, is_masked),
            encoded: cut(&conversion.encoded, is_masked),
            options,
        };
        if is_masked && conversion.direction == Direction::Encoding {
            stretches.encoded =
                stretches.plain.iter().map(|plain| encode(plain, options).text.into()).collect();
        }
        // The plain box keeps escapes or decodes Punycode, so every function would differ from it.
        let is_read_as_link = conversion.kept_escapes > 0
            || (options.rule == Rule::Url && conversion.encoded.contains("xn--"));
        let reference = match side {
            Side::Encoded if is_read_as_link => {
                let as_value = |encoded: &Arc<str>| {
                    decode(encoded, Options { rule: Rule::Value, ..options }).text.into()
                };
                stretches.plain = stretches.encoded.iter().map(as_value).collect();
                Reference::FullyDecoded
            }
            Side::Encoded => Reference::PlainBox,
            Side::Plain if document.conversion.direction == Direction::Encoding => {
                Reference::EncodedBox
            }
            Side::Plain => Reference::Rule(options.rule),
        };
        Self::new(document, document.conversion.text(side).clone(), side, reference, stretches)
    }

    /// The input for one `side` of `part`, a selected row of `document` that stands in `place`.
    pub fn of_part(document: &Document, side: Side, part: &Part, place: Option<Place>) -> Self {
        let (rule, is_masked) = (part.usual_rule(), !part.secrets.is_empty());
        let plain = splice(&part.value, part.secrets.iter().map(|span| (span.clone(), MASK)));
        let stretches = DrawnTexts {
            plain: cut(&plain.into(), is_masked),
            encoded: cut(&part.shown_encoded, is_masked),
            options: rule.into(),
        };
        let (text, reference) = match side {
            Side::Plain => (part.value.clone(), Reference::Rule(rule)),
            Side::Encoded => (part.encoded.clone(), Reference::SelectedValue),
        };
        Self { place, ..Self::new(document, text, side, reference, stretches) }
    }

    fn new(
        document: &Document,
        text: Arc<str>,
        side: Side,
        reference: Reference,
        stretches: DrawnTexts,
    ) -> Self {
        let DrawnTexts { plain, encoded, options } = stretches;
        let (mut baselines, mut expectations) = (Vec::new(), Vec::new());
        match side {
            Side::Plain => {
                baselines.extend(shown(&plain).map(|plain| Baseline::new(plain, options)))
            }
            Side::Encoded => {
                expectations.extend(shown(&encoded).enumerate().map(|(index, encoded)| {
                    Expectation::new(encoded, plain.get(index).map_or("", |plain| plain))
                }))
            }
        }
        let is_pasted = document.conversion.direction == Direction::Decoding;
        let pasted = match &encoded[..] {
            [whole] if is_pasted && (1..=SHOWN_CHARACTERS).contains(&whole.len()) => {
                Some(whole.clone())
            }
            _ => None,
        };
        Self { text, reference, place: None, pasted, encoded, baselines, expectations }
    }

    /// The start of what `call` returns, marked for `reach` characters from its first difference.
    pub fn result(&self, call: Call, reach: usize) -> Marked {
        let results: Vec<_> = match call {
            Call::Encode(encoder) => {
                self.baselines.iter().map(|baseline| baseline.compare(encoder, reach)).collect()
            }
            Call::Decode(decoder) => {
                self.expectations.iter().map(|expected| expected.compare(decoder, reach)).collect()
            }
        };
        results.into_iter().reduce(joined_by_mask).unwrap_or_default()
    }

    /// What the row of `call` has to add about this very text.
    pub fn caveat(&self, call: Call) -> Option<Caveat> {
        match call {
            Call::Encode(encoder) => {
                let hazard = encoder.hazard(self.place?, &self.text)?;
                Some(if self.baselines.len() > 1 {
                    Caveat::BreaksMasked
                } else {
                    Caveat::Breaks(hazard)
                })
            }
            Call::Decode(decoder) => {
                let (version, outcome) = decoder.in_older_version(&self.encoded.join(MASK))?;
                Some(Caveat::Older(version, outcome))
            }
        }
    }

    /// The encoders that could have made the pasted text. Most agree on most text, which tells nothing.
    pub fn makers(&self) -> Vec<&'static Function> {
        let Some(pasted) = self.pasted.as_ref().filter(|_| !self.expectations.is_empty()) else {
            return Vec::new();
        };
        let fitting = ENCODERS.iter().filter(|encoder| encoder.could_have_made(pasted.trim()));
        let makers: Vec<_> = fitting.map(|encoder| &encoder.function).collect();
        if makers.len() == ENCODERS.len() { Vec::new() } else { makers }
    }
}

fn cut(text: &Arc<str>, is_masked: bool) -> Vec<Arc<str>> {
    if is_masked { text.split(MASK).map(Arc::from).collect() } else { vec![text.clone()] }
}

/// As many of `stretches` as a row can show, even if their masks were all that it showed.
fn shown(stretches: &[Arc<str>]) -> impl Iterator<Item = &Arc<str>> {
    stretches.iter().take(SHOWN_CHARACTERS / MASK.chars().count() + 3)
}

/// One result for two stretches with a mask between them. An error of either is the result of both.
fn joined_by_mask(mut first: Marked, second: Marked) -> Marked {
    if first.kind == OutcomeKind::Error || second.kind == OutcomeKind::Error {
        return if first.kind == OutcomeKind::Error { first } else { second };
    }
    first.is_cut |= is_longer_than(&first.text, SHOWN_CHARACTERS);
    if first.is_cut {
        return first;
    }
    first.text += MASK;
    let start = first.text.len();
    first.text += &second.text;
    first.marks.extend(second.marks.iter().map(|mark| start + mark.start..start + mark.end));
    Marked {
        kind: if first.kind == OutcomeKind::Text { second.kind } else { first.kind },
        first_difference: first.first_difference.or(second.first_difference.map(|at| start + at)),
        is_cut: second.is_cut,
        ..first
    }
}
