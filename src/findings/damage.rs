//! The checks for damaged and legacy input.

use super::finding::{Finding, Guess, OtherReading};
use super::nesting::may_mean_percent;
use super::notice::Notice;
use crate::charset::{
    self, Charset, Choice, Reading, Unit, declared_charset, has_non_ascii_escape,
    is_improbable_utf8, is_valid_utf8, likeliest_charsets, possible_charsets,
};
use crate::codec::{Conversion, Direction, Options, Rule, Side, decode, read_units};
use crate::document::Document;
use crate::percent::percent_signs;
use crate::repairs::Repair;
use crate::text::{Span, Spans, around, first_chars, first_line, is_suspicious, lines, span_in};
use crate::tree::{MASK, Node};

const MAX_RUNNERS_UP: usize = 3;
const LONGEST_SAMPLE: usize = 73;

pub(super) fn repairs(document: &Document) -> impl Iterator<Item = Notice> {
    let offered = Repair::ALL.into_iter().filter(|&repair| is_offered(repair, document));
    offered.map(|repair| Finding::Repairable(repair).into())
}

/// The repairs that would change the user's text, though no notice offers them.
pub fn repairs_on_request(document: &Document) -> Vec<Repair> {
    let is_left =
        |&repair: &Repair| repair.could_change(&document.tree) && !is_offered(repair, document);
    Repair::ALL.into_iter().filter(is_left).collect()
}

fn is_offered(repair: Repair, Document { conversion, tree, .. }: &Document) -> bool {
    // In a value that is being encoded, `&amp;` may be just what the user means.
    let reads_a_link =
        conversion.direction != Direction::Encoding || conversion.options.rule == Rule::Url;
    (reads_a_link || repair == Repair::Mojibake) && repair.is_evident_in(tree)
}

pub(super) fn charset_detected(document: &Document) -> Option<Notice> {
    let conversion = &document.conversion;
    let (span, chosen) = conversion.first_guess.clone()?;
    let encoded = &conversion.encoded;
    let line = lines(encoded).find(|line| span_in(encoded, line).end >= span.end)?;
    let value = &encoded[span];
    let possible = possible_charsets(value);
    let pooled = likeliest_charsets(line).into_iter().filter(|charset| possible.contains(charset));
    let utf8 = is_improbable_utf8(value).then_some(Charset::UTF_8);
    let candidates = utf8.into_iter().chain(pooled).chain(possible.iter().copied());
    let reading = Reading::of_line(line, conversion.options.charset);
    let is_declared = reading.or_declared(declared_charset(encoded)) == Reading::Declared(chosen);
    let guess = guess(document, value, chosen, candidates);
    let may_be_literal = !is_declared && may_mean_percent(value);
    Some(Finding::CharsetDetected(Guess { is_declared, may_be_literal, ..guess }).into())
}

pub(super) fn improbable_utf8(document: &Document) -> Option<Notice> {
    let conversion = &document.conversion;
    if conversion.direction == Direction::Encoding
        || conversion.options.charset != Choice::Automatic
        || conversion.first_guess.is_some()
    {
        return None;
    }
    let is_suspect =
        |line: &&str| percent_signs(line).any(|(_, byte)| matches!(byte, Some(0xC4..=0xDF)));
    let value = lines(&conversion.encoded)
        .filter(is_suspect)
        .flat_map(charset::values)
        .find(|value| is_improbable_utf8(value))?;
    let guess = guess(document, value, Charset::UTF_8, possible_charsets(value).into_iter());
    Some(Finding::CharsetDetected(guess).into())
}

pub(super) fn utf8_misread(Document { conversion, .. }: &Document) -> Option<Notice> {
    let Conversion { encoded, options, direction, .. } = &**conversion;
    let Choice::Fixed(charset) = options.charset else { return None };
    if charset == Charset::UTF_8 || *direction != Direction::Decoding {
        return None;
    }
    let is_utf8 =
        has_non_ascii_escape(encoded) && is_valid_utf8(encoded) && !is_improbable_utf8(encoded);
    let as_utf8 = || decode(encoded, Options { charset: Choice::Automatic, ..*options }).text;
    (is_utf8 && as_utf8() != *conversion.plain).then(|| Finding::Utf8Misread(charset).into())
}

