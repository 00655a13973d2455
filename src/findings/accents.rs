//! Accents that follow their letter as characters of their own (NFD), as macOS writes file names.

use icu_normalizer::properties::CanonicalCompositionBorrowed;

use crate::charset::Unit;
use crate::codec::{Conversion, Side, read_units};
use crate::edit::Patch;
use crate::percent::Plus;
use crate::text::{Span, span_in};
use crate::tree::spelling::Percent;
use crate::tree::{Spelling, Tree};

/// The combining accents, kana's voicing marks, and the vowels and finals of Hangul.
fn may_compose(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36F}' | '\u{3099}' | '\u{309A}' | '\u{1161}'..='\u{11C2}')
}

/// Writes each letter and the accents after it as one character.
pub fn composed(conversion: &Conversion, tree: &Tree) -> Patch {
    if conversion.plain.is_ascii() || !conversion.plain.contains(may_compose) {
        return Patch::default();
    }
    let side = conversion.original();
    let text = tree.root().text();
    let mut found: Vec<(Span, char)> = Vec::new();
    let mut last = (0..0, ' ');
    let mut visit = |raw: &str, unit: Unit| {
        let whole = span_in(text, raw);
        for (at, character) in unit.text(raw).char_indices() {
            let alone = whole.start + at..whole.start + at + character.len_utf8();
            let span = if unit == Unit::Literal { alone } else { whole.clone() };
            let composed = CanonicalCompositionBorrowed::new().compose(last.1, character);
            last = match composed.filter(|_| may_compose(character)) {
                Some(composed) => {
                    found.pop_if(|(earlier, _)| earlier.start == last.0.start);
                    found.push((last.0.start..span.end, composed));
                    (last.0.start..span.end, composed)
                }
                None => (span, character),
            };
        }
    };
    match side {
        Side::Plain => visit(text, Unit::Literal),
        Side::Encoded => read_units(text, conversion.options, &mut visit),
    }
    let spell = |(span, character): &(Span, char)| {
        let (raw, composed) = (&text[span.clone()], character.to_string());
        let escaped = || Spelling::Percent(Percent::like(raw, Plus::Literal)).spell(raw, &composed);
        raw.contains('%').then(escaped).flatten().unwrap_or(composed)
    };
    let spelled: Vec<_> = found.iter().map(spell).collect();
    let changes: Vec<_> =
        found.into_iter().zip(&spelled).map(|((span, _), text)| (span, &**text)).collect();
    Patch::of_source(tree, &changes)
}