/// The notice for a text that is read in a charset which the user picked for another, if the text
/// is likelier in a second legacy charset.
pub(crate) fn kept_charset(conversion: &Conversion) -> Option<Notice> {
    let Conversion { encoded, plain, options, direction, .. } = conversion;
    let (Choice::Fixed(kept), Direction::Decoding) = (options.charset, direction) else {
        return None;
    };
    let detected = decode(encoded, Options { charset: Choice::Automatic, ..*options });
    let (_, likelier) = detected.first_guess.filter(|_| detected.text != **plain)?;
    (likelier != kept).then(|| Finding::CharsetKept { kept, likelier }.into())
}

fn guess(
    Document { conversion, tree, passwords, .. }: &Document,
    value: &str,
    chosen: Charset,
    candidates: impl Iterator<Item = Charset>,
) -> Guess {
    let read = |charset: Charset| {
        let reading = charset.percent_decode(value, conversion.options.rule.plus());
        around(&reading, reading.find(|found: char| !found.is_ascii()).unwrap_or(0)).concat()
    };
    let chosen_reading = read(chosen);
    let mut others: Vec<OtherReading> = Vec::new();
    for charset in candidates {
        let reading = read(charset);
        if others.len() < MAX_RUNNERS_UP
            && reading != chosen_reading
            && others.iter().all(|other| other.reading != reading)
        {
            others.push(OtherReading { charset, reading });
        }
    }
    let is_secret = !passwords.within(tree.root(), &span_in(&conversion.encoded, value)).is_empty();
    for other in others.iter_mut().filter(|_| is_secret) {
        other.reading = MASK.to_owned();
    }
    // Each charset is to read the same bytes, so the sample starts at a word and ends before an escape.
    let start = value
        [..percent_signs(value).find(|(_, byte)| *byte >= Some(0x80)).map_or(0, |(at, _)| at)]
        .rfind(['+', '/'])
        .map_or(0, |at| at + 1);
    let mut sample = first_chars(&value[start..], LONGEST_SAMPLE);
    if sample.len() < value.len() - start {
        sample = sample.rsplit_once('%').map_or(sample, |(whole, _)| whole);
    }
    Guess {
        chosen,
        is_declared: false,
        others,
        sample: (!is_secret).then(|| sample.to_owned()),
        may_be_literal: false,
    }
}

/// Raw or escaped, in the text that the user gave.
pub(super) fn invisible(Document { conversion, tree, .. }: &Document) -> Option<Notice> {
    let side = conversion.original();
    let text = conversion.text(side);
    let mut first = None;
    let mut spans = Spans::default();
    let mut previous = ' ';
    let mut check = |raw: &str, unit: Unit| {
        let start = span_in(text, raw).start;
        for (at, character) in unit.text(raw).char_indices() {
            if is_suspicious(std::mem::replace(&mut previous, character), character) {
                let span = if unit == Unit::Literal {
                    start + at..start + at + character.len_utf8()
                } else {
                    span_in(text, raw)
                };
                first.get_or_insert(character);
                spans.push(span);
            }
        }
    };
    match side {
        Side::Plain => check(text, Unit::Literal),
        // What was decoded whole is quicker to look through than its escapes.
        Side::Encoded if conversion.kept_escapes == 0 && !has_invisible(&conversion.plain) => {}
        Side::Encoded => read_units(text, conversion.options, &mut check),
    }
    if first.is_none() {
        spans = tree.lines().filter_map(|line| spaces_after_link(text, line)).collect();
    }
    Notice::located(Finding::Invisible(first.unwrap_or(' ')), conversion, side, spans)
}

fn has_invisible(text: &str) -> bool {
    text.contains(|character| is_suspicious(' ', character))
}

fn spaces_after_link(text: &str, line: Node) -> Option<Span> {
    let (end, after) = (line.span().end, first_line(&text[line.span().end..]));
    let spaces = end + after.trim_end_matches(' ').len()..end + after.len();
    (!spaces.is_empty() && line.url()?.written.is_evident()).then_some(spaces)
}
